"""Places with walls and towers."""

from itertools import pairwise

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers import air, beasts, buildings, figures, land
from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import Cut
from circumrules.printing.svg import Point, star


def caged_thunder(cut: Cut, stream: Stream) -> None:
    """A fortress temple with a thundercloud chained above it."""
    air.sky(cut, stream, -12)
    land.ground(cut, stream, -12)
    oak, cloud, half = -stream.between(180, 194), stream.between(-24, 30), stream.between(72, 86)
    for way in (-1, 1):
        chain = s.sag((cloud + way * 32, -148), (way * half, -86), 7, 10)
        cut.white("".join(s.disc(x, y, 2.6) for x, y in chain))
        links = (
            (x + 0.2 * (to_x - x), y + 0.2 * (to_y - y), to_x - x, to_y - y)
            for (x, y), (to_x, to_y) in pairwise(chain)
        )
        cut.lines("".join(f"M{x} {y}l{0.6 * run} {0.6 * fall}" for x, y, run, fall in links), 1.8)
    _bolt(cut, (cloud - 40, -156), (oak, -44), stream)
    _bolt(cut, (cloud + 40, -156), (stream.between(170, 200), -stream.between(64, 80)), stream)
    _split_oak(cut, oak, stream)
    with cut.at(cloud, -152, stream.uniform(0.78, 0.86)):
        _thundercloud(cut)
    with cut.at(0, -10):
        _fortress(cut, half, stream)
    with cut.at(stream.between(150, 160), 8):
        _cannon(cut)
    rows, left = stream.between(2, 3), -stream.between(128, 138)
    land.shadow(cut, left + 7 * rows, 9, 12 * rows)
    for row in range(rows):
        for keg in range(rows - row):
            with cut.at(left + 15 * keg + 7.5 * row, 9 - 16 * row):
                cut.white("M-5 0Q-10-8-5-16H5Q10-8 5 0Z")
                cut.lines("M-6.5-4h13m0-8h-13M3 0Q7-8 3-16", 1.2)
                cut.lines("M-2 0Q-4-8-2-16M1 0Q2-8 1-16")


def _thundercloud(cut: Cut) -> None:
    cut.silhouette(
        "M-52 10a10 10 0 1 1 4-19a13 13 0 0 1 22-8a16 16 0 0 1 27-4a15 15 0 0 1 26 4a12 12 0 0 1 21 8"
        "a10 10 0 1 1 2 19a14 11 0 0 1-25 4a32 18 0 0 1-50 0a15 11 0 0 1-27-4Z"
    )
    curls = ((-56, 3), (-42, -8), (-41, 9), (-17, -18), (9, -18), (32, -7), (33, 9), (48, 2))
    cut.gouge(s.stamped("c-2-8 11-9 10-1c-1 4-6 3-5 0", curls), 0.9)
    cut.blank("M-21-7-5-1Q-16 5-21-7ZM21-7 5-1Q16 5 21-7ZM-13 14Q0 3 13 14Q0 11-13 14Z")
    cut.lines("M-12-3h0.1M12-3h0.1", 3.6)


def _bolt(cut: Cut, start: Point, end: Point, stream: Stream) -> None:
    (x, y), run, fall = start, end[0] - start[0], end[1] - start[1]
    kinks = ((0, 0, 2.4), (0.52, 0.2, 2.4), (0.34, 0.36, 2.4), (0.86, 0.52, 2), (0.68, 0.68, 2))
    bends = [(x + run * a + stream.between(-3, 3), y + fall * b, half) for a, b, half in kinks]
    upper, lower = ([(x + way * half * run / -80, y + way * half) for x, y, half in bends] for way in (-1, 1))
    bolt = s.line([*upper, end, *lower[::-1]]) + "Z"
    cut.gouge(bolt, 4)
    cut.white(bolt)
    cut.lines(s.line([*lower, end]), 1.8)


