"""Places that were dug for profit."""

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers import air, beasts, buildings, land
from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import Cut
from circumrules.printing.svg import star

_CRYSTAL = "l3 4.5-3 4.5-3-4.5Z"


def salt_mother(cut: Cut, stream: Stream) -> None:
    """Salt works about a white hill that is a sleeping woman, with a mine in its foot."""
    air.sky(cut, stream, -16)
    land.ground(cut, stream, -16)
    house = stream.between(134, 142)
    air.billows(cut, (house, -54), stream.between(66, 80), stream.between(-20, 25), stream)
    air.billows(cut, (-188, -46), stream.between(40, 50), -6, stream)
    for x, size in ((-stream.between(124, 134), stream.uniform(1, 1.15)), (stream.between(198, 206), 0.75)):
        with cut.at(x, -13, size):
            _brine_tower(cut)
    with cut.at(0, -10, stream.uniform(0.94, 1.02)):
        _salt_woman(cut, stream)
    for x, half in ((house, 28), (-188, 22)):
        land.shadow(cut, x, -9, half + 6)
        buildings.log_wall(cut, x - half, -32, x + half, -10)
        buildings.plank_roof(cut, x - half, x + half, -32, 0.7 * half)
        cut.black(s.box(x - 6, -26, x + 6, -10))
        _icicles(cut, x - half - 3, x + half + 3, -32, 9, stream)
    for x in (-222, -186, -150, 62, 104, 146, 186, 220):
        with cut.at(x + stream.between(-8, 8), stream.between(3, 11), stream.uniform(0.7, 1.1)):
            cut.black("M-10 0q5-2 5-11H5q0 9 6 11Z")
            cut.gouge("M-3-8-4-1M0-8v6", 0.6)
            cut.white(s.oval(0, -11, 5, 2))
    elk = -stream.between(78, 90)
    with cut.at(elk, 9, 0.8):
        beasts.elk(cut)
    land.shadow(cut, elk - 4, 9, 26)


