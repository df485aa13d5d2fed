"""The neck and shoulders, and what is worn on them."""

from collections.abc import Callable

from circumrules.portraits.curves import both, oval, points, spaced, symmetric
from circumrules.portraits.hats import cross, jewel
from circumrules.portraits.knife import Knife
from circumrules.portraits.likeness import Likeness
from circumrules.portraits.textures import DARK, Weave, braid, cloth, fleece, flower, fur, string

_TORSO = symmetric("0 39, 8 37, 12 32.6!, 24 37.6, 37 43, 44 54, 47 72!, 0 72")
_NECKLINE = "-12.6 32, -8 37, 0 39.4, 8 37, 12.6 32"
_LAPEL = "11 29, 21 29.6, 32 38, 28 52, 14 66, 3 72!, 2 58, 9 44"


def draw_coat(knife: Knife, likeness: Likeness) -> None:
    if likeness.coat == "high-collar":
        collar = symmetric("0 40, 20 40!, 27 24, 31 6!, 0 4")
        cloth(knife, collar, "checked" if likeness.weave in DARK else "starred")
        for edge in both("20 39, 27 23, 30.6 6"):
            braid(knife, edge, 3, "pearls")
    neck = knife.stretched((0.85 if likeness.female else 1.05) * likeness.width * likeness.jaw**0.5)
    neck.shape("-13 12!, -11.6 28, -15 38!, 0 50!, 14 38!, 10.4 28, 11 12!", 1.4)
    neck.shade("-11.6 20!, -11.6 36!, 10 40!, 10 27!", 7 if likeness.female else 11, 70, 1.9, 1)
    COATS[likeness.coat](knife, likeness)


def _body(knife: Knife, weave: Weave) -> None:
    cloth(knife, _TORSO, weave, 84)
    if weave in ("plain", "dark"):
        knife.on(weave == "dark").lines(
            "-31 43, -28 54, -29 68; 32 44, 30 55, 31 68; -37 52, -35 60, -36 68", 1.1
        )


def _smock(knife: Knife, likeness: Likeness) -> None:
    """Plain, to show off what is worn over it."""
    _body(knife, "plain")
    knife.white.fill("-10 34!, 9.4 34!, 8 41!, -8 41!")
    knife.line("-13.6 32.6, -10 42, 0 46.6, 10 42, 13.6 32.6", 2.4, ends=0.7)


def _shirt(knife: Knife, likeness: Likeness) -> None:
    _body(knife, likeness.weave if likeness.weave in ("spotted", "striped") else "plain")
    braid(knife, "-9 38, -9.4 50, -9 61", 4.4, likeness.trim)
    for seam in both("27 39.6, 28 54, 27 70"):
        braid(knife, seam, 3.6, "teeth")
    braid(knife, _NECKLINE, 4, likeness.trim)


def _kaftan(knife: Knife, likeness: Likeness) -> None:
    weave: Weave = "dark" if likeness.weave in (*DARK, "striped") else "plain"
    _body(knife, weave)
    knife.on(weave == "dark").line("0 39, 0 72", 1, ends=1)
    for y in (45.5, 52, 58.5, 65):
        knife.on(weave != "dark").line(
            [complex(-15, y - 0.6), complex(0, y), complex(15, y - 0.6)], 4.4, ends=1
        )
        knife.on(weave == "dark").line(
            [complex(-12, y - 0.5), complex(0, y), complex(12, y - 0.5)], 2, ends=0.7
        )
        for side in (-1, 1):
            knife.on(weave == "dark").wedge(complex(17 * side, y - 0.8), complex(10 * side, y - 0.5), 3.8)
    knife.beads("0 45.5, 0 52, 0 58.5, 0 65", 1.2)
    for wing in both("0.6 40.6!, 9 38.6, 15.6 33!, 14 27!, 8 33, 1.6 35!"):
        knife.shape(wing, 1.1, dark=weave != "dark")