def _split_oak(cut: Cut, x: int, stream: Stream) -> None:
    for way in (-1, 1):
        with cut.at(x, -2, facing=way):
            land.bare_tree(cut, (17, -44), stream.between(13, 17), stream, lean=0.45, forks=3)
            land.bare_tree(cut, (13, -30), stream.between(11, 14), stream, lean=1.3, forks=3)
            cut.black("M0 1H19Q9-4 10-16Q13-32 20-45l-5-3Q5-32 0-10Z")
            cut.white("M0-8Q9-26 14-48l-5 8-1-6-3 13-2-3Z")
            cut.gouge("M7-3Q5-14 11-29M3-1v-6", 0.7)
    land.shadow(cut, x, -1, 28)


def _fortress(cut: Cut, half: int, stream: Stream) -> None:
    for x, radius in stream.choice((((0, 16),), ((-22, 8), (22, 8), (0, 12)))):
        buildings.dome(cut, x, -58, radius, 9)
    buildings.stone_wall(cut, -32, -59, 32, -30)
    cut.black("".join(s.arch(x, -43, 2, 8) for x in (-20, -7, 7, 20)))
    cut.white(s.stamped("v-9l3.5 3 3.5-3v9", ((x, -31) for x in range(-69, 69, 11))))
    cut.white(s.box(-half, -31, half, 0))
    cut.white(s.arch(0, 0, 14, 27))
    cut.black(s.arch(0, 0, 10, 23))
    cut.gouge(s.uprights(-6, -22, 6, -4, 4) + "M-9-15H9M-9-9H9")
    shot = [(x, y) for x, y in s.scatter(-56, -24, 56, -5, 9, stream) if abs(x) > 18]
    cut.lines(s.dots(shot[::2]), 4)
    cut.lines(s.stamped("h6m-3 0v3m-5 0h7", shot[1::2]), 0.45)
    for way in (-1, 1):
        with cut.at(way * half, 0):
            cut.lines(f"M{way * 16}-30l{way * 17}-4", 3.6)
            cut.lines(f"M{way * 33}-37l{way} 6", 2)
            cut.textured(
                "M-25 2-18-42H18L25 2Q0 6-25 2Z",
                s.uprights(10, -42, 22, 6, 2, 6) + s.rules(-25, -35, 25, 0, 8),
            )
            cut.white(s.box(-22, -50, 22, -42))
            cut.black(s.stamped("h2v3h-2Z", ((x, -46) for x in range(-18, 20, 7))) + s.arch(-2, -17, 5, 12))
            cut.gouge(s.disc(-2, -22, 2.4))
            buildings.tent(cut, 0, -52, 25, 25)


def _cannon(cut: Cut) -> None:
    land.shadow(cut, 0, 0, 42)
    cut.white("M14-26H-8L-46-5v5h8L0-13h14Z")
    with cut.at(2, -28, turn=-14):
        cut.silhouette("M-26-8 42-6l2-2h4V8h-4l-2-2-68 2q-6-2-7-6a3 3 0 1 1 0-4q1-4 7-6Z")
        cut.gouge("M-22-8V8m3 0V-8M4-7V7m3 0V-7M40-6V6M-15-4H0M11-3.5H36" + s.zigzag(11, 35, 0, 6, 3))
    buildings.wheel(cut, 2, -15, 15)
    cut.lines(s.dots([(42, -3), (49, -3), (56, -3), (45, -9), (52, -9), (49, -15)]), 6.2)


def ninth_tsarevich(cut: Cut, stream: Stream) -> None:
    """A toy kremlin going down into the earth, eight crowns on stakes, and the ninth on the keep."""
    air.sky(cut, stream, -16)
    air.heavens(cut, -stream.between(150, 160), -stream.between(112, 120), stream)
    air.crows(cut, 160, -116, stream)
    for x in (-66, -28, 28, 66):
        with cut.at(x, -12, turn=stream.between(-9, 9)):
            cut.white(s.stamped("v-9l3 3 3-3v9", ((x, -26) for x in range(-26, 26, 9))))
            cut.textured(s.box(-28, -26, 28, 8), s.rules(-28, -21, 28, 0, 5), 0.45)
    for place, x in enumerate((-88, 50, -50, 88)):
        lean = x / 12 + stream.between(-3, 6) * (1 if x > 0 else -1)
        with cut.at(x, -10, stream.uniform(0.95, 1.1) - abs(x) / 400, turn=lean):
            _toy_tower(cut, place, stream)
    with cut.at(0, -8, turn=stream.choice((-1, 1)) * stream.between(3, 6)):
        _keep(cut, stream.between(86, 102))
    land.ground(cut, stream, -16)
    for x in (-90, 90, -48, 48, 0):
        land.drift(cut, x + stream.between(-6, 6), -13, 32, stream.between(7, 12))
    cut.black("M-6-20H6C8-6 34-2 30 9l-4-2-2 5-4-3-3 4-4-4-4 3-3-4-5 2C12 0-6-4-6-20Z")
    cut.gouge("M-3-18C-2-4 12-1 7 6M4-18C6-5 29-1 26 5")
    for x in (-226, -198, -170, -142, 142, 170, 198, 226):
        with cut.at(x, stream.between(2, 10), turn=stream.between(-4, 4)):
            height = stream.between(24, 28) + (32 if abs(x) in (142, 198) else 0)
            land.shadow(cut, 0, 0, 8)
            cut.black(f"M-1.6 0-1 {-height}H1L1.6 0Z")
            with cut.at(0, 2 - height, 0.42, turn=stream.between(-20, 20)):
                _crown(cut)


