"""Kerchiefs, hoods and women's headdresses."""

from circumrules.portraits.curves import both, mirrored, points, spaced, symmetric
from circumrules.portraits.hats import HATS, Hat, cross, jewel
from circumrules.portraits.head import Head
from circumrules.portraits.knife import Knife
from circumrules.portraits.likeness import Likeness
from circumrules.portraits.textures import DARK, Weave, braid, cloth, flower, string

# The right half of a wrap's edge round the face, from under the chin up to the brow.
_OPENING = "0 30.6, 12 26, 19.6 15, 21 0, 17 -12.6, 8 -18, 0 -19.6"
_BROW = "-22 -10, -12 -15.6, 0 -17.4, 12 -15.6, 22 -10"


def _wrap(head: Head, outer: str, weave: Weave, opening: str = _OPENING) -> None:
    """Cloth all round the face. `outer` is its right half, from the top down."""
    if head.in_profile:
        top, *side, bottom = mirrored(outer)
        front = points("14 31!, 3 26, -2 12, 1 -4, 10 -14, 21 -16!, 15 -27")
        back = [spot * 0.92 + 1 if spot.imag > 0 else spot for spot in side]
        if bottom.imag < 40:
            cloth(head.skull, "-22 4!, -35 40!, -6 30!", weave)
        cloth(head.skull, [top, *back, bottom + 10, bottom + 10, *front], weave)
        folds = "14 -21, 0 -13, -7 2, -6 20; 4 -28, -11 -15, -15 6, -8 26; 8 31, -8 28, -19 14"
        head.skull.on(weave in DARK).lines(folds, 1.3)
        return
    # One outline runs round the outside and back round the opening. Its seam is the fold under the chin.
    outside, inside = symmetric(points(outer)[::-1]), symmetric(opening)
    hem, chin = outside[0] - 0.01, inside[0] - 0.01
    cloth(
        head.face, [outside[0], *outside, hem, hem, chin, chin, *inside[:0:-1], inside[0], inside[0]], weave
    )


def _knot(head: Head, weave: Weave) -> None:
    knife = head.skull.at(complex(min(head.likeness.turn, 11), 34))
    for end in both("0 0!, 8 1.6, 13 8, 14 15!, 5 10"):
        knife.shape(end, 1.1, dark=weave in DARK)
        knife.on(weave in DARK).line([end[0], end[3] * 0.8 + 1j], 0.9)
    knife.shape("0 -3, 3.4 0, 0 3.4, -3.4 0", 1.1, dark=weave in DARK)


def _kerchief(head: Head, knife: Knife, likeness: Likeness) -> None:
    _wrap(head, "0 -35!, 16 -29, 26.6 -13, 27.6 8, 20 27, 0 36", likeness.hat_weave)
    if not head.in_profile:
        head.face.on(likeness.hat_weave in DARK).line("-22 -8, -14 -20, 0 -24.6, 14 -20", 1.3)
    _knot(head, likeness.hat_weave)


def _shawl(head: Head, knife: Knife, likeness: Likeness) -> None:
    if "shawls" in likeness.marks:
        _wrap(head, "0 -40, 21 -34, 34 -12, 36 16, 44 46, 24 60, 0 68", "dark")
        _wrap(head, "0 -36.6, 19 -32, 31 -12, 32.6 15, 38 41, 21 54, 0 62", "striped")
    _wrap(head, "0 -33, 17 -29, 27 -12, 28.6 14, 33 36, 18 48, 0 55", likeness.hat_weave)
    if not head.in_profile:
        braid(head.face, "-32 37, -18 47.6, 0 54!, 18 47.6, 32 37", 3.4, likeness.trim)
    knife.on(likeness.hat_weave in DARK).lines("-23 24, -13 35, 0 39; -26 32, -14 41, -2 45", 1)


