"""Faults of wording that have been edited out, and must stay out."""

import re

import pytest

from circumrules.bundled import CONTENT
from circumrules.own_party.people import read_people

FAULTS = {
    "money that reads as a length": ("ru", r"(?:[\d}]\s|, )(?:мм|см)\b(?!\. )"),
    "not the author's word for a rest": ("ru", r"\b[Пп]олн(?:ый|ого|ому|ым|ом)\s+отдых"),
    "a calque": ("ru", r"[Сс]лучайн\w+ (?:рук|ног)|полброска|Кто может ранить|Да ещё огонь"),
    "an anachronism": ("ru", r"\b(?:барж[аеиу]|в две смены|парол[ья]|протез)"),
    "a noun for a sentence": ("ru", r"Падение;|Стойкость или смерть|Спасбросок Рефлексов — "),
    "a verb with no subject": ("en", r"\bFall;|\bFort save or blind|Magic or none|So does fire"),
}


@pytest.mark.parametrize(("language", "fault"), FAULTS.values(), ids=list(FAULTS))
def test_no_phrase_has_the_fault(language, fault):
    files = [path for path in (CONTENT / language).rglob("*") if path.suffix in (".yaml", ".md")]
    assert files
    found = [
        f"{path.name}: {match[0]}"
        for path in files
        for match in re.finditer(fault, path.read_text(encoding="utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(("typed", "copper"), [("9 мм", 9), ("9 медн.", 9), ("4 см", 40), ("4 сер", 40)])
def test_a_typed_sum_may_use_either_abbreviation(content, typed, copper):
    (person,), warnings = read_people(f"имя,плата\nОсип,{typed}\n", "people.csv", content)
    assert (person.wage, warnings) == (copper, [])
