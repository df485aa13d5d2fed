"""The rulebook as one PDF, and the other downloads."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from circumrules.files import File
from circumrules.printing.edition import Edition
from circumrules.printing.formats import to_html
from circumrules.printing.long_book import PART
from circumrules.printing.pdf_queue import one_by_one
from circumrules.site.build import build_site
from circumrules.site.folder import write_site
from circumrules.site.pdfs import WantedPdf, pdf_files
from circumrules.site.render import Site
from circumrules.site.rulebook import rulebook_document
from tests.pdf_checks import check_pdf, no_log_lines


def test_the_rulebook_passes_the_print_checks_and_its_references_are_true(content, tmp_path):
    edition = Edition(content, "ru", "letter")
    document = rulebook_document(Site(content).pages({})["ru"], edition)
    with no_log_lines():
        files = dict(pdf_files([WantedPdf("a.pdf", to_html(document, edition), False)], tmp_path, one_by_one))
    pages = check_pdf(files["a.pdf"], "ru", "letter")
    texts = [" ".join(page.split()) for page in pages]
    glossary = int(re.search(r"Словарь[ .]+(\d+)", texts[1])[1])
    assert "Каждый термин ведёт" in texts[glossary - 1]
    wounds = int(re.search(r"Ранение \(с\. (\d+)\)", " ".join(texts))[1])
    assert "Урон сверх здоровья наносит ранение" in texts[wounds - 1]


def test_the_downloads_page_offers_every_pdf_that_is_made(content, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "circumrules.site.downloads.pdf_files",
        lambda wanted, *_: [File(each.path, b"%PDF") for each in wanted],
    )
    build_site(Site(content), tmp_path, ["pdf", "html"])
    for language in ("en", "ru"):
        offered = re.findall(
            r'href="../downloads/([^"]+)"', (tmp_path / language / "downloads.html").read_text("utf-8")
        )
        names = ["rulebook", "screen", "sheets", "solo", "solo-party"]
        names += ["packet-referee", "packet-players", "packet-handouts"]
        assert sorted(offered) == sorted(f"{name}.{language}.pdf" for name in names)
        assert all((tmp_path / "downloads" / name).is_file() for name in offered)


STYLE = """<style>@page { size: A6; @bottom-right { content: "page " counter(page) } }
a::after { content: " " target-counter(attr(href), page) } hr { break-after: page }</style>"""


@pytest.fixture
def build(tmp_path):
    """Build a book of three parts, and a leaflet. Gives the book, and how many layouts that took."""

    def built(middle="Middle"):
        parts = ['<a href="#конец">To the end</a>', middle, '<h1 id="конец">End</h1>']
        book = f"<html><head>{STYLE}</head><body>{PART.join(parts)}</body></html>"
        tasks = []
        wanted = [WantedPdf("book.pdf", book, False), WantedPdf("leaflet.pdf", "<body>Leaflet", False)]
        write_site(tmp_path, pdf_files(wanted, tmp_path, lambda more: one_by_one(tasks.extend(more) or more)))
        return PdfReader(BytesIO((tmp_path / "book.pdf").read_bytes())), len(tasks)

    return built


def texts(book):
    return [" ".join(page.extract_text().split()) for page in book.pages]


def test_only_what_an_edit_changes_is_laid_out_again(build):
    book, _ = build()
    assert texts(book) == ["To the end 3 page 1", "Middle page 2", "End page 3"]
    assert build()[1] == 0

    book, layouts = build("Edited")
    assert (texts(book)[1], layouts) == ("Edited page 2", 1)

    book, _ = build("One<hr>Two")
    assert texts(book) == ["To the end 4 page 1", "One page 2", "Two page 3", "End page 4"]
    link = book.pages[0].annotations[0]
    assert book.get_page_number(link.get_object()["/Dest"][0].get_object()) == 3
    assert [book.get_destination_page_number(entry) for entry in book.outline] == [3]


def test_a_kept_file_that_was_damaged_is_made_again(build, tmp_path):
    build()
    leaflet = (tmp_path / "leaflet.pdf").read_bytes()
    for damaged in ("leaflet.pdf", ".circumrules-kept/index.json"):
        (tmp_path / damaged).write_bytes(b"[1]")
        assert texts(build()[0])[2] == "End page 3"
        assert (tmp_path / "leaflet.pdf").read_bytes() == leaflet