def _toy_tower(cut: Cut, pattern: int, stream: Stream) -> None:
    height = stream.between(48, 62)
    buildings.stone_wall(cut, -15, -height, 15, 10)
    cut.black(s.arch(-2, 26 - height, 3, 12) + s.arch(-2, -6, 2, 9))
    with cut.at(0, -height, turn=stream.between(-9, 9)):
        buildings.stone_wall(cut, -11, -14, 11, 2)
        cut.black(s.arch(-5, -1, 2, 7) + s.arch(2, -1, 2, 7))
        roof = "M-17-14Q-5-28 0-60Q5-28 17-14Z"
        if pattern % 2:
            cut.textured(roof, "".join(f"M-17 {y}l34-16" for y in range(-44, 0, 9)), 4)
        else:
            cut.textured(roof, "".join(s.zigzag(-16, 16, y, 8, 4) for y in range(-50, -14, 8)), 2.4)
        buildings.pennant(cut, 0, -58)


def _keep(cut: Cut, height: int) -> None:
    buildings.stone_wall(cut, -20, -height, 20, -50)
    cut.white(s.disc(-2, 22 - height, 11))
    cut.lines(s.spokes(-2, 22 - height, 8, 11, 12))
    cut.black(star(-2, 22 - height, 7, 3, 8))
    cut.white("".join(s.keel(x, -52, 9) for x in (-18, 0, 18)))
    buildings.stone_wall(cut, -27, -52, 27, 6)
    cut.white(s.keel(0, -16, 17))
    cut.black(s.arch(0, 0, 11, 29) + s.arch(-19, -30, 2, 10) + s.arch(16, -30, 2, 10))
    with cut.at(0, 2 - height, 1.15, turn=-5):
        _crown(cut)


def _crown(cut: Cut) -> None:
    """A tsar's jewelled cap."""
    cut.lines("M0-40v-18m-6 7H6", 2.4)
    cut.white("M-21-12C-22-30-10-38 0-40C10-38 22-30 21-12Z" + s.disc(0, -43, 3.5))
    cut.black("M-23-10-29-31-17-21-12-33-6-21 0-35 6-21 12-33 17-21 29-31 23-10Z")
    cut.gouge(s.dots((x, -17) for x in range(-18, 19, 9)), 2.6)
    cut.white("M-24-12H24a6 6 0 0 1 0 12H-24a6 6 0 0 1 0-12Z")
    cut.lines(s.uprights(-20, -8, 20, -4, 8), 1.5)


