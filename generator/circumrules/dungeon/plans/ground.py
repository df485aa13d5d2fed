"""A level while it is being built.

Every level is built the same way round, and turned afterwards: the way in is at the top. Sets of squares are
the bits of an integer, so that trying a room in a place costs one `&`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from circumrules.dungeon.plans.geometry import Box, is_upright, moved, turned
from circumrules.dungeon.plans.model import Door, Point, Side
from circumrules.rules.setting.rooms import OPEN_SHAPES, Shape

PAGE = 6 / 7
ROOMS_TO_A_LOOP = 6
CHOICES_FROM = 10
# The length of a flight of stairs, and of the main way in.
STEPS = 2
# Where rooms stand wall to wall, the wall lies on the grid line and takes this much from each.
HALF_WALL = 0.13
BUILT_DOORS: Mapping[Door, float] = {"door": 6, "open": 3, "grate": 1}
# Their walls are ragged, and are drawn out to meet each door.
RAGGED_SHAPES: tuple[Shape, ...] = ("cave", "stope", "grotto", "catacomb", "barrow")

REACH = 32
_ROW = 2 * REACH + 16
_ORIGIN = 16 * _ROW + _ROW // 2


@cache
def _patch(width: int, height: int) -> int:
    return sum(((1 << width) - 1) << (row * _ROW) for row in range(height))


def squares(x: int, y: int, width: int, height: int, margin: int = 0) -> int:
    return _patch(width + 2 * margin, height + 2 * margin) << (_ORIGIN + (y - margin) * _ROW + x - margin)


class Brief(NamedTuple):
    """What a level must be. `inward` is the way that one faces on coming in."""

    level: int
    rooms: int
    inward: Side
    is_last: bool
    has_finale: bool

    @property
    def proportion(self) -> float:
        """The breadth, for each square of depth from the way in, that fills a page."""
        return PAGE if is_upright(self.inward) else 1 / PAGE

    @property
    def loops(self) -> int:
        return ceil(self.rooms / ROOMS_TO_A_LOOP) if self.rooms >= CHOICES_FROM else 0

    @property
    def entrances(self) -> int:
        return 2 if self.level == 1 and self.rooms >= CHOICES_FROM else 1

    @property
    def remoteness(self) -> int:
        """The fewest doors from any entrance to the last room."""
        if self.has_finale and self.rooms >= 8:
            return 4 if self.rooms >= 12 else 3
        return min(2, self.rooms - 1)


class Form(NamedTuple):
    """A room's shape and size, as seen by one who walks into it."""

    shape: Shape
    across: int
    deep: int


def forms(shape: Shape, *sizes: tuple[int, int]) -> tuple[Form, ...]:
    return tuple(Form(shape, *size) for size in sizes)


class Block(NamedTuple):
    """The squares set aside for a room. An apse is round at its `head`.

    A tower or a bastion points to the corner at which its `head` wall begins, going clockwise.
    """

    shape: Shape
    x: int
    y: int
    width: int
    height: int
    head: Side = "south"

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.x + self.width, self.y + self.height)

    def squares(self, margin: int = 0) -> int:
        return squares(self.x, self.y, self.width, self.height, margin)

    def mirrored(self) -> "Block":
        heads: dict[Side, Side] = {"east": "west", "west": "east"}
        return self._replace(x=1 - self.x - self.width, head=heads.get(self.head, self.head))

    def doorways(self, side: Side) -> range:
        """The columns, or the rows, in which this wall can take a door."""
        start, length = (self.x, self.width) if is_upright(side) else (self.y, self.height)
        first, last = _straight_wall(self.shape, length, side, self.head, self.width, self.height)
        return range(start + first, start + last)

    def threshold(self, side: Side, lane: float) -> Point:
        """The middle of the doorway in a column or row."""
        if is_upright(side):
            return lane + 0.5, self.y + (self.height if side == "south" else 0)
        return self.x + (self.width if side == "east" else 0), lane + 0.5

    def off_centre(self, side: Side, lane: int) -> float:
        return abs(lane + 0.5 - (self.x + self.width / 2 if is_upright(side) else self.y + self.height / 2))


@cache
def _straight_wall(
    shape: Shape, length: int, side: Side, head: Side, width: int, height: int
) -> tuple[int, int]:
    if shape in ("rotunda", "octagon", "cross", "shaft"):
        return length // 2, length // 2 + 1
    if shape in RAGGED_SHAPES or (shape == "long-barrow" and length > 2):
        return 1, length - 1
    if shape in ("tower", "bastion"):
        outer = (head, turned(head, -1))
        if side in outer:
            return 0, 0
        return (length - 3, length) if ("west" if is_upright(side) else "north") in outer else (0, 3)
    if shape == "apse" and side == head:
        return 0, 0
    if shape == "apse" and is_upright(side) != is_upright(head):
        curve = ((width if is_upright(head) else height) + 1) // 2
        return (curve, length) if head in ("north", "west") else (0, length - curve)
    return 0, length


