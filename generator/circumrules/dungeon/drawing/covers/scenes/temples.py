"""Temples that a strange worship has changed."""

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers import air, beasts, buildings, figures, land
from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import Cut
from circumrules.printing.svg import star


def drowned_bell(cut: Cut, stream: Stream) -> None:
    """A church under a lake, and its bell coming up."""
    air.sky(cut, stream, -52)
    air.heavens(cut, stream.between(135, 155), -stream.between(108, 122), stream)
    land.far_forest(cut, -232, -120, -52, stream)
    land.far_forest(cut, 90, 234, -52, stream)
    cut.lines("M-240-52H240", 0.8)
    land.dashes(cut, stream, -48, 6)
    belfry = -stream.between(62, 76)
    with cut.within(s.box(-250, -186, 250, -36)):
        with cut.at(belfry, -34, turn=stream.between(-9, -2)):
            buildings.stone_wall(cut, -20, -26, 20, 8)
            buildings.stone_wall(cut, -17, -62, 17, -26)
            cut.black(s.arch(-2, 6, 5, 20) + "M-14-29q4-4 4-13q0-9 8-9t8 9q0 9 4 13Z")
            buildings.spire(cut, 0, -62)
        for x, radius in ((-175, 10), (-118, 11), (-146, 17))[stream.between(0, 1) :]:
            with cut.at(x, -32, turn=stream.between(-16, 12)):
                buildings.dome(cut, 0, 6, radius, radius + stream.between(6, 12))
    land.reflection(cut, belfry, -36, 22, 44, stream)
    land.reflection(cut, -144, -36, 38, 22, stream)
    bell, size, tilt = stream.between(36, 50), stream.uniform(0.95, 1.25), stream.between(9, 15)
    cut.blank(s.oval(bell, -12, 88, 18))
    cut.lines("".join(s.oval(bell, -12, reach, reach / 4.6) for reach in (62, 74, 90)), 0.7)
    with cut.within(f"M{bell - 90}-186h180V-10H{bell - 90}Z"), cut.at(bell - 3, -22, size, turn=tilt):
        _bell(cut)
    land.reflection(cut, bell + 4, -10, 56, 22, stream)
    boat = stream.between(160, 172)
    land.reflection(cut, boat, -20, 22, 12, stream)
    with cut.at(boat, -20, 0.9, facing=-1):
        figures.boatman(cut)
    for x in (-212, 226):
        _reeds(cut, x, stream)


def _bell(cut: Cut) -> None:
    cut.black("M-14-79Q-19-94-6-93Q0-103 6-93Q19-94 14-79Z")
    cut.blank(s.arch(-9, -83, 2.4, 7) + s.arch(0, -84, 2.4, 10) + s.arch(9, -83, 2.4, 7))
    body = "M-50 0V-3C-34-14-32-34-29-60Q-28-82 0-82T29-60C32-34 34-14 50-3V0Q0 8-50 0Z"
    cut.black("M-50 0Q-40 22 0 24T50 0Z")
    cut.white(body)
    cut.black("M14-80Q28-76 29-60C32-34 34-14 50-3V0L35 2C22-14 24-60 14-80Z")
    with cut.within(body):
        cut.lines("".join(s.rope((-50, y), (50, y), 5) for y in (-75, -66, -24, -15, -8)), 1.1)
        cut.lines(s.zigzag(-30, 24, -63, 6, 5) + "M11-80C21-60 19-14 32 6M8-80C18-60 16-14 28 6")
        cut.lines(
            s.stamped("v5m0-5h3v5m2-5v5l2-3", ((x, -18 - abs(x) / 24) for x in range(-34, 24, 10))), 0.8
        )
    # The bell is called the Swan.
    cut.black(
        "M-22-36q4 2 7 0l-5-9 6 2-2-8C-6-49-4-40 2-36C10-38-2-47 3-54q5-4 8 1l5 4-6-1q-4-3-4 1"
        "C8-42 17-27 0-27Q-17-26-22-36Z"
    )
    cut.gouge("M-13-35q6 6 14 3M-13-41q3 5 9 6M-12-46q2 4 6 7", 0.6)


def _reeds(cut: Cut, x: int, stream: Stream) -> None:
    tips = [(x + 5 * i + stream.between(-2, 2), -stream.between(14, 38)) for i in range(-2, 3)]
    cut.lines("".join(f"M{(x + tip) / 2} 10Q{(x + tip) / 2} -5 {tip} {y}v-11" for tip, y in tips), 0.8)
    cut.lines(s.stamped("v-6", tips), 2.8)
    cut.black(f"M{x - 3} 10q-3-18-16-22q11 8 14 22ZM{x + 3} 10q3-16 15-19q-10 7-13 19Z")
    land.shadow(cut, x, 10, 11)


