"""A group's edition: what it leaves out, what it adds, and how its changes are shown."""

import re
from html import unescape

import pytest

from circumrules.errors import InputError
from circumrules.loading.content import load_content
from circumrules.printing.formats import to_html
from circumrules.site.downloads import DownloadMaker
from circumrules.site.render import Site
from circumrules.site.rulebook import rulebook_document
from tests.projects import write_goblin_mine, write_project

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h9"/></svg>'


@pytest.fixture
def edition(load, site_of):
    return lambda settings="", files=None: site_of(load(files, settings))


def dead_links(files):
    for name in (name for name in files if re.match(r"\w\w/.*\.html", name)):
        for path, anchor in re.findall(r'<a [^>]*?href="([^"#]*)#?([^"]*)"', files[name].decode()):
            target = f"{name[:3]}{path}".replace(f"{name[:3]}../", "") if path else name
            if target not in files or (anchor and f'id="{unescape(anchor)}"' not in files[target].decode()):
                yield name, path, anchor


def rows(files, language="en"):
    page = files.page(f"{language}/our-changes.html")
    return [
        tuple(" ".join(cell.text.split()) for cell in row.select("th, td")) for row in page.select("tbody tr")
    ]


def test_one_language_only(edition):
    files = edition(
        'publish_languages = "RU"\nbase_url = "https://example.org/"',
        {"content/pages/news.md": "См. [ранения](health.md#wounds)."},
    )
    assert not [name for name, data in files.items() if name.startswith("en/") or b"/en/" in data]
    assert files.page("index.html").html["lang"] == "ru"
    assert not files.page("ru/combat.html").select(".language")
    assert files.page("ru/news.html").article.a["href"] == "health.html#ранения"
    assert list(dead_links(files)) == []


def test_hidden_pages_leave_no_file_link_or_search_entry(edition):
    files = edition(
        'hide_pages = ["origins", "Solo.md", "Plot Notes", "secret"]',
        {
            "content/pages/Plot Notes.md": "[ruling] **Zagadka.** He did it. ![Him](him.svg)",
            "content/pages/him.svg": SVG,
            "content/pages/secret/villain.md": "# Zagadka",
            "content/pages/news.md": "We never play [alone](solo.md#the-oracle).",
        },
    )
    everything = b"".join(files.values()).decode(errors="ignore")
    assert not re.search(r"(?i)zagadka|plot.notes|origins\.html|solo\.html|circumrules solo", everything)
    assert not [name for name in files if name.endswith(".svg") and not name.startswith("assets/icon")]
    assert files.text("en/news.html") == "We never play alone."
    assert ("Social origin", "as written", "left out") in rows(files)
    assert list(dead_links(files)) == []


def test_a_players_site_and_book_have_nothing_of_the_referees(tmp_path, site_of):
    own = {
        "monsters": "ghoul: {ac: 1}",
        "classes": "fighter: {health: 12}",
        "content/pages/stocking.md": "# Our dungeon\n\nZagadka lies in room 4.",
        "content/pages/plot.md": "---\nsection: referee\n---\nZagadka did it.",
        "content/pages/ghouls.md": "---\nadds_to: monsters.md#ghoul\n---\n[ruling] **Zagadka.** They swim.",
    }
    content = load_content(write_project(tmp_path, own, "players_only = true"))
    files, site = site_of(content), Site(content)
    book = to_html(rulebook_document(site.pages({})["en"], site.editions["en"]), site.editions["en"])
    for text in (b"".join(files.values()).decode(errors="ignore"), book):
        assert not re.search(r"Zagadka|Starved and cunning|A mummy’s dread|Ghoul: AC|For the referee", text)
        assert "Fighter: health at level 1" in text
    assert [link.text for link in files.page("en/index.html").select(".shortcuts li")] == [
        "Wounds",
        "Saves",
        "Attacks",
        "Spells",
    ]
    assert "Tide" not in files.text("en/glossary.html")
    assert list(dead_links(files)) == []
    offered = DownloadMaker(with_pdfs=True).downloads(site)["en"]
    assert [each.title for each in offered.built_in + offered.solo_kit] == [
        "The rulebook",
        "Blank character sheets",
    ]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ('hide_pages = ["sollo"]', 'Did you mean "solo"'),
        ('hide_pages = ["index"]', "cannot be hidden"),
        ("publish_languages = []", "at least one language"),
        ('publish_languages = ["fr"]', "fr"),
        ("players_only = true", "Remove publish_referee"),
    ],
)
def test_a_wrong_setting_is_named_with_its_line(edition, setting, cause):
    with pytest.raises(InputError, match=rf"circumrules.toml, line 2: .*{cause}"):
        edition(f"publish_referee = true\n{setting}")


