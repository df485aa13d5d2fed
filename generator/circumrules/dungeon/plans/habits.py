"""How big each fixture is, and where a builder would put it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from circumrules.rules.setting.rooms import FixtureKind

Place = Literal["head", "centre", "wall", "corner"]


class Habit(NamedTuple):
    """Sizes are in squares, as seen from the front, and larger than life so that they read in print."""

    across: float
    deep: float
    places: tuple[Place, ...]
    stands_free: bool = False
    # How readily it grows in a great room.
    swell: float = 1


HABITS: Mapping[FixtureKind | Literal["pit"], Habit] = {
    "altar": Habit(1.6, 0.85, ("head", "centre", "wall"), stands_free=True),
    "throne": Habit(1.1, 1.0, ("head", "wall")),
    "sarcophagus": Habit(0.85, 1.7, ("centre", "head", "wall"), stands_free=True),
    "water": Habit(2.3, 1.7, ("centre", "corner", "wall"), swell=1.6),
    "well": Habit(1.15, 1.15, ("centre", "corner"), stands_free=True),
    "bell": Habit(1.05, 1.05, ("centre", "head"), stands_free=True),
    "statue": Habit(0.9, 0.9, ("head", "wall", "corner"), stands_free=True),
    "boat": Habit(2.1, 0.85, ("centre", "wall"), stands_free=True),
    "tree": Habit(1.6, 1.6, ("centre", "corner", "wall"), stands_free=True),
    "stones": Habit(1.6, 1.6, ("centre", "head", "corner"), stands_free=True),
    "cannon": Habit(0.95, 1.55, ("head", "wall", "centre")),
    "cauldron": Habit(1.05, 1.05, ("centre", "wall", "corner"), stands_free=True),
    "winch": Habit(1.5, 0.95, ("centre", "wall"), stands_free=True),
    "cart": Habit(1.7, 1.05, ("wall", "centre"), stands_free=True),
    "loom": Habit(1.25, 1.1, ("wall", "corner")),
    "cage": Habit(1.1, 1.1, ("corner", "wall", "centre")),
    "bed": Habit(0.85, 1.35, ("corner", "wall"), swell=0.5),
    "anvil": Habit(1.05, 0.7, ("centre", "wall"), stands_free=True, swell=0.5),
    "benches": Habit(1.9, 1.5, ("centre", "wall"), stands_free=True, swell=2),
    "table": Habit(1.7, 1.05, ("centre", "wall"), stands_free=True),
    "font": Habit(0.85, 0.85, ("centre", "wall"), stands_free=True),
    "coffins": Habit(1.9, 1.15, ("wall", "head", "corner")),
    "shelves": Habit(2.0, 0.42, ("wall", "head"), swell=0.5),
    "stove": Habit(1.15, 1.0, ("corner", "wall")),
    "rubble": Habit(1.5, 1.4, ("corner", "wall"), swell=1.4),
    "barrels": Habit(1.05, 1.0, ("corner", "wall")),
    "crates": Habit(1.1, 1.05, ("corner", "wall")),
    "bones": Habit(1.1, 1.0, ("corner", "wall", "centre")),
    "brazier": Habit(0.75, 0.75, ("wall", "centre", "corner"), stands_free=True),
    "chest": Habit(0.8, 0.55, ("corner", "wall"), swell=0.3),
    "pit": Habit(0.85, 0.85, ("centre", "wall"), stands_free=True, swell=0.3),
}
