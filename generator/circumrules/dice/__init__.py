"""Dice notation and seeded streams. Exact odds are in `dice.odds`, which is slower to import."""

from circumrules.dice.notation import Dice, DiceError, parse_dice
from circumrules.dice.stream import Stream

__all__ = ["Dice", "DiceError", "Stream", "parse_dice"]
