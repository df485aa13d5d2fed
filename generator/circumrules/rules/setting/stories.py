"""Temple stories. Their variants are wording; here is only what the dice must know."""

from typing import Literal

from circumrules.rules.record import Origin, Record
from circumrules.rules.references import MonsterId


class Story(Record):
    """`rulers` gives each possible ruler's monster."""

    kind: Literal["cult", "fallen", "other"] = "other"
    rulers: dict[str, MonsterId] = {}
    origin: Origin = "addition"
