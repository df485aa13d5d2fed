"""Phase 8: the cathedral and parish churches, trading rows, boats, windmills and the compass."""

from collections.abc import Iterator, Sequence

import shapely
from shapely import Polygon

from circumrules.dice import Stream
from circumrules.town.plans import shapes
from circumrules.town.plans.coordinates import Rectangle
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.kremlin import Citadel
from circumrules.town.plans.labels import label_room
from circumrules.town.plans.model import LABEL_ROOM, LANDMARK_ROOM, Label, Landmark, LandmarkKind
from circumrules.town.plans.plots import HousePlot
from circumrules.town.plans.skeleton import Skeleton


def landmark_room(ground: Ground, landmark: Landmark) -> Polygon:
    return ground.room(complex(*landmark.at), LANDMARK_ROOM[landmark.kind])


def place_cathedral(ground: Ground, kremlin_name: Label) -> Landmark:
    above = (LABEL_ROOM["quarters"][1] + LANDMARK_ROOM["cathedral"][1]) / 2 + 1
    return _place(ground, "cathedral", complex(*kremlin_name.at) - above * ground.unit * 1j)


def place_outskirts(ground: Ground, town: Skeleton, monastery: bool, stream: Stream) -> Iterator[Landmark]:
    corners = shapes.vertices(ground.frame.buffer(-72 * ground.unit, join_style="mitre"))
    busy = shapely.GeometryCollection([town.settled, town.paving, town.valley.water])
    yield _place(ground, "compass", max(corners, key=lambda corner: busy.distance(shapes.dot(corner))))
    if monastery:
        yield _place(ground, "monastery", _open_country(ground, town, 82, stream))
    knoll = _open_country(ground, town, 50, stream)
    for _ in range(stream.between(1, 3)):
        yield _place(ground, "windmill", knoll)


def parish_churches(
    ground: Ground, town: Skeleton, plots: Sequence[HousePlot], count: int, stream: Stream
) -> Iterator[Landmark]:
    """One by the torg and one in each sloboda, then each where the people have farthest to walk."""
    first = [shapes.middle(town.citadel.torg), *(sloboda.centre for sloboda in town.slobodas)]
    parishland = town.settled.buffer(-60, quad_segs=1).difference(town.citadel.foot)
    shapely.prepare(parishland)
    parishes = [town.valley.summit]
    for index in range(count):
        if index < len(first):
            spot = first[index]
        else:
            candidates = [stream.choice(plots) for _ in range(12)]
            plot = max(candidates, key=lambda plot: min(abs(plot.at - parish) for parish in parishes))
            spot = plot.at + plot.back * 10 * ground.unit
        around = shapes.spiral(spot, 6 * ground.unit, 150 * ground.unit)
        in_town = (at for at in around if shapely.contains_xy(parishland, at.real, at.imag))
        church = Landmark(
            kind="church", at=shapes.point(ground.claim(LANDMARK_ROOM["church"], spot, in_town))
        )
        parishes.append(complex(*church.at))
        yield church


def trading_rows(ground: Ground, citadel: Citadel, labels: Sequence[Label]) -> tuple[Rectangle, ...]:
    """Stalls in rows on either side of the way up to the main gate."""
    unit, facing, centre = ground.unit, citadel.gates[0].out, shapes.middle(citadel.torg)
    floor = citadel.torg.buffer(-8 * unit).difference(citadel.foot.buffer(45))
    floor = floor.difference(shapely.union_all([label_room(ground, label) for label in labels]))
    stalls = [
        shapes.box(
            centre + facing * unit * complex(row * 13, side * (12 + stall * 7)), facing, 7 * unit, 7 * unit
        )
        for row in range(-4, 5)
        for side in (1, -1)
        for stall in range(9)
    ]
    return tuple(stall for stall in stalls if floor.contains(shapes.footprint(stall)))


def place_boats(
    ground: Ground, town: Skeleton, labels: Sequence[Label], stream: Stream
) -> Iterator[Landmark]:
    names = [label_room(ground, label) for label in labels if label.kind == "rivers"]
    in_the_way = shapely.union_all([*names, *map(shapes.footprint, town.roads.bridges)]).buffer(
        15 * ground.unit
    )
    river = town.valley.water.intersection(ground.frame.buffer(-20 * ground.unit)).difference(in_the_way)
    midstream = shapes.vertices(town.valley.courses[0])
    afloat = [spot for spot in midstream if river.contains(ground.room(spot, LANDMARK_ROOM["boat"]))]
    for spot in afloat[stream.between(1, 6) :: stream.between(11, 16)]:
        yield Landmark(kind="boat", at=shapes.point(spot))


def _place(ground: Ground, kind: LandmarkKind, near: complex) -> Landmark:
    return Landmark(kind=kind, at=shapes.point(ground.claim(LANDMARK_ROOM[kind], near)))


def _open_country(ground: Ground, town: Skeleton, gap: float, stream: Stream) -> complex:
    """A spot `gap` map units from the last yard and clear of everything, or else the best there is."""
    inner = ground.frame.buffer(-gap * ground.unit)
    ring = town.settled.buffer(gap * ground.unit, quad_segs=3).boundary.segmentize(30 * ground.unit)
    spots = stream.shuffled(shapes.vertices(ring.intersection(inner))) or shapes.vertices(inner)
    radius = gap * ground.unit * 0.8
    clear = (spot for spot in spots if ground.is_clear(shapes.dot(spot).buffer(radius, quad_segs=2)))
    return next(clear, spots[0])
