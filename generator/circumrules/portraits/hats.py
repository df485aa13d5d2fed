"""Hats and helmets, which sit on the skull with their brims near y = -13."""

from collections.abc import Callable
from typing import NamedTuple

from circumrules.portraits.curves import both, oval, spaced, symmetric
from circumrules.portraits.head import Head
from circumrules.portraits.knife import Knife
from circumrules.portraits.likeness import Likeness
from circumrules.portraits.textures import DARK, braid, cloth, fleece, flower, fur, locks

_BAND = "-24 -13, -12 -15.6, 0 -16.4, 12 -15.6, 24 -13"
_FUR_BRIM = symmetric("0 -14, 14 -13, 26 -10, 28 -17, 25 -24, 13 -26, 0 -27")


class Hat(NamedTuple):
    """`height` is how far it rises above the eyes. `behind` is drawn before the head, and `front` after."""

    front: Callable[[Head, Knife, Likeness], None]
    height: float
    behind: Callable[[Head, Knife, Likeness], None] | None = None
    covers_crown: bool = True
    covers_ears: bool = False


def _boyar(head: Head, knife: Knife, likeness: Likeness) -> None:
    fur(knife, symmetric("0 -15, 13 -14, 24 -11!, 25 -34, 29 -60!, 15 -63, 0 -64"), likeness.dark_fur)
    jewel(knife.at(-22j), 1)


def jewel(knife: Knife, size: float) -> None:
    knife.white.dot(0, 5.6 * size)
    knife.beads(oval(0, 3.6 * size, 3.6 * size), 1.1 * size)
    knife.dot(0, 2.2 * size)


def _murmolka(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, symmetric("0 -16, 22 -16!, 19 -34, 13 -47, 0 -50"), likeness.hat_weave)
    plume(knife.at(-1 - 26j, 0.9, -8))
    for flap in both("1 -14.6!, 14 -13.4, 26 -10!, 28 -20, 25 -30, 12 -30, 4 -24"):
        fur(knife, flap, likeness.dark_fur)
    jewel(knife.at(-25j), 0.7)


def plume(knife: Knife) -> None:
    locks(knife, ("-1 0, -5 -12, -12 -22, -21 -23", "1 0, 3 -15, -2 -28, -13 -32"), "white", ragged=3)


def _kolpak(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, "-22 -16!, -16 -32, -10 -45, -12 -54!, 3 -47, 15 -32, 22 -16!", likeness.hat_weave, 100)
    dark = likeness.hat_weave not in DARK
    for flap in both("0 -14.6!, 13 -13.6, 24 -10.6!, 28 -22!, 15 -25, 4 -25!"):
        knife.shape(flap, dark=dark)
    for spot in (-20 - 17.6j, -14 - 19j, -8 - 19.8j, 8 - 19.8j, 14 - 19j, 21 - 17.6j):
        knife.on(dark).dot(spot, 1.2)


