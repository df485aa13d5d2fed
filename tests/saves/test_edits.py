import re
from pathlib import Path

import markdown
import pypdfium2
import pytest
from bs4 import BeautifulSoup

from tests.saved import copy, edit, read
from tests.saves.helpers import printed, text_of

MARKUP = '<script>x</script> *a* [b](c) {{ 7*7 }} &amp; "</style> | `d` %%e%%'


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("characters-casters", "party.2.name"),
        ("characters-casters", "party.2.note"),
        ("roster-cult", "people.3.name"),
        ("roster-cult", "people.3.note"),
        ("packet-live", "dungeon.rooms.2.note"),
        ("packet-live", "dungeon.story.title"),
        ("town-small", "town.name"),
        ("town-small", "town.places.1.keeper.note"),
        ("town-small", "town.officials.1.person.note"),
        ("town-small", "town.hirelings.1.person.note"),
        ("solo-alone", "party.1.name"),
        ("tables", "tables.1.rows.1.cells.1"),
    ],
)
def test_typed_text_is_printed_as_text(run, name, field, language):
    text, warnings = printed(run, edit(copy(name), {field: MARKUP}), "--lang", language)
    assert MARKUP in text
    assert warnings == ""


@pytest.mark.parametrize(("name", "group"), [("characters-casters", "party"), ("roster-cult", "people")])
def test_markup_stays_text_in_markdown(run, name, group):
    path = edit(copy(name), {f"{group}.1.name": MARKUP, f"{group}.1.note": MARKUP, "seed": "<b>*"})
    html = markdown.markdown(
        run("render", path, "--format", "md", "--out", "-").stdout, extensions=["tables"]
    )
    assert not BeautifulSoup(html, "html.parser").select("script, a, code, style, b")
    assert "*a* [b](c)" in text_of(f"<body>{html}</body>")


def test_markup_stays_text_in_a_pdf(run):
    changes = {"party.1.name": "<i>Oleg</i>", "party.1.note": "<img src=x> {{ 7*7 }}", "seed": '"}</style>'}
    result = run("render", edit(copy("characters-casters"), changes), "--format", "pdf")
    pages = pypdfium2.PdfDocument(Path(result.stdout.strip()).read_bytes())
    text = " ".join(page.get_textpage().get_text_range() for page in pages).lower()
    assert all(typed.lower() in text for typed in changes.values())


def test_a_figure_is_printed_as_edited_with_a_warning(run):
    text, warnings = printed(run, edit(copy("characters-casters"), {"party.1.health": 97}))
    assert "Health 97" in text
    assert "health" in warnings
    assert "97" in warnings


def test_a_score_warns_of_what_depends_on_it(run):
    path = copy("characters-casters")
    dexterity = 3 if read(path)["party"][0]["abilities"]["dex"] > 8 else 18
    _, warnings = printed(run, edit(path, {"party.1.abilities.dex": dexterity}))
    assert re.search(r"\bac\b", warnings)
    assert "health" not in warnings


@pytest.mark.parametrize(("language", "phrase"), [("en", "worked out before"), ("ru", "до этих правок")])
@pytest.mark.parametrize(
    ("name", "changes", "times"),
    [
        ("packet-one-shot", {"party.1.health": 97, "party.2.health": 98}, 1),
        ("packet-one-shot", {"party.1.name": "Oleg"}, 0),
        ("packet-live", {"party.1.health": 97}, 0),
    ],
)
def test_a_forecast_is_said_to_predate_an_edited_figure(run, name, changes, times, language, phrase):
    _, warnings = printed(run, edit(copy(name), changes), "--lang", language)
    assert warnings.count(phrase) == times


def test_our_tables_follow_the_language_unless_edited(run):
    path = edit(copy("tables"), {"charts.1.rows.1.cells.1": "Old quilt"})
    text, _ = printed(run, path, "--lang", "ru")
    assert "Скелеты (3к4)" in text
    assert "Old quilt" in text
