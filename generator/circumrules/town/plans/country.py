"""Phase 11: ploughland near the town, water meadows by the river and woods beyond."""

from collections.abc import Iterator

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from circumrules.dice import Stream
from circumrules.town.plans import shapes
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.model import Country, Ploughland, Yards
from circumrules.town.plans.skeleton import Skeleton

# In map units.
_FIELD, _TREE_GAP, _TUFT_GAP = 88, 18, 29


def lay_out_country(ground: Ground, skeleton: Skeleton, yards: Yards, stream: Stream) -> Country:
    unit, water = ground.unit, skeleton.valley.water
    # Only the yards on the edge of town can reach past the settled land.
    fenced = [Polygon(fence) for fence in yards.fences]
    outlying = [yard.convex_hull for yard in fenced if not skeleton.settled.contains(yard)]
    town = shapely.union_all([skeleton.settled, *outlying]).simplify(unit)
    busy = shapely.union_all([town, *ground.taken]).simplify(unit).buffer(5 * unit, quad_segs=2)
    free = ground.frame.difference(busy)
    meadow = water.buffer(42 * unit, quad_segs=3)
    forest = _forest(ground, town, stream)
    arable = free.difference(meadow).difference(forest)
    wood = free.intersection(forest).buffer(-7 * unit)
    grass = free.intersection(meadow).difference(forest).buffer(-5 * unit)
    trees = list(shapes.scatter(wood, _TREE_GAP * unit, 0.88, stream))
    firs = [tree for tree in trees if stream.chance(0.72)]
    return Country(
        fields=tuple(_fields(ground, arable, stream)),
        firs=tuple(firs),
        birches=tuple(tree for tree in trees if tree not in firs),
        meadows=tuple(shapes.scatter(grass, _TUFT_GAP * unit, 0.7, stream)),
    )


def _forest(ground: Ground, town: BaseGeometry, stream: Stream) -> BaseGeometry:
    """Clumps that reach in from the edge of the map, wherever the town is farthest."""
    edge = shapes.vertices(ground.frame.exterior.segmentize(120 * ground.unit))
    wild = sorted(edge, key=lambda at: -town.distance(shapes.dot(at)) * stream.uniform(0.4, 1))[:11]
    clumps = [shapes.dot(at).buffer(stream.uniform(85, 170) * ground.unit, quad_segs=4) for at in wild]
    return shapely.union_all(clumps).difference(town.buffer(22 * ground.unit, quad_segs=2))


def _fields(ground: Ground, arable: BaseGeometry, stream: Stream) -> Iterator[Ploughland]:
    """Rows of rough rectangles, like brickwork, cut to the land that is free."""
    side, grain = _FIELD * ground.unit, shapes.towards(stream.uniform(0, 90))
    reach = range(-9, 10)
    posts = {
        (x, y): ground.centre
        + grain * side * complex(x + stream.uniform(-0.22, 0.22), (y + stream.uniform(-0.22, 0.22)) * 0.92)
        for x in reach
        for y in reach
    }
    shapely.prepare(arable)
    for x in reach[:-1]:
        for y in reach[:-1]:
            corners = [posts[x, y], posts[x + 1, y], posts[x + 1, y + 1], posts[x, y + 1]]
            plot = shapes.polygon(corners)
            if arable.intersects(plot) and stream.chance(0.72):
                furrows = round(shapes.bearing(corners[stream.choice((1, 3))] - corners[0]))
                for field in _trimmed(plot.intersection(arable), ground.unit):
                    yield Ploughland(outline=shapes.points(field), furrows=furrows)


def _trimmed(land: BaseGeometry, unit: float) -> list[Polygon]:
    """Without slivers, and with a balk left all round."""
    fields = (
        land.buffer(-13 * unit, join_style="mitre")
        .simplify(2 * unit)
        .buffer(10 * unit, join_style="mitre", mitre_limit=1.5)
    )
    return [field for field in shapes.polygons_in(fields.intersection(land)) if field.area > 1300 * unit**2]
