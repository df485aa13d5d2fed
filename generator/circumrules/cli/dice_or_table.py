"""Telling dice from a table's name, for `roll` and `odds`, without loading the content."""

import re

from circumrules.dice import Dice, DiceError, parse_dice
from circumrules.loading.text import as_typed

_MEANT_AS_DICE = re.compile(r"[-+−\s\d%*x×хdкд]*", re.IGNORECASE)


def dice_in(target: str) -> Dice | None:
    """None if the target has to be a table or a file."""
    text = as_typed(target)
    try:
        return parse_dice(text)
    except DiceError:
        if _MEANT_AS_DICE.fullmatch(text):
            raise
        return None
