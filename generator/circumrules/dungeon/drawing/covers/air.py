"""The sky, and what hangs, flies or rises in it."""

from math import sin, sqrt

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import HALF_WIDTH, SKY, Cut
from circumrules.printing.svg import Point, star

_CROW = "q-3-6-9-3q6 0 9 6q3-7 9-8q-6-2-9 5Z"


def sky(cut: Cut, stream: Stream, horizon: int = 0) -> None:
    """Rules that thin out towards the horizon. They ripple if the seed brings a wind."""
    windy = stream.chance(0.4)
    rules, y = "", stream.between(9, 12) - SKY
    while y < horizon - 3:
        left, right = _ends(y, stream)
        rules += _ripple(left, right, y) if windy else f"M{left} {y}H{right}"
        y += 4 + (y + SKY) // 42
    cut.lines(rules, 0.33)


def _ripple(left: int, right: int, y: int) -> str:
    """Whole waves keep in step with the next rule's; a level stroke at each end makes up the length."""
    first, last = left // 20 + 1, right // 20
    waves = f"q10 {2 if first % 2 else -2} 20 0" + "t20 0" * (last - first - 1)
    return f"M{left} {y}H{20 * first}{waves}H{right}"


def night_sky(cut: Cut, stream: Stream, horizon: int = 0) -> None:
    """Close rules, right down to the horizon."""
    rows = ((y, *_ends(y, stream)) for y in range(horizon - 3, 8 - SKY, -4))
    cut.lines("".join(f"M{left} {y}H{right}" for y, left, right in rows), 0.4)


def _ends(y: int, stream: Stream) -> tuple[int, int]:
    reach = round((HALF_WIDTH - 14) * sqrt(1 - (y / (SKY - 4)) ** 2))
    return stream.between(-12, 12) - reach, stream.between(-12, 12) + reach


def moon(cut: Cut, x: float, y: float, radius: int, stream: Stream) -> None:
    shadow = radius * stream.uniform(0.25, 0.7)
    cut.white(s.disc(x, y, radius))
    cut.black(
        f"M{x} {y - radius}a{radius} {radius} 0 0 1 0 {2 * radius}a{shadow} {radius} 0 0 0 0 {-2 * radius}Z"
    )


def heavens(cut: Cut, x: int, y: int, stream: Stream) -> None:
    """A moon, a cloud, the one behind the other, or a sun."""
    sight = stream.choice(("moon", "cloud", "clouded moon", "sun"))
    if sight == "sun":
        sun(cut, x, y, 0.55)
    if "moon" in sight:
        moon(cut, x, y, stream.between(12, 16), stream)
    if "cloud" in sight:
        cloud(cut, x + stream.between(-8, 8), y + 17, stream)


def sun(cut: Cut, x: int, y: int, size: float) -> None:
    with cut.at(x, y, size):
        cut.blank(s.disc(0, 0, 44))
        cut.lines(s.spokes(0, 0, 29, 42, 36), 0.7)
        cut.white(s.disc(0, 0, 25))
        cut.black(star(0, 0, 24, 17, 18))
        cut.blank(s.disc(0, 0, 16))


def crows(cut: Cut, x: int, y: int, stream: Stream) -> None:
    """A few, about a point."""
    flock = stream.shuffled(((-20, -9), (2, -13), (-8, 2), (17, -2), (6, 11)))[: stream.between(3, 5)]
    cut.black(s.stamped(_CROW, ((x + across, y + up) for across, up in flock)))


def cloud(cut: Cut, x: float, y: float, stream: Stream) -> None:
    with cut.at(x, y, stream.uniform(0.75, 1.1), facing=stream.choice((-1, 1))):
        cut.blank("M-38 0q8-1 12-4a8 8 0 0 1 13-7a11 11 0 0 1 21-1a8 8 0 0 1 14 6q8 0 9 4l11 2Z")
        cut.lines("M-38 0q8-1 12-4a8 8 0 0 1 13-7a11 11 0 0 1 21-1a8 8 0 0 1 14 6q8 0 9 4l11 2Z", 0.8)
        cut.lines("M-13-11q4 3 2 6t-5 0M8-12q1 6-4 7t-4-4M22-6q-1 3-4 3M-4-2h18")


def smoke(cut: Cut, foot: Point, height: float, drift: float, stream: Stream, *, girth: float = 6) -> None:
    """A wavering plume that swells and thins away."""
    phase = stream.uniform(0, 6)
    curve = s.smooth(
        [
            (
                foot[0] + drift * (step / 6) ** 2 + girth * min(1, step / 3) * sin(phase + 1.9 * step),
                foot[1] - height * step / 6,
                girth * swell,
            )
            for step, swell in enumerate((0.25, 0.45, 0.75, 1, 0.9, 0.55, 0))
        ],
    )
    cut.blank(s.limb(curve))
    cut.lines(s.limb(curve), 0.8)
    cut.lines(s.line(s.grain(curve, 0.45)[2:-3]) + s.line(s.grain(curve, -0.2)[5:-2]), 0.45)


def billows(cut: Cut, foot: Point, height: float, drift: float, stream: Stream) -> None:
    """Thick steam or smoke, in puffs that grow as they rise."""
    for step in range(8, -1, -1):
        share = (step / 8) ** 1.3
        x = foot[0] + drift * share**2 + (-1) ** step * step * stream.uniform(0.3, 0.8)
        with cut.at(x, foot[1] - height * share, 0.3 + share * height / 90, turn=stream.between(-30, 30)):
            cut.white("M-11 4a6 6 0 0 1 1-11a7 7 0 0 1 12-3a6 6 0 0 1 9 6a6 6 0 0 1-3 11a12 9 0 0 1-19-3Z")
            cut.lines("M2-10q3 5-1 7t-4-2M11-4q-1 3-4 3M9 2q0 3-4 3")