def _veil(head: Head, knife: Knife, likeness: Likeness) -> None:
    outer = "0 -36, 16 -31, 26 -14, 29 14, 38 42, 22 54, 0 59"
    _wrap(head, outer, "dark", "0 30.6, 12 26, 19 15, 20.4 0, 18.6 -11!, 9 -13, 0 -13.6")
    knife.white.lines("-23 22, -14 36, 0 41; -29 32, -17 45, -2 49; -21 -15, 0 -18, 21 -15", 0.9)
    cross(knife.white.at(-27j, 0.65))


def _hood(head: Head, knife: Knife, likeness: Likeness) -> None:
    weave: Weave = "dark" if likeness.hat_weave in DARK else "plain"
    _wrap(
        head,
        "0 -44!, 15 -33, 28 -14, 31 12, 27 30!, 36 42!, 18 48, 0 50",
        weave,
        "0 36, 14 29, 22.6 15, 23 0, 17 -12, 8 -17, 0 -21!",
    )
    knife.on(weave == "dark").lines("-26 30, -14 39, -2 42; -3 -36, -17 -22, -26 0", 1.1)
    head.face.shade("-17 -11, 0 -20, 17 -11, 0 -5", 7, 90, 1.7)


def _hood_lining(head: Head, knife: Knife, likeness: Likeness) -> None:
    if not head.in_profile:
        head.face.fill(symmetric("0 -24, 20 -14, 26 10, 16 32, 0 38"))


def _povoinik(head: Head, knife: Knife, likeness: Likeness) -> None:
    weave = likeness.hat_weave
    cloth(knife, symmetric("0 -16, 13 -13.6, 23 -4!, 26.6 -17, 18 -31, 0 -35"), weave, 20)
    for end in both("0 -27!, 4 -37, 14 -44!, 12 -33"):
        knife.shape(end, 1.2, dark=weave in DARK)
    knife.on(weave in DARK).lines("-22 -11, -13 -21, -2 -26; 22 -11, 13 -21, 2 -26", 1.2)
    knife.shape("0 -31, 3.6 -27, 0 -23.6, -3.6 -27", 1.1, dark=weave in DARK)


def _coif(head: Head, knife: Knife, likeness: Likeness) -> None:
    weave = likeness.hat_weave
    for end in ("-23 -8!, -33 -2, -37 12!, -28 6", "-23 -8!, -29 6, -29 22!, -23 8"):
        knife.shape(end, 1.1, dark=weave in DARK)
    cloth(knife, symmetric("0 -16, 13 -13.6, 23 -5!, 27 -20, 19 -35, 0 -40"), weave)
    braid(knife, "-23.6 -10, -13 -18.4, 0 -20.6, 13 -18.4, 23.6 -10", 6, likeness.trim)


def _pearl_fringe(head: Head, knife: Knife, likeness: Likeness) -> None:
    braid(knife, _BROW, 3.6, "pearls")
    for spot in spaced("-17 -9.6, 0 -13.6, 17 -9.6", 9):
        knife.wedge(spot - 1j, spot + 2.2j, 2.6)
    for side in head.sides:
        string(head.skull.at(13 * head.in_profile).stretched(side), "23.6 -7, 25 7, 24.6 21", 1.3)


def _crest(head: Head, likeness: Likeness, outline: str, flowers: str) -> None:
    knife = head.skull.at(-1)
    dark = likeness.dark_fur
    rim = symmetric(outline)
    knife.shape(rim, 1.5, dark=dark)
    edge = [spot * 0.9 - 1.6j for spot in points(outline) if spot.imag < -11 and spot != -16j]
    for half in both(edge):
        for spot in spaced(half, 9):
            knife.on(dark).dot(spot, 1.15)
    for spot in symmetric(flowers):
        flower(knife.on(dark), spot, 4.6 if spot.real else 6.6, 6 if spot.real else 8)


