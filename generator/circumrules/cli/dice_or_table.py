"""What `roll` and `odds` share. Plain dice must be answered without loading the content."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from circumrules.dice import Dice, DiceError, parse_dice

if TYPE_CHECKING:
    from circumrules.loading.content import Content
    from circumrules.rules.record import Language

_MEANT_AS_DICE = re.compile(r"[-+−\s\d%*x×хdкд]*", re.IGNORECASE)


def dice_in(target: str) -> Dice | None:
    """None if the target has to be a table or a file."""
    text = os.fsencode(target).decode("utf-8", "replace")
    try:
        return parse_dice(text)
    except DiceError:
        if _MEANT_AS_DICE.fullmatch(text):
            raise
        return None


def content_and_language(project: Path | None, language: "Language | None") -> tuple["Content", "Language"]:
    from circumrules.loading.content import load_content

    content = load_content(project)
    return content, language or content.settings.language
