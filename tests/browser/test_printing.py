"""Printed from Chromium, each kind of handout passes the checks of our own PDFs."""

import pypdfium2
import pytest
from PIL import ImageChops

from circumrules.version import __version__
from tests.pdf_checks import MM, check_overlaps, check_pdf

HANDOUTS = [
    ("packet --seed 7", "ru", "letter"),
    ("characters --seed 7 --count 2 --level 6", "en", "a5"),
    ("characters --blank --count 1", "ru", "a4"),
    ("roster --seed 7 --count 8", "en", "a4"),
    ("town --seed 7", "ru", "a5"),
    ("solo --seed 7", "en", "letter"),
    ("screen", "ru", "a4"),
    ("tables reaction weapons potions hoards", "en", "letter"),
]


def printed(page, **settings):
    """As the print dialog does by default: without backgrounds, and with the browser's own header and footer.

    The checks find headings by their bookmarks, which the dialog cannot be asked for.
    """
    return page.pdf(
        prefer_css_page_size=True, display_header_footer=True, tagged=True, outline=True, **settings
    )


def handouts(run, folder, command, language="en", paper="a4"):
    ran = run(*command.split(), "--lang", language, "--paper", paper, "--format", "html", "--out", folder)
    assert ran.exit_code == 0, ran.output
    return sorted(folder.glob("*.html"))


@pytest.mark.parametrize(("command", "language", "paper"), HANDOUTS)
def test_a_printed_handout_passes_the_checks_and_has_its_footer(
    run, visit, content, tmp_path, command, language, paper
):
    say = content.wording(language).say
    footer = f"{say('common.product')} {__version__}" + (
        f" · {say('common.seed')} 7" if "--seed" in command else ""
    )
    files = handouts(run, tmp_path, command, language, paper)
    assert files
    for file in files:
        pdf = printed(visit(file.as_uri(), width=1280))
        check_pdf(pdf, language, paper, fullness=0.4 if command.startswith("packet") else 0)
        for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
            foot = page.get_textpage().get_text_bounded(top=14 * MM)
            assert "".join(foot.split()) == f"{footer}{number}".replace(" ", "")


def test_a_wound_table_that_just_fits_an_a5_page_adds_no_blank_page(run, visit, tmp_path):
    (sheets,) = handouts(run, tmp_path, "characters --seed 7 --count 1 --class fighter", paper="a5")
    page = visit(sheets.as_uri(), width=1280)
    # On each copy's second page the wound table is a little lower, until it no longer fits.
    page.evaluate("""() => {
        const sheet = document.querySelector('.sheet');
        sheet.firstElementChild.replaceChildren(sheet.querySelector('.halves'));
        for (let mm = 88; mm <= 97; mm += .5) {
            const copy = sheet.cloneNode(true);
            copy.style.breakBefore = 'page';
            copy.querySelector('.halves > div').innerHTML =
                `Gear<div style="break-before: page; height: ${mm}mm">Spells</div>`;
            sheet.parentNode.append(copy);
        }
    }""")
    bodies = [
        each.get_textpage().get_text_bounded(bottom=14 * MM) for each in pypdfium2.PdfDocument(printed(page))
    ]
    assert {"Beheaded" in body for body in bodies if body.startswith("Spells")} == {True, False}
    assert all(body.strip() for body in bodies)


def test_badges_and_ruled_lines_print_without_backgrounds_being_asked_for(run, visit, tmp_path):
    _, sheets, book = handouts(run, tmp_path, "packet --seed 7 --rooms 5 --party 1")
    for file, pages in ((sheets, "1"), (book, "4")):
        page = visit(file.as_uri(), width=1280)
        without, asked_for = (
            pypdfium2.PdfDocument(printed(page, print_background=wanted, page_ranges=pages))[0]
            .render()
            .to_pil()
            for wanted in (False, True)
        )
        assert ImageChops.difference(without, asked_for).getbbox() is None


def test_the_solo_kit_names_a_chapter_where_a_browser_cannot_give_its_page(run, visit, content, tmp_path):
    _, kit = handouts(run, tmp_path, "solo --seed 7")
    page = visit(kit.as_uri(), width=1280)
    text = pypdfium2.PdfDocument(printed(page, page_ranges="2"))[0].get_textpage().get_text_range()
    assert f"({content.wording('en').say('solo.chapters.oracle')})" in text


def test_the_checks_notice_words_that_chromium_prints_over_one_another(visit):
    page = visit("about:blank")
    page.set_content(
        '<html lang="en"><title>A</title><style>@page { size: a4 }</style><h1>Heading</h1>'
        '<p>One label<span style="margin-left: -2em">Another</span></p>'
    )
    text = pypdfium2.PdfDocument(printed(page))[0].get_textpage()
    with pytest.raises(AssertionError, match="overprinted"):
        check_overlaps(text, 1, by_letter=True)
