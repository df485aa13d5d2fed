"""A town's map. Units are feet; x runs east and y south; angles are degrees clockwise from east."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from circumrules.rules.record import Record
from circumrules.rules.references import worded_in
from circumrules.rules.setting.town import WallState
from circumrules.town.plans.coordinates import Boxes, Figure, Line, Outline, Point, Points

# Symbols and lettering keep their size on paper, so they are measured in thousandths of the map's width.
UNITS_ACROSS = 1000
UNITS_DOWN = 1080
MARK_RADIUS = 13
# In feet.
TREE_CROWN = 24

LandmarkKind = Literal["cathedral", "church", "monastery", "windmill", "boat", "compass"]
LabelKind = Literal["quarters", "slobodas", "rivers", "roads"]

# The width and height, in those units, that each symbol has to itself.
LANDMARK_ROOM: dict[LandmarkKind, tuple[int, int]] = {
    "cathedral": (50, 58),
    "church": (23, 33),
    "monastery": (96, 82),
    "windmill": (30, 36),
    "boat": (30, 24),
    "compass": (84, 108),
}
LABEL_ROOM: dict[LabelKind, tuple[int, int]] = {
    "quarters": (76, 22),
    "slobodas": (108, 42),
    "rivers": (78, 18),
    "roads": (104, 21),
}


class Street(Record):
    line: Line
    width: PositiveInt


class Gate(Record):
    """`angle` is the way out; `mark` is where the gate's letter is printed."""

    name: Annotated[str, worded_in("town.gates")]
    at: Point
    angle: Figure
    mark: Point


class Wall(Record):
    """`line` is where the wall was built; `standing` and `towers` are what is left of it."""

    state: WallState
    line: Line
    standing: tuple[Line, ...]
    towers: Points
    gates: tuple[Gate, ...]


class Hill(Record):
    brow: Outline
    foot: Outline


class Landmark(Record):
    kind: LandmarkKind
    at: Point


class Label(Record):
    kind: LabelKind
    id: Annotated[str, worded_in("town.{kind}")]
    at: Point
    angle: Figure = 0


class Premises(Record):
    """Where a keyed place's number is printed, and its building unless it is a landmark."""

    mark: Point
    buildings: Boxes = ()


class Yards(Record):
    fences: tuple[Outline, ...]
    houses: Boxes
    sheds: Boxes
    gardens: Boxes
    orchards: Points


class Ploughland(Record):
    outline: Outline
    furrows: Figure


class Country(Record):
    fields: tuple[Ploughland, ...]
    firs: Points
    birches: Points
    meadows: Points


class TownPlan(Record):
    span: Annotated[int, Field(ge=1000, le=10_000)]
    rivers: Literal[1, 2]
    water: Outline
    bridges: Boxes
    hill: Hill
    kremlin: Wall
    ostrog: Wall | None
    torg: Outline
    stalls: Boxes
    streets: tuple[Street, ...]
    landmarks: tuple[Landmark, ...]
    labels: tuple[Label, ...]
    sites: tuple[Premises, ...]
    yards: Yards
    country: Country

    @property
    def unit(self) -> float:
        """Feet to a thousandth of the map's width."""
        return self.span / UNITS_ACROSS

    @property
    def gates(self) -> tuple[Gate, ...]:
        return self.kremlin.gates + (self.ostrog.gates if self.ostrog else ())