def _kokoshnik(head: Head, knife: Knife, likeness: Likeness) -> None:
    _crest(head, likeness, "0 -16, 21 -5!, 32 -12, 32 -28, 17 -43, 0 -56!", "0 -33, 13 -28, 22 -19.6")
    _pearl_fringe(head, knife, likeness)


def _halo(head: Head, knife: Knife, likeness: Likeness) -> None:
    _crest(head, likeness, "0 -16, 21 -5!, 33 -11.4!, 31 -29, 18 -43, 0 -48", "0 -31, 13.6 -28.6, 22.6 -19.6")
    _pearl_fringe(head, knife, likeness)


def _horns(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, symmetric("0 -16, 23 -8!, 25 -26, 27 -47!, 14 -36, 0 -33"), likeness.hat_weave)
    braid(knife, "-23.6 -20, -12 -24, 0 -25, 12 -24, 23.6 -20", 4.4, "teeth")
    braid(knife, _BROW, 3.6, "gems")
    head.skull.beads("-9 10" if head.in_profile else "-24 -2, 23.6 -2", 3, 0.9)


def _back_veil(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, "-24 -14!, -31 12, -39 46!, 0 38, 35 44!, 29 12, 24 -14!", "plain")
    knife.lines(
        "-23 18, -24 30, -26 40; -18 24, -18 32, -19 39; 25 16, 27 28, 29 40; 20 24, 21 32, 22 39", 1.3
    )


def _circlet(head: Head, knife: Knife, likeness: Likeness) -> None:
    teeth = "0 -18, 13 -16.6, 23.6 -12!, 27 -26, 22 -31!, 16 -37, 9 -35!, 0 -42!"
    knife.shape(symmetric(teeth), dark=likeness.dark_fur)
    for spot in points("-15 -26, 0 -28, 15 -26"):
        flower(knife.on(likeness.dark_fur), spot, 3.6)
    braid(knife, "-23.6 -13, -12 -17, 0 -18.4, 12 -17, 23.6 -13", 3.2, "pearls")


def _ribbon(head: Head, knife: Knife, likeness: Likeness) -> None:
    for end in (
        "-24 -14!, -29 -23, -35 -26!, -33 -19!, -36 -13!",
        "-24 -14!, -31 -3, -35 12!, -31 10!, -28 14!, -26 0",
    ):
        knife.shape(end, 1, dark=likeness.shade != "black")
    knife.white.line("-24 -14, -12 -20, 0 -22, 12 -20, 23.6 -14", 8.4, ends=1)
    braid(knife, "-24 -14, -12 -20, 0 -22, 12 -20, 23.6 -14", 4.6, likeness.trim)


def _cap_over_wimple(head: Head, knife: Knife, likeness: Likeness) -> None:
    _wrap(head, "0 -26, 17 -24, 26 -12, 27 10, 26 30, 14 42, 0 45", "plain")
    knife.lines("-21 24, -12 34, 0 37; -22 31, -12 39, -2 41", 0.9)
    HATS["fur-cap"].front(head, knife, likeness)
    jewel(knife.at(-21j), 0.7)


HEADDRESSES = {
    "kerchief": Hat(_kerchief, 37, covers_crown=False, covers_ears=True),
    "shawl": Hat(_shawl, 36, covers_crown=False, covers_ears=True),
    "veil": Hat(_veil, 38, covers_ears=True),
    "hood": Hat(_hood, 44, _hood_lining, covers_crown=False, covers_ears=True),
    "povoinik": Hat(_povoinik, 44),
    "coif": Hat(_coif, 41),
    "kokoshnik": Hat(_kokoshnik, 55, _back_veil, covers_ears=True),
    "halo": Hat(_halo, 48, covers_ears=True),
    "horns": Hat(_horns, 47, _back_veil, covers_ears=True),
    "circlet": Hat(_circlet, 41, covers_crown=False),
    "ribbon": Hat(_ribbon, 35, covers_crown=False),
    "wimple": Hat(_cap_over_wimple, 46, covers_ears=True),
}
