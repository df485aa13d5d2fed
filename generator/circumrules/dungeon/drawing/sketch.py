"""The patron's sketch of the first few rooms, drawn with a quill from hearsay. Units are points."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, pairwise
from math import dist, sin
from textwrap import wrap
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.drawing.doodles import Quill, doodle, draw_blot, draw_compass
from circumrules.dungeon.drawing.looks.terrain import hull, scatter
from circumrules.dungeon.plans.families import FAMILIES
from circumrules.dungeon.plans.geometry import Box, edges, heading, is_upright, moved
from circumrules.dungeon.plans.model import OUTSIDE, Exit, Point, RoomPlan
from circumrules.language.wording import Wording
from circumrules.printing import svg
from circumrules.rules.setting.rooms import Plan

_TYPE_SIZES = (13, 12, 11, 10, 9, 8)
# A letter's width and a line's height, as shares of the type size.
_LETTER, _LEADING = 0.47, 1.08
_EDGE = 14
_HALF_PASSAGE = 5.5
_LARGEST_SQUARE = 26


class _Need(NamedTuple):
    """Some ground, in squares, and the least size at which it may be drawn."""

    ground: Box
    size: Point


def draw_sketch(
    rooms: Sequence[RoomPlan],
    labels: Mapping[int, str],
    *,
    width: float,
    height: float,
    words: Wording,
    family: Plan,
) -> str:
    """`rooms` are those that the patron knows. It is `width` by `height` millimetres, and to no scale."""
    sheet = Box(0, 0, width * svg.POINTS_PER_MM, height * svg.POINTS_PER_MM)
    known = {room.number for room in rooms}
    ways = [
        way
        for room in rooms
        for way in room.exits
        if way.door != "secret"
        and (way.to not in known or way.to > room.number)
        # The patron knows of the main entrance only.
        and (way.to != OUTSIDE or room is rooms[0])
    ]
    lines = {room.number: _wrapped(labels.get(room.number, "")) for room in rooms}
    size, place = _fit(rooms, ways, lines, sheet.grown(-_EDGE))
    quill = Quill(Stream("sketch", str(rooms[-1].outline[0]), len(rooms)))
    boxes = [Box.around(map(place, room.outline)) for room in rooms]
    for room in rooms:
        # A label would cross the bends of a winding room.
        quill.wall(hull(map(place, room.outline)))
    walls = quill.markup()
    lettering = []
    for room, box in zip(rooms, boxes, strict=True):
        lettering += _label(lines[room.number], box.centre, size, quill.stream.uniform(-3, 3))
    gaps = []
    for way in ways:
        line = [place(point) for point in (way.at, *way.corridor)]
        if way.to not in known:
            line = [line[0], moved(line[0], way.side, 8)]
            lettering += _beyond(quill, way, line[-1], words)
            boxes.append(Box.centred(moved(line[0], way.side, 22), (60, 50)))
        gaps.append(svg.line([moved(line[0], way.side, -4), *line, moved(line[-1], heading(*line[-2:]), 4)]))
        _passage(quill, line, has_door=way.door in ("door", "locked", "grate"))
        boxes.append(Box.around(line))
    lettering += _ornament(quill, sheet, boxes, family, words)
    rubbed_out = svg.path("".join(gaps), fill="none", stroke="#fff", stroke_width=2 * _HALF_PASSAGE - 1)
    picture = walls + rubbed_out + quill.markup() + "".join(lettering)
    return svg.document(picture, width, height, role="img", aria_label=words.say("map.labels.title"))


def _wrapped(label: str) -> list[str]:
    return wrap(label, max(12, min(16, max(map(len, label.split()), default=0))))


def _fit(
    rooms: Sequence[RoomPlan], ways: Sequence[Exit], lines: Mapping[int, list[str]], frame: Box
) -> tuple[float, Callable[[Point], Point]]:
    """The largest type that fits, and where each point goes once the rooms are stretched to their labels."""
    known = {room.number for room in rooms}
    passages = []
    for way in ways:
        end = way.corridor[-1] if way.to in known else moved(way.at, way.side, 1)
        long = 9 if way.to in known else 48 if way.to == OUTSIDE else 36
        passages.append(_Need(Box.around([way.at, end]), (0, long) if is_upright(way.side) else (long, 0)))
    for size in _TYPE_SIZES:
        needs = [*passages]
        for room in rooms:
            text = lines[room.number]
            # A room with no corners must be larger to hold the same words.
            slack = 1 if len(room.outline) == 4 else 1.3
            wide, tall = max(map(len, text), default=0) * _LETTER * size, len(text) * _LEADING * size
            needs.append(_Need(Box.around(room.outline), (slack * wide + 14, slack * tall + 14)))
        whole = Box.around(corner for need in needs for corner in need.ground.corners)
        even = min(frame.width / whole.width, frame.height / whole.height, _LARGEST_SQUARE)
        (across, fits_across), (down, fits_down) = (_stretch(needs, axis, frame, even) for axis in (0, 1))
        if fits_across and fits_down:
            break
    return size, lambda point: (across(point[0]), down(point[1]))


def _stretch(
    needs: Sequence[_Need], axis: int, frame: Box, even: float
) -> tuple[Callable[[float], float], bool]:
    """One axis of the page as a function of the plan's, and whether every need was met."""
    room = frame[axis + 2] - frame[axis]
    stops = sorted({round(need.ground[end], 2) for need in needs for end in (axis, axis + 2)})
    for square in (1.7 * even * 0.88**step for step in range(30)):
        lengths = [square * (end - start) for start, end in pairwise(stops)]
        for ground, size in sorted(needs, key=lambda need: need.ground[axis + 2] - need.ground[axis]):
            first, last = (stops.index(round(ground[end], 2)) for end in (axis, axis + 2))
            if 0 < (now := sum(lengths[first:last])) < size[axis]:
                lengths[first:last] = [length * size[axis] / now for length in lengths[first:last]]
        if sum(lengths) <= room:
            break
    shrink = min(1, room / sum(lengths))
    start = frame[axis] + (room - shrink * sum(lengths)) / 2
    marks = list(accumulate((shrink * length for length in lengths), initial=start))

    def stretched(at: float) -> float:
        index = min(max(bisect_right(stops, at) - 1, 0), len(lengths) - 1)
        share = (at - stops[index]) / (stops[index + 1] - stops[index])
        return marks[index] + share * (marks[index + 1] - marks[index])

    return stretched, shrink == 1