def _high_collar(knife: Knife, likeness: Likeness) -> None:
    _body(knife, likeness.weave)
    braid(knife, "0 40, 0 72", 5.4, "gems")
    braid(knife, _NECKLINE, 4.4, "pearls")


def _furs(knife: Knife, likeness: Likeness) -> None:
    _body(knife, likeness.weave)
    braid(knife, _NECKLINE, 3.6, likeness.trim)
    for lapel in both(_LAPEL):
        fur(knife, lapel, likeness.weave not in DARK or "sables" in likeness.marks)


def _sheepskin(knife: Knife, likeness: Likeness) -> None:
    _body(knife, "dark" if likeness.weave in DARK else "plain")
    for lapel in both("13 32, 22 32, 30 39, 23 49, 10 58, 3 70, 3 54, 10 44"):
        fleece(knife, lapel, False, 2.3)


def _cassock(knife: Knife, likeness: Likeness) -> None:
    _body(knife, "dark")
    knife.shape(symmetric("0 40, 9 38, 13.6 33!, 12.6 29!, 7 33.6, 0 35"), 1, dark=True)
    knife.white.lines("-14 36, -9 45, 0 50; 14 36, 9 45, 0 50", 0.9, ends=1)
    cross(knife.white.at(57j, 0.8))


def _vestments(knife: Knife, likeness: Likeness) -> None:
    _body(knife, "sprigged")
    braid(knife, "-22 35, -14 45, 0 49, 14 45, 22 35", 6, "gems")
    knife.white.dot(59j, 7.4)
    cross(knife.at(59j, 0.8))


def _mail(knife: Knife, likeness: Likeness) -> None:
    _body(knife, "scales" if likeness.coat == "scales" else "mail")
    braid(knife, _NECKLINE, 4.6, "pearls")
    if likeness.dark_fur:
        knife.shape(oval(57j, 9, 9))
        flower(knife, 57j, 7, 8)


def _plate(knife: Knife, likeness: Likeness) -> None:
    _body(knife, "plain")
    for step in (12, 6, 0):
        for plate in both("22 36.6!, 35 39.6, 44 49!, 33 47, 23 48!"):
            knife.at(step * 1j).shape(plate, 1.2)
    knife.shape(oval(58j, 11, 11, 8), dark=True)
    flower(knife.white, 58j, 9, 10)
    braid(knife, "-17 34, -10 41, 0 43, 10 41, 17 34", 5, "pearls")


def _quilted(knife: Knife, likeness: Likeness) -> None:
    _body(knife, "checked")
    braid(knife, "0 40, 0 72", 3, "pearls")
    for wing in both("1 42!, 12 40, 22 34!, 22 21!, 13 30, 3 34!"):
        cloth(knife, wing, "striped", 90)


def _jerkin(knife: Knife, likeness: Likeness) -> None:
    _body(knife, "plain")
    for side in both("4 72!, 4 50, 13 34!, 28 39!, 26 54, 30 72!"):
        knife.shape(side, dark=True)
    for edge in both("14 41, 9 52, 9 66"):
        for spot in spaced(edge, 5):
            knife.white.dot(spot, 1)
            knife.white.dot(spot + spot.real * 0.3 + (7 if spot.real > 0 else -7), 1)
    knife.lines("-5 48, 5 53; 5 48, -5 53; -5 56, 5 61; 5 56, -5 61", 0.9, ends=1)


def _cloak(knife: Knife, likeness: Likeness) -> None:
    dark = likeness.weave in DARK
    _body(knife, "striped" if dark else "dark")
    cloth(
        knife,
        "14 31!, 17 41!, 4 56, -8 72!, -47 72!, -44 54, -36 42, -14 30!, -2 37",
        "dark" if dark else "plain",
    )
    knife.on(dark).lines("12 42, -4 44, -22 37; 12 43, -10 52, -34 46; 11 45, -8 60, -30 62", 1.3)
    jewel(knife.at(14 + 41j), 0.8)


