import csv
import re
from io import BytesIO, StringIO

import pytest
from pypdf import PdfReader

from circumrules.pipeline import Request, render
from circumrules.printing.edition import Edition
from circumrules.printing.pdf_queue import FOLD, pdf_task
from circumrules.roster.documents import warnings
from circumrules.roster.plot_text import describe_people
from tests.pdf_checks import EDITIONS, checked_pdfs
from tests.roster.helpers import (
    bare,
    edited,
    roll,
)


def written(roster, content, format_, language="en"):
    """The referee's file, then the players'."""
    return [file.data.decode() for file in render(roster, content, Request([format_], language)).files]


@pytest.mark.parametrize(("language", "paper"), EDITIONS)
def test_eight_cards_fill_a_page(book, content, language, paper):
    roster = roll(book, type="rivals", count=8, levels=(3, 9))
    for pages in checked_pdfs(roster, content, language, paper).values():
        cards = "\n".join(pages[-2:] if paper == "a5" else pages[-1:])
        assert re.findall(r"^(\d)\. ", cards, re.MULTILINE) == list("12345678")


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_blank_cards_fill_the_last_page_and_no_more(book, content, paper):
    for pages in checked_pdfs(roll(book, count=1), content, "ru", paper).values():
        assert pages[-1].startswith("1. ")


def test_an_edit_of_any_length_prints_whole(book, content):
    note = " ".join(f"word{n}" for n in range(900))
    roster = edited(roll(book, count=1), name="Я" * 150, note=note, health=999)
    referee, _ = checked_pdfs(roster, content).values()
    text = " ".join(referee)
    assert re.findall(r"word\d+", text) == note.split()
    assert text.count("Я") >= 2 * 150 and "999" in text


@pytest.mark.parametrize("format_", ["html", "md", "csv"])
def test_the_players_are_told_no_secret_and_no_figure(book, content, words, format_):
    roster = edited(roll(book, type="cult"), note="Doomed")
    referee, players = written(roster, content, format_, words.language)
    players = re.sub(r"<style.*?</style>", "", players, flags=re.DOTALL)
    texts = describe_people(roster, book, words)
    hidden = [part for text in texts for part in (text.secret, text.want, text.offer, text.note) if part]
    hidden += [words.say("common.stats.thac0"), words.say("common.abilities.str.short")]
    for_referee, for_players = bare(referee), bare(players)
    assert [part for part in map(bare, hidden) if part not in for_referee or part in for_players] == []
    cult = (
        words.say(f"people.companies.{roster.company.name}"),
        words.say("roster.types.cult"),
        texts[0].calling,
    )
    assert not any(part in players for part in cult)
    assert all(text.name in players for text in texts)


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("ru", ";")])
@pytest.mark.parametrize("typed", ["=1+1", "+1", "-1", "@A1", " =1", "\t1", "a,=1;=1"])
def test_no_cell_runs_as_a_formula(book, content, language, separator, typed):
    for text in written(edited(roll(book, count=3), name=typed, note=typed, ac=-2), content, "csv", language):
        assert text.startswith("\ufeff")
        rows = list(csv.reader(StringIO(text), delimiter=separator))
        assert len(rows) == 4 and len({len(row) for row in rows}) == 1
        rows += csv.reader(StringIO(text), delimiter=";" if separator == "," else ",")
        assert not any(cell.startswith(tuple("=+-@\t")) for row in rows for cell in row)


def test_a_typed_name_stays_text(book, content):
    roster = edited(roll(book, count=2), name="<i>[[A|B]] #c")
    assert "<i>[[" not in written(roster, content, "html")[0]
    assert r"| 1 | &lt;i\>\[\[A\|B\]\] \#c |" in written(roster, content, "md")[0]


def test_edits_that_leave_figures_or_ties_at_odds_are_warned_of(book, content):
    roster, edition = roll(book, type="rivals", count=2), Edition(content)
    assert list(warnings(roster, edition)) == []
    assert "thac0" in next(warnings(edited(roster, thac0=3), edition))
    assert "people/2 has a tie to 1" in next(warnings(edited(roster, ties=()), edition))


def test_a_folded_document_numbers_its_pages_through():
    style = "@page { @bottom-right { content: 'p' counter(page) } } h1 + h1 { break-before: page }"
    html = f"<title>T</title><style>{style}</style><body><h1>A</h1><h1>B</h1>{FOLD}<h1>C</h1><h1>D</h1>"
    pdf = PdfReader(BytesIO(pdf_task("a.pdf", html, forms=False)().data))
    assert [page.extract_text().split()[-1] for page in pdf.pages] == ["p1", "p2", "p3", "p4"]
    assert (pdf.metadata.title, [mark.title for mark in pdf.outline]) == ("T", list("ABCD"))
