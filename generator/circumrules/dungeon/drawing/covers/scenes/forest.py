"""Places deep in the forest and the hills."""

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers import air, buildings, land
from circumrules.dungeon.drawing.covers import strokes as s
from circumrules.dungeon.drawing.covers.cut import Cut
from circumrules.printing.svg import Point

_LEAF = "M-7 0H7q-1 10 2 18q-7 2-14 1q-3-9-2-19Z"


def lost_letter(cut: Cut, stream: Stream) -> None:
    """A hermitage among firs, and the letter that was dropped from the alphabet."""
    air.sky(cut, stream, -8)
    for fir in (-176, -142, -16, 142, 176):
        land.fir(cut, fir + stream.between(-6, 6), -2, stream.between(104, 125) - abs(fir) / 7, dark=False)
    land.ground(cut, stream, -8)
    church, letter = -stream.between(78, 88), stream.between(66, 78)
    with cut.at(church, -5):
        _hermitage(cut, stream.between(50, 62))
    for start, end in (
        ((-208, -40), (church - 26, -48)),
        ((church + 26, -48), (letter - 30, -42)),
        ((letter + 30, -42), (210, -40)),
    ):
        for peg in s.sag(start, end, 9, round((end[0] - start[0]) / 25))[1:-1]:
            _sheet(cut, peg, 1, stream.between(-10, 6))
        cut.lines(s.rope(start, end, 9), 1.2)
    with cut.at(letter, 2, stream.uniform(0.98, 1.08)):
        _letter(cut)
    for fir in (-212, 214):
        land.fir(cut, fir, 7, stream.between(68, 80))
        land.shadow(cut, fir, 7, 16)
    for x, y in s.sag((0, -134), (-164, -122), -28, stream.between(7, 9)):
        if abs(x - church) > 18:
            _sheet(cut, (x, y + stream.between(-12, 8)), stream.uniform(0.6, 0.85), stream.between(-50, 50))


def _hermitage(cut: Cut, roof: int) -> None:
    land.shadow(cut, 0, 1, 36)
    buildings.log_wall(cut, -26, -54, 26, 0)
    buildings.gable(cut, 0, -54, 28, roof)
    buildings.dome(cut, 0, -42 - roof, 10, 22)
    cut.white(s.box(-10, -27, 10, 0) + s.keel(0, -27, 11))
    cut.black(s.box(-6, -23, 6, 0))


def _letter(cut: Cut) -> None:
    """Of no alphabet, though cousin to the Slavonic yus. It has an eye."""
    for way in (-1, 1):
        with cut.at(0, 0, facing=way):
            cut.silhouette("M2-76C34-76 40-50 40-14q0 10 12 10v4H22v-4q7 0 7-10C29-46 26-68 2-69Z")
            cut.gouge("M20-67C33-58 34.5-36 34.5-10", 3)
    cut.silhouette(
        "M-14 0v-4q8 0 8-10V-72L-36-116q-4-4-9 2l-3-14H48l-3 14q-5-6-9-2L6-72V-14q0 10 8 10V0Z",
        "M-30-135C-24-152-8-136 10-139Q24-142 20-150Q34-143 22-135C8-128-20-144-30-135Z",
    )
    land.shadow(cut, -6, 0, 58)
    cut.blank("M-28-119H28L0-78Z")
    cut.white("M-16-108Q0-121 16-108Q0-97-16-108Z")
    cut.gouge(s.zigzag(-40, 40, -125.5, 8, 3.5), 1.4)
    cut.gouge("M0-70v60", 4)
    cut.black(s.disc(0, -109, 4.5), "M0-51l14 9-14 9-14-9Z")
    cut.blank("M0-46l6 4-6 4-6-4Z")


def _sheet(cut: Cut, peg: Point, size: float, turn: int) -> None:
    with cut.at(*peg, size, turn=turn):
        cut.gouge(_LEAF, 4.5)
        cut.white(_LEAF)
        cut.black("M-4 4h3v4h-3Z")
        cut.lines("M1 4h3M1 7h3M-4 10h3m2 0h4M-4 13h6m1 0h2M-3 16h5", 0.7)


