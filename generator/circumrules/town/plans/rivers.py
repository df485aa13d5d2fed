"""Phase 1: the river, perhaps a tributary, and the spur between them where the fortress will stand."""

import math
from dataclasses import dataclass

import shapely
from shapely import LineString, Polygon

from circumrules.dice import Stream
from circumrules.rules.setting.town import Growth
from circumrules.town.plans import shapes
from circumrules.town.plans.ground import Ground

# Widths in map units: each river has to hold its name.
_RIVER, _TRIBUTARY = (44, 58), (27, 31)


@dataclass(frozen=True)
class Valley:
    """The rivers and the hill's site. `inland` points away from the water, and `shores` to each river."""

    summit: complex
    inland: complex
    shores: tuple[complex, ...]
    courses: tuple[LineString, ...]
    water: Polygon
    home_bank: Polygon


def lay_out_rivers(ground: Ground, growth: Growth, stream: Stream) -> Valley:
    shore = shapes.towards(stream.uniform(0, 360))
    shores = [shore]
    if stream.chance(growth.confluence):
        shores.append(shore * shapes.towards(stream.choice((-1, 1)) * stream.uniform(100, 118)))
    inland = -shapes.heading(sum(shores))
    summit = ground.centre - inland * ground.unit * stream.uniform(85, 115) * (1.55 if len(shores) > 1 else 1)
    wrap = stream.uniform(-0.25, 0.5) if len(shores) == 1 else stream.uniform(-0.1, 0.08)
    courses: list[LineString] = []
    beds = []
    for direction, widths in zip(shores, (_RIVER, _TRIBUTARY), strict=False):
        width = stream.uniform(*widths) * ground.unit
        abreast = summit + direction * (growth.kremlin * 1.12 + 80 + width / 2)
        course = _meander(abreast, direction, wrap, ground.unit, stream)
        if courses:
            reaches = shapes.lines_in(course.difference(courses[0]))
            course = min(reaches, key=shapes.dot(abreast).distance)
        courses.append(course)
        beds.append(_bed(course, width, stream))
    # Swelling and shrinking the water rounds off the spit where two rivers meet.
    joined = shapely.union_all(beds).buffer(14 * ground.unit).buffer(-14 * ground.unit)
    sheet = ground.frame.buffer(30 * ground.unit, join_style="mitre")
    water = shapes.smoothed(joined.intersection(sheet), ground.unit / 3)
    banks = shapes.polygons_in(ground.frame.difference(water))
    home_bank = min(banks, key=shapes.dot(summit).distance)
    return Valley(summit, inland, tuple(shores), tuple(courses), water, home_bank)


def _meander(abreast: complex, shore: complex, wrap: float, unit: float, stream: Stream) -> LineString:
    """Nearly straight under the hill, and freer the farther it is from the town."""
    swing, length, phase = stream.uniform(30, 62), stream.uniform(75, 120), stream.uniform(0, math.tau)

    def aside(run: float) -> float:
        freedom = 1 - math.exp(-((run / 260) ** 2))
        return swing * freedom * math.sin(run / length + phase) - wrap * (math.hypot(run, 170) - 170)

    return shapes.line(abreast + shore * unit * complex(aside(run), run) for run in range(-1100, 1101, 20))


def _bed(course: LineString, width: float, stream: Stream) -> Polygon:
    phases = stream.uniform(0, math.tau), stream.uniform(0, math.tau)
    stops = shapes.vertices(course)
    banks: tuple[list[complex], list[complex]] = ([], [])
    for index, here in enumerate(stops):
        across = 1j * shapes.heading(stops[min(index + 1, len(stops) - 1)] - stops[max(index - 1, 0)])
        for bank, side, phase in zip(banks, (1, -1), phases, strict=True):
            bank.append(here + across * side * width / 2 * (1 + 0.16 * math.sin(index / 2.7 + phase)))
    return shapes.largest(shapes.polygon(banks[0] + banks[1][::-1]).buffer(0))
