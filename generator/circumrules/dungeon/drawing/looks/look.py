"""What a look is given and what it draws, and the parts that several looks share."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.drawing.floors import Corridor, Cut, Polygon
from circumrules.dungeon.drawing.hatching import hatching
from circumrules.dungeon.drawing.pen import Ink
from circumrules.dungeon.plans.geometry import Box, moved
from circumrules.dungeon.plans.model import OUTSIDE, Point, RoomPlan
from circumrules.printing import svg

WALL = 0.15


class LevelShapes(NamedTuple):
    """A level to be drawn. Ornament must not depend on secret ways, or the players' map would betray them.

    `floors` are the rooms', in order, and then those of the `ways`. `square` is in millimetres.
    """

    rooms: Sequence[RoomPlan]
    ways: Sequence[Corridor]
    floors: list[Polygon]
    secrets: list[Polygon]
    bare: list[Box]
    square: float
    weight: float
    name: str

    def stream(self, purpose: str) -> Stream:
        return Stream(purpose, str(self.rooms[-1].outline[0]), len(self.rooms))

    def doorways(self) -> list[Point]:
        return [at for _, way, *_ in self.ways for at in (way.at, way.corridor[-1])]

    def approaches(self) -> list[Box]:
        """The ground that is kept clear: under lettering, and on the way to each entrance and stair."""
        paths = [
            Box.around([way.at, moved(way.at, way.side, 12 if way.to == OUTSIDE else 2)]).grown(0.68)
            for _, way, *_ in self.ways
            if way.to == OUTSIDE or way.door == "stairs"
        ]
        return [*paths, *self.bare]


def walls(floors: Iterable[Sequence[Point]], thickness: float, colour: str = "#000") -> str:
    """The floor, painted afterwards, hides the inner half of this line and all of it across a doorway."""
    return svg.path(
        "".join(map(svg.polygon, floors)),
        fill="none",
        stroke=colour,
        stroke_width=2 * thickness,
        stroke_linejoin="miter",
        stroke_miterlimit=2,
    )


def strokes(data: Iterable[str], width: float, colour: str = "#000", cap: str = "round") -> str:
    return svg.path("".join(data), fill="none", stroke=colour, stroke_width=width, stroke_linecap=cap)


def plain_walls(scene: LevelShapes) -> str:
    return walls(scene.floors, WALL)


def rock(scene: LevelShapes) -> str:
    return hatching(
        scene.floors + scene.secrets, scene.bare, max(0.46, 2.1 / scene.square), f"{scene.name}-rock"
    )


class Look(NamedTuple):
    """The layers, from the bottom up. `flooring` is clipped to the floor, and `fittings` lie over walls."""

    ground: Callable[[LevelShapes], str]
    walls: Callable[[LevelShapes], str] = plain_walls
    flooring: Callable[[LevelShapes], str] = lambda scene: ""
    fittings: Callable[[LevelShapes], str] = lambda scene: ""
    tunnels: Cut = "square"
    # In squares: how far the ground's ornament reaches beyond the rooms, and the outer walls' thickness.
    margin: float = 1.15
    thickness: float = WALL
    legend: Callable[[Sequence[RoomPlan]], list[tuple[str, Callable[[], Ink]]]] = lambda rooms: []
