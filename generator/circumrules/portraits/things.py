"""What is held up beside the face. The fist is at the origin."""

from collections.abc import Callable

from circumrules.portraits.curves import both, oval, symmetric
from circumrules.portraits.hats import cross
from circumrules.portraits.knife import Knife
from circumrules.portraits.textures import braid, cloth, flower, locks, sprig


def draw_thing(knife: Knife, thing: str, rings: bool) -> None:
    THINGS[thing](knife)
    knife.shape("-5 7!, 7 5!, 13 22!, -5 22!", dark=True)
    knife.white.line("-4 10.6, 8 8.6", 1, ends=1)
    knife.shape("-3 -6, 3 -7, 7.4 -2, 6.6 5, 0 8, -4 6", 1.2)
    for y in (4.8, 1.6, -1.6, -4.8):
        knife.shape(
            [complex(x, y + dy) for x, dy in ((-6.2, 0.4), (-3.6, -1.5), (2, -1.2), (2, 1.3), (-3.6, 1.8))],
            0.85,
        )
        if rings:
            knife.dot(complex(-1.6, y), 1.4)


def _shaft(knife: Knife, top: float, width: float = 2.2) -> None:
    knife.white.line([18j, top * 1j], width + 2, ends=1)
    knife.line([18j, top * 1j], width, ends=1)


def _steel(knife: Knife, outline: str | list[complex]) -> None:
    knife.shape(outline, 1.2)
    knife.shade(outline, 4, 170, 1.9, 0.9)


def _bardiche(knife: Knife) -> None:
    _shaft(knife, -70)
    _steel(knife, "-1 -44!, 2 -56, -1 -62!, -1 -68!, 2 -76, -1 -94!, 8 -80, 10 -64, 7 -52")


def _spear(knife: Knife) -> None:
    _shaft(knife, -70)
    _steel(knife, symmetric("0 -92!, 4.6 -76, 1.4 -68!, 0 -68"))
    locks(knife, ("-1 -66, -4 -60, -5 -53", "1 -66, 4 -60, 5 -53"), "black", ragged=3)


def _fork(knife: Knife) -> None:
    _shaft(knife, -84)
    knife.line("-5.6 -86, -6 -72, 0 -66, 6 -72, 5.6 -86", 2, ends=0.4)
    for x in (-5.6, 0, 5.6):
        knife.wedge(complex(x, -83), complex(x, -91), 3.6)


def _axe(knife: Knife) -> None:
    _shaft(knife, -46)
    _steel(knife, "-5 -43!, 1 -43, 7 -48!, 9 -38, 6 -27!, 2.6 -35, -5 -37!")


def _pick(knife: Knife) -> None:
    _shaft(knife, -48)
    _steel(knife, "-10 -37!, -5 -45, 5 -46, 12 -36!, 4 -41, -4 -41")


def _hammer(knife: Knife) -> None:
    _shaft(knife, -38)
    _steel(knife, "-7 -36!, 8 -37!, 8 -26!, -7 -28!")


def _mace(knife: Knife) -> None:
    _shaft(knife, -42)
    knife.shape(symmetric("0 -43, 6.6 -38, 6 -30, 0 -25"), dark=True)
    knife.white.lines("-2 -41, -3.6 -34, -2 -27; 2 -41, 3.6 -34, 2 -27", 1.1)
    knife.beads([-45j], 1.2)


def _club(knife: Knife) -> None:
    _steel(knife, "-1.6 14!, -2 -14, -4 -28, -3.6 -42, 2 -46, 6.4 -40, 4.6 -26, 2 -12, 1.6 14!")
    knife.lines("-1 -38, 1 -35, -1 -32; 0 -26, 1 -18", 1)


def _sword(knife: Knife) -> None:
    knife.shape(symmetric("0 -76!, 3.2 -68, 3 -9!, 0 -9"), 1.2)
    knife.line("0 -64, 0 -11", 1.1)
    knife.shape("-9 -11!, 9 -11!, 9 -8.4!, -9 -8.4!", dark=True)


def _sabre(knife: Knife) -> None:
    _steel(knife, "-2.4 -9!, -1 -36, 2 -58, 9 -78!, 8 -56, 4.4 -34, 2.6 -9!")
    knife.shape("-8 -12!, 8 -10.6!, 8 -8.4!, -8 -9.4!", dark=True)