def test_a_paragraph_is_added_at_the_end_of_a_section_in_both_languages(edition):
    def adding(target, text):
        return f"---\nadds_to: {target}\n---\n{text}"

    files = edition(
        files={
            "content/pages/nerve.md": adding("combat.md#initiative", "[ruling] **Ties.** We win them."),
            "content/pages/crows.md": adding("races#kenku", "# Voices\n\nThey mimic. ![A crow](crow.svg)"),
            "content/pages/crow.svg": SVG,
            "content/pages/naps.md": adding("spells.md#sleep", "Snoring is heard."),
            "content/pages/top.md": adding("classes.md", "Ask first."),
            "content/pages/news.md": "See [ties](nerve.md).",
        }
    )
    for language, heading in (("en", "initiative"), ("ru", "инициатива")):
        added = files.page(f"{language}/combat.html").select_one(".added")
        assert added.find_previous("h2")["id"] == heading
        assert added.select_one(".origin.project") and "We win them" in added.text
        assert files.page(f"{language}/news.html").article.a["href"] == f"combat.html#{heading}"
        assert "We win them" in files.text(f"{language}/rulings.html")
    kenku = files.page("en/races.html").find(id="kenku").find_parent("section")
    assert kenku.select_one(".added b").text == "Voices"
    assert kenku.img["src"].removeprefix("../") in files
    assert "Snoring" in files.page("en/spells.html").find(id="sleep").parent.text
    assert files.page("en/classes.html").select_one(".added").find_next("h2")["id"] == "fighter"
    assert "On a tie they act at once" in files.text("en/combat.html")
    assert "en/nerve.html" not in files
    assert b"They mimic" in files["assets/passages-en.js"]
    assert ("Combat", "as written", "added to") in rows(files)
    assert list(dead_links(files)) == []


@pytest.mark.parametrize(
    ("name", "target", "cause"),
    [
        ("a", "combat.md#moral", 'Did you mean "morale"'),
        ("a", "combt", 'Did you mean "combat.md"'),
        ("a", "a.md", "must name a page"),
        ("combat", "combat.md", "another name"),
    ],
)
def test_an_addition_with_nowhere_to_go_is_an_error(edition, name, target, cause):
    with pytest.raises(InputError, match=rf"content/pages/{name}.md, line 2: .*{cause}"):
        edition(files={f"content/pages/{name}.md": f"---\nadds_to: {target}\n---\nText."})


@pytest.mark.parametrize(
    ("chosen", "shown", "gone"),
    [("revised", "Beheaded", "chance of dying"), ("original", "chance of dying", "Beheaded|Lost points")],
)
def test_only_the_chosen_wound_table_is_shown(edition, built, chosen, shown, gone):
    links = "[a](health.md#the-revised-wound-table), [b](health.md#the-original-wound-table)"
    files = edition(f'wounds = "{chosen}"', {"content/pages/news.md": links})
    assert shown in files.text("en/health.html") and "Getting up" in files.text("en/health.html")
    assert not re.search(gone, b"".join(files.values()).decode(errors="ignore"))
    assert not files.page("en/health.html").select("select")
    assert list(dead_links(files)) == []
    assert re.search(gone, built.text("en/health.html"))


def origin_of(element):
    """As a reader takes it: the nearest mark of its own, or else its heading's or its page's."""
    block = element.find_parent(["p", "li", "tr", "dd"])
    heading = element.find_previous(class_=["heading", "title"])
    return (block.select_one(".origin") or heading.select_one(".origin"))["class"][1]