def sable_tribute(cut: Cut, stream: Stream) -> None:
    """A crag that is a beast's head, with an idol and the tribute before its jaws."""
    air.sky(cut, stream, -8)
    air.heavens(cut, stream.choice((-1, 1)) * stream.between(122, 132), -134, stream)
    for x, y in ((-96, -68), (100, -64), (128, -36)):
        land.fir(cut, x + stream.between(-3, 3), y, stream.between(36, 48))
    land.crag(
        cut, [(-190, -8), (-140, -34), (-104, -70), (0, -110), (92, -82), (126, -46), (180, -8)], stream
    )
    land.ground(cut, stream, -8)
    with cut.at(0, -6, stream.uniform(0.92, 1)):
        cut.blank(s.box(-2, -145, 2, 0))
        for way in (-1, 1):
            with cut.at(0, 0, facing=way):
                _half_a_beast(cut, stream)
        _jaws(cut)
        for x in (-24, -8, 14)[stream.between(0, 1) :]:
            land.fir(cut, x, -142, stream.between(16, 24))
    idol, *pelts = stream.shuffled((-190, -140, 146, 198))
    with cut.at(idol, 8, stream.uniform(0.8, 0.98)):
        _idol(cut)
    for x in pelts:
        with cut.at(x, stream.between(5, 10), stream.uniform(0.8, 1), turn=stream.between(-5, 5)):
            _pelt(cut)


def _half_a_beast(cut: Cut, stream: Stream) -> None:
    skull = s.rough(
        [(0, -146), (34, -142), (46, -162), (66, -158), (70, -136), (62, -124), (76, -92)], 2, stream
    )
    outline = s.line(skull) + "l-5 2 13 22-7 0 8 24-8-2 3 22-7-2 3 26H0"
    cut.blank(outline + "Z")
    cut.lines(outline, 1.3)
    cut.black("M44-138l6-17 12 3 1 14-6 8Z", "M16-104 28-118 50-120 42-106 28-102Z")
    cut.blank(s.disc(33, -111, 4.5))
    cut.lines("M33-113v4", 2.4)
    cut.lines(s.stamped("l4 9m-1-10 4 8", s.scatter(6, -138, 34, -130, 9, stream)), 0.6)
    cut.lines("M10-118 24-125 52-126M14-106 17-94 34-82 46-62 50-30 44 0", 1)
    cut.lines("M4-106l8 3M4-101l9 3M26-96l14 8M28-92l16 13", 1)
    cheek = s.rough([(52, -104), (48, -78), (60, -50), (58, -6)], 3, stream)
    cut.lines(s.line(cheek) + land.slope(cheek, stream), 0.6)


def _jaws(cut: Cut) -> None:
    cut.black(
        "M-13-92H13l3 6-9 9H1v9H-1v-9H-7l-9-9Z",
        "M0-68 20-72 32-66 39-46 38-22 32 0H-32L-38-22-39-46-32-66-20-72Z",
    )
    for way in (-1, 1):
        with cut.at(0, 0, facing=way):
            cut.white(
                "M0-68l4 11 4-12 4 12 4-14Z",
                "M17-72Q19-50 26-34Q32-54 31-67Z",
                "M20 0Q20-18 27-31Q34-14 33 0Z",
            )
    cut.gouge("M-16-3H16M-13-9H13M-10-14H10M-7-18H7M-5-21H5M-3-24H3", 1.7)


def _idol(cut: Cut) -> None:
    land.shadow(cut, 0, 0, 20)
    for way in (-1, 1):
        with cut.at(0, 0, facing=way):
            cut.silhouette("M5-80C24-80 32-94 22-110C24-96 18-89 4-88Z")
    cut.white("M-11 0-9-56-11-62V-84L0-92 11-84V-62L9-56 11 0Z")
    cut.black("M11-84V-62L9-56 11 0H7L6-56 8-62V-86ZM-8-79h6v4h-4ZM7-79H2v4h4ZM-5-66H5L0-48Z")
    cut.lines("M-10-82H10M-1-80v10h3M-8-52v10l12 4M7-52v16l-12 4M-10-26H10M-10-18H10", 1)
    cut.lines(s.zigzag(-10, 10, -25, 5, 6) + "M-6-14V-2M-1-16V-5M3-12V0")


def _pelt(cut: Cut) -> None:
    land.shadow(cut, 0, 0, 20)
    cut.blank(s.box(-17, -52, 17, -10))
    buildings.timbers(cut, "M-17 0V-57M17 0V-57M-21-52H21M-21-10H21", 1.4)
    cut.lines("M-17-48l6 3M17-48l-6 3M-17-13l6-4M17-13l-6-4M-17-32H17M0-52v4")
    cut.black(
        "M0-50l4 5-1 3 9-4-5 9q-2 6 0 11l5 10-10-4q4 10-2 17q-6-7-2-17l-10 4 5-10q2-5 0-11l-5-9 9 4-1-3Z"
    )
    cut.gouge("M0-39v15M-3-35v8M3-35v8", 0.5)
