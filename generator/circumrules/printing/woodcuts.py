"""Pictures made only of black and white shapes, which go into a PDF without WeasyPrint reading them.

It takes some 60 ms over the two thousand curves of a portrait. So it lays out an empty box of the same
size, and the shapes are then written straight into the page, where that box came to lie.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import Markup

from circumrules.printing import svg

_WOODCUT = re.compile(
    r'(<svg [^<>]*viewBox="(-?\d+ -?\d+ \d+ \d+)" class="woodcut\b[^<>]*)>'
    r'(?:<g id="[\w-]+">)?((?:<path d="[-\d Mlqc]+" fill="#(?:000|fff)"/>)+)(?:</g>)?</svg>'
)
_ORIGINAL = re.compile(r'<g id="(cut-[\w-]+)">(.*?)</g>')
_ECHO = re.compile(r'<use href="#(cut-[\w-]+)"/>')
_SHAPE = re.compile(r'd="([^"]+)" fill="#(.)')
_STEP = re.compile(r"([Mlqc])([^Mlqc]+)")
_POINTS_PER_PIXEL = 0.75


def woodcut(
    shapes: Iterable[tuple[bool, str]], view: tuple[int, int, int, int], width: float, kind: str
) -> str:
    """Each shape is whether it is black, and path data in whole numbers that uses only M, l, q and c."""
    paths = "".join(svg.path(data, fill="#000" if black else "#fff") for black, data in shapes)
    return svg.picture(
        paths, width, width * view[3] / view[2], view, class_=f"woodcut {kind}", aria_hidden="true"
    )


def twice(picture: str, name: str) -> tuple[Markup, Markup]:
    """For a page that shows a woodcut in two places: the picture, and an echo that only refers to it."""
    if not picture:
        return Markup(), Markup()
    start, _, paths = str(picture).removesuffix("</svg>").partition(">")
    return Markup(f'{start}><g id="cut-{name}">{paths}</g></svg>'), Markup(
        f'{start}><use href="#cut-{name}"/></svg>'
    )


def without_echoes(html: str, parts: Iterable[str]) -> Iterator[str]:
    """Each part of a page, with the woodcuts that it refers to copied into it."""
    originals = {found[1]: slice(*found.span(2)) for found in _ORIGINAL.finditer(html)}
    for part in parts:
        yield _ECHO.sub(lambda echo: html[originals.get(echo[1], slice(0))], part)


class Woodcuts:
    """Takes the woodcuts out of a page, leaving `html`."""

    def __init__(self, html: str) -> None:
        self._lifted: dict[str, tuple[str, str]] = {}
        self.html = _WOODCUT.sub(self._lift, html)

    def _lift(self, found: re.Match[str]) -> str:
        name = f"woodcut-{len(self._lifted)}"
        self._lifted[name] = found[2], found[3]
        return f'{found[1]} id="{name}"></svg>'

    def put_back(self, document: Any, pdf: Any) -> None:
        """WeasyPrint's `finisher`."""
        for page, reference in zip(document.pages, pdf.page_references, strict=True):
            boxes = [(name, box) for name, box in page.anchors.items() if name in self._lifted]
            if boxes:
                contents = _object(pdf, _object(pdf, reference)["Contents"])
                drawn = "\n".join(
                    step for name, box in boxes for step in _placed(*self._lifted[name], box, page.height)
                )
                contents.stream = [b"q", *contents.stream, b"Q", drawn.encode()]


def _object(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]


def _placed(view: str, paths: str, box: tuple[float, ...], page_height: float) -> Iterator[str]:
    """PDF operators that fill the box, which is in pixels from the page's top left corner."""
    x, y, width, height = map(int, view.split())
    left, top, right, bottom = (side * _POINTS_PER_PIXEL for side in box)
    scale = min((right - left) / width, (bottom - top) / height)
    across, up = left - scale * x, page_height * _POINTS_PER_PIXEL - top + scale * y
    yield f"/Artifact BMC q {scale:.5f} 0 0 {-scale:.5f} {across:.2f} {up:.2f} cm {view} re W n"
    for data, digit in _SHAPE.findall(paths):
        yield "0 g" if digit == "0" else "1 g"
        yield from _operators(data)
        yield "f"
    yield "Q EMC"


def _operators(data: str) -> Iterator[str]:
    x = y = 0
    for command, numbers in _STEP.findall(data.replace("-", " -")):
        *handles, run, rise = map(int, numbers.split())
        end_x, end_y = (run, rise) if command == "M" else (x + run, y + rise)
        if command == "q":
            # A PDF has only cubic curves.
            a, b = handles
            handles = [
                round(2 * a / 3),
                round(2 * b / 3),
                round((2 * a + run) / 3),
                round((2 * b + rise) / 3),
            ]
        if handles:
            a, b, c, d = handles
            yield f"{x + a} {y + b} {x + c} {y + d} {end_x} {end_y} c"
        else:
            yield f"{end_x} {end_y} {command.lower()}"
        x, y = end_x, end_y
