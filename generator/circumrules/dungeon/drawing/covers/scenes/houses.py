"""Places where people lived together."""

from math import hypot

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers import air, beasts, buildings, figures, land
from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import Cut
from circumrules.printing.svg import star


def twelfth_sister(cut: Cut, stream: Stream) -> None:
    """A table laid at an open door, and the twelve fevers who have come as guests."""
    air.sky(cut, stream, -10)
    air.heavens(cut, -stream.between(120, 140), -stream.between(126, 132), stream)
    land.ground(cut, stream, -10)
    for x in (-68, 68):
        air.smoke(cut, (x, -4), stream.between(140, 165), x / 8, stream, girth=5)
    with cut.at(0, -8):
        _guest_house(cut, stream.between(46, 58))
    before = stream.between(5, 6)
    places = [-94 - 132 * i / (before - 0.6) for i in range(before)]
    places += [136 + 104 * i / (10.6 - before) for i in range(11 - before)]
    for place in sorted(places, key=abs, reverse=True):
        with cut.at(place, stream.between(0, 6), 1.14 - abs(place) / 380 + stream.uniform(-0.05, 0.05)):
            figures.veiled_woman(cut)
    with cut.at(102, 8, stream.uniform(1.2, 1.32)):
        figures.veiled_woman(cut, dark=True)
    land.shadow(cut, 100, 9, 24)
    _table(cut, stream)
    for x in (-68, 68):
        cut.silhouette(f"M{x - 4} 9q-9-9-2-14l-1-2h14l-1 2q7 5-2 14Z")
        cut.gouge(s.zigzag(x - 6, x + 6, -1, 4, 3))


def _guest_house(cut: Cut, roof: int) -> None:
    buildings.log_wall(cut, -52, -90, 52, 0)
    buildings.gable(cut, 0, -90, 56, roof)
    for way in (-1, 1):
        lace = s.sag((0, -85 - roof), (way * 59, -82), 0, 13)
        cut.lines(s.dots(lace), 5.4)
        cut.gouge(s.dots(lace), 3.4)
    cut.white(s.disc(0, -106, 11), s.zigzag(-48, 48, -87, 6, 4) + "v-4H-48Z")
    cut.black(star(0, -106, 10, 4, 8))
    for x, y in ((-32, -58), (0, -58), (32, -58), (-35, -24), (35, -24)):
        cut.white(s.box(x - 9, y - 17, x + 9, y + 2) + f"M{x - 11} {y - 17}l11-7 11 7Z")
        cut.black(s.box(x - 4, y - 13, x + 4, y - 2))
        cut.gouge(f"M{x} {y - 14}v13m-5-8h10")
    cut.white(s.arch(0, 0, 17, 53))
    cut.black(s.arch(0, 0, 12, 48))


def _table(cut: Cut, stream: Stream) -> None:
    land.shadow(cut, -3, 10, 40)
    cut.lines("M-42 0v10M42 0v10", 3.4)
    cut.white("M-46-14H46l4 5V3H-50V-9Z")
    cut.lines("M-50-9H50" + s.zigzag(-48, 48, -5, 8, 5) + s.zigzag(-48, 48, 0, 8, -5), 0.8)
    jug, loaf = "m-3 0q-6-7 1-11l-1-5h6l-1 5q7 4 1 11Z", "m-8 0q0-9 8-9t8 9Z"
    cup, candle = "m-3 0 2-1v-3q-4-1-3-6h8q1 5-3 6v3l2 1Z", "m-3 0 2-2v-12h2v12l2 2Zm3-15q-4-3 0-8q4 5 0 8Z"
    dishes = stream.shuffled((jug, loaf, cup, cup, loaf, jug))
    cut.white("".join(f"M{x}-12{dish}" for x, dish in zip((-40, -26, -12, 12, 26, 40), dishes, strict=True)))
    cut.white(f"M0-12{candle}")


