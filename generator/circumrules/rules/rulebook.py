"""Every figure of the game, checked. Each field is a file in `content/rules/`."""

from collections.abc import Callable

from pydantic import ConfigDict, Field

from circumrules.rules.abilities import Abilities
from circumrules.rules.classes import CharacterClass, Progression, ThiefSkills
from circumrules.rules.equipment import Equipment
from circumrules.rules.health import HealthRules
from circumrules.rules.monsters import Monster
from circumrules.rules.procedures import Combat, Exploration
from circumrules.rules.races import Race
from circumrules.rules.record import Phrases, Record
from circumrules.rules.saving_throws import SavingThrows
from circumrules.rules.setting.adventure import Adventure, Hazards
from circumrules.rules.setting.fitting import FittingRules
from circumrules.rules.setting.forecast import Tactics
from circumrules.rules.setting.names import Names
from circumrules.rules.setting.origins import Origins
from circumrules.rules.setting.outfitting import Outfitting
from circumrules.rules.setting.people import People
from circumrules.rules.setting.plots import PlotOutline
from circumrules.rules.setting.rooms import Purpose
from circumrules.rules.setting.solo import Solo
from circumrules.rules.setting.stories import Story
from circumrules.rules.setting.town import Towns
from circumrules.rules.spells import Spells
from circumrules.rules.stocking import Stocking
from circumrules.rules.treasure import MagicItem, Treasure
from circumrules.rules.wounds import WoundTable, WoundTableId


class Rulebook(Record):
    model_config = ConfigDict(arbitrary_types_allowed=True)

    abilities: Abilities
    races: dict[str, Race] = Field(min_length=1)
    classes: dict[str, CharacterClass] = Field(min_length=1)
    progressions: dict[str, Progression]
    thief: ThiefSkills
    saves: SavingThrows
    health: HealthRules
    wounds: dict[WoundTableId, WoundTable] = Field(min_length=2)
    combat: Combat
    exploration: Exploration
    equipment: Equipment
    spells: Spells
    monsters: dict[str, Monster]
    stocking: Stocking
    treasure: Treasure
    items: dict[str, MagicItem]

    outfitting: Outfitting
    adventure: Adventure
    hazards: Hazards
    forecast: Tactics
    fitting: FittingRules
    names: Names
    origins: Origins
    people: People
    plots: dict[str, PlotOutline] = {}
    rooms: dict[str, Purpose] = Field(min_length=1)
    stories: dict[str, Story] = Field(min_length=1)
    town: Towns
    solo: Solo

    # These are set by the loader, not by a file. `unchanged` is the built-in book, under a project's.
    unchanged: "Rulebook | None" = None
    phrases: Phrases
    id_today: Callable[[str, str], str]
    wounds_in_use: WoundTableId = "revised"

    @property
    def wound_table(self) -> WoundTable:
        return self.wounds[self.wounds_in_use]