def last_watch(cut: Cut, stream: Stream) -> None:
    """A frontier fort whose dead garrison still looks out on the steppe, its beacon unlit."""
    air.sky(cut, stream, -42)
    _comet(cut, stream.between(125, 150), -stream.between(102, 114), stream)
    air.heavens(cut, -stream.between(125, 145), -stream.between(120, 128), stream)
    land.ground(cut, stream, -42)
    for rider in range(stream.between(3, 4)):
        with cut.at(216 - 22 * rider - stream.between(0, 4), -42, 0.2, facing=-1):
            beasts.horse(cut)
            cut.lines("M0-40V-62m0-8h0.1", 5)
            cut.lines("M8-30 14-105", 0.9)
    tower = -stream.between(8, 76)
    with cut.at(tower, -14):
        _watchtower(cut, stream.between(100, 108))
    for x in range(-146, 30, stream.between(30, 36)):
        if abs(x + 3 - tower) > 32:
            with cut.at(x, -44):
                figures.dead_musketeer(cut)
    buildings.palisade(cut, -168, 44, -12, 34, stream)
    buildings.log_wall(cut, -194, -62, -164, -12)
    buildings.tent(cut, -179, -64, 21, 28)
    buildings.log_wall(cut, tower - 23, -66, tower + 23, -12)
    buildings.plank_roof(cut, tower - 24, tower + 24, -66, 9)
    cut.textured(s.arch(tower, -12, 11, 30), s.uprights(tower - 9, -42, tower + 11, -12, 3.6), 2.2)
    cut.black(s.box(-184, -52, -174, -47) + s.box(tower - 6, -57, tower + 6, -53))
    land.shadow(cut, -85, -11, 122)
    with cut.at(stream.between(76, 90), -16):
        _beacon(cut)
    for x in range(184, -230, -stream.between(42, 48)):
        if not -52 < x - tower < 4:
            y = stream.between(4, 9)
            land.shadow(cut, x + 18, y + 1, 20)
            cut.lines(f"M{x + 30} {y}l-9-20", 2.6)
            with cut.at(x, y, stream.uniform(0.8, 1), turn=-stream.between(22, 36)):
                _felled_tree(cut)


def _comet(cut: Cut, x: int, y: int, stream: Stream) -> None:
    with cut.at(x, y, turn=stream.between(8, 26)):
        cut.blank("M0-9Q-50-24-100-20L-88-8-104 0-86 6-94 16Q-50 16 0 9Z")
        cut.black("M0-5Q-50-22-100-20Q-50-19 0-3ZM0-1Q-50-6-104 0Q-50-3 0 1ZM0 4Q-50 8-94 16Q-50 11 0 6Z")
        cut.lines("M0-2Q-50-14-86-10M0 2Q-50 3-82 7")
        cut.white(star(0, 0, 15, 7, 8))
        cut.black(s.disc(0, 0, 3.5))


def _watchtower(cut: Cut, height: int) -> None:
    floor = -height
    cut.lines(f"M-16-60 13 {floor}M16-60-13 {floor}M-16-78H16", 1.5)
    buildings.timbers(cut, f"M-19-50-14 {floor}v-44M19-50 14 {floor}v-44", 2)
    with cut.at(-1, floor - 9, 0.85):
        figures.dead_musketeer(cut)
    cut.textured(s.box(-22, floor - 11, 22, floor), s.uprights(-18, floor - 11, 22, floor, 4), 0.8)
    buildings.tent(cut, 0, floor - 42, 26, 16)


def _beacon(cut: Cut) -> None:
    """A tar barrel on a crib of logs, with a crow for a flame."""
    land.shadow(cut, 0, 1, 24)
    cut.textured("M-14 0-7-42H7L14 0Z", s.uprights(-12, -42, 12, 0, 3), 1)
    buildings.timbers(cut, "".join(f"M{-18 + i * 1.3} {-2 - 6 * i}h{36 - 2.6 * i}" for i in range(8)), 2.6)
    cut.lines("M-5-60l-6-9M-2-60l-3-11M4-60l7-9M6-60l8-5", 1.1)
    cut.textured("M-7-46Q-11-54-8-62H8Q11-54 7-46Z", "M-10-50H10M-10-58H10M6-46V-62", 1.4)
    with cut.at(0, -63, 0.5):
        beasts.perched_crow(cut)
    cut.lines("M29 0 11-46M35-1 16-48" + "".join(f"M{27 - 2.4 * i} {-5 - 6 * i}l6-1" for i in range(7)), 0.9)


def _felled_tree(cut: Cut) -> None:
    """Its boughs are sharpened, and point at the enemy."""
    cut.silhouette("M0-4 14-3 28-15 20-3 31-2 46-11 37-2 62 0 38 2 50 10 31 2 22 3 34 13 15 3 0 4Z")
    cut.gouge("M5-1H26M8 1.5h8", 0.6)
    cut.white(s.oval(0, 0, 2.4, 4))
