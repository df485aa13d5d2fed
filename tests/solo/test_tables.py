import re
from fractions import Fraction
from types import SimpleNamespace

import pytest

from circumrules.rules.stocking import enter_room
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.table import Table


@pytest.fixture(scope="module")
def english(book, content):
    return built_in_tables(book, content.wording("en"))


def test_every_table_is_ours_and_uses_a_real_die(book, words):
    tables = built_in_tables(book, words)
    ours = [tables[name] for name in tables if name.startswith("solo-")]
    assert {table.origin for table in ours} == {"addition"}
    assert {str(table.dice) for table in ours if isinstance(table, Table)} == {"1d6", "1d8", "1d12", "1d20"}


def test_every_undead_has_tactics(book):
    assert set(book.solo.tactics) == {id_ for id_, monster in book.monsters.items() if monster.undead}


def test_the_oracles_printed_odds_are_those_of_its_die(book, english):
    for line, likelihood in zip(english["solo-oracle"].rows, book.solo.oracle.odds, strict=True):
        table = english[f"solo-oracle-{likelihood}"]
        chances = {row.cells[0]: Fraction(row.high - row.low + 1, 20) for row in table.rows}
        chances["Any yes"] = sum(chance for answer, chance in chances.items() if answer.startswith("Yes"))
        printed = {
            column: Fraction(int(percent[1]), 100)
            for column, cell in zip(english["solo-oracle"].columns, line.cells, strict=True)
            if (percent := re.search(r"(\d+)%", cell))
        }
        assert printed == chances


def test_the_oracle_favours_neither_yes_nor_no(book):
    oracle = book.solo.oracle
    yes = [oracle.yes_faces(likelihood) for likelihood in oracle.odds]
    assert yes == [oracle.sides - faces for faces in reversed(yes)]


@pytest.mark.parametrize(
    ("table", "roll", "result"),
    [
        ("solo-way", 7, "lock"),
        ("solo-shape", 2, "3 × 3"),
        ("solo-purpose", 10, "family vault"),
        ("solo-exits", 9, "left and right"),
        ("solo-temple", 17, "grave clothes on pegs"),
        ("solo-oracle-unlikely", 8, "no"),
        ("reward", 6, "potions"),
        ("solo-temple", 14, "a squint in the wall"),
        ("potions", 16, "potion of delusion"),
        ("threat", 8, "wights"),
        ("solo-tactics-wight", 1, "picks one foe"),
    ],
)
def test_the_example_of_play_reads_its_tables_truly(content, english, table, roll, result):
    example = " ".join(content.wording("en").entry("solo.example").values()).lower()
    assert result in english[table].row_for(roll).cells[0].lower()
    assert result in example


def test_the_example_of_play_moves_its_counters_by_the_rules(book, words):
    rolls = iter([1, 1, 1, 1, 6, 6, 5, 6, 8, 3, 8])
    dice = SimpleNamespace(die=lambda sides: next(rolls))
    entry = None
    for room, sides in (("quiet", (4, 4)), ("potion", (6, 6)), ("wights", (8, 6))):
        entry = enter_room(book.stocking, entry, book.stocking.tide(8), dice)
        told = set(map(int, re.findall(r"\d+", words.say(f"solo.example.{room}"))))
        assert (entry.threat_die, entry.reward_die) == sides
        assert {entry.threat, entry.reward, entry.threat_counter, entry.reward_counter} <= told