def _salt_woman(cut: Cut, stream: Stream) -> None:
    """From the waist up, with the bread and salt that welcome a guest."""
    cut.white("M-20-110C-54-134-18-154 0-168C18-154 54-134 20-110Z")
    cut.lines("M-21-115C-46-134-16-150 0-163C16-150 46-134 21-115")
    jewels = ((-26, -133), (-20, -143), (-11, -150), (0, -157), (11, -150), (20, -143), (26, -133))
    cut.black(s.stamped(_CRYSTAL, jewels))
    hill = "M-84 0-70-20-62-44-44-62-38-90-22-101-21-126Q0-154 21-126L22-101 38-90 46-64 76-54 88-28 104 0Z"
    cut.textured(hill, s.uprights(52, -70, 80, 0, 2.6, 30))
    cut.black("M-16-112C-22-144 22-144 16-112Z")
    cut.white("M-13-121Q-4-124 0-131Q4-124 13-121Q14-101 0-99Q-14-101-13-121Z")
    cut.lines("M-10-117q4 4 7 0M10-117q-4 4-7 0M-1-118l-1 8h3M-3-105h6M-16-112Q-14-96 0-93Q14-96 16-112", 0.9)
    cut.lines(s.stamped(_CRYSTAL, s.sag((-21, -99), (21, -99), 10, 6)), 0.7)
    cut.textured("M-19-58C-21-76 21-76 19-58Z", s.uprights(-24, -74, 20, -58, 5, 8), 1.6)
    cut.white("M-4-71l-1-4h10l-1 4ZM-5-75l5-4 5 4Z")
    for way in (-1, 1):
        with cut.at(0, 0, facing=way):
            cut.white("M38-90Q52-68 46-58Q38-50 21-50L20-60 34-65 30-80")
            _icicles(cut, 23, 47, -53, 16, stream)
            cut.white("M21-58H4q0 3 4 3q2 4 13 3Z")
    for x, y in ((-58, -38), (-28, -34), (-4, -44)):
        spur = s.rough([(x, y), (x - 6, y // 2), (x - 4, -4)], 2, stream)
        cut.lines(s.line(spur) + land.slope(spur, stream), 0.5)
    with cut.at(stream.between(44, 54), 0, 0.75):
        cut.black(s.box(-22, -40, 22, 0))
        buildings.timbers(cut, "M-24-1-22-40M24-1 22-40", 4)
        _icicles(cut, -20, 21, -40, 22, stream)
        buildings.timbers(cut, "M-29-42H29", 4)
    land.shadow(cut, -4, 1, 92)


def _icicles(cut: Cut, left: int, right: int, y: int, longest: int, stream: Stream) -> None:
    drops = (stream.between(longest // 3, longest) for _ in range(left, right - 2, 5))
    cut.white(f"M{left} {y}l" + "".join(f"2.5 {drop} 2.5 {-drop} " for drop in drops) + "Z")


def _brine_tower(cut: Cut) -> None:
    land.shadow(cut, 0, 1, 24)
    cut.black("M-19 0-11-76H11L19 0Z")
    cut.gouge("".join(f"M{-16.3 + 0.42 * i} {-3 - 4 * i}h{29 - 0.72 * i}" for i in range(18)), 3.1)
    buildings.log_wall(cut, -15, -94, 15, -76)
    buildings.gable(cut, 0, -94, 17, 15)
    cut.black(s.box(-4, -89, 4, -81) + "M-32-62h8l-1 9h-6Z")
    cut.lines("M-15-86H-31M-15-77l-10-9M-28-86v24", 1.2)


def copper_mistress(cut: Cut, stream: Stream) -> None:
    """A copper mine, and its owner basking on the mountain."""
    air.sky(cut, stream, -12)
    air.cloud(cut, stream.between(158, 172), -stream.between(108, 118), stream)
    air.heavens(cut, -stream.between(148, 160), -stream.between(116, 122), stream)
    land.far_forest(cut, -240, -150, -12, stream)
    profile = {
        -196: 12,
        -150: 62,
        -122: 68,
        -84: 118,
        -48: 124,
        -6: 164,
        30: 140,
        66: 142,
        104: 104,
        132: 98,
        162: 52,
    }
    land.crag(cut, [*((x, -rise) for x, rise in profile.items()), (218, -12)], stream)
    cut.lines(s.stamped("l5-2 3 3m-5 1 4 0", s.scatter(-110, -62, 130, -22, 19, stream)), 0.5)
    with cut.at(stream.between(-8, 8), stream.between(0, 4), stream.uniform(0.92, 1)):
        _lizard(cut, stream)
    land.ground(cut, stream, -12)
    adit = stream.between(-22, 4)
    cut.black(s.box(adit - 13, -42, adit + 13, -11))
    buildings.timbers(cut, f"M{adit - 15}-12l2-30M{adit + 15}-12l-2-30M{adit - 19}-43h38", 3.4)
    cut.lines("".join(f"M{adit - 11 - 3 * i} {-7 + 4 * i}h{22 + 5 * i}" for i in range(5)), 1.1)
    for x, y in ((-92, -52), (-78, -46), (76, -24), (88, -20)):
        land.fir(cut, x + stream.between(-2, 2), y, stream.between(17, 25))
    side = stream.choice((-1, 1))
    for x, y in ((-70, -4), (-206 * side, 2), (56, 0)):
        _spoil_heap(cut, x, y, stream.between(20, 27), stream)
    with cut.at(-side * stream.between(146, 160), 6):
        _headframe(cut)
    with cut.at(side * stream.between(156, 172), 6, facing=side):
        _whim(cut)


def _lizard(cut: Cut, stream: Stream) -> None:
    curl = stream.between(-8, 8)
    tail = [
        (96, -66, 6),
        (120, -74 + curl, 4.5),
        (122, -98 + curl, 3),
        (104, -102 + curl, 2),
        (106, -88 + curl, 0),
    ]
    body = s.smooth(
        [(-50, -142, 8), (-36, -128, 9), (-16, -110, 14), (18, -100, 16), (52, -90, 12), (74, -72, 8), *tail],
        6,
    )
    legs: list[list[s.Joint]] = [
        [(-22, -112, 6), (-30, -90, 4), (-52, -86, 2.4)],
        [(-18, -116, 6), (0, -134, 4), (-8, -146, 2.4)],
        [(48, -92, 8), (26, -70, 5), (42, -56, 2.4)],
        [(50, -94, 7), (62, -114, 4.5), (80, -108, 2.4)],
    ]
    cut.silhouette(s.limb(body), *(s.limb(s.smooth(leg)) for leg in legs))
    for (*_, (x, y, _)), turn in zip(legs, (-100, -35, 140, 105), strict=True):
        with cut.at(x, y, turn=turn):
            cut.lines("M0 0-8-5M0 0-4-10M0 0 3-11M0 0 8-6", 2)
    cut.blank("".join(star(x, y, half / 2.2, half / 3.4, 4) for x, y, half in body[4:-14:3]))
    cut.gouge(s.dots(s.grain(body, 0.68)[3:-18:2] + s.grain(body, -0.68)[3:-18:2]), 1.7)
    with cut.at(-50, -142, turn=stream.between(-12, 4)):
        cut.lines("M-30 3q-8 5-14 1l-6-3m6 3-5 4", 1.1)
        cut.gouge("M2-9C-8-14-22-8-32-1Q-33 3-28 5C-16 10-4 11 2 11", 3)
        cut.black("M10 2Q8-9 0-10C-10-13-22-8-32-1Q-33 3-28 5C-16 10-4 11 6 12Z")
        cut.gouge("M-30 2Q-14 6-3 2M-27-2h0.5")
        cut.blank("M-16-4q5-6 11-1q-5 5-11 1Z")
        cut.lines("M-10-7v5", 1.6)
        cut.white("M-12-11-18-28-9-21-4-32 1-21 10-27 5-9Q-3-13-12-11Z")
        cut.lines("M-18-29h0.1M-4-33h0.1M10-28h0.1M-4-17h0.1", 3.6)


def _spoil_heap(cut: Cut, x: int, y: int, height: int, stream: Stream) -> None:
    with cut.at(x, y, height / 24):
        rubble = s.stamped("l2-2 2 2", s.scatter(-24, -18, 0, -2, 7, stream))
        cut.textured("M-34 0Q-14-10-3-24H3Q14-10 34 0Z", rubble + s.uprights(0, -24, 16, 0, 2, 14))
        land.shadow(cut, 0, 1, 32)


def _headframe(cut: Cut) -> None:
    land.shadow(cut, 0, 0, 32)
    buildings.log_wall(cut, -14, -13.5, 14, 0)
    buildings.wheel(cut, 0, -68, 13)
    cut.lines("M-19-20 13-44M19-20-13-44M0-56v24", 1.2)
    buildings.timbers(cut, "M-26 0-5-66H5L26 0M-16-45H16", 2.4)
    cut.black("M-5-29H5L4-19H-4Z")


def _whim(cut: Cut) -> None:
    buildings.timbers(cut, "M-48 0-42-58M50 0 44-58M-48-58H50M-8 0V-58M-8-32H28", 2.4)
    cut.textured(s.box(-26, -53, 10, -37), s.rules(-26, -50, 10, -37, 2.5), 0.9)
    cut.lines("M-29-53h42m0 16h-42M24-32v12", 2)
    with cut.at(19, 0, 0.5):
        beasts.horse(cut)
    land.shadow(cut, -6, 1, 52)
