"""Walls, roofs and domes."""

from math import cos, sin

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import Cut
from circumrules.printing.svg import Point


def cross(cut: Cut, x: float, y: float, height: float, lean: float, width: float = 1.2) -> None:
    def at(across: float, up: float) -> Point:
        # The foot bar slants the same way in a mirrored picture.
        across *= cut.facing
        return (
            x + height * (across * cos(lean) + up * sin(lean)),
            y + height * (across * sin(lean) - up * cos(lean)),
        )

    bars = ((0, 0, 1), (0.3, 0.66, 0.66), (0.14, 0.85, 0.85), (0.16, 0.38, 0.28))
    cut.lines("".join(s.line([at(-half, start), at(half, end)]) for half, start, end in bars), width)


def dome(cut: Cut, x: float, base: float, radius: float, drum: float, *, lean: float = 0) -> None:
    """An onion on a drum, shaded on one side, with a cross that may have begun to fall."""
    r, top = radius, base - drum
    cut.white(
        s.box(x - r * 0.62, top, x + r * 0.62, base) + s.box(x - r * 0.75, top, x + r * 0.75, top + r / 5)
    )
    cut.black(s.arch(x, top + min(drum - 2, r * 1.35), r * 0.15, min(drum - 3, r * 0.8)))

    def flank(swell: float) -> str:
        """From the drum's rim up to the tip."""
        points = ((1.45, -0.5), (1.05, -1.15), (0.45, -1.5), (0.2, -1.66), (0.05, -1.85), (0, -2.15))
        return f"M{x + 0.62 * r * swell} {top}C" + " ".join(
            f"{x + a * r * swell} {top + b * r}" for a, b in points
        )

    cut.white(f"{flank(-1)}V{top}Z")
    cut.black(f"{flank(1)}V{top}Z")
    cut.lines(flank(-0.35) + flank(-0.7))
    cross(cut, x, top - 2.1 * r, r * 1.15, lean)


def tent(cut: Cut, x: float, eaves: float, half: float, height: float) -> None:
    """A plank spire with a toothed edge."""
    tip = f"M{x} {eaves - height}"
    cut.white(s.zigzag(x - half, x + half, eaves, half / 4, 3) + f"L{x} {eaves - height}Z")
    cut.black(f"{tip}L{x + half} {eaves}H{x + 0.45 * half}Z")
    planks = "".join(f"{tip}L{x + share * half} {eaves}" for share in (-0.7, -0.4, -0.1, 0.2))
    cut.lines(f"{planks}M{x - half} {eaves}h{2 * half}")


def pennant(cut: Cut, x: float, y: float) -> None:
    cut.lines(f"M{x} {y}v-13", 1)
    cut.black(f"M{x} {y - 13}q4-2 7 0t8 0l-5 3 4 2q-4 2-7 0t-7 0Z")


def stone_wall(cut: Cut, left: float, top: float, right: float, bottom: float) -> None:
    """Whitewashed, with a cornice and a shaded edge."""
    cut.white(s.box(left, top, right, bottom), s.box(left - 2, top, right + 2, top + 3))
    shade = min(7, (right - left) / 5)
    cut.lines(
        s.uprights(right - shade, top + 3, right, bottom, 1.8)
        + s.uprights(left + 3, top + 4, right - shade, top + 7, 4)
    )


def log_wall(cut: Cut, left: float, top: float, right: float, bottom: float) -> None:
    """Round logs, whose ends show at the corners."""
    cut.white(s.box(left, top, right, bottom))
    shade = s.rules(right - (right - left) / 4, top + 3.3, right, bottom, 4.5)
    cut.lines(s.rules(left, top, right, bottom, 4.5) + shade, 0.4)
    ends = "m0 4.4v0.1" * (int((bottom - top) / 4.5) - 1)
    corners = "".join(f"M{x} {top + 2.3}v0.1{ends}" for x in (left, right))
    cut.lines(corners, 5.1)
    cut.gouge(corners, 3.8)