def last_laugh(cut: Cut, stream: Stream) -> None:
    """A temple with a fool's face, at a fair where only the bear is left."""
    air.sky(cut, stream, -10)
    land.ground(cut, stream, -10)
    pole, top = -stream.between(172, 186), -stream.between(112, 122)
    _wheel_on_pole(cut, pole, top, stream)
    cut.lines("M216-8V-94", 2)
    buildings.pennant(cut, 216, -94)
    bunting = s.sag((56, -100), (216, -94), 5, 16)
    cut.lines(s.line(bunting))
    cut.black(s.stamped("l3 8 3-8Z", bunting[:-1]))
    string = s.sag((pole, top + 32), (-56, -97), 6, stream.between(4, 5))
    cut.lines(s.rope(string[0], string[-1], 6), 0.8)
    for index, (x, y) in enumerate(string[1:-1]):
        with cut.at(x, y, turn=stream.between(-12, 12)):
            _mask(cut, horned=index % 2 == 0)
    with cut.at(0, -8):
        with cut.at(82, -36, turn=stream.between(4, 20)):
            buildings.dome(cut, 0, 4, 9, 18)
        _side_chapel(cut, -80)
        _side_chapel(cut, 80)
        _fools_cap(cut, stream)
        _laughing_front(cut, stream)
    bear = stream.between(150, 172)
    with cut.at(bear, 8, stream.uniform(0.76, 0.84), facing=stream.choice((-1, 1))):
        beasts.dancing_bear(cut)
    land.shadow(cut, bear, 8, 22)


def _fools_cap(cut: Cut, stream: Stream) -> None:
    """Three domes, gone limp."""
    for way in (-1, 1):
        reach = stream.between(84, 96)
        horn = s.smooth(
            [(way * 30, -90, 20), (way * 42, -118, 17), (way * 66, -135, 9), (way * reach, -122, 0)], 8
        )
        cut.white(s.limb(horn))
        cut.black(s.line(s.grain(horn, 0) + s.grain(horn, 1)[::-1]))
        cut.lines(s.line(s.grain(horn, -0.5)))
        _jingle(cut, way * reach, -118)
    tip = stream.between(-18, 18)
    peak = f"M-18-96C-40-130-6-138 {tip}-163C6-138 40-130 18-96Z"
    cut.textured(peak, s.uprights(-70, -166, 30, -96, 11, 44) + s.uprights(-26, -166, 74, -96, 11, -44), 1)
    _jingle(cut, tip, -166)


def _jingle(cut: Cut, x: float, y: float) -> None:
    cut.white(s.disc(x, y, 5))
    cut.lines(f"M{x - 5} {y - 1}h10m-5 3v3", 1)


def _laughing_front(cut: Cut, stream: Stream) -> None:
    buildings.stone_wall(cut, -58, -98, 58, 0)
    cut.black(s.zigzag(-60, 60, -95, 12, 8) + "Z")
    winking = stream.choice((-1, 0, 1))
    for way in (-1, 1):
        with cut.at(0, 0, facing=way):
            cut.black("M9-74Q24-93 44-73Q25-85 9-74Z")
            if way == winking:
                cut.black("M12-64Q25-77 39-64Q25-71 12-64Z")
            else:
                cut.white("M12-64Q25-82 39-64Q25-68 12-64Z")
                cut.black(s.arch(25, -66, 4, 7))
            cut.lines("M41-66l7-3m-7 5 8 1M15-61q10-3 20 0")
            cut.textured(s.disc(41, -52, 7), s.uprights(28, -59, 48, -45, 2.4, 7))
    cut.lines("M-5-72Q-4-60-10-54q-2 6 5 5q5 4 10 0q7 1 5-5Q4-60 5-72", 1.2)
    cut.white("M-46-45Q0-37 46-45C44-14 26 0 14 0H-14C-26 0-44-14-46-45Z")
    mouth = "M-40-40Q0-33 40-40C37-16 24-4 12-4H-12C-24-4-37-16-40-40Z"
    cut.black(mouth)
    cut.white(s.stamped("v7q4 3 8 0v-7Z", ((x, -37 - (x + 4) ** 2 / 400) for x in range(-32, 32, 8))))
    cut.white("M-13-13Q-7-20 0-15Q7-20 13-13C14 0 24 8 20 13Q0 22-20 13C-24 8-14 0-13-13Z")
    cut.lines("M-13-8H13M-14-3H14M-17 3H17M-20 10H20", 0.8)


