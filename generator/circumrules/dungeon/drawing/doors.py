"""The symbols for doors, stairs and entrances."""

from math import dist
from typing import Literal

from circumrules.dungeon.drawing.pen import Ink, Pen
from circumrules.dungeon.plans.geometry import moved
from circumrules.dungeon.plans.model import Exit, Point
from circumrules.printing import svg

DoorSymbol = Literal["door", "locked", "grate", "secret", "stairs-down", "stairs-up"]

# How far into its corridor a door hangs.
DOOR_AT = 0.22
_JAMB = 0.17
_LETTER_S = "c-.06 -.12 -.29 -.11 -.29 .04c0 .16 .3 .1 .3 .26c0 .16 -.26 .17 -.32 .03"


def symbol_of(way: Exit, room: int, *, players: bool) -> DoorSymbol | None:
    if way.door == "stairs":
        return "stairs-down" if way.to > room else "stairs-up"
    if way.door == "open":
        return None
    return "door" if players and way.door == "locked" else way.door


def door_at(way: Exit) -> float:
    """How far out a door hangs: in the middle of a thin wall, or a little way into its corridor."""
    return min(DOOR_AT, dist(way.at, way.corridor[0]) / 2)


def draw_door(ink: Ink, way: Exit, symbol: DoorSymbol, *, ringed: bool = False) -> None:
    """A secret door's letter is `ringed` where it would otherwise lie on a wall."""
    pen = Pen(ink, way.at, way.side)
    if symbol == "secret":
        x, y = moved(way.at, way.side, min(0.5, dist(way.at, way.corridor[0]) / 2))
        if ringed:
            ink.add("bold", svg.circle(x, y, 0.38))
        ink.add("letter", svg.line([(x + 0.15, y - 0.17)]) + _LETTER_S)
    elif symbol in ("stairs-down", "stairs-up"):
        _stairs(pen, dist(way.at, way.corridor[0]), down=symbol == "stairs-down")
    else:
        _leaf(pen.part(0, door_at(way), 1, 1), symbol)


def _leaf(pen: Pen, symbol: DoorSymbol) -> None:
    inner = 0.5 - _JAMB
    if symbol == "grate":
        for x in (-0.33, -0.11, 0.11, 0.33):
            pen.ring("black", 0.075, x)
        return
    for side in (-1, 1):
        pen.box("black", side * inner, -0.07, side * 0.52, 0.07)
    pen.box("bold", -inner, -0.15, inner, 0.15)
    if symbol == "locked":
        pen.box("black", -inner, -0.15, inner, 0.15)
        pen.ring("white", 0.085)


def _stairs(pen: Pen, length: float, *, down: bool) -> None:
    """The treads narrow as they go down."""
    treads = round(length * 4)
    for tread in range(treads):
        depth = tread / (treads - 1) if down else 1 - tread / (treads - 1)
        half, y = 0.48 - 0.36 * depth, (tread + 0.3) * length / treads
        pen.box("black", -half, y, half, y + 0.085)


def arrow_place(way: Exit) -> Point:
    return moved(way.corridor[-1], way.side, 0.75)


def draw_entrance(ink: Ink, way: Exit) -> None:
    """An arrow that points in, and steps if the way is long enough for them."""
    Pen(ink, arrow_place(way), way.side).shape("black", [(0, -0.45), (0.42, 0.45), (0, 0.22), (-0.42, 0.45)])
    length = dist(way.at, way.corridor[-1])
    for step in range(4 if length > 1.5 else 0):
        Pen(ink, way.at, way.side).line("fine", (-0.5, length - 0.28 * step), (0.5, length - 0.28 * step))
