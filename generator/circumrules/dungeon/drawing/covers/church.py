"""A title page's woodcut: a church under the moon, different for each seed."""

from math import cos, pi, sin, sqrt

from circumrules.dice import Stream
from circumrules.printing import svg
from circumrules.printing.svg import number as n

# The picture is drawn in this frame, with the ground at y = 0 and up negative.
_HALF_WIDTH, _SKY, _EARTH = 250, 186, 14


class _Cut:
    """Shapes in the order that they are drawn, each hiding what is behind it."""

    def __init__(self) -> None:
        self.marks: list[str] = []

    def white(self, data: str) -> None:
        self.marks.append(svg.path(data, fill="#fff"))

    def black(self, data: str) -> None:
        self.marks.append(svg.path(data, fill="#000", stroke_width=0.5))

    def lines(self, data: str, width: float = 0.55) -> None:
        self.marks.append(svg.path(data, stroke_width=width))


def draw_frontispiece(seed: str, width: float, *, temple: bool = True) -> str:
    stream, cut = Stream(seed, "frontispiece"), _Cut()
    side = stream.choice((-1, 1))
    _sky(cut, (-side * stream.between(105, 135), -stream.between(108, 122)), stream)
    if temple:
        _bell_tower(cut, side * 98, stream.between(62, 78))
        _chapel(cut, -side * 74, side * 62)
        _church(cut, stream.between(62, 72), stream.choice((1, 3, 3, 5)), stream)
    else:
        _hill(cut, side, stream)
    _churchyard(cut, side, stream, with_graves=temple)
    drawing = svg.element(
        "g",
        "".join(cut.marks),
        fill="none",
        stroke="#000",
        stroke_width=1.2,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    height = width * (_SKY + _EARTH) / (2 * _HALF_WIDTH)
    return svg.element(
        "svg",
        drawing,
        xmlns="http://www.w3.org/2000/svg",
        class_="frontispiece",
        width=f"{n(width)}mm",
        height=f"{n(height)}mm",
        viewBox=f"{-_HALF_WIDTH} {-_SKY} {2 * _HALF_WIDTH} {_SKY + _EARTH}",
        aria_hidden="true",
    )


def _sky(cut: _Cut, moon: svg.Point, stream: Stream) -> None:
    rules = ""
    for y in range(-3, 8 - _SKY, -4):
        reach = (_HALF_WIDTH - 14) * sqrt(1 - (y / (_SKY - 4)) ** 2)
        left, right = (round(way * reach + stream.uniform(-12, 12)) for way in (-1, 1))
        rules += f"M{left} {y}H{right}"
    cut.lines(rules, 0.4)
    cut.white(svg.circle(*moon, 21))
    cut.black(f"M{moon[0]} {moon[1] - 21}a21 21 0 0 1 0 42a27 27 0 0 0 0-42Z")
    crows = (
        (-moon[0] + stream.between(-5, 60), stream.between(-128, -84)) for _ in range(stream.between(3, 5))
    )
    cut.black("".join(f"M{x} {y}q-3-5-9-3q6 0 9 5q3-6 9-7q-6-1-9 5Z" for x, y in crows))


def _dome(cut: _Cut, x: float, base: float, radius: float, drum: float, *, lean: float = 0) -> None:
    """An onion on a drum, shaded on one side, with a cross that may have begun to fall."""
    r, top = radius, base - drum
    cut.white(
        svg.rectangle(x - r * 0.62, top, r * 1.24, drum) + svg.rectangle(x - r * 0.75, top, r * 1.5, r * 0.2)
    )
    cut.black(_arch(x, top + min(drum - 2, r * 1.35), r * 0.15, r * 0.8))

    def flank(swell: float) -> str:
        """From the drum's rim up to the tip."""
        points = ((1.45, -0.5), (1.05, -1.15), (0.45, -1.5)), ((0.2, -1.66), (0.05, -1.85), (0, -2.15))
        curves = (
            "C" + " ".join(f"{n(x + a * r * swell)} {n(top + b * r)}" for a, b in curve) for curve in points
        )
        return f"M{n(x + 0.62 * r * swell)} {n(top)}{''.join(curves)}"

    cut.white(f"{flank(-1)}V{n(top)}Z")
    cut.black(f"{flank(1)}V{n(top)}Z")
    cut.lines(flank(-0.35) + flank(-0.7))
    cut.lines(_cross(x, top - 2.1 * r, r * 1.15, lean), 1.2)


def _cross(x: float, y: float, height: float, lean: float) -> str:
    def at(across: float, up: float) -> svg.Point:
        return x + height * (across * cos(lean) + up * sin(lean)), y + height * (
            across * sin(lean) - up * cos(lean)
        )

    bars = (
        ((0, 0), (0, 1)),
        ((-0.3, 0.66), (0.3, 0.66)),
        ((-0.14, 0.85), (0.14, 0.85)),
        ((-0.16, 0.38), (0.16, 0.28)),
    )
    return "".join(svg.line([at(*start), at(*end)]) for start, end in bars)


def _arch(x: float, foot: float, half: float, height: float) -> str:
    return f"M{n(x - half)} {n(foot)}v{n(half - height)}a{n(half)} {n(half)} 0 0 1 {n(2 * half)} 0V{n(foot)}Z"


def _keel(x: float, foot: float, half: float) -> str:
    """A kokoshnik: the pointed gable that hides a vault."""
    h = half
    return (
        f"M{n(x - h)} {n(foot)}c0 {n(-h)} {n(0.7 * h)} {n(-0.8 * h)} {n(h)} {n(-1.35 * h)}"
        f"c{n(0.3 * h)} {n(0.55 * h)} {n(h)} {n(0.35 * h)} {n(h)} {n(1.35 * h)}Z"
    )


def _shade(left: float, right: float, top: float) -> str:
    return "".join(f"M{n(x / 10)} {n(top)}V0" for x in range(int(left * 10), int(right * 10), 18))


def _church(cut: _Cut, height: int, domes: int, stream: Stream) -> None:
    for x, radius, drum in (
        ((22, 8, 40), (37, 11, 30)) if domes == 5 else ((33, 12, 30),) if domes == 3 else ()
    ):
        for way in (-1, 1):
            _dome(cut, way * x, -height, radius, drum, lean=stream.choice((0, 0, 0.5 * way)))
    _dome(cut, 0, -height, 18, 48, lean=stream.uniform(-0.3, 0.3))
    cut.white("".join(_keel(x, -height - 10, 13) for x in (-16, 16)))
    cut.white("".join(_keel(x, -height, 16) for x in (-32, 0, 32)))
    cut.lines("".join(_keel(x, -height, 11) for x in (-32, 0, 32)))
    cut.white(svg.rectangle(-48, -height, 96, height) + svg.rectangle(-50, -height, 100, 4))
    pilasters = "".join(f"M{x} {4 - height}V0" for x in (-44, -18, -14, 14, 18))
    cut.lines(
        pilasters + _shade(41, 48, 4 - height) + "".join(f"M{x} {5 - height}v3" for x in range(-42, 42, 4))
    )
    cut.black(
        "".join(_arch(x, 30 - height, 3, 15) for x in (-31, 0, 30))
        + _arch(-31, -12, 3, 14)
        + _arch(30, -12, 3, 14)
    )
    cut.white(_keel(0, -19, 13) + svg.rectangle(-13, -19, 26, 19))
    cut.black(_arch(0, 0, 7.5, 26))
    x = stream.choice((-38, -24, 22))
    cut.lines(f"M{x} {4 - height}l3 9-4 7 5 8-2 9 4 6m-7-15-5 4", 0.9)


def _bell_tower(cut: _Cut, x: int, height: int) -> None:
    top = -height - 24
    cut.white(svg.rectangle(x - 21, -38, 42, 38))
    cut.white(svg.rectangle(x - 17, top, 34, -38 - top) + svg.rectangle(x - 19, -height, 38, 3))
    cut.lines(_shade(x + 12, x + 17, top) + _shade(x + 17, x + 21, -38))
    cut.black(
        _arch(x - 8, -height - 2, 5, 18) + _arch(x + 6, -height - 2, 5, 18) + _arch(x - 2, -14, 2.5, 13)
    )
    cut.white(svg.polygon([(x - 20, top), (x - 3, top - 52), (x + 3, top - 52), (x + 20, top)]))
    cut.black(svg.polygon([(x + 8, top), (x + 1, top - 52), (x + 3, top - 52), (x + 20, top)]))
    cut.lines(svg.line([(x - 8, top), (x - 1, top - 52)]))
    cut.black(_arch(x, top - 8, 2, 8) + _arch(x, top - 24, 1.3, 6))
    _dome(cut, x, top - 52, 5.5, 7)


def _chapel(cut: _Cut, x: int, passage_x: int) -> None:
    cut.white(svg.rectangle(passage_x - 15, -26, 30, 26))
    cut.black(svg.rectangle(passage_x - 15, -33, 30, 7) + _arch(passage_x, -8, 2.5, 11))
    _dome(cut, x, -44, 9, 16)
    cut.black(svg.polygon([(x - 30, -32), (x - 8, -46), (x + 8, -46), (x + 30, -32)]))
    cut.white(svg.rectangle(x - 26, -32, 52, 32))
    cut.black("".join(_arch(x + step, -10, 2.5, 13) for step in (-12, 0, 12)))


def _hill(cut: _Cut, side: int, stream: Stream) -> None:
    """A crag with a timbered way in, for a project's place that was never a temple."""
    profile = (
        (-150, 0),
        (-118, 30),
        (-88, 44),
        (-58, 84),
        (-24, 98),
        (8, 128),
        (38, 106),
        (70, 92),
        (104, 42),
        (150, 0),
    )
    ridge = [(side * x, -(rise and rise + stream.between(-6, 6))) for x, rise in profile]
    cut.white(svg.line(ridge) + "Z")
    gullies = ((x + 3 * step * side, y + 4 + 4 * step) for x, y in ridge[2:-2] for step in range(-y // 16))
    cut.lines("".join(f"M{x} {y}l{-side * stream.between(6, 13)} {stream.between(5, 9)}" for x, y in gullies))
    cut.black("M-19 0l2-42h34l2 42Z")
    cut.white("M-26 0l3-42h7l-2 42ZM26 0l-3-42h-7l2 42ZM-31-42v-8h62v8Z")


def _churchyard(cut: _Cut, side: int, stream: Stream, *, with_graves: bool) -> None:
    for x in (-side * stream.between(160, 180), side * stream.between(178, 198)):
        limbs: dict[int, str] = {}
        _branch(limbs, (x, 2), pi / 2 + stream.uniform(-0.1, 0.1), stream.between(22, 28), 4, stream)
        for depth, data in limbs.items():
            cut.lines(data, 0.55 * 1.6**depth)
    graves = (way * (x + stream.between(-4, 4)) for way in (-1, 1) for x in (134, 152, 214))
    if with_graves:
        cut.lines(
            "".join(_cross(x, 1, stream.between(13, 20), stream.uniform(-0.35, 0.35)) for x in graves), 1.5
        )
    for way in (-1, 1):
        edge, brow = way * _HALF_WIDTH, way * 150
        cut.black(f"M{edge} 4Q{brow}-3 {way * 20} 0l{way * 14} 4Q{brow} 3 {edge} 4")
    tufts = ((stream.between(-215, 190), stream.choice((7, 10))) for _ in range(22))
    cut.lines(
        "M-17 3h34M-21 6h42M-25 9h50"
        + "".join(f"M{x} {y}h{stream.between(8, 26)}" for x, y in tufts if not -58 < x < 32)
    )


def _branch(
    limbs: dict[int, str], start: svg.Point, angle: float, length: float, depth: int, stream: Stream
) -> None:
    end = (start[0] + length * cos(angle), start[1] - length * sin(angle))
    limbs[depth] = limbs.get(depth, "") + svg.line([start, end])
    for way in (-1, 1) if depth else ():
        _branch(
            limbs,
            end,
            angle + way * stream.uniform(0.2, 0.65),
            length * stream.uniform(0.6, 0.85),
            depth - 1,
            stream,
        )