def _wheel_on_pole(cut: Cut, x: int, top: int, stream: Stream) -> None:
    land.shadow(cut, x, 4, 14)
    cut.textured(
        s.box(x - 2.5, top, x + 2.5, 4), s.stamped("l6-5", ((x - 3, y) for y in range(top, 9, 9))), 2.6
    )
    cut.black(star(x, top, stream.between(26, 30), 17, 14))
    cut.blank(s.disc(x, top, 18))
    buildings.wheel(cut, x, top, 18)
    cut.black(f"M{x - 4} {top + 20}c-10 14-18 8-24 24s-10 10-14 16c10-4 13-4 17-15s14-8 21-25Z")


def _mask(cut: Cut, *, horned: bool) -> None:
    cut.lines("M0 0v6")
    face = "M-8 8Q0 3 8 8Q10 22 0 27Q-10 22-8 8Z"
    features = "M-6 13q2-4 5 0ZM6 13q-2-4-5 0ZM-5 18q5 2 10 0q-5 9-10 0Z"
    if horned:
        cut.silhouette(face, "M-8 9q-5-5-2-11q1 6 6 8ZM8 9q5-5 2-11q-1 6-6 8Z")
        cut.blank(features)
    else:
        cut.white(face)
        cut.black(features)


def _side_chapel(cut: Cut, x: int) -> None:
    cut.white("".join(s.keel(x + step, -32, 8) for step in (-16, 0, 16)))
    buildings.stone_wall(cut, x - 24, -32, x + 24, 0)
    cut.black("".join(s.arch(x + step, -8, 2.5, 13) for step in (-14, -2, 10)))


def stolen_faces(cut: Cut, stream: Stream) -> None:
    """A painted church in the polar night. The only face left is the sun's."""
    air.night_sky(cut, stream, -22)
    stars = (
        (-190, -84),
        (-158, -112),
        (2, -160),
        (-8, -54),
        (126, -134),
        (140, -84),
        (172, -106),
        (196, -76),
    )
    cut.silhouette(
        "".join(star(x, y + stream.between(-6, 6), 5, 1.6, 4) for x, y in stream.shuffled(stars)[:6])
    )
    with cut.at(-stream.between(62, 84), -stream.between(116, 122), stream.uniform(0.76, 0.86)):
        _black_sun(cut, stream)
    land.ground(cut, stream, -22)
    church = stream.between(58, 74)
    with cut.at(church, -14, 0.95):
        buildings.stone_church(cut, 66, stream.choice((1, 3, 3)), stream)
        for x, y in [(x, -31) for x in range(-38, 39, 15)] + [(x, -3) for x in (-38, -23, 22, 37)]:
            with cut.at(x, y, 0.68):
                figures.faceless_saint(cut)
        cut.lines("M-48-30H48")
        cut.black(s.arch(0, 0, 9, 26))
    land.drift(cut, church - 44, -11, 32, 6)
    land.drift(cut, church + 50, -11, 34, 8)
    for x, size in ((-44, 0.6), (-112, 0.85), (-188, 1.1), (176, 1)):
        foot = 30 * size - 24
        with cut.at(x + stream.between(-5, 5), foot, size, turn=stream.between(-12, 12)):
            _icon(cut)
        land.drift(cut, x, foot + 3, 36 * size, 8 * size)


def _black_sun(cut: Cut, stream: Stream) -> None:
    cut.blank(s.disc(0, 0, 52))
    rays = stream.between(9, 12)
    for ray in range(rays):
        with cut.at(0, 0, turn=360 * ray / rays):
            cut.black("M-4-31C-8-41 3-45-1-58C8-47 1-41 5-31Z")
    cut.lines(s.spokes(0, 0, 33, 47, 4 * rays), 0.5)
    cut.silhouette(s.disc(0, 0, 30))
    cut.blank("M-21-5Q-13-13-5-5Q-13 1-21-5ZM21-5Q13-13 5-5Q13 1 21-5ZM-9 17Q-4 12 0 14Q4 12 9 17Q0 24-9 17Z")
    gaze = stream.between(-2, 3)
    cut.lines(s.dots([(gaze - 13, -6), (gaze + 13, -6)]), 5)
    cut.lines("M-9 17H9", 0.9)
    cut.gouge("M-23-12Q-10-22-3-10L-4 5q-3 4 4 4t4-4L3-10Q10-22 23-12M-22 5q3 7 9 6M22 5q-3 7-9 6", 1.1)


def _icon(cut: Cut) -> None:
    cut.black("M16-52l3 2V2h-3Z")
    cut.white(s.box(-17, -52, 17, 2))
    cut.white(s.disc(0, -33, 12))
    cut.lines(s.box(-14, -49, 14, 0) + s.spokes(0, -33, 9, 12, 20))
    cut.black("M-13 0V-14Q-12-20-7-22Q-11-41 0-42Q11-41 7-22Q12-20 13-14V0Z")
    cut.blank(s.oval(0, -31, 5, 7))
    cut.gouge("M-7-21 6-6M7-21 1-13M-10-16 2-2M-11-10l7 8M9-16v12", 1.1)


