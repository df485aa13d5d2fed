"""Phase 3: more doors between neighbours, so that there are ways round; some are secret short cuts."""

from collections.abc import Iterator
from itertools import combinations, product

from circumrules.dice import Stream
from circumrules.dungeon.plans.geometry import SIDES, STEP, is_upright, opposite
from circumrules.dungeon.plans.ground import Block, Level, Passage
from circumrules.dungeon.plans.model import Point, Side

LONGEST = 5
SHORT_CUT = 3


def open_loops(site: Level, loops: int, secrets: int, stream: Stream) -> None:
    """Dig as many of each as there is room for. A secret comes first, as it needs the best place."""
    ways = sorted(_possible_ways(site), key=lambda way: way.length + 2 * stream.fraction())
    if secrets:
        _dig_one(site, ways, secret=True)
    for _ in range(loops):
        _dig_one(site, ways, secret=False)
    for _ in range(secrets - 1):
        _dig_one(site, ways, secret=True)


def _dig_one(site: Level, ways: list[Passage], *, secret: bool) -> None:
    distances = site.all_distances(range(len(site.blocks)), secretly=True)
    mirrors = [sorted(passage.mirrored_line()) for passage in site.passages]

    def saved(way: Passage) -> int:
        return distances[way.start][way.end or 0]

    def merit(way: Passage) -> float:
        symmetry = 0 if secret else 2 * (sorted(way.line) in mirrors)
        return min(saved(way), 5) + symmetry - 0.7 * way.length

    useful = [way for way in ways if saved(way) >= (SHORT_CUT if secret else 2)]
    for way in sorted(useful, key=merit, reverse=True):
        if _is_welcome(site, way, secret) and site.can_dig(way):
            site.dig(way, site.secrets if secret else site.passages)
            if _secrets_are_short_cuts(site):
                return
            site.passages.pop()
            site.corridors &= ~way.squares()


def _is_welcome(site: Level, way: Passage, secret: bool) -> bool:
    ends = (way.start, way.end or 0)
    if site.sanctuary in ends:
        # The sanctuary stays far off: no door may bring it nearer, and only a secret one joins it to a cave.
        other = sum(ends) - site.sanctuary
        from_porch = site.distances(0, secretly=True)
        if other == 0 or from_porch[other] + 1 < from_porch[site.sanctuary]:
            return False
        if len(list(site.neighbours(site.sanctuary, secretly=True))) > 2:
            return False
    return all(site.has_wall_to_spare(room) for room in ends)


def _secrets_are_short_cuts(site: Level) -> bool:
    return all(site.distances(start)[end or 0] >= SHORT_CUT for start, end, _ in site.secrets)


def _possible_ways(site: Level) -> Iterator[Passage]:
    for (start, first), (end, second) in combinations(enumerate(site.blocks), 2):
        if first.box.grown(LONGEST).meets(second.box):
            for line in (*_straight_lines(first, second), *_bent_lines(first, second)):
                if site.can_dig(way := Passage(start, end, line)):
                    yield way


def _straight_lines(first: Block, second: Block) -> Iterator[tuple[Point, ...]]:
    """The most central of the straight ways between two rooms."""
    for side in SIDES:
        back = opposite(side)
        if not 0 < _ahead(first.threshold(side, 0), side, second.threshold(back, 0)) < LONGEST:
            continue
        lanes = [lane for lane in first.doorways(side) if lane in second.doorways(back)]
        if lanes:
            lane = min(
                lanes, key=lambda at: first.off_centre(side, at) ** 2 + second.off_centre(back, at) ** 2
            )
            yield first.threshold(side, lane), second.threshold(back, lane)


def _bent_lines(first: Block, second: Block) -> Iterator[tuple[Point, ...]]:
    (x1, y1), (x2, y2) = first.box.centre, second.box.centre
    across: Side = "east" if x2 > x1 else "west"
    down: Side = "south" if y2 > y1 else "north"
    for side, other_side in ((across, opposite(down)), (down, opposite(across))):
        lanes = _lanes_near(first, side, second, other_side), _lanes_near(second, other_side, first, side)
        for lane, other_lane in product(*lanes):
            start, end = first.threshold(side, lane), second.threshold(other_side, other_lane)
            bend = (start[0], end[1]) if is_upright(side) else (end[0], start[1])
            legs = _ahead(start, side, bend), _ahead(end, other_side, bend)
            if sum(legs) <= LONGEST:
                yield start, bend, end


def _lanes_near(room: Block, side: Side, other: Block, other_side: Side) -> list[int]:
    wall = other.threshold(other_side, 0)
    return [
        lane
        for lane in room.doorways(side)
        if 1 < _ahead(wall, other_side, room.threshold(side, lane)) < LONGEST
    ]


def _ahead(start: Point, side: Side, end: Point) -> float:
    dx, dy = STEP[side]
    return (end[0] - start[0]) * dx + (end[1] - start[1]) * dy