class Passage(NamedTuple):
    """A corridor one square wide, from wall to wall. `end` is None if it leaves the level."""

    start: int
    end: int | None
    line: tuple[Point, ...]

    def beyond(self, room: int) -> int:
        """The room at its other end."""
        return self.start + (self.end or 0) - room

    def squares(self, margin: int = 0) -> int:
        """A door in a shared wall takes none."""
        found = 0
        if self.length < 1:
            return found
        for (x1, y1), (x2, y2) in pairwise(self.line):
            left, top = int(min(x1, x2) // 1), int(min(y1, y2) // 1)
            right, bottom = -int(-max(x1, x2) // 1), -int(-max(y1, y2) // 1)
            found |= squares(left, top, right - left, bottom - top, margin)
        return found

    @property
    def length(self) -> float:
        return sum(abs(x2 - x1) + abs(y2 - y1) for (x1, y1), (x2, y2) in pairwise(self.line))

    def mirrored_line(self) -> tuple[Point, ...]:
        return tuple((1 - x, y) for x, y in self.line)


def straight(start: Point, side: Side, length: float) -> tuple[Point, Point]:
    return start, moved(start, side, length)


@dataclass
class Level:
    """Rooms are known by their place in `blocks`; the first is the way in.

    A family's draft has its blocks, its main entrance and the passages that it `planned`. Routing digs the
    `passages` and `secrets`, and notes the rooms on the `route` to the finale.
    """

    blocks: list[Block] = field(default_factory=list)
    finale: int = 0
    # The least rock between two rooms; 0 if they stand wall to wall.
    spacing: int = 1
    doors: Mapping[Door, float] = field(default_factory=lambda: BUILT_DOORS)
    planned: list[Passage] = field(default_factory=list)
    route: list[int] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    secrets: list[Passage] = field(default_factory=list)
    entrances: list[Passage] = field(default_factory=list)
    stairs_down: Passage | None = None
    floors: int = 0
    corridors: int = 0

    @property
    def inset(self) -> float:
        """How far inside its block a room's floor begins."""
        return 0 if self.spacing else HALF_WALL

    @property
    def bounds(self) -> Box:
        ends = [way.line[-1] for way in self.entrances]
        return Box.around([*ends, *(corner for block in self.blocks for corner in block.box.corners)])

    def build(self, block: Block) -> int:
        self.blocks.append(block)
        self.floors |= block.squares()
        return len(self.blocks) - 1

    def dig(self, passage: Passage, among: list[Passage]) -> None:
        among.append(passage)
        self.corridors |= passage.squares()

    def plan(self, passage: Passage) -> None:
        self.dig(passage, self.planned)

    def way_out(self, room: int, side: Side, length: int) -> Passage:
        """From the middle of a wall."""
        block = self.blocks[room]
        lanes = block.doorways(side)
        at = block.threshold(side, lanes[len(lanes) // 2])
        return Passage(room, None, (moved(at, side, -self.inset), moved(at, side, length)))

    def open_main_entrance(self) -> None:
        self.dig(self.way_out(0, "north", STEPS), self.entrances)

    def is_outdoors(self, way: Passage) -> bool:
        return all(self.blocks[room].shape in OPEN_SHAPES for room in (way.start, way.end or 0))

    def can_dig(self, passage: Passage) -> bool:
        """Whether a square of rock would part it from everything but its own rooms."""
        others = self.floors
        for room in (passage.start, passage.end):
            if room is not None:
                others &= ~self.blocks[room].squares()
        return not passage.squares(1) & (others | self.corridors)

    def has_wall_to_spare(self, room: int) -> bool:
        """A small room with many doors has nowhere to stand its furniture."""
        block = self.blocks[room]
        ways = (
            (*self.planned, *self.entrances)
            if not self.route
            else (*self.passages, *self.secrets, *self.entrances)
        )
        doors = sum(room in way[:2] for way in ways) + (
            self.stairs_down is not None and self.stairs_down.start == room
        )
        area = block.width * block.height
        if block.shape in OPEN_SHAPES:
            return doors < 9
        return doors < (2 if area <= 6 else 3 if area <= 9 else 4 if area < 16 else 5 if area < 24 else 6)

    def neighbours(self, room: int, *, secretly: bool = False) -> Iterator[int]:
        for start, end, _ in self.passages + self.secrets if secretly else self.passages:
            if end is not None and room in (start, end):
                yield start + end - room

    def distances(self, start: int, *, secretly: bool = False) -> dict[int, int]:
        """How many doors away each room is."""
        return self.all_distances([start], secretly=secretly)[start]

    def all_distances(self, starts: Iterable[int], *, secretly: bool = False) -> dict[int, dict[int, int]]:
        doors: dict[int, list[int]] = defaultdict(list)
        for first, second, _ in self.passages + self.secrets if secretly else self.passages:
            doors[first].append(second or 0)
            doors[second or 0].append(first)
        return {start: _spread(doors, start) for start in starts}


def _spread(doors: Mapping[int, list[int]], start: int) -> dict[int, int]:
    found = {start: 0}
    queue = [start]
    for room in queue:
        for other in doors[room]:
            if other not in found:
                found[other] = found[room] + 1
                queue.append(other)
    return found
