"""Each rule is credited to whoever made it."""

import pytest
from bs4 import BeautifulSoup

from circumrules.printing.edition import Edition
from circumrules.site.render import Site
from circumrules.site.rulebook import rulebook_document


def marks(tag):
    return [mark["class"][1] for mark in tag.select(".origin")]


def entry(page, id_):
    return page.find(id=id_).find_parent("section")


@pytest.mark.parametrize(("page", "id_"), [("races", "kenku"), ("classes", "gladiator")])
def test_the_author_gave_the_figures_and_we_wrote_the_description(built, words, page, id_):
    section = entry(built.page(f"{words.language}/{page}.html"), id_)
    assert marks(section.select_one(".heading")) == ["house"]
    assert marks(section.select_one(".flavour")) == ["addition"]


@pytest.mark.parametrize(
    ("class_id", "expected"),
    [
        ("fighter", [[], ["base"], ["base"], ["base"]]),  # Only the STR bonus to damage is the author's.
        ("magic-user", [["base"]] * 3),
        ("thief", [["base"]] * 5),
        ("gladiator", [[], ["ruling"]]),  # The posts are silent on the shield.
        ("ranger", [[], ["base"], ["base"], ["base"], [], ["base"]]),  # The halfling's abilities and armour.
    ],
)
def test_what_a_class_keeps_from_the_base_game_is_marked(built, words, class_id, expected):
    traits = entry(built.page(f"{words.language}/classes.html"), class_id).select("ul li")
    assert [marks(trait) for trait in traits] == expected


@pytest.mark.parametrize(
    ("page", "phrase", "origin"),
    [
        ("en/health", "luck and wind", "addition"),
        ("ru/health", "удачей", "addition"),
        ("en/health", "a whole day", "base"),
        ("ru/health", "длится сутки", "base"),
        ("en/index", "a group must", "house"),
        ("ru/index", "она обязана", "house"),
        ("en/monsters", "Nobody can show that a god", "ruling"),
        ("ru/monsters", "дело тут в богах", "ruling"),
        ("en/treasure", "whether to keep them", "house"),
        ("ru/treasure", "Оставить их или перебросить", "house"),
    ],
)
def test_a_paragraph_has_its_own_origin(built, page, phrase, origin):
    paragraphs = built.page(f"{page}.html").article.select("p")
    assert [marks(each) for each in paragraphs if phrase in each.text] == [[origin]]


def test_the_rulebook_has_the_chapter_of_rulings_that_its_first_page_promises(content, words):
    language = words.language
    document = rulebook_document(Site(content).pages({})[language], Edition(content, language))
    bodies = dict(document.context["bodies"])
    chapter = BeautifulSoup(bodies.pop("rulings"), "html.parser")
    assert 'href="#rulings/"' in bodies["index"]
    targets = [note.a["href"].removeprefix("#") for note in chapter.select(".ruling")]
    assert len(targets) == sum(body.count('<p class="note ruling"') for body in bodies.values()) > 0
    assert all(f'id="{target}"' in bodies[target.partition("/")[0]] for target in targets)
