"""Small pictures of the symbols that a map uses. Their names are the wording `map.legend.<id>`."""

from collections.abc import Sequence
from typing import get_args

from circumrules.dungeon.drawing.doors import DOOR_AT, DoorSymbol, draw_door, draw_entrance, symbol_of
from circumrules.dungeon.drawing.floors import corridors, shown_fixtures
from circumrules.dungeon.drawing.furniture import draw_fixture
from circumrules.dungeon.drawing.looks import look_of
from circumrules.dungeon.drawing.marks import NO_MARKS, Mark, Marks, draw_marks, shown_marks
from circumrules.dungeon.drawing.pen import Ink, Pen
from circumrules.dungeon.plans.habits import HABITS
from circumrules.dungeon.plans.model import OUTSIDE, Exit, Fixture, RoomPlan
from circumrules.printing import svg
from circumrules.rules.setting.rooms import Plan

# Millimetres, and the squares that they show.
_WIDTH, _HEIGHT, _SQUARE = 6.6, 5.0, 3.5


def legend(
    rooms: Sequence[RoomPlan], *, players: bool, family: Plan = "temple", marks: Marks = NO_MARKS
) -> list[tuple[str, str]]:
    ways = [
        (room.number, way) for room in rooms for way in room.exits if not (players and way.door == "secret")
    ]
    if rooms[0].tracing:
        ways = [
            (room.number, way) for room, way, *_ in corridors(rooms) if not (players and way.door == "secret")
        ]
    doors = {symbol_of(way, number, players=players) for number, way in ways}
    kinds = {fixture.kind for room in rooms for fixture in shown_fixtures(room, players=players)}
    inks = [("entrance", _entrance())] if any(way.to == OUTSIDE for _, way in ways) else []
    inks += [(symbol, _door(symbol)) for symbol in get_args(DoorSymbol) if symbol in doors]
    if not rooms[0].is_to_scale:
        # A diagram does not know which way its stairs go.
        inks = list({"stairs" if name.startswith("stairs") else name: ink for name, ink in inks}.items())
    inks += [("columns", _columns())] if "columns" in kinds else []
    for kind, (across, deep, *_) in HABITS.items():
        if kind in kinds:
            shrink = min(1.7 / max(across, deep), 1.15 / min(across, deep), 1.3)
            size = max(across, deep) * shrink, min(across, deep) * shrink
            fixture = Fixture(
                kind=kind, spot="centre", at=(0, 0), size=size, facing="south" if across >= deep else "east"
            )
            draw_fixture(ink := Ink(), fixture)
            inks.append((kind, ink))
    inks += [(name, sample()) for name, sample in look_of(rooms, family).legend(rooms)]
    shown = {mark for room in rooms for mark in shown_marks(marks.get(room.number, ()))}
    marked = [mark for mark in get_args(Mark) if mark in shown and not players]
    return [(name, _picture(ink)) for name, ink in inks] + [(mark, _mark(mark)) for mark in marked]


def _mark(mark: Mark) -> str:
    middle = _WIDTH / 2 * svg.POINTS_PER_MM, _HEIGHT / 2 * svg.POINTS_PER_MM
    return svg.document(draw_marks([(mark, middle)], 12), _WIDTH, _HEIGHT, aria_hidden="true")


def _picture(ink: Ink) -> str:
    x, y, scale = (length * svg.POINTS_PER_MM for length in (_WIDTH / 2, _HEIGHT / 2, _SQUARE))
    placing = f"translate({x:.2f} {y:.2f}) scale({scale:.2f})"
    marks = svg.element("g", ink.markup(0.045), transform=placing, stroke_linejoin="round")
    return svg.document(marks, _WIDTH, _HEIGHT, aria_hidden="true")


def _eastward(start: float, end: float) -> Exit:
    return Exit(to=OUTSIDE, door="open", side="east", at=(start, 0), corridor=((end, 0),))


def _entrance() -> Ink:
    draw_entrance(ink := Ink(), _eastward(-1, -0.75))
    return ink


def _door(symbol: DoorSymbol) -> Ink:
    ink = Ink()
    start = -0.5 if symbol == "secret" else -0.85 if symbol.startswith("stairs") else -DOOR_AT
    draw_door(ink, _eastward(start, 0.85), symbol)
    pen = Pen(ink, (0, 0), "south")
    for side in (-1, 1):
        if symbol == "secret":
            pen.box("black", 0.36 * side, -0.64, 0.5 * side, 0.64)
        else:
            pen.box("black", -0.85, 0.5 * side, 0.85, 0.64 * side)
    return ink


def _columns() -> Ink:
    posts = tuple((x, y) for x in (-0.6, 0, 0.6) for y in (-0.35, 0.35))
    draw_fixture(
        ink := Ink(), Fixture(kind="columns", spot="centre", at=(0, 0), size=(0.38, 0.38), posts=posts)
    )
    return ink
