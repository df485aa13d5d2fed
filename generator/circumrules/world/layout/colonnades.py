"""Where columns stand: in rows down a hall, or in a ring under a dome."""

from collections.abc import Iterator, Sequence
from math import cos, sin, tau

from circumrules.world.layout.geometry import Box, rounded
from circumrules.world.plan import Fixture, Point, RoomPlan

_DOMED = ("rotunda", "octagon")


def colonnade(room: RoomPlan, taken: Sequence[Box], scale: float) -> Fixture | None:
    """Columns that mirror each other across the room. A pair is left out if either would be in the way."""
    x, y = centre = Box.around(room.outline).centre
    is_slender = min(room.size) < (6 if room.shape in _DOMED else 5)
    girth = round((0.36 if is_slender else 0.5) * max(scale, 0.6), 2)

    def is_clear(post: Point) -> bool:
        box = Box.centred(post, (girth, girth))
        return not any(box.meets(other) for other in taken) and box.grown(0.04).lies_in(room.outline)

    for pairs in _arrangements(room, scale):
        placed = [[rounded((x + dx, y + dy)) for dx, dy in pair] for pair in pairs]
        posts = tuple(post for pair in placed if all(map(is_clear, pair)) for post in pair)
        if len(posts) >= (4 if scale > 0.6 else 2):
            return Fixture(
                kind="columns", spot="centre", at=rounded(centre), size=(girth, girth), posts=posts
            )
    return None


def _arrangements(room: RoomPlan, scale: float) -> Iterator[list[tuple[Point, Point]]]:
    short, long = sorted(room.size)
    if room.shape in _DOMED:
        count, radius = (8 if short < 9 else 12), short / 2 - (1.1 if short > 5 else 0.75)
        angles = [tau * (step + 0.5) / count for step in range(count // 2)]
        yield [((radius * sin(a), radius * cos(a)), (-radius * sin(a), radius * cos(a))) for a in angles]
    insets = (
        [1.0, 1.5, 2.0, 2.5, 3.0, 3.5] if short >= 4 else [0.7, 0.3] if short == 3 and scale > 0.6 else [0.3]
    )
    for inset in insets[1:] if short >= 7 else insets:
        aside = short / 2 - inset
        bays = max(1, round((long - 2) / (1.5 if long > 6 else 1.2)))
        run = long - 2 if long > 3 else long - 2 * inset
        rows = [run * (bay / bays - 0.5) for bay in range(bays + 1)]
        if aside >= 0.5 and room.size[0] <= room.size[1]:
            yield [((-aside, row), (aside, row)) for row in rows]
        elif aside >= 0.5:
            yield [((row, -aside), (row, aside)) for row in rows]
    # In a crowded room, any two that can face each other will do.
    for aside in (short / 2 - 0.25, short / 2 - 0.6, 0.7) if scale < 0.7 else ():
        for row in (long / 2 - 0.25, long / 2 - 0.7, long / 4):
            pairs = [((-aside, y), (aside, y)) for y in (-row, row)]
            yield pairs if room.size[0] <= room.size[1] else [(a[::-1], b[::-1]) for a, b in pairs]
