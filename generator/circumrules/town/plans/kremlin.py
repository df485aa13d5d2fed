"""Phase 2: the hill, the fortress on it, and the torg before its main gate."""

from dataclasses import dataclass

import shapely
from shapely import Polygon

from circumrules.dice import Stream
from circumrules.rules.setting.town import Growth
from circumrules.town.plans import shapes
from circumrules.town.plans.ground import Ground
from circumrules.town.plans.rivers import Valley
from circumrules.town.plans.walls import Opening

# In map units: the level ground outside the wall, and the slope below it.
_BERM, _SLOPE = 9, 25
# In feet: what the hill leaves along the water for a street.
_QUAY = 56


@dataclass(frozen=True)
class Citadel:
    """The kremlin and its hill. The main gate is the first; `core` is the hill and the torg together."""

    bailey: Polygon
    gates: tuple[Opening, ...]
    brow: Polygon
    foot: Polygon
    torg: Polygon
    core: Polygon


def place_kremlin(ground: Ground, valley: Valley, growth: Growth, stream: Stream) -> Citadel:
    bailey = _bailey(ground, valley, growth.kremlin, stream)
    brow = bailey.buffer(_BERM * ground.unit, quad_segs=3)
    foot = _foot(ground, valley, bailey, stream)
    gates = _gates(bailey, valley, 2 if growth.rings == 1 else 3)
    torg = _torg(ground, valley, foot, gates[0], stream)
    core = shapes.largest(shapely.union_all([foot, torg]).buffer(60).buffer(-60))
    return Citadel(bailey, gates, brow, foot, torg, Polygon(core.exterior))


def _bailey(ground: Ground, valley: Valley, radius: int, stream: Stream) -> Polygon:
    """A rough ring of straight walls, pressed flat wherever it comes near the water."""
    sides = stream.between(5, 8)
    stretch, grain = stream.uniform(1.0, 1.2), valley.inland * shapes.towards(stream.uniform(50, 130))
    ring = []
    for side in range(sides):
        corner = (
            shapes.towards((side + 0.5 + stream.uniform(-0.2, 0.2)) * 360 / sides) * valley.inland / grain
        )
        corner = complex(corner.real * stretch, corner.imag) * grain
        ring.append(valley.summit + corner * radius * (1 + 0.8 / sides) * stream.uniform(0.92, 1.04))
    shore = valley.water.buffer(_QUAY + (_BERM + _SLOPE * 0.7) * ground.unit)
    return shapes.smoothed(shapes.polygon(ring).difference(shore), 7 * ground.unit)


def _foot(ground: Ground, valley: Valley, bailey: Polygon, stream: Stream) -> Polygon:
    depth = (_BERM + _SLOPE) * ground.unit
    spurs = [
        shapes.dot(corner).buffer(depth * stream.uniform(0.95, 1.3)) for corner in shapes.vertices(bailey)
    ]
    hill = shapely.union_all([bailey.buffer(depth), *spurs]).buffer(depth * 3).buffer(-depth * 3)
    return shapes.smoothed(hill.difference(valley.water.buffer(_QUAY)), ground.unit)


def _gates(bailey: Polygon, valley: Valley, count: int) -> tuple[Opening, ...]:
    """One towards the land, one down to the river, and a third as far from both as it can be."""
    corners = shapes.vertices(shapely.orient_polygons(bailey))
    walls = sorted(zip(corners, corners[1:] + corners[:1], strict=True), key=lambda w: -abs(w[1] - w[0]))
    long_walls = [wall for wall in walls if abs(wall[1] - wall[0]) > bailey.length / 11]
    middles = [Opening((start + end) / 2, shapes.heading(end - start) * -1j) for start, end in long_walls]
    gates: list[Opening] = []
    for aim in (valley.inland, valley.shores[0]):
        gates.append(min(middles, key=lambda gate: shapes.turn(gate.out, aim)))
        middles.remove(gates[-1])
    if count > len(gates) and middles:
        gates.append(max(middles, key=lambda gate: min(abs(gate.at - other.at) for other in gates)))
    return tuple(gates)


def _torg(ground: Ground, valley: Valley, foot: Polygon, gate: Opening, stream: Stream) -> Polygon:
    """An open square under the main gate, wide enough for its name and the trading rows."""
    half, depth = stream.uniform(66, 80) * ground.unit, stream.uniform(84, 94) * ground.unit
    start = shapes.nearest(foot.exterior, gate.at + gate.out * _SLOPE * ground.unit)
    out = shapes.heading(gate.out + valley.inland)
    far = (
        complex(depth * stream.uniform(0.9, 1.1), side * half * stream.uniform(0.75, 1)) for side in (1, -1)
    )
    square = [complex(-depth * 0.6, -half), complex(-depth * 0.6, half), *far]
    open_ground = shapes.polygon(start + out * corner for corner in square)
    return shapes.largest(open_ground.difference(foot).difference(valley.water.buffer(_QUAY / 2)))
