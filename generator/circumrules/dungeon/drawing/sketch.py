"""The patron's sketch of the first few rooms."""

from collections.abc import Mapping, Sequence

from circumrules.dungeon.drawing.level import draw_level
from circumrules.dungeon.plans.model import RoomPlan
from circumrules.language.wording import Wording
from circumrules.rules.setting.rooms import PlanFamily


def draw_sketch(
    rooms: Sequence[RoomPlan],
    labels: Mapping[int, str],
    *,
    width: float,
    height: float,
    words: Wording,
    family: PlanFamily,
) -> str:
    return draw_level(rooms, players=True, width=width, height=height, words=words, family=family)
