"""The plots of a roster: which roles each has, whom they suit, and how they are tied."""

import re
from typing import Self

from pydantic import Field, model_validator

from circumrules.rules.record import Record
from circumrules.rules.references import KeyedError, MonsterId, require
from circumrules.rules.setting.bonds import KIN, Bond

# The wording that each role has.
ROLE_PHRASES = ("want", "secret", "knows")
# The blanks that every phrase of a plot has already.
_RESERVED = ("gender", "rules")


class PlotRole(Record):
    """`ties` says what other roles are to this one. A tie is written at one end only.

    A `stranger` has lately come, or lives under a false name: no kin, and as few rolled ties as can be.
    """

    needs: str = ""
    stranger: bool = False
    ties: dict[str, Bond] = {}


class PlotOutline(Record):
    """`needs` is matched against the type of roster. The first role is the one most to blame.

    `rules_out` lists the goals, ways and troubles of a company that would contradict the plot.
    """

    needs: str = ""
    monsters: tuple[MonsterId, ...] = ()
    rules_out: tuple[str, ...] = ()
    roles: dict[str, PlotRole] = Field(min_length=3, max_length=6)

    @model_validator(mode="after")
    def _check_roles(self) -> Self:
        for id_, role in self.roles.items():
            if id_ in _RESERVED or not re.fullmatch("[a-z][a-z0-9-]*", id_):
                cause = f'"{id_}" cannot be a blank. Give the role another name, in lower-case Latin letters'
                raise KeyedError(cause, "roles", id_)
            for other, bond in role.ties.items():
                keys = ("roles", id_, "ties", other)
                require(other, self.roles, "this plot’s roles", *keys)
                if other == id_ or id_ in self.roles[other].ties:
                    raise KeyedError("a tie joins two roles, and is written at one end only", *keys)
                if bond in KIN:
                    raise KeyedError("a plot cannot make people kin, since their names would differ", *keys)
        return self
