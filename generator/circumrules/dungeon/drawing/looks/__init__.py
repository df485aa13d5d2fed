"""The ways of drawing walls, floors and the ground outside. A family of plans names its look."""

from collections.abc import Mapping, Sequence

from circumrules.dungeon.drawing.looks.burrows import BURROWS
from circumrules.dungeon.drawing.looks.logs import LOGS
from circumrules.dungeon.drawing.looks.look import Look
from circumrules.dungeon.drawing.looks.masonry import MASONRY
from circumrules.dungeon.drawing.looks.mounds import MOUNDS
from circumrules.dungeon.drawing.looks.ramparts import RAMPARTS
from circumrules.dungeon.drawing.looks.streets import STREETS
from circumrules.dungeon.drawing.looks.timbering import TIMBERING
from circumrules.dungeon.drawing.looks.traced import TRACED
from circumrules.dungeon.plans.families import FAMILIES
from circumrules.dungeon.plans.levels import LookName
from circumrules.dungeon.plans.model import RoomPlan
from circumrules.rules.setting.rooms import Plan

_LOOKS: Mapping[LookName, Look] = {
    "masonry": MASONRY,
    "ramparts": RAMPARTS,
    "timbering": TIMBERING,
    "burrows": BURROWS,
    "mounds": MOUNDS,
    "logs": LOGS,
    "streets": STREETS,
}


def look_of(level: Sequence[RoomPlan], family: Plan) -> Look:
    if family == "own":
        return TRACED
    return _LOOKS[FAMILIES[family].look if level[0].level == 1 else FAMILIES[family].look_below]
