"""Hair, beards and moustaches."""

from circumrules.portraits.curves import mirrored, points, spaced, symmetric
from circumrules.portraits.head import Head
from circumrules.portraits.textures import fleece, locks, plait

# Guide lines for the right half, from root to tip, and from the ear in to the middle.
BEARDS = {
    "round": ("21 3, 22.6 17, 17 31", "13 14, 13.6 26, 9 37", "0 24.4, 0 31, 0 39"),
    "spade": ("21 3, 23 22, 22 46", "12 15, 13 30, 12 48", "0 24.4, 0 36, 0 49"),
    "wedge": ("21 4, 20.6 19, 13 35", "12 15, 11 30, 5.6 45", "0 24.4, 0 38, 0 54"),
    "forked": ("21 3, 22.6 22, 19 42", "12 15, 12.6 34, 14 55", "0 24.4, 0 31, 0 37"),
    "long": ("21 3, 22 24, 14 50", "12 15, 12 36, 7 58", "0 24.4, 0 44, 0 63"),
    "bush": ("21 1, 26 13, 29 25", "13 14, 17.6 26, 19 39", "0 24.4, 0 34, 0 44"),
    "short": ("21 3, 22 15, 18.4 26", "14 15, 13.6 24, 10 33", "0 24.6, 0 30, 0 36"),
    "goat": ("6.4 24, 6.4 32, 3 40", "0 24, 0 34, 0 45"),
}
MOUSTACHES = {
    "drooping": "0 14.2!, 5 14, 11 18, 14 28.6!, 8.6 21, 3.6 18.2, 0 17!",
    "curled": "0 14.4!, 5 14, 11 15.8, 16 14.4, 17.6 9.6!, 19 16, 12.6 20, 5 18.6, 0 17!",
    "walrus": "0 13.6!, 6 13.6, 11.6 17, 13.6 23!, 9.6 21!, 8 22!, 5.4 20!, 3 20.6!, 0 18.8!",
    "long": "0 14.4!, 6 14.2, 11.6 19, 12.6 29, 15.6 39!, 9.8 30, 8 21, 3.6 18, 0 17!",
    "thin": "0.8 15!, 5 15, 10 17.4, 12 23!, 8.6 18.6, 4.6 17, 0.8 16.6!",
    "wings": "0 14.2!, 6 13.8, 13 16, 23 16.4!, 14 20, 6 19.2, 0 17.2!",
}
# Hair that falls from a parting: its outer guide line and its inner one, for the right half.
_PARTED = {
    "parted": ("0 -30.6, 16 -27.4, 25.6 -12, 26 9", "0 -19, 9 -16, 17 -9.6, 20 3"),
    "long": ("0 -30.6, 16 -27.4, 25.6 -10, 27 14, 30 33", "0 -19, 10 -15.6, 18 -7, 20.6 12, 19 35"),
    "mane": ("0 -34, 20 -31, 31 -11, 35 20", "0 -17, 10 -15, 18.6 -7, 21 25"),
    "sleek": ("0 -30, 15 -27, 24 -14, 24.6 0", "0 -19.6, 8 -16.6, 16 -10.6, 21 -1"),
    "swept": ("0 -32, 15 -29, 25 -16, 25.6 1", "0 -15, 7 -20, 16 -17, 20.6 -1"),
    "plait": ("0 -30.6, 16 -27, 25 -13, 25 5", "0 -19.6, 8 -15.4, 16 -9, 21 3"),
    "plaits": ("0 -30.6, 16 -27, 25 -13, 25 5", "0 -19.6, 8 -15.4, 16 -9, 21 3"),
    "bald": ("21 -14, 26 -6, 27 7", "18.6 -11, 20 -5, 20.6 2"),
}
# Hair that falls from the crown: guide lines for the right half.
_FRINGED = {
    "bowl": ("3 -30.6, 19 -26, 26 -12, 26 2", "2 -30, 13 -23, 17 -10.6", "0 -30, 0 -20, 0 -11.6"),
    "shock": ("17 -8, 24 -9, 31 -6", "13 -15, 20 -22, 28 -27", "6 -17, 9 -27, 14 -37", "0 -16, 0 -28, 0 -39"),
}
_COMBED_BACK = ("16 -23, 8 -29.6, -6 -31.6, -22 -20, -27 0, -23 15", "18.6 -17, 9 -15, 0 -9, -6 2, -10 15")
_FLOWING = ("16 -23, 8 -29.6, -6 -31.6, -23 -19, -28 6, -31 34", "18.6 -17, 8 -15, -2 -7, -9 10, -11 33")
_CUT_ROUND = (
    "-3 -31, -20 -23, -27 -4, -24 14",
    "-2 -30, -5 -14, -6 6",
    "-1 -31, 4 -22, 5 -9",
    "0 -31, 16 -25, 22 -12",
)
_FROM_THE_SIDE = {
    **dict.fromkeys(("parted", "sleek", "swept", "plait", "plaits"), _COMBED_BACK),
    **dict.fromkeys(("long", "mane"), _FLOWING),
    **dict.fromkeys(("bowl", "shock"), _CUT_ROUND),
    "bald": ("-22 -12, -26 2, -22 16", "-6 -9, -8 3, -9 15"),
    "curls": ("0 -31, 15 -26, 18 -18, 4 -14, -5 -5, -11 12, -22 12, -26 -6, -19 -24",),
}
# These leave the near ear in sight.
ABOVE_THE_EAR = (
    "sleek",
    "bald",
    "bowl",
    "shock",
    "swept",
    "cropped",
    "forelock",
    "topknot",
    "shaven",
    "curls",
)