def gable(cut: Cut, x: float, eaves: float, half: float, height: float) -> None:
    """A roof seen from its end: boards under two black slopes, which cross at the ridge."""
    face = f"M{x - half} {eaves}l{half} {-height} {half} {height}Z"
    cut.textured(face, s.uprights(x - half, eaves - height, x + half, eaves, 4), 0.4)
    for way in (-1, 1):
        run = way * half
        cut.lines(f"M{x + 1.12 * run} {eaves + 0.12 * height}l{-1.24 * run} {-1.24 * height}", 2)
    cut.black(s.arch(x, eaves - height / 5, 2, 6))


def plank_roof(cut: Cut, left: float, right: float, eaves: float, height: float) -> None:
    """A hipped roof seen from its side."""
    hip = 0.7 * height
    cut.black(f"M{left - 4} {eaves}l{hip} {-height}H{right + 4 - hip}l{hip} {height}Z")
    count = int((right - left) / 4)
    feet = ((left + (right - left) * i / count, 1 - 2 * i / count) for i in range(count + 1))
    cut.gouge("".join(f"M{x} {eaves - 1}l{0.8 * hip * slant} {3 - height}" for x, slant in feet), 2)


def barrel_roof(cut: Cut, x: float, eaves: float, half: float) -> None:
    """A bochka seen from its end: a shingled onion in section."""
    with cut.at(x, eaves, half / 20):
        cut.black("M-19 0C-32-20-8-26 0-41C8-26 32-20 19 0Z")
        face = "M-16-1C-26-18-7-23 0-34C7-23 26-18 16-1Z"
        cut.blank(face)
        with cut.within(face):
            cut.lines(s.shingles(-21, -30, 21, -2))
        cut.black("M0-50l2.5 6-2.5 5-2.5-5Z")


def palisade(cut: Cut, left: int, right: int, y: float, height: int, stream: Stream) -> None:
    stakes = [(x, height + stream.between(-2, 2)) for x in range(left, right, 6)]
    outline = "".join(f"M{x} {y}v{5 - tall}l3-6 3 6V{y}" for x, tall in stakes)
    cut.blank(outline)
    cut.lines(outline, 0.7)


def stone_church(cut: Cut, height: int, domes: int, stream: Stream) -> None:
    """Centred on the origin: blank walls, 96 wide, under gables and one, three or five domes."""
    for x, radius, drum in {1: (), 3: ((33, 12, 30),), 5: ((22, 8, 40), (37, 11, 30))}[domes]:
        for way in (-1, 1):
            dome(cut, way * x, -height, radius, drum, lean=stream.choice((0, 0, 0.5 * way)))
    dome(cut, 0, -height, 18, 48, lean=stream.uniform(-0.3, 0.3))
    cut.white("".join(s.keel(x, -height - 10, 13) for x in (-16, 16)))
    cut.white("".join(s.keel(x, -height, 16) for x in (-32, 0, 32)))
    cut.lines("".join(s.keel(x, -height, 11) for x in (-32, 0, 32)))
    stone_wall(cut, -48, -height, 48, 0)


def portal(cut: Cut) -> None:
    """A church door at the origin."""
    cut.white(s.keel(0, -19, 13) + s.box(-13, -19, 13, 0))
    cut.black(s.arch(0, 0, 7.5, 26))


def spire(cut: Cut, x: float, top: float) -> None:
    """A belfry's stone roof, 40 wide, with its dormers and its little dome."""
    cut.white(f"M{x - 20} {top}l17-52h6l17 52Z")
    cut.black(f"M{x + 8} {top}l-7-52h2l17 52Z" + s.arch(x, top - 8, 2, 8) + s.arch(x, top - 24, 1.3, 6))
    cut.lines(f"M{x - 8} {top}l7-52")
    dome(cut, x, top - 52, 5.5, 7)


def wheel(cut: Cut, x: float, y: float, radius: float) -> None:
    cut.lines(s.disc(x, y, radius - 1.5), 4.6)
    cut.gouge(s.disc(x, y, radius - 1.5), 2.2)
    cut.lines(s.spokes(x, y, 0, radius - 3, 10), 1.3)
    cut.white(s.disc(x, y, radius / 5))


def timbers(cut: Cut, strokes: str, width: float = 3) -> None:
    """Pale beams along the strokes."""
    cut.lines(strokes, width + 1.6)
    cut.gouge(strokes, width)
