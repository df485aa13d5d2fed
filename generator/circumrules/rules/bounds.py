"""Bounds for the figures that say how many times something is rolled, listed or ticked.

They are far beyond any game, and keep a slip of the finger from filling the memory.
"""

from typing import Annotated

from pydantic import AfterValidator, Field

from circumrules.dice import Dice
from circumrules.rules.record import Roll


def rolls_within(lowest: int, highest: int) -> AfterValidator:
    def check(dice: Dice) -> Dice:
        if dice.lowest < lowest or dice.highest > highest:
            raise ValueError(f"{dice} can roll outside the limits here, which are {lowest:,} to {highest:,}")
        return dice

    return AfterValidator(check)


Count = Annotated[int, Field(ge=0, le=100)]
PositiveCount = Annotated[int, Field(ge=1, le=100)]
Modifier = Annotated[int, Field(ge=-100, le=100)]
InSix = Annotated[int, Field(ge=0, le=6)]
RolledCount = Annotated[Roll, rolls_within(-100, 100)]
