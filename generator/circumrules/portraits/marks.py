"""Scars, spots and trinkets: what a look adds to a face or a coat."""

from circumrules.portraits.curves import lattice, oval, points, spaced, symmetric
from circumrules.portraits.face import at_ear, at_nose
from circumrules.portraits.head import Head
from circumrules.portraits.knife import Knife
from circumrules.portraits.textures import braid, cloth, flower, sprig

# Lines on the skin, and their widths.
_STROKES = {
    "one-brow": ("-6 -6.6, 0 -5.4, 6 -6.6", 3),
    "dimples": ("-11 15.6, -12.4 18, -11.4 20.6; 11 15.6, 12.4 18, 11.4 20.6", 1.3),
    "cheekbones": ("-19 4, -14 8.6, -8 7.6; 19 4, 14 8.6, 9 7.6; -17 9, -14 14; -14.6 10, -12 14", 1.2),
    "cleft": ("0 24, 0.4 26.6, 0 29.4", 1.4),
    "chapped": ("-3.6 16.6, -3.2 23; -1 17, -1 23.6; 1.6 17, 1.8 23.6; 4 17, 3.8 22.4", 0.7),
    "eye-rings": (
        "-15 2.6, -10 5, -4.6 2.6; -15 4.6, -10 7, -5 4.8; 15 2.6, 10 5, 5 2.6; 15 4.6, 10 7, 6 5",
        1.3,
    ),
    "brow-ridge": ("-18 -9, -10 -11.6, 0 -8.6, 10 -11.6, 18 -9", 1.5),
    "underbite": ("-8 20.6, 0 23.6, 8 20.6; -6 25, 0 26.6, 6 25", 1.4),
    "soot": ("-18 8, -12 5.6; -18 10.4, -10 7.4; -17 12.6, -11 10.4; 4 -11, 12 -13.4; 6 -9.6, 13 -11.6", 1.2),
    "tattoo": ("-17 5, -10 6, -9 11, -14 12, -14.6 8.6, -12 8.6; -18 15, -15 14!, -14 17!, -11 15.6", 1.9),
    "bristles": (
        "-19 14, -26 15; -18 18, -25 21; -15 22, -21 27; 19 14, 25 16; 17 19, 23 23; -12 25, -16 31",
        1.3,
    ),
}
_SCARS = {
    "sabre-scar": "-14 -13, -11.6 2, -10 14, -6 27",
    "whip-scar": "-19 4, -13 9, -7 11.6",
    "lip-scar": "-9 11, -7.4 16, -6.6 22",
    "temple-scar": "-17 -12, -15 -9, -16.6 -3",
}
# Where spots lie, how far apart, and how large they are.
_SPOTS = {
    "freckles": ("-19 4, 0 3, 19 4, 16 11, 0 8, -16 12", 3, 0.55),
    "powder": ("-19 3, -8 4, -8 13, -17 15", 2.6, 0.7),
    "flour": ("-19 -12, 19 -12, 17 20, -17 20", 6, 0.45),
}
_BLOTCHES = {
    "mottled": ("-20 2, -11 4, -9 12, -17 17", "2 -17, 15 -15, 16 -9, 6 -10", "10 8, 19 5, 17 18, 11 17"),
    "bruise": ("-17 0, -10 -4, -3 1, -10 7",),
}
_ON_THE_CHEEK = {"tattoo", "freckles", "powder", "pocks", "whip-scar", "soot", "mottled", "bruise"}
_CORD = "-13.6 33, -10 42, 0 46.6, 10 42, 13.6 33"
_SPATTER = "-24 47, -17 56, -29 57, 13 51, 21 46, -11 48, 6 59, -3 52, 20 58"


def draw_skin_marks(head: Head) -> None:
    """Those that a beard or a nose may hide."""
    knife, marks = head.face, head.likeness.marks
    for mark in sorted(marks & _STROKES.keys()):
        knife.lines(*_STROKES[mark])
    for mark in sorted(marks & _SPOTS.keys()):
        patch, gap, radius = _SPOTS[mark]
        for spot in lattice(knife.placed(patch), gap, 0.6):
            knife.flat.dot(spot + 0.5j * (round(spot.real * 7) % 3), radius)
    _cheeks(head)
    for mark in sorted(marks & _BLOTCHES.keys()):
        for patch in _BLOTCHES[mark]:
            knife.hatch(patch, 58, 1.4, 0.9)
    if "pocks" in marks:
        knife.beads("-16 6, -11 8, -14 12, -8 5.6, 12 7, 15 11, -6 -11, 6 -12", 0.55, 0.6)
    if "ash" in marks:
        knife.white.line("-19 -16, 0 -17.6, 18 -16", 7, ends=0.8)
        knife.hatch("-19 -13!, -17 -19!, 17 -19.6!, 19 -14!, 0 -15", 70, 1.5, 1.5)


def _cheeks(head: Head) -> None:
    for side in head.sides:
        if "rouge" in head.likeness.marks:
            head.side(side).fill(oval(12.6 + 10j, 4, 4))
        elif "blush" in head.likeness.marks and not head.likeness.marks & _ON_THE_CHEEK:
            head.side(side).hatch(oval(12.6 + 9.6j, 4.6, 4.2), 55, 1.5, 0.7)


