"""Places in the open south."""

from itertools import pairwise

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers import air, beasts, buildings, figures, land
from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import Cut
from circumrules.printing.svg import Point


def horse_barrows(cut: Cut, stream: Stream) -> None:
    """Burial mounds under a low sun, with dead horses riding round the greatest."""
    air.sky(cut, stream, -40)
    air.sun(cut, -stream.between(112, 140), -stream.between(100, 112), stream.uniform(0.65, 0.9))
    air.cloud(cut, stream.between(95, 130), -stream.between(122, 136), stream)
    air.crows(cut, -62, -150, stream)
    land.ground(cut, stream, -40)
    for x, size in ((-206, 0.3), (208, 0.28), (152, 0.42)):
        with cut.at(x + stream.between(-4, 4), -38, size):
            _barrow(cut, 58, stream)
    for x in (-112, 112):
        _staked_horse(cut, (x, -26), 0.5, -1, stream)
    with cut.at(0, -16):
        _barrow(cut, stream.between(62, 76), stream)
        cut.black("M-10 0-8-24H8L10 0Z")
        cut.white("M-17 1-15-24h7l-1 25ZM17 1 15-24H8l1 25ZM-20-24l2-8 35-1 3 9Z")
    for x, y, size in ((-172, 2, 0.72), (166, 2, 0.72), (-68, 11, 0.85), (58, 11, 0.85)):
        _staked_horse(cut, (x + stream.between(-8, 8), y), size, 1, stream)
    for x in (-228, -208, -138, -116, -20, 8, 104, 126, 200, 216):
        with cut.at(x + stream.between(-5, 5), 12, stream.uniform(0.7, 1.1)):
            cut.lines("M0 0Q-2-24 16-26M0 0Q2-18 22-19M0 0Q4-11 19-11M0 0Q-6-22 5-30M0 0q-3-9-8-11", 0.6)
            cut.black("M5-22q8-7 19-2q-10-3-19 2ZM9-16q9-6 20 0q-10-4-20 0ZM0-26q6-8 15-5q-8-1-15 5Z")


def _barrow(cut: Cut, height: int, stream: Stream) -> None:
    with cut.at(0, 2 - height, 1.3, turn=stream.between(-5, 5)):
        figures.stone_woman(cut)
    mound = f"M-112 0C-70-10-56 {-height} 0 {-height}S70-10 112 0Z"
    slope = "".join(f"M{x // 3} {-height}Q{x} {-height * 0.8} {x + 16} 0" for x in range(34, 100, 5))
    cut.textured(mound, slope, 1.1)
    land.tufts(cut, s.scatter(-30, 18 - height, 20, -34, 15, stream))
    land.shadow(cut, -10, 1, 104)


def _staked_horse(cut: Cut, foot: Point, size: float, way: int, stream: Stream) -> None:
    with cut.at(*foot, size, facing=way):
        height = stream.between(34, 40)
        land.shadow(cut, 0, 0, 14)
        cut.black(f"M-2 0-1.5 {-height - 26} 0 {-height - 40} 1.5 {-height - 26} 2 0Z")
        with cut.at(0, -height, turn=stream.between(-12, 6)):
            beasts.dead_horse(cut)


