import pytest

from circumrules.printing.markdown_text import from_html
from tests.saved import COMMANDS, copy


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<h3>Crypt <small>30 ft</small></h3>", "### Crypt · 30 ft"),
        ('<p><span class="label">Exits</span>\n<a href="#room-2">door</a></p>', "**Exits:** door"),
        ("<table><tr><td>Fort<br><b>13</b></td><td>Ref</td></tr></table>", "- Fort **13**\n- Ref"),
        ("<table><tr><td><p>One slip</p></td><td><p>Another</p></td></tr></table>", "One slip\n\nAnother"),
        ('<p>Kept<svg><text>A</text></svg><i class="print-only">B</i></p>', "Kept"),
        ("<p>5% = little, %%hidden%% ==lit==</p>", r"5% = little, \%\%hidden\%\% \=\=lit\=\="),
        ("<p>1. no list</p><p>- nor this</p><p>---</p>", "1\\. no list\n\n\\- nor this\n\n\\---"),
    ],
)
def test_a_page_becomes_markdown(html, expected):
    assert from_html(html).strip() == expected


@pytest.mark.parametrize("name", COMMANDS)
def test_every_kind_has_headings_and_even_tables_and_no_html(run, name):
    text = run("render", copy(name), "--format", "md", "--out", "-", "--lang", "ru").stdout
    assert "# " in text
    assert "<" not in text
    for table in (block for block in text.split("\n\n") if block.startswith("|")):
        assert len({row.replace("\\|", "").count("|") for row in table.strip().splitlines()}) == 1, table
