"""Races, which are separate from classes."""

from pydantic import NonNegativeInt

from circumrules.rules.abilities import Scores
from circumrules.rules.record import Origin, Record
from circumrules.rules.references import ClassId
from circumrules.rules.saving_throws import Targets


class Race(Record):
    """`needs` are tested on the rolled scores. Without `classes`, every class is open."""

    needs: Scores = {}
    adjustments: Scores = {}
    save_bonus: Targets = {}
    classes: tuple[ClassId, ...] | None = None
    frequency: NonNegativeInt = 1
    origin: Origin = "house"

    def allows(self, class_id: str) -> bool:
        return self.classes is None or class_id in self.classes

    def adjust(self, rolled: Scores) -> Scores:
        return {ability: score + self.adjustments.get(ability, 0) for ability, score in rolled.items()}

    def final_scores(self, rolled: Scores) -> Scores:
        """Adjusted, and kept within what a character may have."""
        return {ability: max(1, min(99, score)) for ability, score in self.adjust(rolled).items()}