def draw_hair(head: Head, covered: bool) -> None:
    likeness = head.likeness
    style, shade = likeness.hair, likeness.shade
    knife = head.face.bent(_under_a_hat) if covered else head.face
    if head.in_profile and style in _FROM_THE_SIDE:
        side = head.skull.bent(_under_a_hat) if covered else head.skull
        if style == "curls":
            fleece(side, _FROM_THE_SIDE[style][0], shade in ("black", "brown"))
        else:
            locks(side, _FROM_THE_SIDE[style], shade, likeness.wave * (style in ("long", "mane")), 3)
    elif style in _PARTED:
        wave = likeness.wave * (style in ("long", "mane", "parted"))
        for half in (1, -1):
            locks(knife.stretched(half), _PARTED[style], shade, wave, 6 if style == "mane" else 2)
    elif style in _FRINGED:
        guides = _FRINGED["bowl" if covered else style]
        ragged = 7 if style == "shock" and not covered else 1.6
        locks(knife, _across(head, guides), shade, ragged=ragged, soft=guides != _FRINGED["bowl"])
    elif style == "curls":
        fleece(
            knife,
            symmetric("0 -31, 17 -27, 26.6 -13, 26 1, 22 -4, 16 -14, 0 -17"),
            shade in ("black", "brown"),
        )
    elif not covered:
        _close_cut(head)
    _plaits(head)
    if "white-lock" in likeness.marks:
        locks(knife, ("-1 -29, -13 -24, -21 -9", "-1 -21, -9 -17, -16 -8"), "white")


def _plaits(head: Head) -> None:
    course = "-20 12, -22 26, -21 42, -22 74" if head.in_profile else "-23 7, -24 22, -21 40, -22 74"
    for side in {"plait": (-1,), "plaits": head.sides}.get(head.likeness.hair, ()):
        plait(head.skull.stretched(-side), course, head.likeness.shade)


def _under_a_hat(point: complex) -> complex:
    return point if point.imag > -15 else complex(point.real * 0.9, -15 + (point.imag + 15) / 6)


def _across(head: Head, half: tuple[str, ...]) -> list[list[complex]]:
    """Guide lines from the near side to the far one."""
    near = [mirrored(guide) for guide in half]
    return near + [points(guide) for guide in half[-2::-1]][: 1 if head.in_profile else None]