def uncut_thread(cut: Cut, stream: Stream) -> None:
    """A church wound up like a bobbin, from a distaff taller than its cross."""
    air.sky(cut, stream, -36)
    air.heavens(cut, stream.between(88, 110), -stream.between(135, 142), stream)
    land.ground(cut, stream, -36)
    rows = (f"M{x * 5}-33L{x * 7} {-8 - abs(x) // 4}" for x in range(-34, 35))
    cut.lines("".join(rows), 0.45)
    land.far_forest(cut, 70, 236, -36, stream)
    distaff, spindle = -stream.between(128, 150), stream.between(148, 170)
    with cut.at(8, -18, 0.9):
        land.shadow(cut, 0, 1, 62)
        buildings.stone_church(cut, 66, stream.choice((1, 3, 5)), stream)
        cut.black("".join(s.arch(x, -38, 3, 15) for x in (-31, 0, 30)))
        buildings.portal(cut)
        turns = "".join(
            s.rope((-51, y + slant), (51, y - slant), 3)
            for y, slant in ((-52, 7), (-38, -13), (-28, 14), (-14, -6))
            for y in range(y + stream.between(-7, -4), y + 6, 3)
        )
        _thread(cut, turns + "".join(s.rope((-13, y), (13, y - 5), 2) for y in range(-106, -92, 3)), 0.9)
    _thread(cut, s.rope((distaff + 31, -62), (-4, -110), 10) + s.rope((distaff + 31, -62), (-38, -56), 12))
    _thread(cut, s.rope((54, -70), (spindle + 12, -108), 14))
    with cut.at(distaff, 4, turn=stream.between(-1, 1)):
        _distaff(cut)
    with cut.at(spindle, 4, turn=6):
        _spindle(cut)
    for x in range(-228, 232, 19):
        if min(abs(x - 8), abs(x - distaff), abs(x - spindle)) > 18:
            with cut.at(x + stream.between(-4, 4), 12, stream.uniform(0.6, 1), turn=stream.between(-8, 12)):
                cut.lines("M0 0Q-1-14 1-26M0-10Q-6-14-7-19M0-6l4-6M0-14l5-6M0-3l-4-5", 0.8)
                cut.white(star(1, -28, 4.6, 2.8, 5))
                cut.lines("M1-28h0.1M-7-20h0.1M5-20h0.1", 2.4)


def _thread(cut: Cut, strokes: str, width: float = 1.6) -> None:
    cut.gouge(strokes, 3.3 * width)
    cut.lines(strokes, width)


def _distaff(cut: Cut) -> None:
    cut.silhouette(
        "M-9 0-3-14q-6-6 0-12q-6-6 0-12q-6-6 0-12V-58Q-12-70-22-62L-20-146H20L22-62Q12-70 3-58V-50"
        "q6 6 0 12q6 6 0 12q6 6 0 12L9 0Z"
    )
    land.shadow(cut, 0, 0, 22)
    cut.white("".join(s.keel(x, -146, 4) for x in range(-16, 17, 8)))
    cut.blank(s.disc(0, -127, 14))
    cut.black(star(0, -127, 13, 4, 8))
    cut.gouge(s.zigzag(-18, 18, -74, 6, 4) + "M-18-77H18")
    tow = s.smooth(
        [(-3, -111, 13), (-3, -101, 16), (1, -87, 14), (10, -74, 7), (22, -66, 3), (32, -66, 0)], 5
    )
    cut.gouge(s.limb(tow), 3)
    cut.white(s.limb(tow))
    cut.lines("".join(s.line(s.grain(tow, across / 4)[:-3]) for across in range(-3, 4)))
    cut.lines("M-19-104Q-3-99 13-103", 2)


def _spindle(cut: Cut) -> None:
    cut.silhouette("M0 2-3-24-2-100 0-124 2-100 3-24Z")
    land.shadow(cut, 0, 0, 12)
    cop = "M-3-30C-26-42-14-74-2-98H2C14-74 26-42 3-30Z"
    cut.textured(cop, "".join(s.rope((-20, y + 7), (20, y - 7), 3) for y in range(-100, -24, 3)), 0.7)
    cut.black("M2-98C14-74 26-42 3-30C18-44 10-74 2-98Z", s.oval(0, -24, 14, 5))
    cut.gouge(s.zigzag(-10, 10, -26, 4, 3))