def long_wedding(cut: Cut, stream: Stream) -> None:
    """A palace where the dance goes on, under a moon that is two rings. The guests' sledges are snowed in."""
    air.sky(cut, stream, -12)
    flakes = [(x, y) for x, y in s.scatter(-220, -170, 220, -40, 24, stream) if hypot(x / 236, y / 180) < 1]
    cut.lines(s.dots(flakes), 3)
    cut.gouge(s.dots(flakes), 2.1)
    _rings(cut, -stream.between(168, 178), -stream.between(104, 112))
    roofs = stream.shuffled((True, False, True, False))
    for x, barrel in zip((-112, 112, -66, 66), roofs, strict=True):
        _wing(cut, x, round(120 - abs(x) / 1.8) + stream.between(-8, 6), barrel)
    buildings.log_wall(cut, -24, -116, 24, -70)
    buildings.barrel_roof(cut, 0, -116, 25)
    _lit_windows(cut, (-11, 11), -94)
    buildings.log_wall(cut, -52, -72, 52, -12)
    buildings.plank_roof(cut, -54, 54, -72, 14)
    cut.black(s.box(-47, -69, 47, -40))
    for x in (-32, 0, 32):
        cut.blank(s.arch(x, -41, 14, 27))
        with cut.at(x, -41, facing=stream.choice((-1, 1))):
            _dancers(cut)
    _lit_windows(cut, (-36, 36), -19)
    cut.blank(s.box(-12, -30, 12, -12))
    cut.lines(s.arch(0, -12, 6, 14) + "M0-12v-14")
    buildings.timbers(cut, "M-13-12V-28M13-12V-28", 2)
    cut.black("M-20-28 0-39 20-28Z")
    land.ground(cut, stream, -12)
    for x in (-116, -62, 62, 116):
        land.drift(cut, x, -9, 40, stream.between(7, 11))
    for way in (1, -1):
        with cut.at(-way * stream.between(186, 194), 6, stream.uniform(1, 1.15), facing=way):
            _sledge(cut, stream)


def _rings(cut: Cut, x: int, y: int) -> None:
    cut.blank(s.disc(x - 9, y, 18) + s.disc(x + 9, y, 18))
    buildings.timbers(cut, s.disc(x - 9, y, 14), 2.6)
    buildings.timbers(cut, s.disc(x + 9, y, 14), 2.6)
    with cut.within(s.box(x - 8, y - 18, x + 8, y)):
        buildings.timbers(cut, s.disc(x - 9, y, 14), 2.6)


def _wing(cut: Cut, x: int, height: int, barrel: bool) -> None:
    buildings.log_wall(cut, x - 19, -height - 12, x + 19, -10)
    cut.white(s.zigzag(x - 24, x + 24, -42, 6, 4) + "l-4-6h-40Z")
    if barrel:
        buildings.barrel_roof(cut, x, -height - 12, 19)
    else:
        buildings.tent(cut, x, -height - 13, 22, 44)
        buildings.pennant(cut, x, -height - 56)
    _lit_windows(cut, (x - 8, x + 8), 5 - height)
    _lit_windows(cut, (x,), -22)


def _lit_windows(cut: Cut, places: tuple[int, ...], sill: int) -> None:
    """Each with a candle."""
    cut.white(s.stamped("h12v-13l-6-5-6 5Z", ((x - 6, sill + 2) for x in places)))
    cut.black(s.stamped("m-1 2v-5h2v5Zm1-6q-3-2 0-6q3 4 0 6Z", ((x, sill) for x in places)))
    cut.lines(s.stamped("m-7-11 7-6 7 6m-13 13h12", ((x, sill) for x in places)), 1.5)


def _dancers(cut: Cut) -> None:
    cut.black("M-11 0-7-10-8-14h4l4-3 4 3h4L7-8 10 0H8L5-5 3 0H1L3-11 0-15-4-11-1 0Z")
    cut.lines("M-6-17h0.1M6-17h0.1", 3.6)


def _sledge(cut: Cut, stream: Stream) -> None:
    """With its shafts, and the bow and bell of a horse that is gone."""
    with cut.at(0, 0, turn=-stream.between(2, 7)):
        body = "M-22-9Q-30-20-27-34q8-2 10 8q3 8 15 8Q10-18 16-26q7 9-1 17Z"
        cut.white(body, "M-30-33q3-7 10-3q4 3 3 7q-6-4-13-4Z")
        with cut.within(body):
            cut.lines(body, 5)
        cut.black(star(-18, -18, 4.5, 2, 6))
        cut.lines("M-28-1H16C34-1 34-30 24-28q-5 2-1 6M-16-9l-2 8M-3-9v8M10-9l2 8M27-9 58-13", 1.8)
        cut.gouge("M43-16C43-36 60-36 60-16", 7)
        cut.lines("M44 0C38-40 66-40 59 2", 2.6)
        cut.black("M47-17q3-1 3-6l1-1v-5h1v5l1 1q0 5 3 6Z")
    land.drift(cut, -28, 4, 18, 9)
    land.drift(cut, 50, 3, 24, 8)