def draw_face_marks(head: Head) -> None:
    """Those that lie over everything else."""
    knife, marks = head.face, head.likeness.marks
    for mark in sorted(marks & _SCARS.keys()):
        _scar(knife, _SCARS[mark])
    if "mole" in marks:
        knife.beads([-13 + 20j], 3, 0)
        knife.dot(-13 + 20j, 2)
    if "slit-nostril" in marks:
        at_nose(head).wedge(-2.4 + 13.6j, -0.4 + 5j, 2.8)
    if "eye-patch" in marks:
        knife.line("-22 4, -10 -2, 8 -11, 19 -13", 1.5, ends=1)
        knife.shape("-16 -3, -4 -4.6, -5 3, -10 5.6, -15 3", 0.8, dark=True)
    if "spectacles" in marks:
        for side in head.sides:
            head.side(side).ring(9.8, 7, 1.5)
        knife.lines("-3 -1, 0 -3, 3 -1; -17 -1, -22 -2", 1.3, ends=1)
    if "scarf" in marks:
        cloth(head.skull, "-22 22!, 22 20!, 23 32, 0 41, -23 34", "striped", 110)
        cloth(head.skull, "-24 6!, 0 8, 8 5.6, 24 6!, 25 20, 4 30, -24 24", "striped", 70)
        cloth(head.skull, "-22 26!, -11 31!, -13 60!, -25 58!", "striped", 5)


def _scar(knife: Knife, curve: str) -> None:
    knife.white.line(curve, 3.6, ends=0.5)
    knife.line(curve, 1.5, ends=0.2)
    for spot in spaced(curve, len(points(curve)) + 2)[1:-1]:
        knife.line((spot - 2.3 + 0.6j, spot + 2.3 - 0.6j), 0.9)


def draw_ear_marks(head: Head) -> None:
    knife, marks = at_ear(head), head.likeness.marks
    if "drops" in marks and "earring" not in marks:
        knife.beads("-1 11.6", 0.8)
        knife.shape("-1 13!, 1.6 17.6, -1 20, -3.6 17.6", 0.8, dark=True)
    if "earring" in marks:
        knife.shape("-1 10!, -4.6 13, -4.6 18, 0 20.4, 4.4 17!, -0.6 17, -2.4 14", 1)
    if "ear-rings" in marks:
        for spot in spaced("-15 -4, -10 5, -2 11", 7):
            knife.beads([spot], 1.1, 0.9)
    if "notches" in marks:
        for spot in spaced("-15 -2, -11 4, -6 9", 3):
            knife.wedge(spot, spot + 3.6 - 4j, 3.4)
            knife.white.wedge(spot - 0.8 + 0.8j, spot + 2 - 2.3j, 2.2)


def draw_trinkets(knife: Knife, marks: frozenset[str]) -> None:
    """What is worn over the coat."""
    for mark in sorted(marks & _PENDANTS.keys()):
        knife.white.line(_CORD, 3, ends=1)
        knife.line(_CORD, 1.1, ends=1)
        for outline in _PENDANTS[mark]:
            knife.at(46j, 1.15).shape(outline, 0.9, dark=True)
    if "amulets" in marks:
        _amulets(knife)
    if "buttons" in marks:
        for step, spot in enumerate(spaced("-5 50, -5 68", 4) + spaced("5 50, 5 68", 4)):
            knife.beads([spot], 1 + step % 3 * 0.6, 1.6 - step % 3 * 0.4)
    if "sash" in marks:
        braid(knife, "-27 38, -8 52, 16 68", 6.4, "gems")
    if "rowan" in marks:
        knife.white.fill(oval(-21 + 47j, 8, 11))
        sprig(knife, "-19 58, -21 49, -24 41", 4.6)
        knife.beads("-15 46, -12 48.6, -16 50", 1.2, 1)
    _stains(knife, marks)
    if "cockerels" in marks:
        for bird in (knife.at(-18 + 52j), knife.stretched(-1).at(-14 + 52j)):
            bird.shape(
                "-6 -5!, -2 -1, 2 -2, 2 -7!, 4 -6!, 7 -4!, 5 -3!, 4 2, 1 4!, 1 7!, -1 4!, -5 2, -8 -2",
                1.4,
                dark=True,
            )


def _amulets(knife: Knife) -> None:
    for step, spot in enumerate(spaced("-20 41, -12 51, 0 55, 12 51, 20 41", 7)):
        knife.wedge(spot, spot * 0.75 + 6j, 1.2)
        knife.beads([spot], 1.6 - step % 2, 1.4 + step % 2)


def _stains(knife: Knife, marks: frozenset[str]) -> None:
    if "birthmark" in marks:
        knife.at(-2 + 38j).shape(
            "0 -5!, 1.6 -1.6!, 5 -2.4!, 3 1!, 4 3.4!, 0 3!, -4 3.4!, -3 1!, -5 -2.4!, -1.6 -1.6!", dark=True
        )
    if "specks" in marks:
        knife.beads(_SPATTER, 1.1, 1)
    if "burrs" in marks:
        for spot in points(_SPATTER):
            flower(knife, spot, 3, 8)
            knife.dot(spot, 1.3)


_FANG = "-1.8 0!, 1.8 0!, 1.4 5, -1.4 10!"
_PENDANTS: dict[str, tuple[str | list[complex], ...]] = {
    "key": ("-1 4!, 1 4!, 1 9!, 5 9!, 5 14!, -1 14!", oval(1j, 3.6, 3.6)),
    "bell": (symmetric("0 0, 3 2, 4 8, 6.4 11!, 0 11.6"),),
    "pouch": (symmetric("0 0, 3.4 0!, 1.8 3!, 5.6 9, 0 13"),),
    "teeth": tuple(
        [spot + shift for spot in points(_FANG)] for shift in (-10 - 6j, -5 - 1.6j, 0, 5 - 1.6j, 10 - 6j)
    ),
    "charms": (
        [spot + 5 - 1j for spot in points(_FANG)],
        "-5 0!, -3 0!, -3 3!, 0 3!, 0 5!, -3 5!, -3 11!, -5 11!, -5 5!, -8 5!, -8 3!, -5 3!",
    ),
}
