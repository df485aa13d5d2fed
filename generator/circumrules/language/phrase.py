"""Filling the blanks of a phrase.

    {name}  {Name}             a value; the same with a capital letter
    {boss.gen}                 a stored form of a noun, or a field of a record
    {rules.health.rest_above}  a figure from the Rulebook
    {bonus:+}                  a number with its sign
    {n:0=нуля}                 a number, or this word if it is 0
    {n:рана|раны|ран}          the form that goes with a count
    {boss:он|она}              the form that goes with a noun's or a person's gender
    {he|she}                   short for {gender:he|she}

A noun is a mapping with a `name`, and with a `gender` and case forms if its language needs them.
"""

import re
from collections.abc import Mapping

from pydantic import BaseModel

from circumrules.dice import Dice
from circumrules.language import numbers
from circumrules.rules.record import Language

BLANK = re.compile(r"\{(?:(?P<path>[A-Za-z][\w.-]*)(?::(?P<forms>[^{}]*))?|(?P<gendered>[^{}]*\|[^{}]*))\}")
CASES = ("gen", "dat", "acc", "ins", "pre")
_GENDER_FORMS = {"m": 0, "f": 1, "n": 2, "pl": 3}


class BlankError(LookupError):
    """A phrase asks for something that it was not given."""


def fill(phrase: str, values: Mapping[str, object], language: Language) -> str:
    def answer(blank: re.Match[str]) -> str:
        path, forms, gendered = blank.groups()
        path, forms = path or "gender", forms or gendered
        value = look_up(values, path[0].lower() + path[1:])
        if forms == "+" and isinstance(value, int):
            return numbers.signed(value)
        if forms and forms.startswith("0="):
            return as_text(value or forms[2:], language)
        if forms:
            choices = forms.split("|")
            return choices[min(_form(value, language), len(choices) - 1)]
        text = as_text(value, language)
        # An abbreviation's full stop also ends the sentence.
        if phrase.startswith(".", blank.end()):
            text = text.removesuffix(".")
        return capitalise(text) if path[0].isupper() else text

    return BLANK.sub(answer, phrase)


def capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]


def look_up(values: object, path: str) -> object:
    """Follow keys, indexes and declared fields only: a project's wording must not reach into Python."""
    found = values
    for step in path.split("."):
        # A `dict` is a `Mapping`, but far quicker to recognise.
        if isinstance(found, (dict, Mapping)) and step in found:
            found = found[step]
        elif isinstance(found, Mapping) and step.isdecimal() and int(step) in found:
            found = found[int(step)]
        elif isinstance(found, BaseModel) and step in type(found).model_fields:
            found = getattr(found, step)
        elif isinstance(found, tuple | list) and step.isdecimal() and int(step) < len(found):
            found = found[int(step)]
        elif step in (*CASES, "label") and isinstance(found, str | Mapping):
            continue  # A project's noun need not be declined: its name serves.
        else:
            raise BlankError(f"nothing fills {{{path}}}")
    return found


def as_text(value: object, language: Language) -> str:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, (int, float)):
        return numbers.number(value, language)
    if isinstance(value, Dice):
        return numbers.dice(value, language)
    if isinstance(value, Mapping):
        return str(
            value["name"] if "name" in value else value.get(language) or next(iter(value.values()), "")
        )
    return str(value)


def _form(value: object, language: Language) -> int:
    if isinstance(value, int | float):
        return numbers.plural_form(value, language)
    if isinstance(value, Dice):
        # A noun agrees with the number printed before it: the 4 of 2d4. A bonus would give "1d4+1 round".
        last = value.terms[-1] if value.terms and not value.plus else None
        return numbers.plural_form(last.sides if last and last.times == 1 else value.highest, language)
    gender = value.get("gender") if isinstance(value, Mapping) else getattr(value, "gender", value)
    return _GENDER_FORMS.get(str(gender), 0)
