"""The rulebook as one PDF, and the other downloads."""

import re

from circumrules.printing.edition import Edition
from circumrules.printing.formats import to_html
from circumrules.printing.pdf import to_pdf
from circumrules.site.build import build_site
from circumrules.site.render import Site
from circumrules.site.rulebook import rulebook_document
from tests.pdf_checks import check_pdf, no_log_lines


def test_the_rulebook_passes_the_print_checks_and_its_references_are_true(content):
    edition = Edition(content, "ru", "letter")
    document = rulebook_document(Site(content).pages({})["ru"], edition)
    with no_log_lines():
        pages = check_pdf(to_pdf(to_html(document, edition)), "ru", "letter")
    texts = [" ".join(page.split()) for page in pages]
    glossary = int(re.search(r"Словарь[ .]+(\d+)", texts[1])[1])
    assert "Каждый термин ведёт" in texts[glossary - 1]
    wounds = int(re.search(r"Ранение \(с\. (\d+)\)", " ".join(texts))[1])
    assert "Урон сверх здоровья наносит ранение" in texts[wounds - 1]


def test_the_downloads_page_offers_every_pdf_that_is_made(content, tmp_path, monkeypatch):
    monkeypatch.setattr("circumrules.printing.pdf_queue.to_long_pdf", lambda html, forms: b"%PDF")
    build_site(Site(content), tmp_path, ["pdf", "html"])
    for language in ("en", "ru"):
        offered = re.findall(
            r'href="../downloads/([^"]+)"', (tmp_path / language / "downloads.html").read_text("utf-8")
        )
        names = ["rulebook", "screen", "sheets", "solo", "solo-party"]
        names += ["packet-referee", "packet-players", "packet-handouts"]
        assert sorted(offered) == sorted(f"{name}.{language}.pdf" for name in names)
        assert all((tmp_path / "downloads" / name).is_file() for name in offered)