def walled_hermits(cut: Cut, stream: Stream) -> None:
    """Cells in a chalk cliff. One hermit's beard has reached the river."""
    air.sky(cut, stream, -16)
    air.heavens(cut, stream.between(172, 180), -stream.between(104, 112), stream)
    air.crows(cut, 84, -152, stream)
    land.far_forest(cut, 130, 242, -16, stream)
    buildings.dome(cut, -stream.between(24, 44), -132, 9, 14)
    for x, y in ((-176, -78), (-158, -84), (-120, -112)):
        land.fir(cut, x, y, stream.between(24, 34))
    _cliff(cut, stream)
    cut.lines("M-240-16H242", 0.9)
    land.dashes(cut, stream, -12, 8)
    for x in (-150, -60, 70):
        land.reflection(cut, x, -16, 46, 16, stream)
    _stairs(cut, [(-176, -17), (-126, -45), (-158, -69)])
    _stairs(cut, [(-126, -45), (-86, -77), (-110, -101)])
    cells = [(x, y) for x in (-56, -28, 50, 78) for y in (-104, -74, -44)]
    for index, (x, y) in enumerate(stream.shuffled(cells)[: stream.between(9, 11)]):
        with cut.at(x + stream.between(-4, 4), y + x % 12 + stream.between(-3, 3)):
            _cell(cut, bricked=index % 3 == 0)
    for x, y in ((-158, -67), (-110, -99), (-92, -24)):
        cut.black(s.arch(x, y, 4, 13))
    with cut.at(stream.between(6, 14), -stream.between(98, 104)):
        _bearded_hermit(cut, stream)
    for x, y, reach in ((102, -112, 26), (118, -66, 36), (-186, -72, -22)):
        drop = stream.between(12, 24)
        cut.lines(f"M{x} {y}h{1.1 * reach}M{x} {y + 10}l{reach / 2}-10", 2)
        cut.lines(f"M{x + reach} {y}v{drop}l-5 7m5-7 5 7", 0.8)
        with cut.at(x + reach, y + drop + 7):
            cut.textured("M-7 0H7Q7 10 0 10T-7 0Z", "M-7 3H7M-7 6H7M-3 0v10M1 0v10M4 0v10", 0.7)
    boat = stream.between(150, 190)
    land.reflection(cut, boat, 4, 22, 9, stream)
    with cut.at(boat, 4, 0.9, facing=-1):
        figures.boatman(cut)


def _cliff(cut: Cut, stream: Stream) -> None:
    brow: list[Point] = [
        (-222, -16),
        (-198, -44),
        (-186, -80),
        (-142, -88),
        (-132, -114),
        (-82, -122),
        (-68, -134),
    ]
    brow += [(20, -136), (58, -128), (100, -124), (108, -84), (120, -76), (122, -40), (140, -16)]
    edge = s.rough(brow, 2, stream)
    face = s.line(edge) + "Z"
    clefts = ""
    for x, top in ((-190, -60), (-140, -96), (-82, -124), (-20, -136), (26, -134), (90, -124), (108, -70)):
        cleft = s.rough([(x, top), (x + 5, top * 2 // 3), (x - 3, top // 3), (x, -16)], 3, stream)
        clefts += s.line(cleft) + land.slope(cleft, stream)
    cut.textured(face, clefts + s.stamped("h9m-5 2h8", s.scatter(-190, -120, 100, -24, 30, stream)))
    for turf in (edge[4:7], edge[8:19]):
        fringe = [(x, y + 2 + 5 * stream.fraction()) for x, y in s.rough(s.rough(turf, 1, stream), 1, stream)]
        cut.black(s.line(turf + fringe[::-1]) + "Z")


def _stairs(cut: Cut, landings: list[tuple[int, int]]) -> None:
    for (x, y), (to_x, to_y) in pairwise(landings):
        steps = (y - to_y) // 4
        cut.silhouette(f"M{x} {y}" + f"v-4h{(to_x - x) / steps}" * steps + "v4Z")


def _cell(cut: Cut, *, bricked: bool) -> None:
    cut.white(s.keel(0, -9, 8) + s.box(-8, 0, 8, 2))
    if bricked:
        cut.textured(s.arch(0, 0, 5, 14), "M-5-3.5H5M-5-7H5M0 0v-3.5M-2-3.5V-7M2-3.5V-7")
        cut.black(s.box(-3, -11, 3, -8))
    else:
        cut.black(s.arch(0, 0, 5, 14))
        cut.gouge("M-2-8h0.1M2-8h0.1", 1.7)


def _bearded_hermit(cut: Cut, stream: Stream) -> None:
    cut.white(s.keel(0, -8, 18) + s.box(-18, -8, 18, 8))
    cut.black(s.arch(0, 8, 14, 32))
    cut.gouge("M-11 6Q-11-14 0-21Q11-14 11 6M0-18v4m-2-2h4")
    sway = stream.choice((-1, 1)) * stream.between(4, 7)
    beard = s.smooth(
        [(0, -3, 6), (0, 16, 10), (sway, 44, 9), (-sway, 74, 8), (4, 98, 6), (34, 107, 3), (72, 105, 0)]
    )
    cut.white("M-6-2V-9Q0-16 6-9V-2Z", s.limb(beard))
    cut.lines("".join(s.line(s.grain(beard, across)[2:]) for across in (-0.7, -0.35, 0.05, 0.5)))
    cut.lines("M-4-8l3 1M4-8l-3 1M0-6v3M0-2q-4 1-6 7M0-2q4 1 6 7", 1)
