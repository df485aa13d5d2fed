"""Between shapely, the plan's whole feet, and complex numbers, which serve as vectors."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from circumrules.dice import Stream
from circumrules.town.plans.coordinates import Point, Rectangle


def towards(degrees: float) -> complex:
    """The unit vector at a bearing."""
    return cmath.rect(1, math.radians(degrees))


def bearing(vector: complex) -> float:
    return math.degrees(cmath.phase(vector))


def turn(one: complex, other: complex) -> float:
    """The angle between two directions, from 0 to 180."""
    return abs(bearing(one * other.conjugate()))


def heading(vector: complex) -> complex:
    """The unit vector in the same direction."""
    return vector / abs(vector) if vector else 1 + 0j


def point(at: complex) -> Point:
    return round(at.real), round(at.imag)


def dot(at: complex) -> shapely.Point:
    return shapely.Point(at.real, at.imag)


def line(corners: Iterable[complex]) -> LineString:
    return LineString([(corner.real, corner.imag) for corner in corners])


def polygon(corners: Iterable[complex]) -> Polygon:
    # This is three times as quick as the constructor, and a map asks for thousands.
    return shapely.polygons([(corner.real, corner.imag) for corner in corners])


def vertices(shape: BaseGeometry) -> list[complex]:
    """A line's points in order, or a polygon's corners once each."""
    if isinstance(shape, Polygon):
        return vertices(shape.exterior)[:-1]
    return [complex(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def points(shape: BaseGeometry) -> tuple[Point, ...]:
    return tuple(map(point, vertices(shape)))


def middle(shape: BaseGeometry) -> complex:
    return vertices(shape.centroid)[0]


def nearest(shape: BaseGeometry, to: complex) -> complex:
    return vertices(shapely.shortest_line(shape, dot(to)))[0]


def along(course: LineString, distance: float, reach: float = 10) -> tuple[complex, complex]:
    """The point so far along a line, and the line's direction within `reach` of it."""
    stops = [max(distance - reach, 0), max(distance, 0), distance + reach]
    before, here, after = (complex(*xy) for xy in shapely.get_coordinates(course.interpolate(stops)).tolist())
    return here, heading(after - before)


def box(at: complex, direction: complex, length: float, width: float) -> Rectangle:
    return Rectangle(*point(at), round(bearing(direction)) % 180, round(length), round(width))


def corners(building: Rectangle, margin: float = 0) -> list[complex]:
    centre, direction = complex(building.x, building.y), towards(building.angle)
    x, y = building.length / 2 + margin, building.width / 2 + margin
    offsets = (complex(-x, -y), complex(x, -y), complex(x, y), complex(-x, y))
    return [centre + direction * offset for offset in offsets]


def footprint(building: Rectangle, margin: float = 0) -> Polygon:
    return polygon(corners(building, margin))


def footprints(buildings: Sequence[Rectangle], margin: float = 0) -> list[Polygon]:
    """Many at once, which is far quicker than one by one."""
    return list(shapely.polygons([[(c.real, c.imag) for c in corners(each, margin)] for each in buildings]))


def lines_in(shape: BaseGeometry) -> list[LineString]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, LineString) and part.length]


def polygons_in(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and part.area]


def largest(shape: BaseGeometry) -> Polygon:
    return max(polygons_in(shape), key=lambda part: part.area)


def smoothed(area: BaseGeometry, tolerance: float) -> Polygon:
    """The largest part of an area, without holes, and with fewer corners."""
    return largest(Polygon(largest(area).exterior).simplify(tolerance))


def spiral(centre: complex, spacing: float, reach: float) -> Iterator[complex]:
    """Evenly spread points, ever farther from the centre, like the seeds of a sunflower."""
    for seed in range(int((reach / spacing) ** 2 * math.pi)):
        yield centre + cmath.rect(spacing * math.sqrt(seed / math.pi), seed * math.pi * (3 - math.sqrt(5)))


def scatter(land: BaseGeometry, gap: float, density: float, stream: Stream) -> Iterator[Point]:
    """Points on the land in loose, staggered rows; `density` is the share of them that are kept."""
    if land.is_empty:
        return
    shapely.prepare(land)
    west, north, east, south = land.bounds
    for row in range(int((south - north) / gap) + 1):
        for column in range(int((east - west) / gap) + 1):
            x = west + gap * (column + row % 2 / 2 + stream.uniform(-0.25, 0.25))
            y = north + gap * (row + stream.uniform(-0.25, 0.25))
            if stream.chance(density) and shapely.contains_xy(land, x, y):
                yield round(x), round(y)