def chalk_crosses(cut: Cut, stream: Stream) -> None:
    """A plague town, barred from the outside, whose key is kept by a great crow."""
    air.sky(cut, stream, -10)
    air.crows(cut, -stream.between(90, 130), -140, stream)
    buildings.dome(cut, stream.between(78, 84), -50, 11, 66, lean=stream.uniform(-0.5, 0.5))
    for x in (stream.choice((-146, 146)), -103, 103, -60, 60):
        with cut.at(x, -38, turn=stream.between(-4, 4)):
            _marked_house(cut, round(62 - abs(x) / 4.5) + stream.between(-4, 8))
    buildings.palisade(cut, -180, 180, -10, 30, stream)
    _barred_gate(cut, stream)
    with cut.at(-4, -96, stream.uniform(1.5, 1.7), facing=stream.choice((-1, 1))):
        beasts.perched_crow(cut)
        cut.gouge("M25-20v14", 6)
        cut.lines(s.disc(25, -22, 3) + "M25-19v13h4m-4-3h3", 1.4)
    land.ground(cut, stream, -10)
    for x, size in ((-stream.between(188, 204), 1), (stream.between(196, 210), 0.85)):
        air.smoke(cut, (x, -22), stream.between(80, 100), -x / 10, stream, girth=7)
        with cut.at(x, 6, size):
            _bonfire(cut)
    with cut.at(stream.choice((-112, 92)) + stream.between(-8, 8), 10):
        _dead_cart(cut)


def _marked_house(cut: Cut, height: int) -> None:
    buildings.log_wall(cut, -17, -height, 17, 6)
    buildings.gable(cut, 0, -height, 19, 20)
    cut.black(s.box(-6, 7 - height, 6, 28 - height))
    cut.white(
        "".join(
            s.box(-7 - i, 28 + 4 * i - height, 7 + i, 32 + 4 * i - height) for i in range(height // 4 - 7)
        )
    )
    cut.gouge(f"M0 {11 - height}v13m-3.5-9h7", 1.7)


def _barred_gate(cut: Cut, stream: Stream) -> None:
    buildings.log_wall(cut, -36, -80, 36, -10)
    buildings.plank_roof(cut, -38, 38, -80, 16)
    cut.black(s.arch(0, -10, 20, 60))
    cut.gouge("M0-65 0.5-44M-9-58l18-1", 3.2)
    cut.gouge(s.uprights(-15, -40, 15, -12, 6), 1.2)
    for way in (-1, 1):
        y, tilt = -27, way * stream.between(8, 12)
        buildings.timbers(cut, f"M-31 {y + tilt}L31 {y - tilt}", 4)
        cut.lines(s.dots([(-28, y + tilt), (28, y - tilt)]), 1.6)


def _bonfire(cut: Cut) -> None:
    land.shadow(cut, 0, 1, 22)
    cut.white("M-14-4Q-22-16-14-28q0 7 5 9Q-12-34 1-46Q-2-34 7-25q4-3 4-9Q23-18 14-4Z")
    cut.black("M-8-4Q-12-12-8-17l3 4Q-5-24 0-29Q0-20 5-14l4-5Q12-10 8-4Z")
    buildings.timbers(cut, "M-18-1 14-8", 2.4)
    buildings.timbers(cut, "M18-1-14-8", 2.4)


def _dead_cart(cut: Cut) -> None:
    land.shadow(cut, 4, 0, 42)
    cut.gouge("M-38-26H28M-30-34H20M-30-18H26", 12)
    for x, y in ((-30, -24), (-25, -31)):
        cut.white(f"M{x} {y}h-11l-1-7-3 1v10h15Z")
    cut.textured(
        "M-30-20Q-32-38-14-37Q-4-44 8-38q10-8 16 2q6 4 4 16Z",
        "M-18-40q-4 10 0 20M-4-42q-4 10 0 22M10-42q-4 10 0 22",
        0.9,
    )
    cut.silhouette("M-33-25H31L28-13H-30Z")
    cut.gouge("M-29-21H27M-28-17H26", 0.6)
    cut.lines("M26-15 60-1", 2)
    cut.white("M17-27q5-2 5 4l-1 13 2 5-2 1-1-3-1 4-2-1V-22Z")
    buildings.wheel(cut, -4, -13, 13)
