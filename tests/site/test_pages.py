"""The built-in site, read as files."""

import posixpath
import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from circumrules.bundled import CONTENT
from circumrules.errors import InputError, RequestError
from circumrules.loading.content import content_with
from circumrules.site.render import Site


def test_every_link_leads_to_a_file_and_an_anchor_of_the_site(built):
    pages = {
        name: data.decode() for name, data in built.items() if name.endswith(".html") and name != "404.html"
    }
    for name, html in pages.items():
        for address in re.findall(
            r'<(?:a|script|img|link rel="(?:icon|stylesheet)")[^>]* (?:href|src)="([^"]*)"', html
        ):
            url = urlsplit(unescape(address))
            target = (
                posixpath.normpath(posixpath.join(posixpath.dirname(name), url.path)) if url.path else name
            )
            assert not url.netloc and target in built, (name, address)
            assert not url.fragment or f'id="{unquote(url.fragment)}"' in pages[target], (name, address)


def test_no_page_shows_its_markup(built):
    for name, data in built.items():
        if name.startswith(("en/", "ru/")):
            assert not re.search(
                r"\{rules|<p>::|\[(house|base|ruling|addition)\]|\]\(|\*\*", data.decode()
            ), name


def test_both_languages_have_the_same_pages_sections_marks_and_embeds():
    def shape(path):
        return re.findall(
            r"^#+|\[(?:house|base|ruling|addition)\]|^::.*|^(?:section|order):.*",
            path.read_text("utf-8"),
            re.M,
        )

    english, russian = (
        {path.name: shape(path) for path in (CONTENT / each / "pages").iterdir()} for each in ("en", "ru")
    )
    assert english == russian


@pytest.mark.parametrize("language", ["en", "ru"])
def test_everything_in_the_data_has_an_anchor_and_a_search_entry(built, book, language):
    equipment = book.equipment
    listed = {
        "races": book.races,
        "classes": book.classes,
        "monsters": book.monsters,
        "spells": book.spells.spells,
        "treasure": book.items,
        "equipment": [*equipment.weapons, *equipment.armour, *equipment.shields, *equipment.gear],
    }
    index = built[f"assets/passages-{language}.js"].decode()
    assert [id_ for page, ids in listed.items() for id_ in ids if f'"{page}.html#{id_}"' not in index] == []


def test_a_ware_has_its_figures_in_its_row_and_its_note_beneath(built):
    row = built.page("en/equipment.html").find(id="powder-and-shot").parent
    assert [cell.text for cell in row.select("td")] == ["5\xa0gp", "2"]
    assert "soaking" in row.find_next_sibling("tr").text


def test_the_shortcuts_keep_their_anchors(built, words):
    links = [link["href"] for link in built.page(f"{words.language}/index.html").select(".shortcuts a")]
    assert sum("#" in link for link in links) == 3


def test_a_russian_heading_has_a_readable_anchor(built):
    assert built.page("ru/health.html").find(id="отдых-и-лечение").text == "Отдых и лечение"


def test_every_ruling_is_listed_and_leads_back_to_its_rule(built):
    written = sum(
        len(re.findall(r"^\[ruling\]", path.read_text("utf-8"), re.M))
        for path in (CONTENT / "en/pages").iterdir()
    )
    links = [note.a["href"] for note in built.page("en/rulings.html").select(".note")]
    assert len(links) == written
    assert "classes.html#the-gladiators-shield" in links


def test_the_chart_quotes_the_exact_odds(built):
    caption = built.page("en/stocking.html").figcaption.text
    assert all(figure in caption for figure in ("61 rooms", "within 57", "one in 2,200"))


def test_a_changed_figure_changes_the_prose_and_the_tools(site_of):
    own = {"rules": {"stocking": {"finale_above": 199}, "classes": {"gladiator": {"top_level": 7}}}}
    files = site_of(content_with(own)[0])
    assert "When a counter passes 199" in files.text("en/stocking.html")
    assert '"finale_above": 199' in files.page("ru/stocking.html").select_one(".tracker")["data-rules"]
    assert "до 7-го уровня" in files.text("ru/classes.html")


def test_the_sitemap_comes_only_with_a_base_url(built, content, site_of):
    assert b"<loc>https://example.org/rules/ru/health.html</loc>" in built["sitemap.xml"]
    assert built.page("404.html").a["href"] == "https://example.org/rules/en/index.html"
    assert "sitemap.xml" not in site_of(content)


@pytest.mark.parametrize(
    "url", ["example.org", "javascript:alert(1)", "https://", "https://[", "https://a.b/?c"]
)
def test_a_base_url_must_be_a_sites_address(content, url):
    with pytest.raises(RequestError, match="base URL"):
        Site(content, url)


def test_a_broken_link_in_our_own_pages_fails_the_build(content, monkeypatch):
    read = Path.read_text
    monkeypatch.setattr(Path, "read_text", lambda *a, **k: read(*a, **k).replace("## Morale", "## Nerve"))
    with pytest.raises(InputError, match=r"content/en/pages/combat.md, line \d+: the link \"#morale\""):
        Site(content).files({})


@pytest.mark.parametrize(
    ("language", "phrase"), [("en", "CON modifier is added to"), ("ru", "Модификатор ВЫН прибавляется")]
)
def test_health_gains_the_modifier_and_not_the_score(built, language, phrase):
    assert phrase in built.text(f"{language}/abilities.html")
