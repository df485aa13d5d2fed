"""A kenku's head, which is always seen from the side."""

from circumrules.portraits.curves import lattice, oval, spaced
from circumrules.portraits.head import Head
from circumrules.portraits.knife import Knife
from circumrules.portraits.textures import flower, locks, string

# The upper half, the lower half, and the line of light along the ridge.
BEAKS = {
    "crow": ("12 -7!, 26 -5, 38 1, 45 9!, 28 6, 8 7!", "8 7!, 28 6, 41 9!, 27 12.6, 12 14!"),
    "raven": ("11 -10!, 26 -9, 38 -2, 42 13!, 34 7, 7 7!", "7 7!, 34 7, 36 10!, 26 15, 11 16!"),
    "dagger": ("12 -6!, 28 -2, 47 6!, 28 6, 8 6!", "8 6!, 28 6, 45 6.6!, 27 10.6, 12 13!"),
    "stub": ("12 -7!, 24 -5, 35 5!, 22 6, 8 7!", "8 7!, 22 6, 33 6!, 24 13, 12 15!"),
    "cawing": ("12 -8!, 26 -8, 38 -5, 45 1!, 28 1, 7 7!", "7 7!, 24 10, 39 18!, 24 17, 11 15!"),
    "curved": ("12 -6!, 27 -4, 39 5, 44 19!, 31 8, 8 6!", "8 6!, 31 8, 40 17!, 28 12.6, 12 13!"),
}
PLUMAGES = ("black", "speckled", "hooded", "magpie", "barred", "pale-faced")
_SKULL = (
    "-3 -26, 11 -21, 17 -8, 17 12, 15 24, 21 38!, 13 35!, 11 45!, 4 38!, "
    "-2 47!, -7 38!, -15 44!, -16 35!, -26 38!, -21 22, -23 0, -18 -18"
)
_CRESTS = {
    "shock": ("-18 -16, -27 -20, -35 -17", "-8 -22, -15 -32, -25 -37", "8 -21, 4 -33, -4 -42"),
    "swept": ("-20 -8, -28 -9, -36 -4", "-4 -25, -20 -28, -35 -24"),
}


def draw_bird(head: Head, covered: bool) -> None:
    likeness, knife = head.likeness, head.skull.at(-2)
    plumage, marks = likeness.plumage, likeness.marks
    dark = plumage != "hooded"
    if likeness.hair in _CRESTS and not likeness.hat:
        locks(knife, _CRESTS[likeness.hair], "black", ragged=8)
    outline = knife.bent(lambda spot: complex(spot.real, max(spot.imag, -19)) if covered else spot)
    outline.shape(_SKULL, 1.4, dark=dark)
    if not (dark or covered):
        knife.fill("-19 -16!, -12 -24, -3 -26, 11 -21, 15 -15!")
    _feathers(knife, plumage, dark)
    if plumage == "pale-faced" or likeness.age > 55 or "grey-beak" in marks:
        knife.white.fill(
            "16 -9!, 7 -12!, 8 -9!, -3 -10!, -1 -6!, -7 -2!, -1 1!, -4 7!, 2 7!, 1 14!, 7 13!, 9 20!, 15 15!"
        )
        knife.lines("-1 4, 7 6; 4 11, 10 10; 9 16, 12 12", 0.7)
    _eye(knife.at(3 - 3j), head)
    if "white-feather" in marks:
        knife.white.line("8 -9, -2 -14, -15 -12", 4.4)
        knife.line("8 -9, -2 -13.6, -12 -12.4", 0.6)
    if "ruff-beads" in marks:
        for strand in ("-17 20, -18 34", "-8 22, -8 40", "2 22, 3 38", "11 22, 13 34"):
            string(knife, strand, 1.6)
    if "moulting" in marks:
        for feather in ("-29 2, -33 9, -32 17", "-36 20, -33 27, -28 31", "26 22, 29 28, 27 34"):
            knife.line(feather, 3.2)
        knife.white.fill("-18 10!, -13 9!, -10 4!, -8 9!, -2 10!, -6 14!, -4 21!, -10 18!, -15 23!, -14 16!")
        knife.lines("-12 10, -11 12; -9 10, -8 13; -12 14, -11 16", 0.9)


