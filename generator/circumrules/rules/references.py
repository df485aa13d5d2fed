"""Fields that hold an id. They are checked whenever data is validated with a Rulebook as its context."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from typing import Annotated, Any

from pydantic import AfterValidator, ValidationInfo

from circumrules.errors import suggestion

_ID = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")


class _UnknownId(ValueError):
    """Finding the nearest id is slow, so it waits until the error is shown."""

    def __init__(self, id_: str, known: Iterable[object], place: str) -> None:
        self._id, self._known, self._place = id_, list(known), place

    def __str__(self) -> str:
        nearest = suggestion(self._id.rpartition(".")[2], map(str, self._known))
        return f'there is no "{self._id}" in {self._place}.{nearest}'


def refers_to(*places: str, besides: tuple[str, ...] = ()) -> AfterValidator:
    """The id must be in one of these parts of the Rulebook, such as `equipment.weapons`."""

    def check(id_: str, info: ValidationInfo) -> str:
        if info.context is None:
            return id_
        known = [besides, *(_ids_in(info.context, place) for place in places)]
        return _require(id_, any(id_ in ids for ids in known), chain(*known), " or ".join(places))

    return AfterValidator(check)


def _ids_in(book: Any, place: str) -> Collection[str]:
    """A project's ids are checked before its Rulebook is, so a part may still be plain data, or wrong."""
    for step in place.split("."):
        book = book.get(step) if isinstance(book, Mapping) else getattr(book, step, None)
    return book if isinstance(book, Mapping | tuple | list) else ()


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


def is_id(phrase: str) -> bool:
    """Anything with a space, a capital or a Cyrillic letter is the referee's own text."""
    return bool(_ID.fullmatch(phrase))


def phrase_in(*pools: str, also: str = "") -> AfterValidator:
    """Own text passes; what looks like an id must have wording under one of these keys."""

    def check(phrase: str, info: ValidationInfo) -> str:
        if info.context is None or phrase == also or not is_id(phrase):
            return phrase
        *groups, last = phrase.split(".")
        known = [id_ for pool in pools for id_ in info.context.phrases.ids(".".join((pool, *groups)))]
        if last not in known:
            advice = suggestion(last, known) or " Start text of your own with a capital letter."
            raise ValueError(f'there is no "{phrase}" in {pools[0]}.{advice}')
        return phrase

    return AfterValidator(check)


def _require(id_: str, found: bool, known: Iterable[str], place: str) -> str:
    if not found:
        raise _UnknownId(id_, known, place)
    return id_


RaceId = Annotated[str, refers_to("races")]
ClassId = Annotated[str, refers_to("classes")]
MonsterId = Annotated[str, refers_to("monsters")]
SpellId = Annotated[str, refers_to("spells.spells")]
WeaponId = Annotated[str, refers_to("equipment.weapons")]
WARES = ("equipment.weapons", "equipment.armour", "equipment.shields", "equipment.gear")
WareId = Annotated[str, refers_to(*WARES)]
ItemId = Annotated[str, refers_to(*WARES, "items")]
