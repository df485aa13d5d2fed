"""Fields that hold an id. They are checked whenever data is validated with a Rulebook as its context."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from typing import Annotated, Any

from pydantic import AfterValidator, ValidationInfo

from circumrules.errors import suggestion

_ID = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")


class KeyedError(ValueError):
    """A complaint about a whole record, with the `keys` that lead to the part that it means."""

    def __init__(self, cause: str, *keys: str) -> None:
        super().__init__(cause)
        self.keys = keys


class UnknownIdError(KeyedError):
    """Finding the nearest id is slow, so it waits until the error is shown."""

    def __init__(self, id_: str, known: Iterable[object], place: str, *keys: str) -> None:
        super().__init__(f'there is no "{id_}" in {place}.', *keys)
        self.id, self.known = id_, list(known)

    def __str__(self) -> str:
        return super().__str__() + suggestion(self.id.rpartition(".")[2], map(str, self.known))


def require(id_: str, known: Collection[str], place: str, *keys: str) -> str:
    if id_ not in known:
        raise UnknownIdError(id_, known, place, *keys)
    return id_


def refers_to(*places: str, besides: tuple[str, ...] = ()) -> AfterValidator:
    """The id must be in one of these parts of the Rulebook, such as `equipment.weapons`."""

    def check(id_: str, info: ValidationInfo) -> str:
        if info.context is None:
            return id_
        known = [besides, *(_ids_in(info.context, place) for place in places)]
        for each in _names(id_, "rules", places, info):
            if any(each in ids for ids in known):
                return each
        raise UnknownIdError(id_, chain(*known), " or ".join(places))

    return AfterValidator(check)


def _names(id_: str, part: str, places: Iterable[str], info: ValidationInfo) -> Iterator[str]:
    """An id as it is written, and then as we may have renamed it since."""
    yield id_
    if info.context:
        yield from (info.context.id_today(f"{part}.{place}", id_) for place in places)


def worded_id(id_: str, pools: Collection[str], info: ValidationInfo) -> str | None:
    """The id by which one of these keys has wording for it now."""
    for each in _names(id_, "wording", pools, info):
        keys = (f"{pool}.{each}".rpartition(".") for pool in pools)
        if info.context is None or any(last in info.context.phrases.ids(group) for group, _, last in keys):
            return each
    return None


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
        if found := worded_id(id_, [key], info):
            return found
        raise UnknownIdError(id_, info.context.phrases.ids(f"{key}.{id_}".rpartition(".")[0]), key)

    return AfterValidator(check)


def is_of_a_story(id_: str) -> bool:
    """Where a story has words of its own for a room, a pit or a chest, a save holds their whole key."""
    return id_.startswith("stories.")


def or_of_a_story(usual: AfterValidator) -> AfterValidator:
    """The id must pass the usual check, or be the key of a story's wording."""

    def check(id_: str, info: ValidationInfo) -> str:
        if not is_of_a_story(id_):
            return str(usual.func(id_, info))  # type: ignore[call-arg]
        if found := worded_id(id_.removeprefix("stories."), ["stories"], info):
            return f"stories.{found}"
        group = id_.rpartition(".")[0]
        raise UnknownIdError(id_, info.context.phrases.ids(group) if info.context else (), group)

    return AfterValidator(check)


def is_id(phrase: str) -> bool:
    """Anything with a space, a capital or a Cyrillic letter is the referee's own text."""
    return bool(_ID.fullmatch(phrase))


def or_own_words(usual: AfterValidator) -> AfterValidator:
    """What looks like an id must pass the usual check."""

    def check(phrase: str, info: ValidationInfo) -> str:
        return str(usual.func(phrase, info)) if is_id(phrase) else phrase  # type: ignore[call-arg]

    return AfterValidator(check)


def phrase_in(*pools: str, also: str = "") -> AfterValidator:
    """Own text passes; what looks like an id must have wording under one of these keys."""

    def check(phrase: str, info: ValidationInfo) -> str:
        if info.context is None or phrase == also or not is_id(phrase):
            return phrase
        if found := worded_id(phrase, pools, info):
            return found
        *groups, last = phrase.split(".")
        known = [id_ for pool in pools for id_ in info.context.phrases.ids(".".join((pool, *groups)))]
        advice = suggestion(last, known) or " Start text of your own with a capital letter."
        raise ValueError(f'there is no "{phrase}" in {pools[0]}.{advice}')

    return AfterValidator(check)


RaceId = Annotated[str, refers_to("races")]
ClassId = Annotated[str, refers_to("classes")]
MonsterId = Annotated[str, refers_to("monsters")]
SpellId = Annotated[str, refers_to("spells.spells")]
WeaponId = Annotated[str, refers_to("equipment.weapons")]
WARES = ("equipment.weapons", "equipment.armour", "equipment.shields", "equipment.gear")
WareId = Annotated[str, refers_to(*WARES)]
ItemId = Annotated[str, refers_to(*WARES, "items")]