def _dagger(knife: Knife) -> None:
    _steel(knife, "-2.6 -9!, -2.4 -24, 2 -38!, 3.6 -24, 2.8 -9!")
    knife.shape("-6 -10.4!, 6 -10.4!, 6 -8.4!, -6 -8.4!", dark=True)


def _bow(knife: Knife) -> None:
    limb = "2 18, 0 -2, -4 -22, -1 -44, 5 -59, 1 -69"
    knife.white.line(limb, 5, ends=0.7)
    knife.line(limb, 3.2, ends=0.5)
    knife.line("5.4 -59, 6.4 20", 1, ends=1)


def _gun(knife: Knife) -> None:
    _shaft(knife, -80, 2.6)
    _steel(knife, "-1 14!, 0 -62!, 3.6 -60!, 4.6 -20, 7 14!")
    knife.lines("-2 -52, 4.6 -52; -2 -36, 5 -36; 5 -14, 9 -18, 7 -24, 9.6 -26", 1.5, ends=1)
    knife.line("-2.4 -80, 2.4 -80", 2, ends=1)


def _staff(knife: Knife) -> None:
    stick = "0 18, 0 -20, 1 -44, -0.6 -62, 3 -72, 8 -69, 6 -63"
    knife.white.line(stick, 5.2, ends=0.8)
    knife.line(stick, 3.2, ends=0.6)
    knife.line("1 -44, 5.6 -50", 2, ends=0.6)


def _crozier(knife: Knife) -> None:
    _shaft(knife, -64)
    knife.line("-8 -60, -6 -65, 0 -64, 6 -65, 8 -60", 2.6, ends=0.5)
    knife.beads("0 -57, 0 -40, 0 -23", 1.6, 1)
    cross(knife.at(-74j, 0.9))


def _cross(knife: Knife) -> None:
    knife.white.lines("0 0, 0 -39; -9 -26, 9 -26", 6, ends=1)
    knife.lines("0 0, 0 -38; -8 -26, 8 -26; -4 -32.6, 4 -32.6; -4.6 -17, 4.6 -13.6", 2.8, ends=1)


def _flame(knife: Knife) -> None:
    knife.shape("0 0, -3.6 -4, -1.6 -10, 1 -16!, 2 -10, 3.8 -4", 1)
    knife.line("0 -1, 0.2 -8", 2)


def _candle(knife: Knife) -> None:
    _steel(knife, "-2.2 0!, -2.2 -26!, 2.2 -25!, 2.2 0!")
    _flame(knife.at(-27j, 0.85))


def _torch(knife: Knife) -> None:
    _shaft(knife, -30, 3)
    locks(knife, ("-4 -33, -7 -43, -4 -56", "0 -33, 0 -48, 3 -66", "4 -33, 8 -43, 8 -54"), "fair", 1, 7)
    cloth(knife, "-4.6 -34!, 4.6 -34!, 3 -24!, -3 -24!", "dark")


def _quill(knife: Knife) -> None:
    vane = "0 -10!, -3.6 -24, 0 -38, 8 -48!, 7.6 -32, 4.6 -18"
    knife.shape(vane, 1)
    knife.shade(vane, 4, 140, 2, 0.9)
    knife.line("-1 12, 0 -12, 2 -30, 7 -45", 1.2, ends=0.4)


def _scroll(knife: Knife) -> None:
    knife.shape("-6 -34!, 8 -34!, 7 -18, 8 -4!, -6 -4!, -7 -18", 1.1)
    knife.lines("-4 -28, 5 -28; -4.6 -24.6, 4 -24.6; -4.6 -21, 5 -21; -4.6 -17.6, 1 -17.6", 1.1)
    knife.shape("-7 -37!, 8 -37!, 9.6 -35, 8 -33!, -7 -33!, -8.6 -35", 1.1)
    knife.dot(3 - 11.6j, 2.4)


def _book(knife: Knife) -> None:
    knife.shape("-8 -28!, 10 -30!, 11 -3!, -7 -2!")
    knife.shape("-9 -26!, 7.6 -27!, 8.4 -1!, -8 0!", 1, dark=True)
    flower(knife.white, -0.4 - 16j, 6, 8)


def _purse(knife: Knife) -> None:
    knife.shape(symmetric("0 -5, 7 -6, 9 -13, 2.6 -22!, 7 -27!, 2.6 -26!, 0 -28!"), dark=True)
    knife.white.lines("-4 -22, 4 -22; -2 -20, -5 -14, -5 -9; 2 -20, 5 -14, 5 -9", 1.1, ends=0.5)