def _close_cut(head: Head) -> None:
    style, shade = head.likeness.hair, head.likeness.shade
    scalp = "-21 -4, -19 -19, -8 -26, 6 -26.4, 16 -21, 18 -14, 4 -18, -8 -16" + ", -8 -4" * head.in_profile
    if style == "cropped":
        for row in (
            "-22 -5, -20 -19, -4 -28, 12 -25, 20 -15",
            "-18 -8, -15 -19, -2 -24, 16 -18",
            "-13 -13, -4 -19, 14 -15",
        ):
            for spot in spaced(row, 15):
                head.skull.wedge(spot * 1.04, spot * 0.84, 2)
    else:
        head.skull.shade(scalp, 9, -40, 2.2, 0.7)
    if style == "forelock":
        locks(
            head.crown,
            ("3 -30, -12 -32, -24 -20, -27 -4, -32 6", "3 -25, -9 -24, -19 -17, -25 -3, -31 6"),
            shade,
        )
    elif style == "topknot":
        locks(
            head.crown,
            ("-6 -33, -12 -41, -24 -39, -29 -26", "0 -33, -5 -47, -25 -46, -34 -32"),
            shade,
            ragged=4,
        )
        head.crown.shape("-8 -26!, -6.4 -34!, 0.6 -34!, 2 -26!", dark=True)
        head.crown.white.lines("-7 -29, 1 -29; -6.6 -31.6, 0.6 -31.6", 0.8)


def draw_horsetail(head: Head) -> None:
    locks(head.crown, ("0 -43, -18 -46, -33 -30, -37 0", "0 -39, -15 -39, -26 -26, -30 4"), "black", ragged=5)


def draw_beard(head: Head) -> None:
    likeness, knife = head.likeness, head.face
    if likeness.beard in BEARDS:
        guides = _across(head, BEARDS[likeness.beard])
        if head.in_profile:
            knife, guides = head.skull, [_jutting(head, guide) for guide in guides]
        wave = likeness.wave * (likeness.beard not in ("short", "goat"))
        locks(
            knife, guides, likeness.shade, wave, {"bush": 5, "short": 1.2}.get(likeness.beard, 3), soft=True
        )
    elif likeness.beard == "stubble":
        for row, count in (("-18 13, -12 22, 0 27.4, 12 22, 17 14", 15), ("-15 13, -9 21, 0 24.6, 9 21", 9)):
            for spot in spaced(row, count):
                knife.wedge(spot - 0.8j, spot + 1.2j, 0.9)
    elif likeness.beard == "three-hairs":
        for colour, width in ((knife.white, 5), (knife, 1.4)):
            colour.lines("-4 27, -7 34, -5 41; 0 28, 0.8 36, -0.6 45; 4 27, 7.4 33, 7 40", width, ends=0.2)
    elif likeness.beard == "plaited":
        locks(knife, _across(head, BEARDS["short"]), likeness.shade, soft=True)
        plait(head.skull, [complex(likeness.turn * 0.9, y) for y in (33, 50, 68)], likeness.shade, 4.4)


def _jutting(head: Head, guide: list[complex]) -> list[complex]:
    """In profile a beard runs forward from the ear, and stands out from the chin."""
    return [
        complex(15 + min(spot.real, 7) * 0.85 + (spot.imag - 20) * 0.16, max(spot.imag, 23 * (spot.real > 0)))
        for spot in guide
    ]


def draw_moustache(head: Head) -> None:
    likeness = head.likeness
    if not likeness.moustache:
        return
    outline, dark = MOUSTACHES[likeness.moustache], likeness.shade in ("black", "brown")
    for side in (1, -1):
        knife = head.side(side)
        if head.in_profile:
            knife = head.skull.at(20.5).stretched(0.25 if side == 1 else -0.85)
        if likeness.moustache == "thin":
            knife.fill(outline)
        else:
            knife.shape(outline, 0.8 if dark else 1.3, dark=dark)
            knife.on(dark).line("1.6 15.8, 6 16.4, 10.6 18.8", 0.6)