def _feathers(knife: Knife, plumage: str, dark: bool) -> None:
    neck = "-20 -6, -10 -14, -5 6, 12 18, 14 32, -2 38, -20 32"
    if plumage == "hooded":
        knife.fill(
            "-3 -19!, 14 -18!, 17 12, 15 24, 17 35!, 9 31!, 5 37!, "
            "1 26!, -3 27!, -4 14, -14 4!, -11 0!, -20 -6!, -17 -17!"
        )
        knife.hatch("-20 0, -6 12, -3 28, 6 38, -2 44, -22 35", 75, 2.2, 0.8)
    elif plumage == "barred":
        for spot in lattice(neck, 6.4, 1):
            knife.white.line((spot - 3 - 1j, spot + 1.8j, spot + 3 - 1j), 2)
    elif plumage == "speckled":
        for spot in lattice(neck, 5, 1):
            knife.white.line((spot - 1.4j, spot - 0.5 + 1.6j), 1.5)
    elif plumage == "magpie":
        knife.white.fill(
            "15 18!, 14 25, 18 35!, 12 33!, 10.6 41!, 4 35!, -2 43!, -6 35!, -13 39!, -12 26, 0 19"
        )
        knife.lines("-5 25, -6 31; 1 25, 0 35; 7 24, 8 32", 0.8)
    else:
        for spot in lattice(neck, 7, 2):
            knife.white.line((spot - 2.8 - 2j, spot - 0.4 + 2j, spot + 2.8 - 2j), 0.9)
    for spot in spaced("-17 -12, -10 -18, 2 -18", 5):
        knife.on(dark or plumage == "hooded").line((spot + 3, spot - 2 + 2.4j), 0.8)


def _eye(knife: Knife, head: Head) -> None:
    likeness = head.likeness
    knife.dot(0, 5.8)
    knife.white.dot(0, 4.8)
    knife.dot(0.9 * likeness.gaze, 1.4 if "pale-eyes" in likeness.marks else 3)
    knife.white.dot(0.9 * likeness.gaze + 1 - 1j, 0.8 * ("pale-eyes" not in likeness.marks))
    if likeness.eyes in ("heavy", "sly", "narrow", "sad"):
        lid = knife.at(0, degrees=25 * likeness.frown)
        lid.fill("-6 -1.4!, 6 -1.4!, 3.6 -5.4, -3.6 -5.4")
        lid.white.line("-6 -3.4, 0 -4.4, 6.6 -3", 1)
    if likeness.female:
        knife.white.lines("-5 -3, -9 -5.6; -5.6 -1, -10.4 -2; -3.6 -4.8, -6.6 -8.4", 1)


def draw_beak(head: Head) -> None:
    likeness = head.likeness
    knife = head.skull.at(8).stretched(1.08 / likeness.width, 1.08).at(-10)
    upper, lower = BEAKS[likeness.beak]
    dark = likeness.dark_fur and likeness.plumage != "black" and not likeness.marks & {"wired", "painted"}
    knife.shape(lower, 1.3, dark=dark)
    knife.on(dark).shade(lower, 4, -70, 1.9, 0.9)
    knife.shape(upper, 1.4 - 0.6 * dark, dark=dark)
    knife.on(dark).fill(oval(18 - 2j, 2.2, 0.9, 4))
    if "painted" in likeness.marks:
        for spot, size in ((15 + 2.6j, 2.8), (24 + 0.6j, 3.6), (32 + 2.6j, 2.6)):
            flower(knife, spot, size, 5)
    elif "wired" in likeness.marks:
        knife.line("19 5, 23 1!, 26 3!, 33 -1", 0.9, ends=0.4)
        knife.lines("24 -7, 25 0, 24 7; 27 -6.4, 28 0, 27 7; 30 -5, 31 1, 30 7", 1.2, ends=0.8)
    else:
        knife.on(dark).line("22 -2.6, 27 -1.4, 32 1.4", 0.8)
