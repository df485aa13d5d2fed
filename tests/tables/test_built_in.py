import pytest

from circumrules.loading.content import content_with
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.rolling import row_problems
from circumrules.tables.table import Table


@pytest.fixture(scope="module")
def tables(content):
    return built_in_tables(content.book, content.wording("en"))


def cells(table):
    return [tuple(cell.replace("\xa0", " ") for cell in row.cells) for row in table.rows]


def test_every_table_is_whole_and_leads_only_to_others(book, words):
    tables = built_in_tables(book, words)
    for name, table in tables.items():
        assert table.id == name
        assert table.title
        assert len({len(row.cells) for row in table.rows}) == 1, name
        assert len(table.columns) in (0, len(table.rows[0].cells)), name
    rolled = [table for table in tables.values() if isinstance(table, Table)]
    assert not list(row_problems(rolled, lambda _, name: tables.get(name)))


def test_ability_modifiers(tables):
    scores = ["3", "4–5", "6–8", "9–12", "13–15", "16–17", "18", "19", "20+"]
    modifiers = ["−3", "−2", "−1", "0", "+1", "+2", "+3", "+4", "+5"]
    assert cells(tables["ability-modifiers"]) == list(zip(scores, modifiers, strict=True))


def test_a_class_stops_at_its_top_level_and_has_its_good_save(tables):
    level, _, _, *saves = cells(tables["class-gladiator"])[-1]
    assert (level, saves) == ("12", ["16", "12", "16"])


def test_the_stocking_tables(tables):
    counters = ["0–12", "13–31", "32–56", "57–87", "88–124"]
    assert cells(tables["stocking-dice"]) == list(
        zip(counters, ["1d4", "1d6", "1d8", "1d10", "1d12"], strict=True)
    )
    assert [tables["threat"].row_for(roll).cells[0] for roll in (2, 3, 11)] == [
        "Nothing",
        "3d4 skeletons",
        "Bottomless pit",
    ]
    assert tables["reward"].row_for(8).cells == ("1d100 gp, 1d4 potions, 1d4 scrolls",)
    assert tables["chamber"].row_for(6).cells == ("1d4 mummies",)


def test_a_hoard_counts_its_potions(tables):
    assert any(row[-1].endswith("any 2 + a potion ×2") for row in cells(tables["hoards"]))


def test_wounds_is_the_table_in_use(content, tables):
    original = content.with_wounds("original")
    assert len(tables["wounds"].rows) == 14
    assert len(built_in_tables(original.book, original.wording("en"))["wounds"].rows) == 15


def test_an_id_may_be_singular_or_plural(tables):
    assert tables["threats"] is tables["threat"]
    assert tables["gem"] is tables["gems"]
    assert "omen-of-doom" not in tables


def test_a_projects_class_has_its_tables_and_is_marked():
    monk = {"prime": ["wis"], "good_save": "will", "health": 8, "health_die": "1d8", "progression": "thief"}
    own = {
        "rules": {"classes": {"monk": {**monk, "origin": "project"}}},
        "en": {"classes": {"monk": {"name": "monk"}}},
    }
    content, _ = content_with(own)
    tables = built_in_tables(content.book, content.wording("ru"))
    assert (tables["class-monk"].title, tables["class-monk"].origin) == ("Monk", "project")
    assert [row.cells[0] for row in tables["classes"].rows if row.origin == "project"] == ["Monk"]
