"""Our stand-ins for parts of WeasyPrint change no byte of a PDF."""

from contextlib import nullcontext

import pytest

from circumrules.kinds import PACKET
from circumrules.packet.model import PacketOptions
from circumrules.pipeline import Request, render, roll
from circumrules.printing import pdf, shortcuts

WORDS = "Some words of <b>unequal</b> length, which run on for more than a line. "
PAGE = """<html lang="en"><style>
@page {{ size: 90mm 60mm; margin: 5mm }}
html {{ font: 9pt "Alegreya" }}
div {{ columns: 2; column-gap: 4mm; column-fill: auto }}
{}
</style><h1>Before</h1><div>{}</div><ol><li>After</li></ol>"""


def with_and_without(lay_out, monkeypatch):
    quick = lay_out()
    monkeypatch.setattr(pdf, "shortcuts", nullcontext)
    return quick, lay_out()


def test_a_packet_is_the_same(content, monkeypatch):
    packet = roll(PACKET, "3", PacketOptions(rooms=6, party=1, difficulty="as-rolled"), content)
    output = render(packet, content, Request(["pdf"], "ru"))
    quick, slow = with_and_without(lambda: output.lay_out_pdfs().files, monkeypatch)
    assert len(quick) == 3
    assert quick == slow


@pytest.mark.parametrize(
    "style",
    [
        "",
        "p { break-inside: avoid } h1 { height: 30mm }",
        "p:nth-child(3) { break-before: column } p:nth-child(6) { break-before: page }",
        "p:nth-child(3) { column-span: all }",
        "p:nth-child(3) b { float: footnote }",
        "p:nth-child(3) b { position: note(side) } p:nth-child(4) { display: list-item }",
        "div { column-fill: balance }",
        "div { columns: 3; padding: 3mm; border: 1pt solid; margin: 4mm 0 } b { float: right }",
        "p { margin-inline-start: 3mm; padding-block-end: 2mm } p + p { direction: rtl }",
        "p { --gap: 2mm; margin: var(--gap); width: calc(100% - 5mm) } p::first-line { font-size: 12pt }",
        "p { text-decoration: underline; font-variant-numeric: oldstyle-nums; letter-spacing: .1em }",
        "p { text-align: justify; hyphens: auto } b { word-spacing: 2mm } p + p { letter-spacing: .05em }",
        "p { white-space: nowrap; overflow: hidden; text-overflow: ellipsis } b { visibility: hidden }",
        "p { width: 6mm; overflow-wrap: anywhere } p + p { width: auto; white-space: pre-wrap }",
        "p::first-line { background: #ddd; color: #c00 } h1::first-letter { font-size: 20pt; padding: 1mm }",
        "b { border-inline-start: 2pt dotted; outline: 1pt solid; border-radius: 1mm; background: #ddd }",
        "div { display: table; border-collapse: collapse } p { display: table-row; border: 1pt solid }",
        "li::marker { color: #c00 } b::marker { content: 'y' }",
    ],
)
def test_what_a_project_may_add_to_the_style_is_the_same(style, monkeypatch):
    html = PAGE.format(style, "".join(f"<p>{WORDS * (1 + number % 3)}</p>" for number in range(8)))
    quick, slow = with_and_without(lambda: pdf.to_pdf(html), monkeypatch)
    assert quick == slow


@pytest.mark.parametrize(
    "attributes",
    [
        'd="M1 1L9.25 2L-0.5 9ZM2 2L3 7.125"',
        'd="M1 1Z M2 2L3.50 7h2"',
        'd="M1 1L9 2L5 9" marker-mid="url(#dot)"',
        'd="m1,1c1-1 2.5.5 3 0q1e0 2 3 1t1 1a2 1 30 01-4 3s-1 1-2 0z"',
        'd="M1 1L9 2L5 9Z" opacity="0.5"',
    ],
)
def test_a_path_is_the_same(attributes, monkeypatch):
    dot = '<marker id="dot"><circle r="1"/></marker>'
    html = f'<svg viewBox="0 0 10 10" stroke="#000">{dot}<path {attributes}/></svg>'
    quick, slow = with_and_without(lambda: pdf.to_pdf(html), monkeypatch)
    assert quick == slow


def test_they_stand_in_only_for_a_while_and_only_in_the_proved_release():
    is_proved = pdf.import_weasyprint().__version__.startswith(shortcuts.PROVED_ON)
    from weasyprint.layout import block, column

    with shortcuts.shortcuts():
        assert (block.columns_layout is not column.columns_layout) == is_proved
    assert block.columns_layout is column.columns_layout
