from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

import circumrules
from circumrules.bundled import CONTENT
from circumrules.printing.fonts import FOLDER
from circumrules.printing.missing_glyphs import glyph_warnings
from circumrules.printing.type_widths import is_bundled
from tests.saved import edit


def test_what_is_bundled_is_what_the_fonts_have():
    mapped = {code for path in FOLDER.glob("*.ttf") for code in TTFont(path).getBestCmap()}
    assert {code for code in range(0x3000) if is_bundled(chr(code))} == mapped & set(range(0x3000))


def test_the_warning_names_each_character_once_and_shows_where():
    (warning,) = glyph_warnings(["<p>Old <b>Ivan 龍</b> 🐉</p>", "<p>龍 &#x3b1;</p>"])
    assert 'has 龍 (U+9F8D), 🐉 (U+1F409), α (U+03B1), as in "Ivan 龍".' in warning


@pytest.mark.parametrize(
    "page",
    [
        '<title>龍</title><style>/* 龍 */</style><!-- <b>龍 --><a href="#龍">Ёж</a>',
        "Ai\N{COMBINING DIAERESIS}da, и\N{COMBINING BREVE}",
        "a\N{ZERO WIDTH JOINER}b\N{NARROW NO-BREAK SPACE}c\N{NON-BREAKING HYPHEN}d\N{VARIATION SELECTOR-16}",
    ],
)
def test_what_is_not_printed_or_needs_no_glyph_is_passed_over(page):
    assert glyph_warnings([page]) == []


def test_the_built_in_wording_needs_no_other_font(words):
    files = [path for path in (CONTENT / words.language).rglob("*") if path.suffix in (".yaml", ".md")]
    assert glyph_warnings(path.read_text("utf-8") for path in files) == []


def test_the_command_warns_only_when_it_makes_a_pdf_and_a_program_finds_it_in_the_log(run, caplog):
    save = Path(run("characters", "--count", 1, "--seed", 1, "--format", "json").stdout.strip())
    edit(save, {"party.1.name": "Ivan 龍"})
    assert run("render", save, "--format", "html").stderr == ""
    done = run("render", save, "--format", "pdf")
    assert (done.exit_code, done.stderr.count("Warning: no bundled font has 龍 (U+9F8D)")) == (0, 1)
    circumrules.render(circumrules.open_save(save), formats=["pdf"])
    assert "U+9F8D" in caplog.text
