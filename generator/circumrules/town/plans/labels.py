"""Phase 7: room for the names, kept clear so that no label covers anything."""

from collections.abc import Iterator, Sequence

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from circumrules.town.plans import shapes
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.model import LABEL_ROOM, Label, LabelKind
from circumrules.town.plans.skeleton import Skeleton
from circumrules.town.plans.slobodas import Sloboda
from circumrules.town.plans.streets import HIGHWAY


def label_kremlin(ground: Ground, bailey: Polygon) -> Label:
    """A little below the middle, which leaves room for the cathedral above."""
    centre = shapes.vertices(shapely.maximum_inscribed_circle(bailey, ground.unit))[0]
    return _label("quarters", "kremlin", ground.claim(LABEL_ROOM["quarters"], centre + 26j * ground.unit))


def label_town(
    ground: Ground, town: Skeleton, crafts: Sequence[str], destinations: Sequence[str], rivers: Sequence[str]
) -> Iterator[Label]:
    yield _label("quarters", "torg", shapes.middle(town.citadel.torg))
    yield _label_podol(ground, town)
    for destination, highway in zip(destinations, town.roads.highways, strict=False):
        yield from _label_road(ground, destination, highway, town.settled)
    for craft, sloboda in zip(crafts, town.slobodas, strict=False):
        yield _label_sloboda(ground, craft, sloboda, town)
    open_water = town.valley.water.difference(town.paving.buffer(8 * ground.unit, quad_segs=1))
    for river, course in zip(rivers, town.valley.courses, strict=False):
        yield from _label_river(ground, river, course, open_water)


def label_room(ground: Ground, label: Label) -> Polygon:
    return ground.room(complex(*label.at), LABEL_ROOM[label.kind], shapes.towards(label.angle))


def _label_podol(ground: Ground, town: Skeleton) -> Label:
    """In the roomiest block near the hill, where it costs the fewest houses."""
    land = (
        town.roads.settled.intersection(town.valley.home_bank).difference(town.paving).difference(town.barred)
    )
    circles = shapely.maximum_inscribed_circle(shapes.polygons_in(land), 3 * ground.unit)
    ranked = sorted(circles, key=lambda radius: town.citadel.torg.distance(radius) / 10 - radius.length)
    centres = [shapes.vertices(radius)[0] for radius in ranked]
    nearby = (at for centre in centres for at in shapes.spiral(centre, 5 * ground.unit, 14 * ground.unit))
    return _label("quarters", "podol", ground.claim(LABEL_ROOM["quarters"], centres[0], nearby))


def _label_sloboda(ground: Ground, craft: str, sloboda: Sloboda, town: Skeleton) -> Label:
    """In the fields, as close to the sloboda's own yards as there is room."""
    size = LABEL_ROOM["slobodas"]

    def suits(at: complex) -> bool:
        if shapely.contains_xy(town.settled, at.real, at.imag):
            return False
        room = ground.room(at, size)
        return (
            not town.settled.intersects(room)
            and not town.valley.water.intersects(shapes.line([at, sloboda.centre]))
            and min(town.slobodas, key=lambda other: other.land.distance(room)) is sloboda
        )

    spots = shapes.spiral(sloboda.centre, 12 * ground.unit, 190 * ground.unit)
    return _label("slobodas", craft, ground.claim(size, sloboda.centre, filter(suits, spots)))


def _label_road(
    ground: Ground, destination: str, highway: LineString, settled: BaseGeometry
) -> Iterator[Label]:
    """Beside the highway as it leaves the map; a road with no room there goes unnamed."""
    length, height = LABEL_ROOM["roads"]
    aside = HIGHWAY / 2 + (height / 2 + 5) * ground.unit
    spots = []
    for back in range(length // 2, 200, 8):
        at, direction = shapes.along(highway, highway.length - back * ground.unit, length / 2 * ground.unit)
        for side in (-1j, 1j):
            spot = at + _upright(direction) * side * aside
            if ground.is_clear(room := ground.room(spot, (length, height), direction)):
                spots.append((room, spot, direction))
    if spots:
        room, spot, direction = min(spots, key=lambda option: settled.intersects(option[0]))
        ground.take(room)
        yield _label("roads", destination, spot, direction)


def _label_river(ground: Ground, name: str, course: LineString, open_water: BaseGeometry) -> Iterator[Label]:
    """In midstream, on a reach that is level and near the town."""
    afloat = open_water.intersection(ground.frame.buffer(-20 * ground.unit))
    stride = 20 * ground.unit
    reaches = [
        shapes.along(course, step * stride, 30 * ground.unit) for step in range(int(course.length / stride))
    ]
    reaches.sort(key=lambda reach: abs(reach[1].imag) + abs(reach[0] - ground.centre) / (900 * ground.unit))
    for at, direction in reaches:
        if afloat.contains(ground.room(at, LABEL_ROOM["rivers"], direction)):
            yield _label("rivers", name, at, direction)
            return


def _upright(direction: complex) -> complex:
    return direction if direction.real >= 0 else -direction


def _label(kind: LabelKind, name: str, at: complex, direction: complex = 1) -> Label:
    return Label(kind=kind, id=name, at=shapes.point(at), angle=round(shapes.bearing(_upright(direction))))
