"""Markdown as people write it for GitHub, Jekyll and Obsidian."""

import random
import re

import pytest
from bs4 import BeautifulSoup
from markdown import markdown as as_released
from markdown_it import MarkdownIt

from circumrules.site.parsed_page import parse_page
from circumrules.site.prose import read_prose
from circumrules.site.sources import PageSource


@pytest.fixture
def read(content, tmp_path):
    def parsed(text, file="Old Mother Reed.md", language="en"):
        source = PageSource("note", f"content/pages/{file}", text, "en", tmp_path)
        return parse_page(read_prose(source, content.book), content.wording(language))

    return parsed


def compact(html):
    return re.sub(
        r"\s*(</?(?:p|ul|ol|li|div|d[ldt]|details|summary|t\w+|pre|blockquote|h\w|br)\b[^>]*>)\s*",
        r"\1",
        " ".join(html.split()),
    )


def shape(html):
    """Its tags and its words."""
    soup = BeautifulSoup(html, "html.parser")
    return [tag.name for tag in soup.find_all() if tag.name != "div"], soup.get_text(" ").split()


BLOCKS = [
    "5 HP, jaws (d8)\n- Hides.\n- Flees.",
    "- Shelf\n  - Hooks\n    - Rust\n- Skiff",
    "- Shelf\n\t- Hooks\n\t\t- Rust",
    "1. First\n   - a\n   - b\n2. Second",
    "3) Third\n4) Fourth",
    "* Loose\n\n  with more\n\n* list",
    "Text\n| d4 | Fish |\n|---|:-:|\n| 1 | Eel |\n## Next",
    "a | b\n--|--\n1 | 2 \\| 3",
    "> Quoted\n> - one\n> - two\n\n> Apart",
    "1. Step\n   ```\n   code <b>\n   ```\n2. Step",
    "- Item\n\n  | a | b |\n  |---|---|\n  | 1 | 2 |",
    "  ## Indented ##\nText\n***",
    "Title\n---\nIn\n1999. We left.",
    "Line\\\nbreak, \\<kept\\> and snake_case_name",
    "~~~\n# code\n~~~",
]


@pytest.mark.parametrize("seed", range(20))
def test_blocks_in_any_order_come_out_as_commonmark_has_them(read, seed):
    text = "\n\n".join(random.Random(seed).sample(BLOCKS, 6))
    assert shape(read(text).prose.html) == shape(MarkdownIt().enable("table").render(text))


@pytest.mark.parametrize(
    "text",
    [
        "- a\n    - b\n        - c\n- d",
        "1. a\n\n    more\n\n2. b",
        "##Tight heading\n\ntext",
        "#The Three Crows\n\ntext",
        "Term\n: Meaning\n\nOther\n: One\n: Two",
        "| a | b |\n|---|---|\n| `x|y` | z |",
        "<table>\n\n    <tbody><tr><td>a</td></tr></tbody>\n\n</table>",
        "Price\n~ 5 gp, or ~10, if a == b and c == d {mood} #3",
        "[a][b] and [b]\n\n[b]: https://example.org 'B'",
        "    code",
        "Term\nSynonym\n: Meaning",
    ],
)
def test_what_python_markdown_read_well_is_unchanged(read, text):
    assert shape(read(text).prose.html) == shape(as_released(text, extensions=["extra", "sane_lists"]))


