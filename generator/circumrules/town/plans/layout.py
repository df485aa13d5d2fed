"""Growing a town's map in the order that the town itself grew. Each phase keeps off what is taken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import shapely

from circumrules.dice import Stream
from circumrules.rules.setting.town import Growth, Quarter
from circumrules.town.plans import landmarks, shapes
from circumrules.town.plans.country import lay_out_country
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.labels import label_kremlin, label_room, label_town
from circumrules.town.plans.model import Hill, Landmark, Premises, Street, TownPlan, Wall
from circumrules.town.plans.plots import HousePlot, build_site, mark_site, plots_along
from circumrules.town.plans.skeleton import WALL_ROOM, Skeleton, grow_skeleton
from circumrules.town.plans.walls import build_wall, name_gate
from circumrules.town.plans.yards import fence_yards, garrison_houses


@dataclass(frozen=True)
class MapNames:
    """Ids for what a map names. It takes as many of each as it needs, from the first."""

    rivers: Sequence[str]
    gates: Sequence[str]
    slobodas: Sequence[str]
    roads: Sequence[str]


def lay_out(growth: Growth, names: MapNames, quarters: Sequence[Quarter], stream: Stream) -> TownPlan:
    """A map with one site for each keyed place, in the quarter given for it."""
    ground = Ground(growth.span)
    town = grow_skeleton(ground, growth, stream)
    citadel = town.citadel
    plots = plots_along(town.paving, stream.part("plots"))
    lived_in = [plot for plot in plots if shapely.contains_xy(town.settled, plot.at.real, plot.at.imag)]
    wall_plots = _along_the_wall(ground, town, stream.part("bailey"))

    kremlin_name = label_kremlin(ground, citadel.bailey)
    cathedral = landmarks.place_cathedral(ground, kremlin_name)
    kremlin, ostrog = _walls(ground, town, growth, iter(names.gates), stream.part("walls"))
    ground.take(citadel.foot.difference(citadel.bailey))
    labels = [kremlin_name, *label_town(ground, town, names.slobodas, names.roads, names.rivers)]
    symbols = [
        cathedral,
        *landmarks.place_outskirts(ground, town, "monastery" in quarters, stream.part("outskirts")),
    ]
    sites = tuple(_sites(ground, town, quarters, lived_in, wall_plots, symbols, stream.part("sites")))
    symbols += landmarks.parish_churches(ground, town, lived_in, growth.churches, stream.part("churches"))
    symbols += landmarks.place_boats(ground, town, labels, stream.part("boats"))

    clearings = [label_room(ground, label) for label in labels]
    clearings += [landmarks.landmark_room(ground, symbol) for symbol in symbols]
    yards = fence_yards(ground, town, plots, clearings, stream.part("yards"))
    garrison = tuple(garrison_houses(ground, wall_plots, stream.part("garrison")))
    return TownPlan(
        span=growth.span,
        rivers=2 if len(town.valley.courses) > 1 else 1,
        water=shapes.points(town.valley.water),
        bridges=town.roads.bridges,
        hill=Hill(brow=shapes.points(citadel.brow), foot=shapes.points(citadel.foot)),
        kremlin=kremlin,
        ostrog=ostrog,
        torg=shapes.points(citadel.torg),
        stalls=landmarks.trading_rows(ground, citadel, labels),
        streets=tuple(Street(line=shapes.points(way.course), width=way.width) for way in town.ways),
        landmarks=tuple(symbols),
        labels=tuple(labels),
        sites=sites,
        yards=yards.but(houses=yards.houses + garrison),
        country=lay_out_country(ground, town, yards, stream.part("country")),
    )


def _along_the_wall(ground: Ground, town: Skeleton, stream: Stream) -> list[HousePlot]:
    bailey = town.citadel.bailey
    plots = plots_along(bailey.exterior.buffer(WALL_ROOM * ground.unit, quad_segs=2), stream)
    return [plot for plot in plots if bailey.contains(shapes.dot(plot.at))]


def _walls(
    ground: Ground, town: Skeleton, growth: Growth, names: Iterator[str], stream: Stream
) -> tuple[Wall, Wall | None]:
    gates = [name_gate(ground, opening, next(names)) for opening in town.citadel.gates]
    ring = shapes.vertices(town.citadel.bailey.exterior)
    kremlin = build_wall(ground, ring, gates, stream.weighted(growth.walls), stream)
    if not town.stockade:
        return kremlin, None
    gates = [name_gate(ground, opening, next(names)) for opening in town.stockade.gates]
    return kremlin, build_wall(ground, shapes.vertices(town.stockade.course), gates, "whole", stream)


def _sites(
    ground: Ground,
    town: Skeleton,
    quarters: Sequence[Quarter],
    plots: Sequence[HousePlot],
    wall_plots: Sequence[HousePlot],
    symbols: Sequence[Landmark],
    stream: Stream,
) -> Iterator[Premises]:
    for quarter in quarters:
        if landmark := next((symbol for symbol in symbols if symbol.kind == quarter), None):
            yield mark_site(ground, complex(*landmark.at))
        elif quarter == "kremlin":
            yield build_site(ground, wall_plots, stream.choice(wall_plots).at)
        else:
            yield build_site(ground, plots, _ideal_spot(town, quarter, plots, stream))


def _ideal_spot(town: Skeleton, quarter: Quarter, plots: Sequence[HousePlot], stream: Stream) -> complex:
    """The spot that a place in this quarter would choose."""
    anywhere = stream.choice(plots).at
    if quarter == "torg":
        square = town.citadel.torg
        return shapes.nearest(square.difference(town.citadel.foot.buffer(square.length / 10)), anywhere)
    if quarter == "riverside":
        return shapes.nearest(town.valley.water, anywhere)
    if quarter == "smiths" and town.slobodas:
        return town.slobodas[0].centre
    if quarter == "highway":
        return shapes.nearest(stream.choice(town.roads.highways), anywhere)
    return (anywhere + shapes.nearest(town.citadel.core, anywhere)) / 2
