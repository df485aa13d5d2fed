"""The border of a portrait, and the ground behind the sitter."""

from collections.abc import Callable

from circumrules.portraits.curves import both, oval, spaced
from circumrules.portraits.knife import Knife
from circumrules.portraits.textures import flower, sprig

LEFT, TOP, WIDTH, HEIGHT = -45, -51, 90, 115


def _ruled(knife: Knife) -> None:
    for row in range(30):
        y = TOP + 4 + 3 * row
        knife.wedge(complex(LEFT, y), complex(-8 - 5 * (row % 2), y), 1)
        knife.wedge(complex(-LEFT, y), complex(20 + 5 * (row % 2), y), 0.8)


def _arch(knife: Knife) -> None:
    for side in (knife, knife.stretched(-1)):
        side.fill("45 -51!, 45 -16!, 39 -32, 26 -43, 6 -51!")
        flower(side.white, 36.4 - 42.4j, 4.6)


def _rosettes(knife: Knife) -> None:
    flower(knife, -36 - 42j, 5.4, 8)
    flower(knife, 36 - 42j, 5.4, 8)


def _sprig(knife: Knife) -> None:
    sprig(knife, "-36 40, -38 10, -35 -14, -37 -32", 5.4)
    _rosettes(knife)


def _stars(knife: Knife) -> None:
    for column in both("36 -42, 24 -45, 38 -27, 35 -10, 38 8, 34 24"):
        for step, spot in enumerate(column):
            flower(knife, spot, 2.2 if step % 2 else 3.8, 4 if step % 2 else 6)


def _curtain(knife: Knife) -> None:
    knife.fill("-46 -52!, -12 -52!, -24 -32, -39 -14!, -37 10, -38 60!, -46 60!")
    knife.white.lines("-18 -50, -27 -32, -41 -15; -26 -50, -32 -32, -42 -17; -35 -50, -38 -34, -42 -19", 1.5)
    knife.white.line("-41 -10, -40 16, -41 52", 1.2)
    knife.beads([-39 - 13j], 1.8, 1.2)


def _rays(knife: Knife) -> None:
    for tip in spaced(oval(0, 70, 70), 56, closed=True):
        if tip.imag < 44:
            knife.wedge(tip, tip * 0.5, 2.2)


GROUNDS: dict[str, Callable[[Knife], None]] = {
    "ruled": _ruled,
    "arch": _arch,
    "rosettes": _rosettes,
    "sprig": _sprig,
    "stars": _stars,
    "curtain": _curtain,
    "rays": _rays,
    "plain": lambda knife: None,
}


def draw_border(knife: Knife) -> None:
    """A heavy rule that wavers a little, with a white one inside it."""
    corners = [
        complex(x, y) for x, y in ((LEFT, TOP), (-LEFT, TOP), (-LEFT, TOP + HEIGHT), (LEFT, TOP + HEIGHT))
    ]
    for colour, width in ((knife.white, 5.6), (knife, 3.8)):
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            colour.line((start, end), width, ends=0.85)