TASK = '<input class="task" type="checkbox" disabled'


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("~~dead~~ ==**key**==", "<p><del>dead</del> <mark><strong>key</strong></mark></p>"),
        (
            "- [ ] a\n- [X] b",
            f'<ul><li>{TASK} aria-label="To do">a</li><li>{TASK} checked aria-label="Done">b</li></ul>',
        ),
        (
            "(see https://a.org/x_(y)_z).",
            '<p>(see <a href="https://a.org/x_(y)_z">https://a.org/x_(y)_z</a>).</p>',
        ),
        ("**www.a.org**", '<p><strong><a href="https://www.a.org">www.a.org</a></strong></p>'),
        ("[https://a.org](https://b.org)", '<p><a href="https://b.org">https://a.org</a></p>'),
        ('<a href="https://b.org">https://a.org</a>', '<p><a href="https://b.org">https://a.org</a></p>'),
        ("#npc #город/юг", '<p><span class="tag">#npc</span> <span class="tag">#город/юг</span></p>'),
        ("Pay.\n{: .note }\n\n{: .warning }\nRun.", "<p>Pay.</p><p>Run.</p>"),
        ('[a](https://a.org){: .btn target="_blank" }', '<p><a href="https://a.org">a</a></p>'),
        (
            '<details markdown="block">\n<summary id="a">A</summary>\n{: .b }\n- TOC\n{:toc}\n</details>',
            '<div id="a"></div>',
        ),
        ('<section id="a">b</section>', '<span id="a"></span>b'),
        ("-\xa0a", "<ul><li>a</li></ul>"),
        (
            "<details><summary>A</summary>\n```\n<div>\n\nb\n```\n</details>",
            "<details><summary>A</summary><pre><code>&lt;div&gt; b </code></pre></details>",
        ),
        (
            '!!! note "A"\n\n    *b*\n\nc',
            '<div class="callout"><p class="callout-title">A</p><p><em>b</em></p></div><p>c</p>',
        ),
        (
            "```ad-note\ntitle: A\nb %% secret %%\n```\n%% secret %%\n```\nc\n```",
            '<div class="callout"><p class="callout-title">A</p><p>b</p></div><pre><code>c </code></pre>',
        ),
        (
            "> [!npc] Osip\n> **AC:** 7\n> **Move**: 9, and\n> **slow**",
            '<div class="callout"><p class="callout-title">Osip</p>'
            "<p><strong>AC:</strong> 7<br><strong>Move</strong>: 9, and <strong>slow</strong></p></div>",
        ),
        ("---\nredirect_to: https://a.org/b\n---\n", '<p><a href="https://a.org/b">https://a.org/b</a></p>'),
        ("1. TOC\n{:toc}\n\nText", "<p>Text</p>"),
        ("## Tolls {#Fees}", '<div class="heading level-2"><h2 id="fees">Tolls</h2></div>'),
        ('<a name="x"></a>Text ^a1', '<p><a id="x"></a>Text<span id="a1"></span></p>'),
        ("`[[a]] %% b %% ~~c~~ [^1]`", "<p><code>[[a]] %% b %% ~~c~~ [^1]</code></p>"),
        ("```\n%% a %%\n::table b\n{: .c }\n```", "<pre><code>%% a %% ::table b {: .c } </code></pre>"),
        ("[[1d6]] rats, [[No such note|a friend]]", "<p>[[1d6]] rats, <a>a friend</a></p>"),
        ("> [!TIP]\n> - a", '<div class="callout"><p class="callout-title">Tip</p><ul><li>a</li></ul></div>'),
        (
            "> [!danger]- A *trap*\n> Pit.",
            '<details class="callout alarm"><summary class="callout-title">A <em>trap</em></summary>'
            "<p>Pit.</p></details>",
        ),
        (
            "<details open>\n    <summary>*A*</summary>\n    - b\n    - c\n</details>\n**d**",
            '<details open=""><summary><em>A</em></summary><ul><li>b</li><li>c</li></ul></details>'
            "<p><strong>d</strong></p>",
        ),
        (
            "<details><summary>A</summary>\n\n1. b\n\n</details>",
            "<details><summary>A</summary><ol><li>b</li></ol></details>",
        ),
        ('<div markdown="1">\n*a*\n</div>', "<div><p><em>a</em></p></div>"),
        ('<p class="origin house" id="site_main">a</p>', '<p id="site-main">a</p>'),
        (
            "[![Badge](https://a.org/b.svg)](https://a.org) ![Map](https://a.org/m.png)",
            '<p><a href="https://a.org">Badge</a> <a href="https://a.org/m.png">Map</a></p>',
        ),
    ],
)
def test_marks(read, text, html):
    assert compact(read(text).html) == html


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("| dice: d2 | Fish |\n|-|-|\n| 1-2 | Pike |", [["d2", "Fish"], ["1-2", "Pike"]]),
        ("| `dice: 1d2` | Fish |\n|-|-|\n| 1-2 | Pike |", [["1d2", "Fish"], ["1-2", "Pike"]]),
        ("|||\n|-|-|\n|1|Oar|2|Net|\n", [["1", "Oar", "2", "Net"]]),
        ("||||\n|:-:|:-:|\n|1|Oar \\| pole|", [["1", "Oar | pole"]]),
    ],
)
def test_tables_written_for_other_programs(read, text, rows):
    soup = BeautifulSoup(read(text).html, "html.parser")
    assert [[cell.text for cell in row.select("th, td")] for row in soup.select("tr")] == rows


def test_footnotes_are_numbered_as_they_are_read(read):
    text = "A[^z] b^[In *place*.] c[^Z] d[^none]\n\n"
    text += "[^unused]: Never.\n[^z]: Last.[^y]\n\n    More.\n[^y]: Inner."
    soup = BeautifulSoup(read(text).html, "html.parser")
    assert soup.p.text == "A1 b2 c1 d[^none]"
    notes = {note["id"]: note.text.replace("↑", "").split() for note in soup.select(".footnotes li")}
    assert notes == {
        "footnote-1": ["Last.3", "More."],
        "footnote-2": ["In", "place."],
        "footnote-3": ["Inner."],
    }


