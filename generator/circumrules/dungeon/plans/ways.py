"""Where two rooms could be joined: by a corridor, or by a door in a wall that they share."""

from collections.abc import Iterator
from itertools import combinations, product

from circumrules.dungeon.plans.geometry import SIDES, STEP, is_upright, moved, opposite
from circumrules.dungeon.plans.ground import HALF_WALL, Block, Level, Passage
from circumrules.dungeon.plans.model import Point, Side
from circumrules.rules.setting.rooms import OPEN_SHAPES


def possible_ways(site: Level) -> Iterator[Passage]:
    # The further apart the rooms are kept, the longer a corridor may be.
    longest = 5 if site.spacing < 3 else 8
    for (start, first), (end, second) in combinations(enumerate(site.blocks), 2):
        if not site.spacing:
            if door := party_door(first, second):
                yield Passage(start, end, door)
        elif first.box.grown(longest + 0.5).meets(second.box):
            for line in (*_straight_lines(first, second, longest), *_bent_lines(first, second, longest)):
                if site.can_dig(way := Passage(start, end, line)):
                    yield way


def plan_doors_on_open_ground(site: Level) -> None:
    """Whatever stands on a street or a yard is meant to have a door on it."""
    planned = {frozenset(way[:2]) for way in site.planned}
    for way in possible_ways(site):
        shapes = {site.blocks[room].shape for room in (way.start, way.end or 0)}
        if shapes.intersection(OPEN_SHAPES) and frozenset(way[:2]) not in planned:
            site.plan(way)


def party_door(first: Block, second: Block) -> tuple[Point, Point] | None:
    """Through the middle of the wall that two rooms share, if that is two squares long or more."""
    if not first.box.grown(0.5).meets(second.box):
        return None
    for side in SIDES:
        if _ahead(first.threshold(side, 0), side, second.threshold(opposite(side), 0)) == 0:
            starts, ends = zip(_wall(first, side), _wall(second, opposite(side)), strict=True)
            low, high = max(starts), min(ends)
            if high - low >= 2:
                middle = (low + high) / 2
                at = first.threshold(side, middle // 1 if high - low >= 3 else middle - 0.5)
                return moved(at, side, -HALF_WALL), moved(at, side, HALF_WALL)
    return None


def _wall(block: Block, side: Side) -> tuple[float, float]:
    """The ends of its straight part. A single lane has half a square of wall on either hand."""
    lanes = block.doorways(side)
    spare = 0.5 * (len(lanes) == 1)
    return lanes.start - spare, lanes.stop + spare


def _straight_lines(first: Block, second: Block, longest: int) -> Iterator[tuple[Point, ...]]:
    """The most central of the straight ways between two rooms."""
    for side in SIDES:
        back = opposite(side)
        if not 0 < _ahead(first.threshold(side, 0), side, second.threshold(back, 0)) <= longest:
            continue
        lanes = [lane for lane in first.doorways(side) if lane in second.doorways(back)]
        if lanes:
            lane = min(
                lanes, key=lambda at: first.off_centre(side, at) ** 2 + second.off_centre(back, at) ** 2
            )
            yield first.threshold(side, lane), second.threshold(back, lane)


def _bent_lines(first: Block, second: Block, longest: int) -> Iterator[tuple[Point, ...]]:
    (x1, y1), (x2, y2) = first.box.centre, second.box.centre
    across: Side = "east" if x2 > x1 else "west"
    down: Side = "south" if y2 > y1 else "north"
    for side, other_side in ((across, opposite(down)), (down, opposite(across))):
        lanes = (
            _lanes_near(first, side, second, other_side, longest),
            _lanes_near(second, other_side, first, side, longest),
        )
        for lane, other_lane in product(*lanes):
            start, end = first.threshold(side, lane), second.threshold(other_side, other_lane)
            bend = (start[0], end[1]) if is_upright(side) else (end[0], start[1])
            legs = _ahead(start, side, bend), _ahead(end, other_side, bend)
            if sum(legs) <= longest:
                yield start, bend, end


def _lanes_near(room: Block, side: Side, other: Block, other_side: Side, longest: int) -> list[int]:
    wall = other.threshold(other_side, 0)
    return [
        lane
        for lane in room.doorways(side)
        if 1 < _ahead(wall, other_side, room.threshold(side, lane)) < longest
    ]


def _ahead(start: Point, side: Side, end: Point) -> float:
    dx, dy = STEP[side]
    return (end[0] - start[0]) * dx + (end[1] - start[1]) * dy
