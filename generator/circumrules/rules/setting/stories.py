"""Temple stories. Their variants are wording; here is only what the dice must know."""

from typing import Literal

from circumrules.rules.record import Origin, Record


class Story(Record):
    """`rulers` gives each possible ruler's monster."""

    kind: Literal["cult", "fallen", "other"] = "other"
    rulers: dict[str, str] = {}
    origin: Origin = "addition"
