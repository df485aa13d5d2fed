"""Fields that hold an id. They are checked whenever data is validated with a Rulebook as its context."""

from collections.abc import Iterable
from functools import reduce
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from circumrules.errors import suggestion


def refers_to(*places: str) -> AfterValidator:
    """The id must be in one of these parts of the Rulebook, such as `equipment.weapons`."""

    def check(id_: str, info: ValidationInfo) -> str:
        if info.context is None:
            return id_
        known = [found for place in places for found in reduce(getattr, place.split("."), info.context)]
        return _require(id_, id_ in known, known, " or ".join(places))

    return AfterValidator(check)


def worded_in(pool: str) -> AfterValidator:
    """The id must have wording under this key. A `{blank}` in the key is an earlier field of the record."""

    def check(id_: str, info: ValidationInfo) -> str:
        if info.context is None:
            return id_
        try:
            key = pool.format(**info.data)
        except KeyError:
            return id_  # The earlier field has an error of its own.
        group, _, last = f"{key}.{id_}".rpartition(".")
        known = info.context.phrases.ids(group)
        return _require(id_, last in known, known, key)

    return AfterValidator(check)


def _require(id_: str, found: bool, known: Iterable[str], place: str) -> str:
    if not found:
        raise ValueError(f'there is no "{id_}" in {place}.{suggestion(id_.rpartition(".")[2], known)}')
    return id_


RaceId = Annotated[str, refers_to("races")]
ClassId = Annotated[str, refers_to("classes")]
MonsterId = Annotated[str, refers_to("monsters")]
SpellId = Annotated[str, refers_to("spells.spells")]
WeaponId = Annotated[str, refers_to("equipment.weapons")]
_WARES = ("equipment.weapons", "equipment.armour", "equipment.shields", "equipment.gear")
WareId = Annotated[str, refers_to(*_WARES)]
ItemId = Annotated[str, refers_to(*_WARES, "items")]
