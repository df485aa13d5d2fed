"""What must hold of every town's map, measured on the saved figures alone."""

from functools import cache
from itertools import combinations
from statistics import mean

import pytest
import shapely
from shapely import LineString, Point, Polygon, affinity

from circumrules.loading.content import load_content
from circumrules.rules.setting.town import SIZES
from circumrules.town.generate import roll_town
from circumrules.town.plans.model import LABEL_ROOM, LANDMARK_ROOM, MARK_RADIUS, UNITS_DOWN

SEEDS = {"small": 10, "middling": 8, "large": 5}
TOWNS = [(size, seed) for size in SIZES for seed in range(SEEDS[size])]
# The save holds whole feet.
ROUNDING = 1.5


def rectangle(x, y, angle, length, width):
    upright = shapely.box(x - length / 2, y - width / 2, x + length / 2, y + width / 2)
    return affinity.rotate(upright, angle, origin=(x, y))


class Survey:
    def __init__(self, town):
        self.town, self.plan = town, town.plan
        plan, unit = town.plan, town.plan.unit
        self.frame = shapely.box(0, 0, plan.span, UNITS_DOWN * unit)
        self.water = Polygon(plan.water)
        self.bailey = Polygon(plan.kremlin.line)
        self.streets = shapely.union_all([LineString(s.line).buffer(s.width / 2) for s in plan.streets])
        self.paving = self.streets.union(Polygon(plan.torg).buffer(0))
        self.walls = [LineString(wall.line) for wall in (plan.kremlin, plan.ostrog) if wall]
        keyed = [box for site in plan.sites for box in site.buildings]
        self.keyed = [rectangle(*box) for box in keyed]
        self.buildings = [rectangle(*box) for box in (*plan.yards.houses, *plan.yards.sheds)]
        self.symbols = [
            rectangle(*mark.at, 0, *(side * unit for side in LANDMARK_ROOM[mark.kind]))
            for mark in plan.landmarks
            if mark.kind != "boat"
        ]
        self.labels = {
            label: rectangle(*label.at, label.angle, *(side * unit for side in LABEL_ROOM[label.kind]))
            for label in plan.labels
        }
        self.marks = [Point(each.mark).buffer(MARK_RADIUS * unit) for each in (*plan.sites, *plan.gates)]
        self.standing = self.buildings + self.keyed + self.symbols


@cache
def survey(size, seed):
    return Survey(roll_town(load_content().book, str(seed), size))


@pytest.fixture(params=TOWNS, ids=lambda town: f"{town[0]}-{town[1]}")
def town(request):
    return survey(*request.param)


def covered(things, area):
    inner = area.buffer(-ROUNDING)
    shapely.prepare(inner)
    return [thing.centroid.wkt for thing in things if inner.intersects(thing)]


def test_nothing_stands_in_a_river_or_on_a_road(town):
    country = town.plan.country
    trees = [Point(tree) for tree in (*country.firs, *country.birches, *town.plan.yards.orchards)]
    tilled = [Polygon(field.outline) for field in country.fields]
    tilled += [rectangle(*garden) for garden in town.plan.yards.gardens]
    everything = town.standing + trees + tilled + town.marks
    assert not covered([*everything, *town.walls], town.water)
    assert not covered(everything, town.paving)


def test_nothing_stands_on_anything_else(town):
    things = shapely.buffer(town.standing[len(town.buildings) :], -ROUNDING, join_style="mitre").tolist()
    whole_houses = shapely.get_parts(shapely.union_all(things[: len(town.keyed)])).tolist()
    things = town.buildings + whole_houses + things[len(town.keyed) :]
    one, other = shapely.STRtree(things).query(things, predicate="intersects")
    assert (one == other).all()
    assert not covered(town.standing, shapely.union_all(town.walls).buffer(10))


def test_everything_is_on_the_map(town):
    assert town.frame.contains(
        shapely.GeometryCollection([*town.standing, *town.marks, *town.labels.values()])
    )