def _rags(knife: Knife, likeness: Likeness) -> None:
    torn = (
        "-13 33!, -9 42!, -6 40!, 0 50!, 4 42!, 8 44!, 13 33!, "
        "24 38, 37 43, 44 54, 47 72!, -47 72!, -44 54, -37 43, -24 38"
    )
    cloth(knife, torn, "plain")
    for spot, degrees, weave in ((-21 + 52j, 12, "dark"), (17 + 56j, -14, "checked")):
        patch = knife.at(spot, degrees=degrees)
        cloth(patch, "-6 -5!, 6 -5!, 6 5!, -6 5!", "dark" if weave == "dark" else "checked")
        patch.lines("-3 -7.6, -3 -4; 2 -7.6, 2 -4; -8.6 0, -5 0; 8.6 1, 5 1; 0 4, 0 7.6", 0.9)


def _chains(knife: Knife, likeness: Likeness) -> None:
    knife.shape(_TORSO)
    knife.white.fill("-10.6 30!, 9.6 30!, 10 42!, -10 42!")
    knife.shade(_TORSO, 9)
    knife.lines(
        "-22 41, -12 41.6, -3 44; 22 41, 12 41.6, 3 44; -26 56, -18 59, -10 58; 26 56, 18 59, 10 58", 1.1
    )
    for chain in both("18 36, 10 48, 0 55"):
        knife.beads(spaced(chain, 7), 1.1, 1.3)
    cross(knife.at(62j, 0.8))


def _sarafan(knife: Knife, likeness: Likeness) -> None:
    _body(knife, "plain")
    cloth(
        knife,
        symmetric("0 55, 13 54!, 15 35!, 21 37!, 22 54, 27 72!, 0 72"),
        likeness.weave if likeness.weave != "plain" else "dark",
    )
    braid(knife, "-21 56, 0 57, 21 56", 3.6, likeness.trim)
    string(knife, "-12 35, -7 42.6, 0 45, 7 42.6, 12 35", 1.5)


def _yoke(knife: Knife, likeness: Likeness) -> None:
    _body(knife, likeness.weave)
    dark = likeness.weave not in DARK
    knife.shape(symmetric("0 39, 8 37, 12 32.6!, 29 39!, 20 52, 0 58"), dark=dark)
    for spot in points("-19 42, -10.6 47.6, 0 49.6, 10.6 47.6, 19 42"):
        flower(knife.on(dark), spot, 4)
    string(knife, "-29 40, -20 52.6, 0 58.6, 20 52.6, 29 40", 1.4)


def _apron(knife: Knife, likeness: Likeness) -> None:
    _body(knife, "striped" if likeness.weave == "striped" else "plain")
    knife.line(_NECKLINE, 2, ends=0.6)
    dark = likeness.dark_fur
    knife.shape(symmetric("0 50, 12 50!, 13 34!, 17 35!, 18 52, 23 72!, 0 72"), dark=dark)
    knife.on(dark).lines("-9 57, -8 64, 8 64, 9 57; -10 57, 10 57", 1, ends=0.7)


def _wrapped(knife: Knife, likeness: Likeness) -> None:
    _body(knife, likeness.weave)
    braid(knife, "-13 32, -7 41, 2 47", 4, "bars")
    braid(knife, "13 32, 6 44, -6 55, -16 72", 4.6, likeness.trim)


COATS: dict[str, Callable[[Knife, Likeness], None]] = {
    "smock": _smock,
    "shirt": _shirt,
    "kaftan": _kaftan,
    "high-collar": _high_collar,
    "furs": _furs,
    "sheepskin": _sheepskin,
    "cassock": _cassock,
    "vestments": _vestments,
    "mail": _mail,
    "scales": _mail,
    "plate": _plate,
    "quilted": _quilted,
    "jerkin": _jerkin,
    "cloak": _cloak,
    "rags": _rags,
    "chains": _chains,
    "sarafan": _sarafan,
    "yoke": _yoke,
    "apron": _apron,
    "wrapped": _wrapped,
}
