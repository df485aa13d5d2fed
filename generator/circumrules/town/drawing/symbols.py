"""Churches, mills and boats, drawn from the side as on a Muscovite plan. Units here are map units."""

from collections.abc import Callable

from circumrules.printing import svg
from circumrules.town.plans.model import LandmarkKind

_n = svg.number


def symbol(kind: LandmarkKind, at: svg.Point, unit: float) -> str:
    placing = f"translate({_n(at[0])} {_n(at[1])}) scale({_n(unit)})"
    return svg.element("g", _SYMBOLS[kind](), transform=placing, stroke="#000", stroke_width=1.1)


def _white(*marks: str) -> str:
    return svg.path("".join(marks), fill="#fff")


def _black(*marks: str) -> str:
    return svg.path("".join(marks), fill="#000", stroke_width=0.6)


def _onion(x: float, y: float, size: float) -> str:
    """A dome standing on (x, y), about `size` to each side."""
    curves = ((-1.1, -0.7, -0.1, -1.5, 0.6, -2.2), (0.7, 0.7, 1.7, 1.5, 0.6, 2.2))
    sides = "".join("c" + " ".join(_n(figure * size) for figure in curve) for curve in curves)
    return f"M{_n(x - 0.6 * size)} {_n(y)}{sides}Z"


def _cross(x: float, y: float, height: float) -> str:
    return f"M{_n(x)} {_n(y)}v{_n(-height)}m{_n(-height / 3)} {_n(height * 0.36)}h{_n(height * 2 / 3)}"


def _arch(x: float, y: float, half: float, height: float) -> str:
    """A door, a window or a rounded gable, standing on (x, y)."""
    bow = f"c0 {_n(-half * 1.4)} {_n(2 * half)} {_n(-half * 1.4)} {_n(2 * half)} 0"
    return f"M{_n(x - half)} {_n(y)}v{_n(half - height)}{bow}v{_n(height - half)}Z"


def _cupola(x: float, y: float, size: float, drum: float) -> str:
    neck = svg.rectangle(x - 0.55 * size, y - drum, 1.1 * size, drum)
    return _white(neck, _cross(x, y - drum - 2.1 * size, 2.4 + size * 0.75)) + _black(
        _onion(x, y - drum, size)
    )


def _church() -> str:
    walls = _white(svg.rectangle(-10.5, 10, 21, 7)) + _white(svg.rectangle(-6, 4, 12, 13))
    roofs = "M-7.5 4L0-1.5L7.5 4ZM-12 10L-6 6.5V10ZM12 10L6 6.5V10Z"
    church = _cupola(0, 0, 4.8, 2.8) + walls + _black(roofs, _arch(0, 17, 1.8, 6.5))
    return svg.element("g", church, transform="translate(0 .8) scale(.88)")


def _cathedral() -> str:
    sides = "".join(_cupola(x, 8, 4.3, 10) for x in (-12.5, 12.5))
    bays = _white(*(_arch(x, 27, 6, 23) for x in (-12, 0, 12)))
    openings = [
        _arch(0, 27, 2.6, 9),
        *(_arch(x, 16 if x else 14, 0.9, 5.5) for x in (-12, 0, 12)),
        _arch(0, -1, 0.6, 4),
    ]
    return sides + _cupola(0, 7, 6.8, 14) + bays + _black(*openings, svg.rectangle(-21, 26.5, 42, 1.2))


def _tower(x: float, y: float, half: float, height: float) -> str:
    tent = svg.polygon(
        [(x - half - 1.3, y - height), (x, y - height - 2.6 * half), (x + half + 1.3, y - height)]
    )
    return _white(svg.rectangle(x - half, y - height, 2 * half, height)) + _black(tent)


def _monastery() -> str:
    back = _white("M-41 30L-31 2H31L41 30Z") + _white(svg.rectangle(-31, -4, 62, 6))
    towers = _tower(-31, 2, 3.6, 11) + _tower(31, 2, 3.6, 11)
    minster = svg.element("g", _cathedral(), transform="translate(-5 -7) scale(.95)")
    cells = _white(svg.rectangle(18, 14, 13, 7)) + _black("M16.5 14L19.5 9H29.5L32.5 14Z")
    front = _white(svg.rectangle(-40, 28, 80, 9), "M-40 30.5h80")
    front += _tower(-40, 38, 4.4, 14) + _tower(40, 38, 4.4, 14)
    gate = _white(_arch(0, 38, 6.5, 14)) + _black(_arch(0, 38, 3, 8))
    return back + towers + minster + cells + front + gate


def _windmill() -> str:
    body = _white("M-6 16L-2 8H2L6 16ZM-11 16h22", svg.rectangle(-4.5, -4, 9, 12)) + _black("M-6-4L0-10L6-4Z")
    sail = "M0 0L14 0V3.6H4V0M7.3 0v3.6M10.6 0v3.6"
    sails = (
        svg.path(sail, fill="#fff", stroke_width=0.8, transform=f"translate(0 -3) rotate({turn})")
        for turn in range(35, 360, 90)
    )
    return body + "".join(sails)


def _boat() -> str:
    return _white("M0 6V-11", "M-6-8H6C8-4 8-1 6 2H-6C-4-1-4-4-6-8Z") + _black(
        "M-13 2C-9 6 9 6 13 1C11 12-11 12-13 2Z"
    )


def _compass() -> str:
    """A rose whose points are each half dark. The letter for north is printed above it."""
    rings = _white(svg.circle(0, 12, 27)) + svg.path(svg.circle(0, 12, 24), fill="none", stroke_width=0.5)
    points = (
        svg.element(
            "g",
            _white(f"M0 0L-5-5L0 {-reach}Z") + _black(f"M0 0L5-5L0 {-reach}Z"),
            transform=f"translate(0 12) rotate({turn})",
            stroke_width=0.7,
        )
        for reach, turns in ((22, range(45, 360, 90)), (36, range(90, 360, 90)), (42, (0,)))
        for turn in turns
    )
    return rings + "".join(points)


_SYMBOLS: dict[LandmarkKind, Callable[[], str]] = {
    "cathedral": _cathedral,
    "church": _church,
    "monastery": _monastery,
    "windmill": _windmill,
    "boat": _boat,
    "compass": _compass,
}
