"""Nothing in a project's Markdown, SVG or CSS runs script or reaches another host."""

import pytest
from bs4 import BeautifulSoup

from circumrules.printing.stylesheets import fetched_by
from circumrules.site.cleaning import clean_svg
from circumrules.site.parsed_page import parse_page
from circumrules.site.prose import read_prose
from circumrules.site.sources import PageSource

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" {}>'
SVG += '{}<path d="M0 0h9"/></svg>'
OURS = {"href", "title", "class", "id", "alt"}


@pytest.mark.parametrize(
    "markdown",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        '<img srcset="//example.org/a.png 2x">',
        "[a](javascript:alert(1)) [b](data:text/html,x) <a href=' jAva&#9;script:alert(1)'>c</a>",
        "<iframe src=//example.org></iframe><object data=x></object><video poster=//example.org/a></video>",
        "<style>@import '//example.org';</style><link rel=stylesheet href=//example.org>",
        "<base href=//example.org>",
        "<p style='background:url(//example.org)'>a</p>",
        "<svg onload=alert(1)></svg><form action=x><input></form>",
        '<abbr title="<h2>x onmouseover=alert(1) </h2><p>::list races</p>[ruling]">a</abbr>',
        '## "><script>alert(1)</script> [house]\n\n[ruling] **" onclick="alert(1)** b',
        "<meta http-equiv=refresh content='0;//example.org'><!--screen-->",
    ],
)
def test_markdown_leaves_only_plain_markup(markdown, book, content, tmp_path):
    prose = read_prose(PageSource("a", "a.md", markdown, "en", tmp_path), book)
    html = parse_page(prose, content.wording("en")).html
    tags = BeautifulSoup(html, "html.parser").find_all()
    assert {tag.name for tag in tags} <= {"p", "a", "img", "abbr", "div", "h2", "span", "b"}
    assert {name for tag in tags for name in tag.attrs} <= OURS
    assert [tag["href"] for tag in tags if tag.get("href")] == []
    assert "<!--" not in html and "<p>::" not in html


@pytest.mark.parametrize(
    ("attributes", "inside"),
    [
        ('onload="evil()"', ""),
        ("", "<script>evil()</script>"),
        ("", '<h:script xmlns:h="http://www.w3.org/1999/xhtml">evil()</h:script>'),
        ("", "<foreignObject>evil</foreignObject>"),
        ("", '<a x:href="javascript:evil()"/><set attributeName="href" to="javascript:evil()"/>'),
        ("", '<image href="file:///evil.png"/><use x:href="//example.org/evil.svg#a"/>'),
        ("", '<use href="data:image/svg+xml,evil"/>'),
        ("", '<style>@import "//example.org/evil";</style><rect style="fill:url(//example.org/evil)"/>'),
    ],
)
def test_an_svg_keeps_only_its_drawing(attributes, inside):
    cleaned = clean_svg(SVG.format(attributes, inside).encode())
    assert b"evil" not in cleaned
    assert b'd="M0 0h9"' in cleaned


def test_an_svg_keeps_its_own_styles_and_references():
    cleaned = clean_svg(SVG.format("", '<style>.a{fill:url(#b)}</style><use x:href="#c"/>').encode())
    assert b"url(#b)" in cleaned and b'href="#c"' in cleaned


@pytest.mark.parametrize("doctype", ["svg", 'svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd"'])
def test_an_svg_may_not_define_entities(doctype):
    with pytest.raises(ValueError, match="entities"):
        clean_svg(f'<!DOCTYPE {doctype} [<!ENTITY a "b">]>{SVG.format("", "&a;")}'.encode())


@pytest.mark.parametrize(
    ("css", "fetches"),
    [
        ("a { background: url(//example.org/a) }", True),
        ('@media print { a { background: \\75rl("/a") } }', True),
        ('a { background: image-set("//example.org/a" 1x) }', True),
        ('a { --b: "//example.org/a"; background: image-set(var(--b) 1x) }', True),
        ('@\\69mport "a.css";', True),
        ('a { content: "url(//example.org)"; background: url(data:image/png;base64,AA==) }', False),
    ],
)
def test_what_a_stylesheet_fetches_is_found(css, fetches):
    assert any(fetched_by(css)) is fetches
