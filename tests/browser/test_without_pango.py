"""Without Pango, the installed browser prints every PDF, with what a browser's own dialog would leave out."""

import re
import socket
import sys
import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader

import circumrules
from circumrules.files import write_files
from circumrules.printing.browser import paged, running
from circumrules.printing.browser.finding import installed_browsers
from circumrules.printing.pdf_queue import one_by_one
from circumrules.site.pdfs import WantedPdf, pdf_files
from tests.pdf_checks import MM, PAPERS, check_pdf
from tests.saved import files_in

pytestmark = pytest.mark.usefixtures("browser", "without_pango")
NOTICE = re.compile(r"Warning: Pango is not installed, so the PDFs were printed with [\w ]+\.\n")
BOOK = """<html><head><title>Book</title><style>
@page { size: a5; @bottom-center { content: string(chapter); font: 9pt Alegreya; } }
body { font: 12pt Alegreya; }
h2 { string-set: chapter content(); break-before: page; }
h3 { bookmark-level: none; break-before: page; }
#ёлки { bookmark-label: attr(data-short); }
nav a::after { content: leader(".") target-counter(attr(href), page); }
</style></head><body><h1>Woods</h1><nav><a href="#oaks">Oaks</a><a href="#ёлки">Firs</a></nav>
<h2 id="oaks">"Oaks"</h2><h3>Acorns</h3><h2 id="ёлки" data-short="Ели">Firs</h2></body></html>"""


def print_page(html):
    return running.print_page(installed_browsers()[0], html)


def texts(pdf):
    return [page.get_textpage().get_text_range().split() for page in pypdfium2.PdfDocument(pdf)]


def test_a_packet_is_printed_and_one_line_says_so(run):
    ran = run("packet", "--seed", 7, "--rooms", 5, "--party", 3, "--lang", "ru", "--paper", "letter")
    assert ran.exit_code == 0
    assert NOTICE.fullmatch(ran.stderr)
    pdfs = [data for name, data in files_in("output").items() if name.endswith(".pdf")]
    assert len(pdfs) == 3
    for pdf in pdfs:
        check_pdf(pdf, "ru", "letter")


def test_a_batch_says_so_once_and_repeats_the_bytes_of_the_python_api(run):
    ran = run("characters", "--level", 1, "--count", 1, "--seed", "x", "--batch", 2, "--format", "pdf,json")
    assert ran.exit_code == 0
    assert NOTICE.fullmatch(ran.stderr)
    (again,) = circumrules.render(circumrules.open_save("output/characters-x-2.json"), "api", formats=["pdf"])
    assert again.read_bytes() == Path("output/characters-x-2.pdf").read_bytes()


def test_a_duplex_booklet_has_its_blank_backs(run):
    command = ("characters", "--blank", "--count", 2, "--format", "pdf", "--duplex")
    pages = texts(Path(run(*command).stdout.strip()).read_bytes())
    assert ["Gear" in words for words in pages] == [True, False, True]
    booklet = pypdfium2.PdfDocument(Path(run(*command, "--booklet").stdout.strip()).read_bytes())
    assert [side / MM for side in booklet[0].get_size()] == pytest.approx(PAPERS["a4"][::-1], abs=0.5)
    assert sum(page.get_textpage().get_text_range().split().count("Gear") for page in booklet) == 2


def test_a_book_has_page_numbers_running_heads_and_bookmarks():
    pdf = paged.paged_pdf(BOOK.replace("oaks", "дубы" * 9), print_page)
    contents, _, acorns, _ = texts(pdf)
    assert "".join(contents) == "WoodsOaks2Firs4"
    assert sorted(acorns) == ['"Oaks"', "Acorns"]
    reader = PdfReader(BytesIO(pdf))
    assert max(map(len, reader.named_destinations)) <= 127
    title, chapters = reader.outline
    assert title.title == "Woods"
    assert [(mark.title, reader.get_destination_page_number(mark)) for mark in chapters] == [
        ('"Oaks"', 1),
        ("Ели", 3),
    ]


def test_a_table_heading_is_hyphenated_to_fit():
    table = '<table style="width: 0"><thead><tr><th>Требования</th></tr></thead></table>'
    style = "<style>table { hyphens: auto; font-family: Alegreya }</style>"
    pdf = paged.paged_pdf(f'<html lang="ru">{style}<body>{table}</body></html>', print_page)
    assert PdfReader(BytesIO(pdf)).pages[0].extract_text().count("\n") >= 1


def test_a_build_prints_only_what_has_changed(tmp_path, monkeypatch):
    wanted = [WantedPdf("a.pdf", "<body>Oaks</body>", forms=False)]
    first = pdf_files(wanted, tmp_path, one_by_one)
    write_files(tmp_path, first)
    assert texts(dict(first)["a.pdf"]) == [["Oaks"]]
    monkeypatch.setenv("CIRCUMRULES_BROWSER", "no-such-browser")
    assert pdf_files(wanted, tmp_path, one_by_one) == first


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the browser does not heed TMPDIR")
def test_nothing_is_left_in_the_temp_directory(monkeypatch):
    # Not pytest's own folder, whose path is too long for the browser's socket.
    with tempfile.TemporaryDirectory() as temp:
        monkeypatch.setenv("TMPDIR", temp)
        monkeypatch.setattr(tempfile, "tempdir", temp)
        print_page("<p>Oaks</p>")
        assert list(Path(temp).iterdir()) == []


def test_a_page_runs_no_script_and_reads_no_file(tmp_path):
    (tmp_path / "own.css").write_text("body::after { content: 'secret' }", "utf-8")
    link = f'<link rel="stylesheet" href="{(tmp_path / "own.css").as_uri()}">'
    assert texts(print_page(f"{link}<p>Oaks</p><script>document.write('ran')</script>")) == [["Oaks"]]


def test_the_network_is_off_even_without_the_pages_policy(monkeypatch):
    monkeypatch.setattr(running, "_OPENING", "")
    with socket.create_server(("127.0.0.1", 0)) as server:
        print_page(f'<img src="http://127.0.0.1:{server.getsockname()[1]}/a.png">')
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
