"""Where columns stand: in rows down a hall, or in a ring under a dome."""

from collections.abc import Iterator, Sequence
from math import cos, sin, tau

from circumrules.dungeon.plans.floor import head_of
from circumrules.dungeon.plans.geometry import Box, is_upright, rounded
from circumrules.dungeon.plans.model import Fixture, Point, RoomPlan

# Two columns that face each other across a room, as offsets from its middle.
Pair = tuple[Point, Point]

_DOMED = ("rotunda", "octagon", "shaft", "barrow", "tower")


def colonnade(room: RoomPlan, taken: Sequence[Box], scale: float) -> Fixture | None:
    """The first arrangement that stands whole, or else the one that loses the fewest pairs to doorways."""
    x, y = centre = Box.around(room.outline).centre
    is_slender = min(room.size) < (6 if room.shape in _DOMED else 5)
    girth = round((0.38 if is_slender else 0.5) * max(scale, 0.6), 2)

    def boxes(pair: Pair) -> list[Box]:
        return [Box.centred(rounded((x + dx, y + dy)), (girth, girth)) for dx, dy in pair]

    best: list[Pair] = []
    for pairs in _arrangements(room, scale):
        indoors = [
            pair for pair in pairs if all(box.grown(0.04).lies_in(room.outline) for box in boxes(pair))
        ]
        clear = [
            pair for pair in indoors if not any(box.meets(other) for box in boxes(pair) for other in taken)
        ]
        if len(clear) >= 2 and clear == indoors:
            best = clear
            break
        best = max(best, clear, key=len)
    if len(best) < (2 if scale > 0.6 else 1):
        return None
    posts = tuple(rounded((x + dx, y + dy)) for pair in best for dx, dy in pair)
    return Fixture(kind="columns", spot="centre", at=rounded(centre), size=(girth, girth), posts=posts)


def _arrangements(room: RoomPlan, scale: float) -> Iterator[list[Pair]]:
    short, long = room.size if _runs_north(room) else room.size[::-1]
    if room.shape in _DOMED:
        count, radius = (8 if short < 9 else 12), short / 2 - (1.1 if short > 5 else 0.75)
        ring = (
            (radius * sin(a), radius * cos(a))
            for a in (tau * (step + 0.5) / count for step in range(count // 2))
        )
        yield [((x, y), (-x, y)) for x, y in ring]
    bays = max(1, round((long - 2) / (1.5 if long > 6 else 1.2)))
    for inset in _insets(short, scale):
        run = long - 2 * (1 if long > 3 else inset)
        for count in (bays, bays + 1, bays - 1) if long > 3 else (1,):
            rows = [run * (bay / max(count, 1) - 0.5) for bay in range(count + 1)]
            yield _rows(room, short / 2 - inset, rows)
    # In a crowded room, any two that can face each other will do.
    for aside in (short / 2 - 0.25, short / 2 - 0.45, 0.7) if scale < 0.7 else ():
        for row in (long / 2 - 0.25, long / 2 - 0.45, long / 4):
            yield _rows(room, aside, [-row, row])
    # A winding passage has room only for single columns down its middle.
    for row in (long / 4, long / 3, long / 6, long / 2 - 0.9) if scale < 0.7 else ():
        yield [((0, -row), (0, row)) if _runs_north(room) else ((-row, 0), (row, 0))]


def _runs_north(room: RoomPlan) -> bool:
    """Rows follow a room's length, but in an apse or a square room they lead to its head."""
    width, height = room.size
    return is_upright(head_of(room)) if room.shape == "apse" or width == height else width < height


def _insets(breadth: int, scale: float) -> list[float]:
    """How far from the long walls the rows may stand, best first."""
    if breadth >= 4:
        return [inset for inset in (1, 1.5, 2, 2.5, 3, 3.5)[breadth >= 7 :] if breadth / 2 - inset >= 0.9]
    return [0.6, 0.3] if breadth == 3 and scale > 0.6 else [0.3]


def _rows(room: RoomPlan, aside: float, rows: Sequence[float]) -> list[Pair]:
    if _runs_north(room):
        return [((-aside, row), (aside, row)) for row in rows]
    return [((row, -aside), (row, aside)) for row in rows]
