"""Standing things in a room, clear of its doors, of each other and of its number."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import Literal, cast

from circumrules.dice import Stream
from circumrules.dungeon.plans.colonnades import colonnade
from circumrules.dungeon.plans.floor import covered, doorstep, head_of, number_place
from circumrules.dungeon.plans.geometry import SIDES, STEP, Box, is_upright, moved, opposite, rounded
from circumrules.dungeon.plans.habits import HABITS, Habit, Place
from circumrules.dungeon.plans.model import Fixture, Point, RoomPlan, Side, Spot
from circumrules.errors import RequestError
from circumrules.rules.setting.rooms import FixtureKind

Kind = FixtureKind | Literal["pit"]

_SCALES = (1, 0.85, 0.7, 0.6, 0.5, 0.42, 0.35, 0.28)
_PLACES: tuple[Place, ...] = ("wall", "head", "corner", "centre")
_CORNERS: tuple[tuple[Side, Side], ...] = (
    ("north", "east"),
    ("south", "east"),
    ("south", "west"),
    ("north", "west"),
)
# Chests and pits come last, so that nothing on the players' map stands aside for them.
_PLACING_ORDER: tuple[Kind, ...] = ("columns", *HABITS)


def furnish(
    room: RoomPlan,
    kinds: Sequence[FixtureKind],
    stream: Stream,
    *,
    pit: Literal["room", "corridor"] | None = None,
) -> tuple[Fixture, ...]:
    """One fixture of each kind, in order, and then the pit. In a crowded room all are drawn smaller."""
    outside = _corridor_pit(room, stream.part("pit")) if pit == "corridor" else None
    wanted: list[Kind] = [*kinds, "pit"] if pit and not outside else [*kinds]
    standing = (room.tracing.columns,) if room.tracing and room.tracing.columns else ()
    wanted = [kind for kind in wanted if not (standing and kind == "columns")]
    for scale in _SCALES:
        furnisher = _Furnisher(room, scale, stream.part("furniture"), covered(standing))
        if (fixtures := furnisher.arrange(wanted)) is not None:
            return (*standing, *fixtures, *([outside] if outside else ()))
    if room.own:
        # A referee's room cannot be built larger, so its furniture is only told of.
        return standing
    raise RequestError(f"Room {room.number} is too small to hold {len(wanted)} fixtures. Give it fewer.")


def _corridor_pit(room: RoomPlan, stream: Stream) -> Fixture | None:
    # It is described from this room, so it cannot lie beyond a door.
    ways = [way for way in room.exits if way.to > room.number and way.door in ("open", "grate")]
    # A door in a shared wall has no corridor.
    ways = [way for way in ways if dist(way.at, way.corridor[-1]) > 0.9]
    if not ways:
        return None
    lengths = {way: sum(dist(*leg) for leg in pairwise((way.at, *way.corridor))) for way in ways}
    way = max(stream.shuffled(ways), key=lambda way: lengths[way] > 1 or way.door == "open")
    # In a single square with a grate, the pit takes the half beyond it.
    out, deep = (1.5, 0.72) if lengths[way] > 1 else (0.5, 0.72) if way.door == "open" else (0.7, 0.52)
    size = (0.72, deep) if is_upright(way.side) else (deep, 0.72)
    at = rounded(moved(way.at, way.side, out))
    return Fixture(kind="pit", spot=way.side, at=at, size=size, corridor_to=way.to)


class _Furnisher:
    def __init__(self, room: RoomPlan, scale: float, stream: Stream, taken: list[Box]) -> None:
        self.room = room
        self.box = Box.around(room.outline)
        self.scale = scale
        self.stream = stream
        self.head = head_of(room)
        depth = 0.3 if min(room.size) < 3 else 0.3 + 0.5 * scale
        self.doorsteps = [doorstep(way, depth) for way in room.exits]
        self.taken = taken

    def arrange(self, kinds: Sequence[Kind]) -> tuple[Fixture, ...] | None:
        placed: dict[int, Fixture] = {}
        for index in sorted(range(len(kinds)), key=lambda index: _PLACING_ORDER.index(kinds[index])):
            fixture = next((item for item in self._choices(kinds[index]) if self._leaves_number(item)), None)
            if fixture is None:
                return None
            placed[index] = fixture
            self.taken += covered([fixture])
        return tuple(placed[index] for index in range(len(kinds)))

    def _leaves_number(self, fixture: Fixture) -> bool:
        return number_place(self.room, self.taken + covered([fixture]), 0.02) is not None

    def _choices(self, kind: Kind) -> Iterator[Fixture]:
        if kind == "columns":
            if columns := colonnade(self.room, self.doorsteps + self.taken, self.scale):
                yield columns
            return
        habit = HABITS[kind]
        breadth = min(self.room.size) - (self.room.shape == "cross")
        grandeur = {2: 0.72, 3: 0.9, 4: 1, 5: 1.05, 6: 1.2}.get(breadth, 1.35)
        for places in (habit.places, [place for place in _PLACES if place not in habit.places]):
            for shrink in (1, 0.8):
                factor = self.scale * shrink * (grandeur**habit.swell if grandeur > 1 else grandeur)
                sized = habit._replace(across=habit.across * factor, deep=habit.deep * factor)
                for place in places:
                    for spot, facing, at in self._positions(place, sized):
                        size = _size(sized, facing)
                        if self._is_clear(Box.centred(at, size)):
                            yield Fixture(kind=kind, spot=spot, at=at, size=size, facing=facing)

    def _is_clear(self, box: Box) -> bool:
        spaced = box.grown(0.14 * self.scale**2)
        return (
            not any(spaced.meets(other) for other in self.taken)
            and not any(box.meets(step) for step in self.doorsteps)
            and box.lies_in(self.room.outline)
        )

    def _positions(self, place: Place, habit: Habit) -> Iterator[tuple[Spot, Side, Point]]:
        if place == "centre":
            yield "centre", self._lengthwise(habit), rounded(self.box.centre)
        elif place == "corner":
            yield from self._in_corners(habit)
        else:
            walls = [self.head] if place == "head" else self.stream.shuffled(SIDES)
            for nth in range(1 if place == "head" else 7):
                for wall in walls:
                    if at := self._by_wall(wall, nth, habit):
                        yield wall, opposite(wall), at

    def _lengthwise(self, habit: Habit) -> Side:
        """In the middle, a thing faces down the room, unless the room is too narrow for that."""
        facing = opposite(self.head)
        breadth = self.box.width if is_upright(facing) else self.box.height
        length = self.box.height if is_upright(facing) else self.box.width
        is_awkward = max(habit.across, habit.deep) + 1.2 > (breadth if habit.across > habit.deep else length)
        return SIDES[SIDES.index(facing) - 1] if is_awkward and breadth != length else facing

    def _by_wall(self, wall: Side, nth: int, habit: Habit) -> Point | None:
        """The `nth` place along a wall: its middle, then further out, then close beside a central door."""
        box = self.box
        length, breadth = (box.width, box.height) if is_upright(wall) else (box.height, box.width)
        aside = (0, 0.18 * length, 0.27 * length, min(0.95, 0.3 * length))[(nth + 1) // 2] * (-1) ** nth
        gap = 0.3 if habit.stands_free and breadth > 3 and nth < 5 else 0.07
        start = moved(box.centre, wall, (breadth - habit.deep) / 2 - gap, aside)
        if any(Box.centred(start, _size(habit, wall)).meets(step) for step in self.doorsteps):
            return None
        at = self._backed_off(start, STEP[wall], _size(habit, wall), gap, 1.0)
        out = 0 if at is None else abs(at[1] - box.centre[1] if is_upright(wall) else at[0] - box.centre[0])
        return at if out >= breadth / 6 else None

    def _in_corners(self, habit: Habit) -> Iterator[tuple[Spot, Side, Point]]:
        size = _size(habit, "north")
        for end, flank in self.stream.shuffled(_CORNERS):
            start = moved(self.box.centre, end, (self.box.height - size[1]) / 2 - 0.08)
            start = moved(start, flank, (self.box.width - size[0]) / 2 - 0.08)
            # A ragged room's corners are vague; a rotunda or a cross has none to speak of.
            slack = 0.9 if self.room.shape in ("cave", "stope", "grotto") else 0
            at = self._backed_off(start, (STEP[flank][0], STEP[end][1]), size, 0.08, slack)
            x, y = self.box.centre
            if at and abs(at[0] - x) >= self.box.width / 6 and abs(at[1] - y) >= self.box.height / 6:
                yield cast(Spot, f"{end}-{flank}"), opposite(end), at

    def _backed_off(
        self, start: Point, towards: Point, size: Point, gap: float, slack: float
    ) -> Point | None:
        """The first place, going back from a wall that may curve, with a gap between it and the thing."""

        def back(step: int) -> Point:
            return rounded((start[0] - towards[0] * step / 10, start[1] - towards[1] * step / 10))

        def fits(step: int) -> bool:
            return Box.centred(back(step), size).grown(min(gap, 0.2) - 0.02).lies_in(self.room.outline)

        steps = range(round(slack * 10) + 1)
        first = 0 if fits(0) else bisect_left(steps, True, lo=1, key=fits)
        return back(first) if first in steps else None


def _size(habit: Habit, facing: Side) -> Point:
    return rounded((habit.across, habit.deep) if is_upright(facing) else (habit.deep, habit.across))
