from pathlib import Path
from urllib.parse import unquote

import pytest

from circumrules.loading.content import load_content
from circumrules.site.build import build_site
from circumrules.site.render import Site
from tests.projects import write_project

FIRST_RESULTS = {
    "en": {
        "gladiators": "classes.html#gladiator",
        "gladaitor": "classes.html#gladiator",
        "thieves": "classes.html#thief",
        "mummies": "monsters.html#mummy",
        "vampyre": "monsters.html#vampire",
        "wounds": "health.html#wounds",
        "hit points": "health.html",
        "saving throw": "saving-throws.html",
        "fireball": "spells.html#fire-ball",
        "magic missile": "spells.html#magic-missile",
        "plate": "equipment.html#plate-mail",
        "initative": "combat.html#initiative",
        "armor class": "combat.html#armour-class",
        "two weapons": "combat.html#two-weapons",
        "counters": "stocking.html#the-counters",
        "tide": "stocking.html#the-one-shot-pace",
        "rest": "health.html#rest-and-healing",
    },
    "ru": {
        "гладиаторов": "classes.html#gladiator",
        "гладиатр": "classes.html#gladiator",
        "счетчику": "stocking.html#счётчики",
        "СЧЁТЧИКАМИ": "stocking.html#счётчики",
        "спасбросок": "saving-throws.html",
        "ранений": "health.html#ранения",
        "вурдалаками": "monsters.html#ghoul",
        "умертвий": "monsters.html#wight",
        "огненного шара": "spells.html#fire-ball",
        "стойкости": "saving-throws.html#стойкость",
        "следопыту": "classes.html#ranger",
        "отдыха": "health.html#отдых-и-лечение",
        "хиты": "health.html",
    },
}
FIRST_THREE = """questions => {
  const box = document.querySelector("[type=search]");
  return Object.fromEntries(questions.map((question) => {
    box.value = question;
    box.dispatchEvent(new Event("input"));
    const links = [...document.querySelectorAll(".found a")].slice(0, 3);
    return [question, links.map((link) => link.getAttribute("href").replace(".html", ""))];
  }));
}"""


def first_result(page, query):
    page.fill("[type=search]", "")
    page.wait_for_selector(".found", state="hidden")
    page.fill("[type=search]", query)
    page.wait_for_selector(".found a, .found :text('Nothing found')")
    return page.evaluate("document.querySelector('.found a')?.getAttribute('href')")


@pytest.mark.parametrize("language", FIRST_RESULTS)
def test_the_first_result_is_the_rule_that_was_meant(visit, on_disk, language):
    page, expected = visit(f"{on_disk}{language}/index.html"), FIRST_RESULTS[language]
    assert {query: first_result(page, query) for query in expected} == expected


@pytest.mark.parametrize("language", ["en", "ru"])
def test_questions_as_players_type_them_are_answered_in_the_first_three(visit, on_disk, language):
    """Each line has a question and the places that answer it. Questions and answers are model-labelled."""
    lines = (Path(__file__).parent / "questions" / f"{language}.txt").read_text("utf-8").splitlines()
    answers = dict(line.split(" | ") for line in lines)
    page = visit(f"{on_disk}{language}/index.html")
    first_result(page, "0")
    found = page.evaluate(FIRST_THREE, list(answers))
    assert len(answers) >= 60
    assert {q: three for q, three in found.items() if not set(three) & set(answers[q].split())} == {}


def test_a_second_search_on_one_page_starts_afresh(visit, on_disk):
    page = visit(on_disk + "en/monsters.html", has_touch=True)
    for word in ("wraith", "lantern"):
        page.tap("[type=search]")
        page.keyboard.type(word)
        page.tap(f".found a[href$={word}]")
    page.wait_for_url("**/equipment.html#lantern")


def test_a_lost_network_is_reported_and_search_can_be_tried_again(visit, hosted):
    page = visit(hosted + "en/index.html", expect_errors=True)
    page.route("**/passages-en.js", lambda route: route.abort())
    page.fill("[type=search]", "wraith")
    page.wait_for_selector("text=The search did not load")
    page.unroute("**/passages-en.js")
    page.click("text=Try again")
    page.wait_for_selector(".found a[href$=wraith]")


def test_a_projects_synonyms_join_ours(visit, tmp_path):
    write_project(tmp_path, {"content/ru/synonyms.txt": "вурдалак: Жорик, трупный едок"}, 'language = "ru"')
    build_site(Site(load_content(tmp_path)), tmp_path / "site", ["html"])
    page = visit((tmp_path / "site/ru/index.html").as_uri())
    for query in ("кд жорика", "трупного едока", "упырь"):
        assert first_result(page, query) == "monsters.html#ghoul"


def test_search_works_by_keyboard_from_the_front_door_under_a_sub_path(visit, hosted):
    page = visit(hosted, 1300)
    page.keyboard.type("/ghouls")
    page.wait_for_selector(".found a")
    page.keyboard.press("ArrowDown")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert unquote(page.url) == hosted + "en/monsters.html#ghoul"


def test_nonsense_finds_nothing_and_says_so(visit, on_disk):
    page = visit(on_disk + "en/index.html")
    assert first_result(page, "<qqqzzzxx>(*") is None
    assert "Nothing found" in page.inner_text(".found")