def test_a_callout_without_a_title_is_named_in_the_readers_language(read):
    assert "Внимание" in read("> [!WARNING]\n> Pit.", language="ru").html


@pytest.mark.parametrize(
    ("first_row", "header", "rows"),
    [
        ("**d4** | **Fish**", ["d4", "Fish"], 1),
        ("к4 | Рыба", ["к4", "Рыба"], 1),
        ("**Name** | **Cost**", ["Name", "Cost"], 1),
        ("**1** | **Perch**", [], 2),
        ("**Rope** | 5 gp", [], 2),
    ],
)
def test_a_blank_header_gives_way(read, first_row, header, rows):
    soup = BeautifulSoup(read(f"| | |\n|-|-|\n| {first_row} |\n| 2 | [[a|b]] |").html, "html.parser")
    assert [cell.text for cell in soup.select("th")] == header
    assert len(soup.select("tbody tr")) == rows
    assert soup.select("td")[-1].text == "b"


@pytest.mark.parametrize(
    "comment",
    [
        "%% secret %%",
        "%%secret%% %%secret%%",
        "%%\n## secret\n\n![secret](secret.png) {rules.secret} `%`\n\n```\nsecret\n```\n::table secret\n%%",
        "<!-- secret\n\nsecret -->",
        "{% comment %}secret{% endcomment %}",
    ],
)
@pytest.mark.parametrize(
    "around", ["a {} b", "- a\n{}\n- b", "> a\n> {}\n> b", "## a {}\nb", "a\n\n{} b", "<div>a {} b</div>"]
)
def test_a_comment_leaves_no_trace(read, around, comment):
    page, without = (
        read(around.format(comment)),
        read(around.replace("> {}\n", "").replace("\n{}\n", "\n").format("")),
    )
    assert shape(page.html) == shape(without.html)
    assert "secret" not in page.html
    assert page.prose.problems == page.prose.warnings == []


def test_a_comment_that_is_never_closed_hides_the_rest_and_says_so(read):
    page = read("---\ntitle: Inn %% secret %%\n---\nOpen.\n\n%% secret\n\nsecret")
    assert (page.title, page.html) == ("Inn", "<p>Open.</p>")
    assert [(each.line, '"%%"' in each.cause) for each in page.prose.warnings] == [(6, True)]


@pytest.mark.parametrize(
    ("file", "text", "title"),
    [
        ("Old Mother Reed.md", "#npc\n\nShe keeps the ferry.", "Old Mother Reed"),
        ("a.md", "#NPC #Town\n# Reed {#top-of-it}\n{: .no_toc }", "Reed"),
        ("house-rules.markdown", "", "House rules"),
        ("NPC_list.md", "", "NPC list"),
        ("Half-orc of McKay.md", "", "Half-orc of McKay"),
        ("2024-03-01.md", "", "2024-03-01"),
        ("Old Towns/README.md", "", "Old Towns"),
        ("a.md", "+++\nweight = 2\n+++\n# Locks", "Locks"),
    ],
)
def test_titles(read, file, text, title):
    assert read(text, file).title == title


@pytest.mark.parametrize(
    ("front", "warning"),
    [
        ("layout: default\nnav_order: 2\nsubtitle: a\ntags: [a, b]\ncssclasses:\n  - wide\nsummary:", None),
        ("keywords: [ferry, toll]\nstats: {hp: 5}", None),
        ("ordr: 3", 'Did you mean "order"?'),
        ("Title: Locks", 'Did you mean "title"?'),
        ("section: Chapter one", "passed over"),
        ("order: first", "passed over"),
        ("created: {{date}}", "cannot be read"),
        ("draft: true", "published all the same"),
    ],
)
def test_another_programs_front_matter_never_stops_a_page(read, front, warning):
    page = read(f"---\n{front}\n---\nText")
    assert (page.html, page.prose.problems) == ("<p>Text</p>", [])
    assert [(each.line, warning in each.cause) for each in page.prose.warnings] == (
        [(2, True)] if warning else []
    )


def test_text_between_two_rules_is_not_front_matter(read):
    assert "Read this first" in read("---\nRead this first.\n\n---\nText").html


def test_endless_nesting_is_refused_and_the_next_page_is_read(read):
    assert "nested too deeply" in read(">" * 3000 + " a").prose.problems[0].cause
    assert read("a").html == "<p>a</p>"
