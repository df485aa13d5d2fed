"""Giving rooms that have no geometry their places on a diagram's grid, with joined rooms side by side."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, product
from math import ceil, exp, sqrt

from circumrules.dice import Stream
from circumrules.dungeon.own_map.ways import Joint
from circumrules.dungeon.plans.geometry import Box, heading
from circumrules.dungeon.plans.model import OUTSIDE, Exit, OwnRoom, RoomPlan

Cell = tuple[int, int]

# In squares: a cell of the grid, and the box in it.
CELL, _BOX = 6, 4
_MOST_COLUMNS, _MOST_ROWS = 8, 11
_CELLS_TO_A_ROOM = 1.9
_MOST_PORCHES = 12
_TRIES = 4
_MOVES_TO_A_ROOM = 700
_HOTTEST, _COLDEST = 6.0, 0.4
_UNTIDY = 5
_STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def diagram_plans(rooms: Mapping[int, OwnRoom], joints: Collection[Joint]) -> tuple[RoomPlan, ...]:
    """`rooms` are in order of play."""
    pairs = sorted((low, high) for low, high, _ in joints if low != OUTSIDE)
    # An entrance needs an empty cell beside it for its arrow. A negative number holds that cell.
    porches = sorted((-high, high) for low, high, _ in joints if low == OUTSIDE)[:_MOST_PORCHES]
    boxes, pairs = [*rooms, *(porch for porch, _ in porches)], pairs + porches
    layouts = (_anneal(boxes, pairs, Stream("diagram", attempt)) for attempt in range(_TRIES))
    cells = min(layouts, key=lambda cells: _tangle(cells, pairs))
    centres = {room: (float(CELL * x), float(CELL * y)) for room, (x, y) in cells.items()}

    def exit_of(room: int, joint: Joint) -> Exit:
        to, at = joint.low + joint.high - room, centres[room]
        end = centres.get(to, (at[0], at[1] - CELL / 2))
        return Exit(to=to, door=joint.door, side=heading(at, end), at=at, corridor=(end,))

    return tuple(
        RoomPlan(
            number=room,
            level=1,
            shape="chamber",
            size=(_BOX, _BOX),
            outline=tuple(Box.centred(centres[room], (_BOX, _BOX)).corners),
            exits=tuple(exit_of(room, joint) for joint in sorted(joints) if room in joint[:2]),
            own=own,
        )
        for room, own in rooms.items()
    )


def _anneal(rooms: Sequence[int], pairs: Sequence[tuple[int, int]], stream: Stream) -> dict[int, Cell]:
    """Swap rooms about, ever less willing to lengthen the lines. The first room is drawn to the top."""
    columns = min(_MOST_COLUMNS, ceil(sqrt(_CELLS_TO_A_ROOM * len(rooms) * _MOST_COLUMNS / _MOST_ROWS)))
    rows = min(_MOST_ROWS, ceil(_CELLS_TO_A_ROOM * len(rooms) / columns))
    grid = [(x, y) for y, x in product(range(rows), range(columns))]
    cells, holders = dict(zip(rooms, grid, strict=False)), dict(zip(grid, rooms, strict=False))
    joined = {room: [low + high - room for low, high in pairs if room in (low, high)] for room in rooms}

    def strain(room: int | None) -> float:
        if room is None:
            return 0
        x, y = cells[room]
        total = 2.0 * y if room == rooms[0] else 0
        for to in joined[room]:
            far_x, far_y = cells[to]
            total += (squared := (x - far_x) ** 2 + (y - far_y) ** 2)
            if squared > 2 or (
                squared == 2 and holders.get((x, far_y)) in joined.get(holders.get((far_x, y), OUTSIDE), ())
            ):
                # It must go round a box, or it crosses the other diagonal.
                total += _UNTIDY
        return total

    def swap(one: Cell, other: Cell) -> None:
        for cell, room in ((other, holders.pop(one, None)), (one, holders.pop(other, None))):
            if room is not None:
                cells[room], holders[cell] = cell, room

    moves = _MOVES_TO_A_ROOM * len(rooms)
    for move in range(moves):
        room = stream.choice(rooms)
        (x, y), old = cells[stream.choice([room, *joined[room]])], cells[room]
        dx, dy = stream.choice(_STEPS)
        new = (x + dx) % columns, (y + dy) % rows
        other = holders.get(new)
        before = strain(room) + strain(other)
        swap(old, new)
        gain = before - strain(room) - strain(other)
        if gain < 0 and stream.fraction() > exp(gain / (_HOTTEST * (_COLDEST / _HOTTEST) ** (move / moves))):
            swap(old, new)
    return cells


def _tangle(cells: Mapping[int, Cell], pairs: Sequence[tuple[int, int]]) -> float:
    """Crossings count most, then lines that must go round a box, then length."""
    lines = [(cells[low], cells[high]) for low, high in pairs]
    spans = [(abs(x2 - x1), abs(y2 - y1)) for (x1, y1), (x2, y2) in lines]
    crossings = sum(_divides(one, other) and _divides(other, one) for one, other in combinations(lines, 2))
    return 6 * crossings + sum(3 * (max(span) > 1) + sum(span) for span in spans)


def _divides(line: tuple[Cell, Cell], ends: tuple[Cell, Cell]) -> bool:
    (x1, y1), (x2, y2) = line
    first, second = ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in ends)
    return first * second < 0
