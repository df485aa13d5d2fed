"""A map from Watabou's One Page Dungeon: rectangles of floor, with doors, notes, columns and water."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import cos, dist, floor, hypot, sin, sqrt, tau
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from circumrules.dungeon.own_map.model import MapFile, OwnMap, count_fault
from circumrules.dungeon.own_map.ways import Joint, doors_from_outside, farthest_room
from circumrules.dungeon.plans.geometry import SIDES, STEP, Box, heading, moved, rounded
from circumrules.dungeon.plans.model import (
    OUTSIDE,
    WIDEST_LEVEL,
    Door,
    Exit,
    Fixture,
    OwnRoom,
    Point,
    RoomPlan,
    Stretch,
    Tracing,
)
from circumrules.loading.json_text import unprintable, with_lines
from circumrules.loading.validation import Fault, faults

Square = tuple[int, int]

# By `type`: open, door, narrow, way out, portcullis, double, secret, steel, stairs down, stairwell.
_DOORS: tuple[Door, ...] = (
    *("open", "door", "open", "open", "grate"),
    *("door", "secret", "locked", "stairs", "stairs"),
)
_WAY_OUT = 3
_LEADS: dict[int, Literal["on", "out", "down"]] = {_WAY_OUT: "out", 8: "down"}
# A corridor with several doors is listed by the first of these that it has.
_HARDEST: tuple[Door, ...] = ("secret", "locked", "grate", "door", "stairs", "open")
_ROTUNDA_CORNERS = 32
_COLUMN = 0.38

_Whole = Annotated[int, Field(ge=-4000, le=4000)]
_Length = Annotated[int, Field(ge=1, le=WIDEST_LEVEL)]


class _Given(BaseModel):
    """Keys that we do not know belong to other versions of the program."""

    model_config = ConfigDict(frozen=True, defer_build=True, coerce_numbers_to_str=True)


class _Place(_Given):
    x: float = Field(ge=-4000, le=4000)
    y: float = Field(ge=-4000, le=4000)


class _Rect(_Given):
    x: _Whole
    y: _Whole
    w: _Length
    h: _Length
    rotunda: bool = False
    ending: bool = False

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.x + self.w, self.y + self.h)

    @property
    def squares(self) -> list[Square]:
        return [(self.x + across, self.y + down) for across in range(self.w) for down in range(self.h)]


class _Doorway(_Given):
    x: _Whole
    y: _Whole
    dir: _Place
    type: Literal[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]


class _Note(_Given):
    text: str = Field(max_length=2000)
    pos: _Place


class _Export(_Given):
    title: str = Field(default="", max_length=80)
    story: str = Field(default="", max_length=600)
    rects: list[_Rect] = Field(max_length=1000)
    doors: list[_Doorway]
    notes: list[_Note] = []
    columns: list[_Place] = []
    water: list[_Place] = []


class _Route(NamedTuple):
    """`start` and `end` are places in `rects`, from 1. `squares` run from one's floor to the other's."""

    start: int
    end: int
    squares: tuple[Square, ...]

    def backwards(self) -> "_Route":
        return _Route(self.end, self.start, self.squares[::-1])


def read_one_page(data: Any, text: str, name: str) -> MapFile:
    """`data` is the JSON in `text`."""
    try:
        site = _Site(_Export.model_validate(data))
    except ValidationError as error:
        raise with_lines(text, name, faults(error, _Export, data)) from None
    if found := list(unprintable(data)) or site.faults():
        raise with_lines(text, name, found)
    return site.map_file()


class _Site:
    def __init__(self, export: _Export) -> None:
        self._export = export
        self._rooms = {place: rect for place, rect in enumerate(export.rects, 1) if min(rect.w, rect.h) > 1}
        self._doors = {(door.x, door.y): door for door in export.doors}
        self._floors: dict[Square, int] = {}
        self._corridors: set[Square] = set()
        self._routes: list[_Route] = []

    def faults(self) -> list[Fault]:
        """Traces the corridors, and gives whatever stops the map from being played."""
        rects = self._export.rects
        if cause := count_fault(len(self._rooms)):
            return [Fault(("rects",), cause)]
        box = Box.around(corner for rect in rects for corner in rect.box.corners)
        if (across := max(box.width, box.height)) > WIDEST_LEVEL:
            return [Fault(("rects",), f"a map may be {WIDEST_LEVEL} squares across, and this is {across}.")]
        for (_, one), (place, other) in combinations(self._rooms.items(), 2):
            if one.box.meets(other.box):
                return [Fault(("rects", place - 1), f"{_named(other)} overlaps {_named(one)}.")]
        self._trace()
        astray = [
            Fault(("doors", index), f"the door at x {door.x}, y {door.y} is in no corridor of the map.")
            for index, door in enumerate(self._export.doors)
            if (door.x, door.y) not in self._corridors
        ]
        if not (reached := doors_from_outside(self._joints())):
            return astray or [Fault(("doors",), 'there is no way in: no door of "type" 3 leads to a room.')]
        return astray + [
            Fault(("rects", place - 1), f"{_named(rect)} cannot be reached from outside.")
            for place, rect in self._rooms.items()
            if place not in reached
        ]

    def _trace(self) -> None:
        self._floors = {square: place for place, rect in self._rooms.items() for square in rect.squares}
        self._corridors = {each for rect in self._export.rects for each in rect.squares} - set(self._floors)
        found = [route for place in self._rooms for route in self._routes_from(place) if route.end < place]
        self._routes = list({self._identity(route): route for route in found[::-1]}.values())

    def _identity(self, route: _Route) -> object:
        """A save has one lock and one secret door for a pair of rooms, so the key lists one of each."""
        door = self._door_of(route)
        return (route.start, route.end, door) if door in ("locked", "secret") else route

    def _routes_from(self, place: int) -> Iterator[_Route]:
        """From each of a room's doorways, the shortest way to every room that its corridor reaches."""
        for inside in self._rooms[place].squares:
            for first in (square for square in _around(inside) if square in self._corridors):
                walked, reached = {first}, {place}
                queue: list[tuple[Square, ...]] = [(inside, first)]
                for path in queue:
                    if (door := self._doors.get(path[-1])) and door.type == _WAY_OUT:
                        (x1, y1), (x2, y2) = path[-2:]
                        yield _Route(place, OUTSIDE, (*path, (2 * x2 - x1, 2 * y2 - y1)))
                    for square in _around(path[-1]):
                        if square in self._corridors and square not in walked:
                            walked.add(square)
                            queue.append((*path, square))
                        elif (end := self._floors.get(square, place)) not in reached:
                            reached.add(end)
                            yield _Route(place, end, (*path, square))

    def _door_of(self, route: _Route) -> Door:
        doors = (self._kind(square) for square in route.squares if square in self._doors)
        return min(doors, key=_HARDEST.index, default="open")

    def _kind(self, square: Square) -> Door:
        """A steel door is locked, unless it serves several ways, each of which would get its own key."""
        door = _DOORS[self._doors[square].type] if square in self._doors else "open"
        is_shared = door == "locked" and sum(square in route.squares for route in self._routes) > 1
        return "door" if is_shared else door

    def _joints(self) -> list[Joint]:
        return [Joint(route.end, route.start, self._door_of(route)) for route in self._routes]

    def map_file(self) -> MapFile:
        export, numbers = self._export, self._numbers()
        notes: dict[int, str] = {}
        for note in export.notes:
            number = numbers[self._nearest((note.pos.x, note.pos.y))]
            notes[number] = " ".join([*notes.get(number, "").split(), *note.text.split()])
        return MapFile(
            title=" ".join(export.title.split()),
            map=OwnMap(caption=" ".join(export.story.split())),
            rooms=tuple(self._plan(place, numbers) for place in numbers if place != OUTSIDE),
            notes=notes,
        )

    def _numbers(self) -> dict[int, int]:
        """Each branch is explored before the next, from the main entrance, which is at the origin."""
        joints = self._joints()
        ways_in = [route for route in self._routes if route.end == OUTSIDE]
        endings = (place for place, rect in self._rooms.items() if rect.ending)
        finale = next((each for each in endings if doors_from_outside(joints, each)), farthest_room(joints))
        order = [OUTSIDE]

        def explore(place: int) -> None:
            order.append(place)
            for low, high, door in sorted(joints):
                ahead = low + high - place
                if place in (low, high) and ahead not in (*order, finale) and door != "secret":
                    explore(ahead)

        starts = [route.start for route in sorted(ways_in, key=lambda route: hypot(*route.squares[-2]))]
        for place in (*starts, *doors_from_outside(joints)):
            if place not in (*order, finale):
                explore(place)
        return {place: number for number, place in enumerate((*order, finale))}

    def _plan(self, place: int, numbers: Mapping[int, int]) -> RoomPlan:
        export, rect = self._export, self._rooms[place]
        routes = [
            each for route in self._routes for each in (route, route.backwards()) if each.start == place
        ]
        exits = [_exit(route, numbers[route.end], self._door_of(route)) for route in routes]
        posts = tuple(rounded((at.x, at.y)) for at in export.columns if self._nearest((at.x, at.y)) == place)
        columns = Fixture(kind="columns", spot="centre", at=rect.box.centre, size=(_COLUMN,) * 2, posts=posts)
        wet = {(floor(at.x), floor(at.y)) for at in export.water} & {*self._floors, *self._corridors}
        # The file leaves out the bends and doorways of a flooded corridor.
        wet |= {square for square in self._corridors if len(wet.intersection(_around(square))) > 1}
        tracing = Tracing(
            stretches=tuple(map(self._stretch, self._near(place, self._corridors))),
            water=tuple(map(_middle, self._near(place, wet))),
            columns=columns if posts else None,
        )
        return RoomPlan(
            number=numbers[place],
            level=1,
            shape="rotunda" if rect.rotunda else _shape(rect),
            size=(rect.w, rect.h),
            outline=tuple(map(rounded, _round(rect.box) if rect.rotunda else rect.box.corners)),
            exits=tuple(sorted(exits, key=lambda way: way.to)),
            own=OwnRoom(tracing=tracing),
        )

    def _near(self, place: int, squares: set[Square]) -> list[Square]:
        return sorted(square for square in squares if self._nearest(_middle(square)) == place)

    def _nearest(self, point: Point) -> int:
        def gap(place: int) -> float:
            left, top, right, bottom = self._rooms[place].box
            return dist(point, (min(max(point[0], left), right), min(max(point[1], top), bottom)))

        return min(self._rooms, key=gap)

    def _stretch(self, square: Square) -> Stretch:
        """One square of corridor. Beside a rotunda, it runs on until it meets the curved wall."""
        middle, door = _middle(square), self._doors.get(square)
        corners = Box.centred(middle, (1, 1)).corners
        for side, beside in zip(SIDES, _around(square), strict=True):
            if (rect := self._rooms.get(self._floors.get(beside, OUTSIDE))) and rect.rotunda:
                corners.append(moved(middle, side, 0.5 + _gap_to_curve(rect, _middle(beside))))
        left, top, right, bottom = Box.around(corners)
        facing = heading((0, 0), (door.dir.x, door.dir.y)) if door else "south"
        if door and door.type in _LEADS:
            # These face away from the floor that they are entered from.
            inner = (each for each in _around(square) if each in self._floors or each in self._corridors)
            facing = heading(next(inner, square), square)
        return Stretch(
            at=middle,
            floor=(rounded((left, top)), rounded((right, bottom))),
            door=self._kind(square),
            facing=facing,
            leads=_LEADS.get(door.type, "on") if door else "on",
        )


