"""A note keeps its paragraphs and lists, wherever it is printed."""

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

import circumrules
from circumrules.printing.notes import note_html
from tests.pdf_checks import checked_pdfs
from tests.saved import edit, sample

NOTE = "First <b>*one*</b>\nsecond line\n\nThen:\n- apple\n- pear\n  3. third\n  4. fourth\n\n# Last"


def test_a_note_becomes_paragraphs_and_lists():
    assert note_html("a\r\nb\n\n* c\n  d\n2) <e>", "N") == (
        '<div class="noted typed"><p>N a<br>b</p><ul><li>c<br>d</li></ul>'
        '<ol start="2" style="counter-reset: list-item 1"><li>&lt;e&gt;</li></ol></div>'
    )


@pytest.mark.parametrize("format_", ["html", "md"])
@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("roster-cult", "people.1.note"),
        ("packet-one-shot", "dungeon.rooms.2.note"),
        ("characters-casters", "party.1.note"),
        ("town-small", "town.places.1.keeper.note"),
    ],
)
def test_every_note_keeps_its_shape(tmp_path, name, field, format_):
    result = circumrules.open_save(edit(sample(name), {field: NOTE}, tmp_path / "save.json"))
    text = circumrules.render(result, tmp_path, formats=[format_])[0].read_text("utf-8")
    page = BeautifulSoup(MarkdownIt().render(text) if format_ == "md" else text, "html.parser")
    paragraphs = {" ".join(each.get_text(" ").split()): each for each in page.select("p")}
    (first,) = [each for text, each in paragraphs.items() if text.endswith("First <b>*one*</b> second line")]
    assert first.br and "Then:" in paragraphs and "# Last" in paragraphs
    items = paragraphs["Then:"].find_next_sibling("ul")
    assert [item.get_text(" ").split()[0] for item in items.select("li")] == [
        "apple",
        "pear",
        "third",
        "fourth",
    ]
    assert items.ol["start"] == "3"


def test_a_pdf_numbers_a_list_as_it_was_typed(content):
    roster = circumrules.roll_roster(1, count=1)
    referee, _ = checked_pdfs(roster.but(people=(roster.people[0].but(note=NOTE),)), content).values()
    text = " ".join(referee)
    assert "3." in text and "4." in text and "- apple" not in text
