"""A level while it is being built.

Every level is built the same way round, and turned afterwards: the way in is at the top, and the axis runs
south down the column of squares x = 0. Sets of squares are the bits of an integer, so that trying a room in
a place costs one `&`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from circumrules.dungeon.plans.geometry import Box, is_upright, moved
from circumrules.dungeon.plans.model import Point, Side
from circumrules.rules.setting.rooms import Shape

REACH = 32
_ROW = 2 * REACH + 16
_ORIGIN = 12 * _ROW + _ROW // 2


@cache
def _patch(width: int, height: int) -> int:
    return sum(((1 << width) - 1) << (row * _ROW) for row in range(height))


def squares(x: int, y: int, width: int, height: int, margin: int = 0) -> int:
    return _patch(width + 2 * margin, height + 2 * margin) << (_ORIGIN + (y - margin) * _ROW + x - margin)


class Block(NamedTuple):
    """The squares set aside for a room. An apse is round at its `head`."""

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

    def threshold(self, side: Side, lane: int) -> Point:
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
    if shape in ("rotunda", "octagon", "cross"):
        return length // 2, length // 2 + 1
    if shape == "cave":
        return 1, length - 1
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

    def squares(self, margin: int = 0) -> int:
        found = 0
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


def straight(start: Point, side: Side, length: int) -> tuple[Point, Point]:
    return start, moved(start, side, length)


@dataclass
class Level:
    """Rooms are known by their place in `blocks`: first the `axis` rooms, from the porch to the sanctuary."""

    blocks: list[Block] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    secrets: list[Passage] = field(default_factory=list)
    entrances: list[Passage] = field(default_factory=list)
    stairs_down: Passage | None = None
    axis: int = 0
    floors: int = 0
    corridors: int = 0

    @property
    def sanctuary(self) -> int:
        return self.axis - 1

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
        doors = sum(room in way[:2] for way in (*self.passages, *self.secrets, *self.entrances))
        return doors < (2 if block.shape == "cell" else 4 if block.width * block.height < 24 else 6)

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
