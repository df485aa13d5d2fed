"""Name lists, by race. The head of `content/rules/names.yaml` says how one is written."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from circumrules.rules.record import Gender, Name, Record, has_keys
from circumrules.rules.references import KeyedError, refers_to

Pool = Annotated[tuple[Name, ...], Field(min_length=1)]
# The human list serves any race without one, even where there are no humans.
NamedRace = Annotated[str, refers_to("races", besides=("human",))]

BLANK = re.compile(r"\{(\w+)\}")
ANY_STANDING = "any"
# Each blank of a style, and the list that fills it.
_SOURCES = {
    "given": "men",
    "half": "men",
    "fathers": "men",
    "patronymic": "men",
    "father": "men",
    "house": "houses",
    "family": "families",
    "byname": "bynames",
}


class NameStyle(Record):
    """The shapes that a man's and a woman's name may take, such as `{given} {fathers} syn {family}`."""

    m: Pool = ("{given}",)
    f: Pool = ("{given}",)


class TakenNames(Record):
    """The names of people who give up their own, as monks do."""

    men: Pool
    women: Pool
    bynames: Pool


class NameList(Record):
    men: Pool
    women: Pool
    houses: tuple[Name, ...] = ()
    families: tuple[Name, ...] = ()
    bynames: tuple[Name, ...] = ()
    styles: dict[str, NameStyle] = {}
    taken: dict[str, TakenNames] = {}

    @model_validator(mode="before")
    @classmethod
    def _read_plain_list(cls, value: Any) -> Any:
        return {"men": value, "women": value} if isinstance(value, list) else value

    @model_validator(mode="after")
    def _check_styles(self) -> Self:
        shapes = [shape for style in self.styles.values() for shape in (*style.m, *style.f)]
        for blank in BLANK.findall(str(shapes)):
            if blank not in _SOURCES:
                raise ValueError(f"a style asks for {{{blank}}}; the blanks are {', '.join(_SOURCES)}")
            if not getattr(self, source := _SOURCES[blank]):
                raise KeyedError(f'a style asks for {{{blank}}}, so the list needs "{source}"', source)
        return self

    @property
    def all_given(self) -> tuple[Name, ...]:
        lists: list[NameList | TakenNames] = [self, *self.taken.values()]
        return tuple(name for each in lists for name in (*each.men, *each.women))

    def for_standing(self, standing: str | None) -> "NameList":
        """A standing with `taken` names has one of those, and one of its own bynames."""
        taken = self.taken.get(standing or "")
        style = NameStyle(m=("{given} {byname}",), f=("{given} {byname}",))
        return self.but(**dict(taken), styles={ANY_STANDING: style}) if taken else self

    def given(self, gender: Gender) -> tuple[Name, ...]:
        return self.men if gender == "m" else self.women

    def shapes(self, gender: Gender, standing: str | None) -> tuple[Name, ...]:
        style = self.styles.get(standing or ANY_STANDING) or self.styles.get(ANY_STANDING) or NameStyle()
        return style.m if gender == "m" else style.f


class Names(Record):
    races: Annotated[dict[NamedRace, NameList], AfterValidator(has_keys(("human",)))]

    def of(self, race: str) -> NameList:
        return self.races.get(race) or self.races["human"]