def _musketeer(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(
        knife,
        "22 -20!, 17 -36, 3 -46, -15 -46, -29 -38, -36 -24!, -26 -29, -19 -31!, -22 -20!",
        likeness.hat_weave,
        130,
    )
    knife.on(likeness.hat_weave in DARK).line("-19 -31, -14 -36, -5 -39", 1.1)
    fur(knife, _FUR_BRIM, likeness.dark_fur)


def _fur_cap(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, symmetric("0 -20, 22 -20!, 19 -33, 10 -40, 0 -42"), likeness.hat_weave)
    knife.beads([-44j], 1.8, 1)
    fur(knife, _FUR_BRIM, likeness.dark_fur)


def _fox(head: Head, knife: Knife, likeness: Likeness) -> None:
    locks(knife, ("-24 -24, -37 -8, -39 12, -33 31", "-19 -20, -25 -6, -27 12, -32 31"), "brown", ragged=4)
    fur(knife, symmetric("0 -13, 14 -12, 27 -9, 29 -22, 20 -35, 0 -40"), False, 3.4)


def _papakha(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, "-4 -38!, -19 -45, -32 -36, -35 -14!, -25 -24!", "plain" if likeness.dark_fur else "dark")
    knife.beads([-35 - 11j], 1.6, 1)
    fleece(knife, symmetric("0 -17, 22.6 -14!, 24 -26, 22 -38!, 0 -41"), likeness.dark_fur, 2.3)


def _felt(head: Head, knife: Knife, likeness: Likeness) -> None:
    dark = likeness.hat_weave in DARK
    cloth(
        knife,
        symmetric("0 -17, 22 -16!, 18 -27, 13.6 -35, 13 -42, 8 -45.6, 0 -46"),
        "dark" if dark else "plain",
    )
    braid(knife, "-20 -21.6, 0 -24, 20 -21.6", 3.2, "teeth" if dark else likeness.trim)
    knife.shape(symmetric("0 -14.6, 15 -13.4, 28 -8!, 26 -14, 16 -18.4, 0 -19.6"), dark=dark)


def _earflaps(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, symmetric("0 -16, 24 -14!, 22 -28, 12 -37, 0 -39"), likeness.hat_weave)
    flap = "19.6 -14, 28 -15, 31 2, 29 17, 23 18, 20.6 4"
    for side in head.sides:
        fur(head.skull.at(12 * head.in_profile).stretched(side), flap, likeness.dark_fur)
    fur(knife, symmetric("0 -13.6, 19 -12!, 20 -22, 15 -29, 0 -31"), likeness.dark_fur)


def _skufia(head: Head, knife: Knife, likeness: Likeness) -> None:
    knife.shape(symmetric("0 -15, 13 -14, 24 -11!, 23.6 -25, 14 -37, 0 -45!"), dark=True)
    knife.white.lines("0 -42, -11 -31, -15 -17; 1 -42, 9 -31, 13 -17; -22 -15, 0 -19, 22 -15", 0.8)
    cross(knife.white.at(-29j, 0.6))


def cross(knife: Knife) -> None:
    knife.lines("0 -8, 0 9; -5.6 -2, 5.6 -2; -2.8 -5.4, 2.8 -5.4; -3 3.6, 3 5.6", 1.3, ends=1)


def _klobuk(head: Head, knife: Knife, likeness: Likeness) -> None:
    knife.shape(symmetric("0 -14, 13 -13, 24 -10!, 24.6 -26, 26 -41!, 14 -44, 0 -45"), dark=True)
    knife.white.lines("-22 -14, 0 -18, 22 -14; 19 -39, 18 -19; 14.6 -40, 14 -24; 10 -41, 9.6 -30", 0.8)


def _klobuk_veil(head: Head, knife: Knife, likeness: Likeness) -> None:
    knife.shape("-25 -41!, -30 -10, -35 20, -42 48!, -10 40!, 30 42!, 28 10, 24 -30!", dark=True)
    knife.white.lines("-27 -14, -30 12, -37 43; -25 14, -27 28, -31 41", 0.8)


def _skullcap(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, symmetric("0 -18, 23 -15!, 19 -27, 10 -33, 0 -35"), likeness.hat_weave)
    braid(knife, "-23 -15, -12 -17.6, 0 -18.4, 12 -17.6, 23 -15", 4.2, likeness.trim)


def _spired_helmet(head: Head, knife: Knife, likeness: Likeness) -> None:
    knife.fill("0 -57!, -8 -58, -17 -54!, -10 -53!, -14 -49!, 0 -51!")
    dome = symmetric("0 -16, 24 -13!, 22 -26, 11 -37, 3 -45, 0 -58!")
    knife.shape(dome, 1.5)
    knife.shade(dome, 9)
    knife.lines("0 -44, -6 -32, -9 -18; 0 -44, 1 -18; 1 -44, 9 -32, 13 -18", 0.9)
    braid(knife, _BAND, 4, "pearls")


def _mail_curtain(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, "-24 -14!, -29 10, -33 34!, -10 38, 29 33!, 27 10, 24 -14!", "mail")


def _iron_cap(head: Head, knife: Knife, likeness: Likeness) -> None:
    dome = symmetric("0 -16, 24 -13!, 21 -26, 11 -34, 0 -38!")
    cloth(knife, dome, "dark" if likeness.dark_fur else "plain")
    knife.beads([-39j], 1.6, 1)
    braid(knife, "0 -36, 0 -17", 3, "pearls")
    braid(knife, _BAND, 4, "teeth" if likeness.dark_fur else "pearls")
    plate = head.skull.at(14 * head.in_profile)
    plate.shape("-27 -11!, -18 -12!, -17.6 4, -21 14!, -27 5")
    flower(plate, -22.4 - 1j, 3.6)


def _morion(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, "-17 -28!, -13 -42, 0 -47, 13 -42, 17 -28!", "striped", 90)
    cloth(knife, symmetric("0 -16, 22 -14!, 20 -28, 11 -36, 0 -38"), "plain")
    knife.shape(symmetric("0 -12, 18 -12, 29 -16, 36 -27!, 27 -20.6, 16 -18.4, 0 -18"), dark=True)
    for spot in spaced("-24 -16.6, 0 -15, 24 -16.6", 8):
        knife.white.dot(spot, 0.9)


def _motley(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, "-23 -14!, -24 -27, -30 -31, -36 -25!, -32 -40, -17 -41, -4 -30, 2 -16!", "dark")
    cloth(knife, "23 -14!, 23 -28, 28 -34, 35 -30!, 28 -44, 13 -42, 2 -30, -2 -16!", "checked")
    knife.beads("-36 -22, 36 -27", 2.2, 1)
    braid(knife, _BAND, 4.6, "teeth")


def _star_cap(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, "-23 -15!, -15 -32, -10 -46, -18 -54, -26 -52!, -17 -60, -1 -52, 12 -34, 23 -15!", "starred")
    braid(knife, _BAND, 5, "teeth")


def _broad_hat(head: Head, knife: Knife, likeness: Likeness) -> None:
    dark = likeness.hat_weave not in ("plain", "striped")
    plume(knife.at(-10 - 22j, 0.85, -22))
    cloth(knife, symmetric("0 -18, 20 -18!, 17 -32, 14 -41!, 0 -43"), "dark" if dark else "plain")
    braid(knife, "-19 -23, 0 -25, 19 -23", 3, "bars" if dark else "gems")
    knife.shape(
        "-36 -5, -20 -11, 2 -13.6, 22 -12, 35 -8, 32 -14, 19 -20, 0 -20.6, -22 -18, -34 -11", dark=True
    )


def _turban(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, symmetric("0 -26, 12 -28!, 8 -41, 0 -46!"), "dark")
    locks(knife, ("-10 -35, 12 -36, 27 -26, 24 -9", "-16 -24, -2 -19, 10 -13, 22 -8"), "white", ragged=0)
    locks(knife, ("14 -35, -8 -37, -27 -27, -26 -7", "18 -27, 4 -18, -10 -12, -23 -6"), "fair", ragged=0)


def _soft_cap(head: Head, knife: Knife, likeness: Likeness) -> None:
    cloth(knife, "-23 -15!, -30 -23, -25 -34, -5 -39, 16 -35, 25 -26, 22 -15!", likeness.hat_weave, 60)
    knife.on(likeness.hat_weave in DARK).lines(
        "-10 -19, -13 -26, -19 -31; 2 -20, 1 -27, -3 -33; 12 -19, 14 -25, 12 -30", 1
    )
    braid(knife, _BAND, 3.4, "bars")


def _horned(head: Head, knife: Knife, likeness: Likeness) -> None:
    for side in (knife, knife.stretched(-1)):
        side.shape("8 -19!, 13 -31, 21 -37, 23 -46!, 27 -35, 22 -25, 18 -15!")
        side.lines("11 -24, 15 -23, 19 -20; 13 -30, 18 -28, 22 -25; 18 -34, 22 -32, 25 -30", 1)


def _thong(head: Head, knife: Knife, likeness: Likeness) -> None:
    knife.white.line(_BAND, 5.4, ends=1)
    braid(knife, _BAND, 2.2, "gems")
    knife.lines("-24 -13, -30 -9, -32 -1; -24 -13, -31 -14, -36 -9", 2)


HATS = {
    "boyar": Hat(_boyar, 62),
    "murmolka": Hat(_murmolka, 53),
    "kolpak": Hat(_kolpak, 53),
    "musketeer": Hat(_musketeer, 47),
    "fur-cap": Hat(_fur_cap, 46),
    "fox": Hat(_fox, 42),
    "papakha": Hat(_papakha, 46),
    "felt": Hat(_felt, 46),
    "earflaps": Hat(_earflaps, 40, covers_ears=True),
    "skufia": Hat(_skufia, 45),
    "klobuk": Hat(_klobuk, 45, _klobuk_veil),
    "skullcap": Hat(_skullcap, 36),
    "spired-helmet": Hat(_spired_helmet, 57, _mail_curtain),
    "iron-cap": Hat(_iron_cap, 42, _mail_curtain, covers_ears=True),
    "morion": Hat(_morion, 47),
    "motley": Hat(_motley, 45),
    "star-cap": Hat(_star_cap, 58),
    "broad-hat": Hat(_broad_hat, 47),
    "turban": Hat(_turban, 46),
    "soft-cap": Hat(_soft_cap, 40),
    "horned": Hat(_horned, 46, covers_crown=False),
    "thong": Hat(_thong, 35, covers_crown=False),
}
