"""Fortitude, Reflex and Will."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from circumrules.rules.abilities import Ability
from circumrules.rules.record import Record, for_level, has_keys

Save = Literal["fort", "ref", "will"]
SAVES: tuple[Save, ...] = get_args(Save)
Targets = dict[Save, int]


def on_d20(target: int) -> int:
    """A 1 always fails and a 20 always succeeds."""
    return 2 if target < 2 else 20 if target > 20 else target


class SavingThrows(Record):
    abilities: Annotated[dict[Save, Ability], AfterValidator(has_keys(SAVES))]
    good: tuple[int, ...] = Field(min_length=1)
    poor: tuple[int, ...] = Field(min_length=1)

    def targets(self, level: int, good_save: Save | None) -> Targets:
        """Before any modifier. An ordinary person is of level 1, with no good save."""
        return {save: for_level(self.good if save == good_save else self.poor, level) for save in SAVES}