def _exit(route: _Route, to: int, door: Door) -> Exit:
    middles = list(map(_middle, route.squares))
    start, end = (((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in (middles[:2], middles[-2:]))
    legs = zip(middles, middles[1:], middles[2:], strict=False)
    bends = [here for before, here, after in legs if heading(before, here) != heading(here, after)]
    return Exit(to=to, door=door, side=heading(*middles[:2]), at=start, corridor=(*bends, end))


def _gap_to_curve(rect: _Rect, beside: Point) -> float:
    """How far a rotunda's wall falls back from its square, at the worse edge of a doorway."""
    radius, (x, y) = min(rect.w, rect.h) / 2, rect.box.centre
    aside = min(abs(beside[0] - x), abs(beside[1] - y)) + 0.5
    return radius - sqrt(max(0, radius**2 - aside**2)) + 0.05


def _round(box: Box) -> Sequence[Point]:
    angles = (tau * step / _ROTUNDA_CORNERS for step in range(_ROTUNDA_CORNERS))
    x, y = box.centre
    return [(x + box.width / 2 * cos(angle), y + box.height / 2 * sin(angle)) for angle in angles]


def _shape(rect: _Rect) -> Literal["cell", "gallery", "hall", "chamber"]:
    short, long = sorted((rect.w, rect.h))
    return "cell" if long <= 3 else "gallery" if long >= 2.3 * short else "hall" if short >= 5 else "chamber"


def _around(square: Square) -> list[Square]:
    return [(square[0] + STEP[side][0], square[1] + STEP[side][1]) for side in SIDES]


def _middle(square: Square) -> Point:
    return square[0] + 0.5, square[1] + 0.5


def _named(rect: _Rect) -> str:
    return f"the room at x {rect.x}, y {rect.y}"