def test_a_changed_figure_marks_its_rule_wherever_it_is_quoted(edition, built):
    files = edition(
        files={
            "abilities": "dice: 3d7",
            "exploration": "lantern_turns: 77",
            "thief": "backstab: {damage_times: 77}",
            "town": "wares: {kvass: 77}",
            "combat": "round_seconds: 77",
            "classes": "ranger: {second_weapon_penalty: -77}",
            "health": "least_per_level: 77",
        }
    )
    quoted = [
        (name, origin_of(text))
        for name in files
        if name.startswith(("en/", "ru/")) and "our-changes" not in name
        for text in files.page(name).article.find_all(string=re.compile(r"3[dк]7|(?<![\d,\xa0])77(?![\d%–])"))
        if not text.find_parent(class_="roll")
    ]
    assert len(quoted) == 2 * 12
    assert [each for each in quoted if each[1] != "project"] == []
    home = files.page("en/index.html")
    assert origin_of(home.find(string="No clerics.")) == "house"
    assert files.page("en/making-a-character.html").find(id="1-roll-abilities").find_next(class_="project")
    assert not files.page("en/making-a-character.html").find(id="1-roll-abilities").parent.select(".house")
    assert not built.page("en/index.html").select(".project")


def test_the_page_of_changes_has_old_beside_new(edition, built):
    files = edition(
        'wounds = "original"',
        {
            "abilities": "dice: 3d6",
            "classes": "fighter: {health: 12, prime: [str, con], name: {en: warrior, ru: ратник}}",
            "equipment": "gear: {lantern: {cost: 500}, garlic: null, tent: {name: tent, cost: 100}}",
            "saves": "good: [18, 16, 17, 16, 16, 15, 15, 14, 14, 13, 13, 12, 12, 11, 11, 10, 10, 9, 9, 8]",
            "spells": "spells: {light: {figures: {radius: 99}}}",
            "wounds": "original: {rows: {4: {text: Trip.}}}",
            "content/pages/towns.md": "# Villages",
        },
    )
    assert set(rows(files)) >= {
        ("Dice", "5d4", "3d6"),
        ("Fighter: health at level 1", "10", "12"),
        ("Fighter: prime ability", "Strength", "Strength / Constitution"),
        ("Fighter: name", "fighter", "warrior"),
        ("Lantern: cost", "9 gp", "5 gp"),
        ("Garlic", "in the game", "removed"),
        ("Tent", "—", "added"),
        ("Good save: level 2", "17", "16"),
        ("Wound table", "revised table", "original table"),
        ("Original table: row 4", "You fall.", "Trip."),
        ("Villages", "as written", "rewritten"),
    }
    assert [("99" in old, "99" in new) for what, old, new in rows(files) if what == "Light: effect"] == [
        (False, True)
    ]
    assert ("Кубики", "5к4", "3к6") in rows(files, "ru")
    assert "en/our-changes.html" not in built
    assert list(dead_links(files)) == []


def test_the_changes_are_in_words_and_give_no_story_away(tmp_path, site_of):
    files = site_of(load_content(write_goblin_mine(tmp_path)))
    assert not re.search(r"[{}_]|None|Gnash|Lost Silver", files.text("en/our-changes.html"))
    assert ("Главные враги", "спектр / вампир", "goblin king") in rows(files, "ru")
    assert ("Ghoul", "in the game", "removed") in rows(files)


def test_one_language_with_a_template_of_ones_own_keeps_its_404_page(edition):
    own = {"templates/site/404.html": '{% extends "built-in/site/404.html" %}'}
    page = edition('publish_languages = ["ru"]', own).page("404.html")
    assert page.meta["content"].count("sha256-") == len(page.select("script")) == 2


@pytest.mark.parametrize(
    ("line", "cause"), [("ghoul ghast", "a colon"), ("ghoul: ghast lich revenant dead man", "Put commas")]
)
def test_a_line_of_synonyms_that_cannot_be_read_is_named(edition, line, cause):
    with pytest.raises(InputError, match=rf"content/en/synonyms.txt, line 2: .*{cause}"):
        edition(files={"content/en/synonyms.txt": f"# Ours\n{line}"})