def _cup(knife: Knife) -> None:
    _shaft(knife, -14)
    cloth(knife, symmetric("0 -11, 5.6 -15, 8 -29!, 0 -29"), "plain")
    braid(knife, "-7.4 -27, 7.4 -27", 3, "teeth")


def _key(knife: Knife) -> None:
    _shaft(knife, -28)
    knife.beads([-32j], 3, 2.4)
    knife.lines("-3 -24, 3 -24; 0 -17, 7 -17; 0 -12, 7 -12; 6 -17, 6 -14.6", 2, ends=1)


def _fish(knife: Knife) -> None:
    knife.fill("0 4!, 6 15!, 0 12!, -6 15!", "5 -28!, 11 -20!, 5 -14!")
    cloth(knife, symmetric("0 -45!, 6 -35, 6.4 -20, 2 -4!, 0 -4"), "plain")
    knife.lines(
        "-5.6 -31, 0 -29, 5.6 -31; 0 -25, 2 -23, 4.6 -25; -1 -20, 1 -18, 4 -20; -1 -15, 1 -13, 3 -15", 1
    )
    knife.dot(1.4 - 36j, 1.3)


def _herbs(knife: Knife) -> None:
    knife.white.fill(oval(-24j, 7, 18))
    sprig(knife, "0 10, 0 -14, 2 -36", 6)
    flower(knife, 2.4 - 45j, 6, 8)


def _corn(knife: Knife) -> None:
    for degrees in (-9, 9):
        stalk = knife.at(0, degrees=degrees)
        stalk.line("0 12, 0 -28", 1, ends=1)
        sprig(stalk, "0 -24, 0 -35, 0 -46", 3.6)


def _ladle(knife: Knife) -> None:
    _shaft(knife, -26)
    knife.shape(oval(-33j, 6, 8.6), dark=True)
    flower(knife.white, -33j, 4.6)


def _loaf(knife: Knife) -> None:
    cloth(knife, symmetric("0 -29, 7 -25, 10 -14, 7 -6, 0 -5"), "plain")
    knife.lines("-4 -22, 1 -23, 5 -25; -5 -16, 1 -17, 7 -20; -3 -10, 2 -11, 7.6 -14", 1.8)


def _spade(knife: Knife) -> None:
    _shaft(knife, -50)
    _steel(knife, symmetric("0 -72!, 6.6 -64, 7 -48!, 0 -48"))
    knife.wedge(-47j, -63j, 2.6)


def _shears(knife: Knife) -> None:
    for blade in both("-2 -6!, -0.6 -22, 7 -38!, 3.6 -20, 1 -6!"):
        knife.shape(blade, 1)
    knife.dot(-16j, 1.2)


def _horn(knife: Knife) -> None:
    _steel(knife, symmetric("0 16, 1.6 16!, 2.4 -16, 4.6 -30, 9 -39!, 0 -41"))
    knife.fill(oval(-39j, 7, 1.8))
    knife.lines("-2.4 -12, 2.4 -13; -3 -20, 3 -21; -4.4 -28, 4.4 -29", 1.6, ends=1)


def _jug(knife: Knife) -> None:
    knife.line("3 -27, 10 -25, 7 -16", 1.8, ends=0.8)
    knife.shape(symmetric("0 -5, 4.6 -5!, 8.4 -15, 3.6 -24, 5 -31!, 0 -31"), dark=True)
    braid(knife, "-7.6 -15, 0 -14, 7.6 -15", 3, "teeth")


THINGS: dict[str, Callable[[Knife], None]] = {
    "bardiche": _bardiche,
    "spear": _spear,
    "fork": _fork,
    "axe": _axe,
    "pick": _pick,
    "hammer": _hammer,
    "mace": _mace,
    "club": _club,
    "sword": _sword,
    "sabre": _sabre,
    "dagger": _dagger,
    "bow": _bow,
    "gun": _gun,
    "staff": _staff,
    "crozier": _crozier,
    "cross": _cross,
    "candle": _candle,
    "torch": _torch,
    "quill": _quill,
    "scroll": _scroll,
    "book": _book,
    "purse": _purse,
    "cup": _cup,
    "key": _key,
    "fish": _fish,
    "herbs": _herbs,
    "corn": _corn,
    "ladle": _ladle,
    "loaf": _loaf,
    "spade": _spade,
    "shears": _shears,
    "horn": _horn,
    "jug": _jug,
}
