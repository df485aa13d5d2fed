"""A level fitted to its box on the page, with its numbers, scale and north."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from circumrules.dungeon.drawing.doors import arrow_place
from circumrules.dungeon.drawing.floors import corridors
from circumrules.dungeon.drawing.looks import look_of
from circumrules.dungeon.drawing.looks.look import Look
from circumrules.dungeon.drawing.margin import FOOT, LABEL_SIZE, north_and_scale
from circumrules.dungeon.drawing.marks import NO_MARKS, Mark, Marks, arrange_marks, draw_marks, shown_marks
from circumrules.dungeon.drawing.plan import draw_plan
from circumrules.dungeon.plans.floor import covered, number_place
from circumrules.dungeon.plans.geometry import Box, is_upright, moved
from circumrules.dungeon.plans.model import OUTSIDE, Point, RoomPlan
from circumrules.language.wording import Wording
from circumrules.printing import svg
from circumrules.rules.setting.rooms import Plan

# In points: the largest that a square is drawn, and the sizes of room numbers and marks.
_LARGEST_SQUARE = 32
_NUMBER_SIZES = (8.2, 14)
_ICON_SIZES = (8, 13)


class _Note(NamedTuple):
    lines: tuple[str, ...]
    box: Box


def draw_level(
    rooms: Sequence[RoomPlan],
    *,
    players: bool,
    width: float,
    height: float,
    words: Wording,
    family: Plan = "temple",
    marks: Marks = NO_MARKS,
) -> str:
    """One level's rooms as an SVG `width` by `height` millimetres."""
    across, down = width * svg.POINTS_PER_MM, height * svg.POINTS_PER_MM - FOOT
    look = look_of(rooms, family)
    scale = float(_LARGEST_SQUARE)
    # Lettering keeps its size as the map shrinks, so the room that it needs is found by trying.
    for _ in range(4):
        notes = _stair_notes(rooms, words, players, scale)
        box = Box.around(
            [*extent(rooms, look).corners, *(corner for note in notes for corner in note.box.corners)]
        )
        scale = min(across / box.width, down / box.height, _LARGEST_SQUARE)
    dx, dy = across / 2 - box.centre[0] * scale, down / 2 - box.centre[1] * scale

    def on_page(point: Point) -> Point:
        return dx + point[0] * scale, dy + point[1] * scale

    bare = [note.box for note in notes]
    plan = draw_plan(rooms, look, players=players, square=scale / svg.POINTS_PER_MM, bare=bare)
    parts = [svg.element("g", plan, transform=f"translate({dx:.2f} {dy:.2f}) scale({scale:.4f})")]
    if not players:
        size = round(min(max(0.66 * scale, _NUMBER_SIZES[0]), _NUMBER_SIZES[1]), 1)
        icon = min(max(0.72 * scale, _ICON_SIZES[0]), _ICON_SIZES[1])
        badges: list[tuple[Mark, Point]] = []
        for room in rooms:
            own = shown_marks(marks.get(room.number, ()))
            number = (0.5 * len(str(room.number)) + 0.2) * size / scale, 0.9 * size / scale
            at, *places = arrange_marks(room, number, len(own), icon / scale) if own else [_number_at(room)]
            parts.append(_number(room, on_page(at), size, _rough(map(on_page, room.outline))))
            badges += zip(own, map(on_page, places), strict=True)
        parts.append(draw_marks(badges, icon))
    for lines, note in notes:
        x, y = on_page(note.centre)
        for row, line in enumerate(lines):
            parts.append(svg.text(line, (x, y + (row + 0.5 - len(lines) / 2) * LABEL_SIZE * 1.1), LABEL_SIZE))
    (left, _), (right, bottom) = on_page(box.corners[0]), on_page(box.corners[2])
    parts.append(north_and_scale(left, right, bottom, scale, words))
    return svg.document("".join(parts), width, height, role="img", aria_label=words.say("map.labels.title"))


def extent(rooms: Sequence[RoomPlan], look: Look) -> Box:
    """The squares that the picture covers, hatching and arrows included. Secret ways lie between rooms."""
    ways = [way for room in rooms for way in room.exits if way.door != "secret"]
    ways += [each.way for each in corridors(rooms)] if rooms[0].tracing else []
    walls = Box.around([*(at for room in rooms for at in room.outline), *(way.corridor[-1] for way in ways)])
    arrows = [Box.centred(arrow_place(way), (1, 1)) for way in ways if way.to == OUTSIDE]
    return Box.around(corner for box in (walls.grown(look.margin), *arrows) for corner in box.corners)


def _number_at(room: RoomPlan) -> Point:
    taken = covered(room.fixtures)
    places = (number_place(room, taken, margin) for margin in (0.2, 0.08, 0))
    return next((place for place in places if place), Box.around(room.outline).centre)


def _number(room: RoomPlan, at: Point, size: float, outline: str) -> str:
    """The grid is rubbed out behind it."""
    digits = len(str(room.number))
    wide, tall = (0.5 * digits + 0.1) * size, 0.8 * size
    patch = svg.path(svg.rectangle(at[0] - wide / 2, at[1] - tall / 2, wide, tall), fill="#fff")
    link = svg.leading_to(f"room-{room.number}", outline)
    return patch + svg.text(str(room.number), at, size, font_weight="bold", **link)


def _rough(outline: Iterable[Point]) -> str:
    """Near enough for a finger. A cave's exact outline would add kilobytes."""
    return svg.polygon(dict.fromkeys((2 * round(x / 2), 2 * round(y / 2)) for x, y in outline))


def _stair_notes(rooms: Sequence[RoomPlan], words: Wording, players: bool, scale: float) -> list[_Note]:
    notes = []
    for room in rooms:
        for way in room.exits:
            if way.door != "stairs" or room.own:
                continue
            key = f"map.labels.{'down' if way.to > room.number else 'up'}"
            note = words.say(key) if players else words.say(f"{key}-to", room=way.to)
            lines = (note,) if is_upright(way.side) else tuple(note.split(" ", 1))
            size = max(map(len, lines)) * 0.5 * LABEL_SIZE / scale, len(lines) * 1.2 * LABEL_SIZE / scale
            at = moved(way.corridor[-1], way.side, 0.35 + size[is_upright(way.side)] / 2)
            notes.append(_Note(lines, Box.centred(at, size)))
    return notes
