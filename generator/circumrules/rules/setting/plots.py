"""The plots of a roster: which roles each has, whom they suit, and how they are tied."""

from typing import Self

from pydantic import Field, model_validator

from circumrules.rules.record import Record
from circumrules.rules.references import KeyedError, require
from circumrules.rules.setting.bonds import KIN, Bond

# The blanks that every phrase of a plot has already.
_RESERVED = ("gender", "rules")


class PlotRole(Record):
    """`ties` says what other roles are to this one. A tie is written at one end only."""

    needs: str = ""
    ties: dict[str, Bond] = {}


class PlotOutline(Record):
    """`needs` is matched against the type of roster. The first role is the one most to blame."""

    needs: str = ""
    roles: dict[str, PlotRole] = Field(min_length=3, max_length=6)

    @model_validator(mode="after")
    def _check_roles(self) -> Self:
        for id_, role in self.roles.items():
            if id_ in _RESERVED:
                raise KeyedError(f'a role cannot be called "{id_}"', "roles", id_)
            for other, bond in role.ties.items():
                keys = ("roles", id_, "ties", other)
                require(other, self.roles, "this plot’s roles", *keys)
                if other == id_ or id_ in self.roles[other].ties:
                    raise KeyedError("a tie joins two roles, and is written at one end only", *keys)
                if bond in KIN:
                    raise KeyedError("a plot cannot make people kin, since their names would differ", *keys)
        return self
