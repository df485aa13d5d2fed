"""Phases 1 to 6 together: the town before anything is built along its streets."""

from collections.abc import Sequence
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from circumrules.dice import Stream
from circumrules.rules.setting.town import Growth
from circumrules.town.plans import shapes
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.kremlin import Citadel, place_kremlin
from circumrules.town.plans.ostrog import Stockade, build_ostrog
from circumrules.town.plans.rivers import Valley, lay_out_rivers
from circumrules.town.plans.roads import Roads, cut, lay_roads
from circumrules.town.plans.slobodas import Sloboda, settle_slobodas
from circumrules.town.plans.streets import HIGHWAY, Way, joined_to, plan_streets

# In map units: the room that a wall and its towers need on each side, and the open ground before a gate.
WALL_ROOM, _GATE_ROOM = 9, 26


@dataclass(frozen=True)
class Skeleton:
    """`paving` is every street and the torg; `barred` is where no yard may reach; `settled` has houses."""

    valley: Valley
    citadel: Citadel
    roads: Roads
    stockade: Stockade | None
    slobodas: Sequence[Sloboda]
    ways: Sequence[Way]
    paving: BaseGeometry
    barred: BaseGeometry
    settled: BaseGeometry


def grow_skeleton(ground: Ground, growth: Growth, stream: Stream) -> Skeleton:
    valley = lay_out_rivers(ground, growth, stream.part("rivers"))
    citadel = place_kremlin(ground, valley, growth, stream.part("kremlin"))
    layout = plan_streets(ground, valley, citadel, growth, stream.part("streets"))
    roads = lay_roads(ground, valley, layout, growth)
    stockade = (
        build_ostrog(ground, valley, layout, roads) if stream.part("ostrog").chance(growth.ostrog) else None
    )
    timber = [stockade.course.buffer(WALL_ROOM * ground.unit, quad_segs=2)] if stockade else []
    # Nobody builds right outside a gate, which leaves room for its letter.
    approaches = [
        shapes.dot(gate.at).buffer(_GATE_ROOM * ground.unit) for gate in (stockade.gates if stockade else ())
    ]
    old_town = shapely.union_all([roads.settled, *timber, *approaches])
    slobodas = settle_slobodas(
        ground, roads, old_town, valley.water, growth.slobodas, stream.part("slobodas")
    )

    streets = [*roads.streets, *(lane for sloboda in slobodas for lane in sloboda.lanes)]
    open_land = ground.frame.difference(shapely.union_all(timber).buffer(20)) if timber else ground.frame
    highways = [Way(highway, HIGHWAY) for highway in roads.highways]
    ways = joined_to(citadel.torg, [*highways, *cut(streets, open_land)])
    paving = shapely.union_all([citadel.torg, *(way.paving for way in ways)])
    bank = valley.water.buffer(14, quad_segs=2)
    ground.take(paving, bank, citadel.bailey.exterior.buffer(WALL_ROOM * ground.unit, quad_segs=2), *timber)
    barred = shapely.union_all([bank, citadel.foot, *timber])
    settled = shapely.union_all([roads.settled, *(sloboda.land for sloboda in slobodas)])
    shapely.prepare(settled)
    return Skeleton(valley, citadel, roads, stockade, slobodas, ways, paving, barred, settled)
