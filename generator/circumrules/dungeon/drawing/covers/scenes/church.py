"""Covers for a story that has none of its own: a church, or a crag."""

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers import air, buildings, land
from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import Cut


def church(cut: Cut, stream: Stream) -> None:
    _night(cut, stream)
    _bell_tower(cut, 98, stream.between(62, 78))
    _chapel(cut, -74, 62)
    height = stream.between(62, 72)
    buildings.stone_church(cut, height, stream.choice((1, 3, 3, 5)), stream)
    cut.lines("".join(f"M{x} {3 - height}V0" for x in (-44, -18, -14, 14, 18)))
    cut.black("".join(s.arch(x, 30 - height, 3, 15) for x in (-31, 0, 30)))
    cut.black(s.arch(-31, -12, 3, 14) + s.arch(30, -12, 3, 14))
    buildings.portal(cut)
    cut.lines(f"M{stream.choice((-38, -24, 22))} {4 - height}l3 9-4 7 5 8-2 9 4 6m-7-15-5 4", 0.9)
    for x in (-214, -152, -134, 134, 152, 214):
        buildings.cross(
            cut, x + stream.between(-4, 4), 1, stream.between(13, 20), stream.uniform(-0.35, 0.35), 1.5
        )
    _yard(cut, stream)


def wilds(cut: Cut, stream: Stream) -> None:
    """A crag with a timbered way in, for a place that was never a temple."""
    _night(cut, stream)
    profile = {-150: 0, -118: 30, -88: 44, -58: 84, -24: 98, 8: 128, 38: 106, 70: 92, 104: 42, 150: 0}
    ridge = [(x, -(rise and rise + stream.between(-6, 6))) for x, rise in profile.items()]
    cut.white(s.line(ridge) + "Z")
    gullies = ((x + 3 * step, y + 4 + 4 * step) for x, y in ridge[2:-2] for step in range(-y // 16))
    cut.lines("".join(f"M{x} {y}l{-stream.between(6, 13)} {stream.between(5, 9)}" for x, y in gullies))
    cut.black("M-19 0l2-42h34l2 42Z")
    cut.white("M-26 0l3-42h7l-2 42ZM26 0l-3-42h-7l2 42ZM-31-42v-8h62v8Z")
    _yard(cut, stream)


def _night(cut: Cut, stream: Stream) -> None:
    air.night_sky(cut, stream)
    air.moon(cut, -stream.between(105, 135), -stream.between(108, 122), 21, stream)
    air.crows(cut, stream.between(145, 160), -106, stream)


def _bell_tower(cut: Cut, x: int, height: int) -> None:
    top = -height - 24
    cut.white(s.box(x - 21, -38, x + 21, 0))
    cut.white(s.box(x - 17, top, x + 17, -38) + s.box(x - 19, -height, x + 19, 3 - height))
    cut.lines(s.uprights(x + 12, top, x + 17, 0, 1.8) + s.uprights(x + 17, -38, x + 21, 0, 1.8))
    cut.black(
        s.arch(x - 8, -height - 2, 5, 18) + s.arch(x + 6, -height - 2, 5, 18) + s.arch(x - 2, -14, 2.5, 13)
    )
    buildings.spire(cut, x, top)


def _chapel(cut: Cut, x: int, passage_x: int) -> None:
    cut.white(s.box(passage_x - 15, -26, passage_x + 15, 0))
    cut.black(s.box(passage_x - 15, -33, passage_x + 15, -26) + s.arch(passage_x, -8, 2.5, 11))
    buildings.dome(cut, x, -44, 9, 16)
    cut.black(f"M{x - 30}-32l22-14h16l22 14Z")
    cut.white(s.box(x - 26, -32, x + 26, 0))
    cut.black("".join(s.arch(x + step, -10, 2.5, 13) for step in (-12, 0, 12)))


def _yard(cut: Cut, stream: Stream) -> None:
    for x in (-stream.between(160, 180), stream.between(178, 198)):
        land.bare_tree(cut, (x, 2), stream.between(22, 28), stream)
    cut.black("M-250 4Q-150-3-20 0l-14 4Q-150 3-250 4M250 4Q150-3 20 0l14 4Q150 3 250 4")
    tufts = ((stream.between(-215, 190), stream.choice((7, 10))) for _ in range(22))
    cut.lines(
        "M-17 3h34M-21 6h42M-25 9h50"
        + "".join(f"M{x} {y}h{stream.between(8, 26)}" for x, y in tufts if not -58 < x < 32)
    )