def _label(lines: Sequence[str], at: Point, size: float, tilt: float) -> list[str]:
    x, y = at
    turn = f"rotate({tilt:.1f} {x:.1f} {y:.1f})"
    return [
        svg.text(
            line,
            (x, y + (row + 0.42 - len(lines) / 2) * _LEADING * size),
            size,
            font_family="Alegreya",
            font_style="italic",
            transform=turn,
        )
        for row, line in enumerate(lines)
    ]


def _passage(quill: Quill, line: Sequence[Point], *, has_door: bool) -> None:
    sides = [heading(*leg) for leg in pairwise(line)]
    for hand in (-_HALF_PASSAGE, _HALF_PASSAGE):
        bends = [
            moved(moved(point, before, 0, hand), after, 0, hand)
            for point, (before, after) in zip(line[1:-1], pairwise(sides), strict=True)
        ]
        quill.twice([moved(line[0], sides[0], -1.5, hand), *bends, moved(line[-1], sides[-1], 1.5, hand)])
    for along in (2.5, 5.5) if has_door else ():
        quill.stroke([moved(line[0], sides[0], along, hand) for hand in (-8, 8)])


def _beyond(quill: Quill, way: Exit, start: Point, words: Wording) -> list[str]:
    """An arrow at the entrance; dots and a question mark on any other way that the patron never took."""
    side = way.side
    if way.to == OUTSIDE:
        tip = moved(start, side, 1)
        quill.twice([moved(start, side, 22, 2), tip])
        quill.twice([moved(tip, side, 8, -5), tip, moved(tip, side, 8, 5)])
        text = words.say("map.labels.way-in")
        lines = [text] if is_upright(side) else wrap(text, 7)
        at = moved(start, side, 31) if is_upright(side) else (moved(start, side, 24)[0], start[1] + 20)
        return _label(lines, at, 12, -4)
    for step in range(3):
        quill.dot(moved(start, side, 3 + 4.5 * step, 1.5 * sin(2 * step)), 1.15 - 0.15 * step)
    return _label(["?"], moved(start, side, 21), 19, quill.stream.uniform(-14, 14))


def _ornament(quill: Quill, sheet: Box, boxes: Sequence[Box], family: Plan, words: Wording) -> list[str]:
    """A worn edge, and in the empty places a compass, a blot and a few doodles of the country."""
    stream = quill.stream
    for start, end in edges(sheet.grown(-4).corners):
        quill.stroke([start, end], shake=2.2)
    places: list[Point] = []
    for at in stream.shuffled(scatter(sheet.grown(-38), [box.grown(32) for box in boxes], 24, stream)):
        if all(dist(at, other) > 74 for other in places):
            places.append(at)
    if not places:
        return []
    compass = max(places, key=lambda at: at[0] - at[1])
    places.remove(compass)
    draw_compass(quill, compass)
    for index, at in enumerate(places[:6]):
        if index == 2:
            draw_blot(quill, at)
        else:
            doodle(quill, at, "masonry" if family == "own" else FAMILIES[family].look, index)
    return _label([words.say("map.labels.north")], (compass[0] + 1, compass[1] - 24), 13, 5)