def test_lettering_covers_nothing(town):
    lettering = [*town.labels.values(), *town.marks]
    stalls = [rectangle(*stall) for stall in town.plan.stalls]
    assert not covered([*town.standing, *town.walls, *stalls], shapely.union_all(lettering))
    assert not any(a.buffer(-ROUNDING).intersects(b) for a, b in combinations(lettering, 2))
    assert not covered([room for label, room in town.labels.items() if label.id != "torg"], town.streets)


def test_names_are_where_they_belong(town):
    rooms = {label.id: room for label, room in town.labels.items()}
    assert town.bailey.contains(rooms["kremlin"])
    assert Polygon(town.plan.torg).contains(rooms["torg"].centroid)
    assert not Polygon(town.plan.hill.foot).intersects(rooms["podol"].centroid)
    assert town.water.buffer(ROUNDING).contains(rooms[town.town.scenery.rivers[0]])
    assert "smiths" in rooms


def test_a_street_crosses_water_only_by_a_bridge(town):
    bridges = shapely.union_all([rectangle(*bridge) for bridge in town.plan.bridges])
    wet = shapely.union_all([LineString(street.line) for street in town.plan.streets]).intersection(
        town.water
    )
    assert wet.length > 0
    assert bridges.buffer(ROUNDING).contains(wet)


def test_every_bridge_has_a_street_at_both_ends(town):
    for x, y, angle, length, _ in town.plan.bridges:
        deck = affinity.rotate(LineString([(x - length / 2, y), (x + length / 2, y)]), angle)
        assert town.streets.contains(deck)
        assert not town.water.intersects(deck.boundary)


def test_every_street_leads_to_the_torg_and_several_leave_the_map(town):
    assert shapely.get_num_geometries(town.paving) == 1
    assert shapely.get_num_geometries(town.streets.intersection(town.frame.exterior)) >= 2


def test_streets_pass_through_walls_at_gates_and_nowhere_else(town):
    gates = [Point(gate.at) for gate in town.plan.gates]
    streets = shapely.union_all([LineString(street.line) for street in town.plan.streets])
    crossings = streets.intersection(shapely.union_all(town.walls))
    assert crossings.hausdorff_distance(shapely.MultiPoint(gates)) < 3 * ROUNDING
    assert len({gate.name for gate in town.plan.gates}) == len(gates)


def test_a_gates_letter_is_beside_it(town):
    assert max(Point(gate.at).distance(Point(gate.mark)) for gate in town.plan.gates) < 50 * town.plan.unit


def test_the_kremlin_is_on_the_hill_and_holds_the_cathedral_and_the_voivode(town):
    assert Polygon(town.plan.hill.foot).contains(town.bailey)
    cathedral = next(mark for mark in town.plan.landmarks if mark.kind == "cathedral")
    assert town.bailey.contains(Point(cathedral.at))
    sites = {place.kind: site for place, site in zip(town.town.places, town.plan.sites, strict=True)}
    inside = {kind for kind, site in sites.items() if town.bailey.contains(Point(site.mark))}
    assert {"office", "cathedral"} <= inside <= {"office", "cathedral", "gunners"}


def test_every_house_is_on_a_street(town):
    houses = [Point(house.x, house.y) for house in town.plan.yards.houses]
    roadside = town.paving.buffer(40).union(town.bailey)
    assert roadside.contains(shapely.MultiPoint(houses))


def test_each_size_is_much_bigger_than_the_last():
    houses = [mean(len(survey(size, seed).plan.yards.houses) for seed in range(5)) for size in SIZES]
    assert houses[1] > 2 * houses[0]
    assert houses[2] > 1.6 * houses[1]


def test_towns_differ_in_their_rivers_and_walls():
    plans = [survey(*town).plan for town in TOWNS]
    assert {plan.kremlin.state for plan in plans} == {"whole", "ruined", "dismantled"}
    assert {plan.rivers for plan in plans} == {1, 2}
    assert {plan.ostrog is None for plan in plans} == {True, False}
