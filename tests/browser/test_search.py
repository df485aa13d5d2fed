from urllib.parse import unquote

import pytest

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


def first_result(page, query):
    page.fill("[type=search]", "")
    page.wait_for_selector(".found", state="hidden")
    page.fill("[type=search]", query)
    page.wait_for_selector(".found")
    return page.evaluate("document.querySelector('.found a')?.getAttribute('href')")


@pytest.mark.parametrize("language", FIRST_RESULTS)
def test_the_first_result_is_the_rule_that_was_meant(visit, on_disk, language):
    page, expected = visit(f"{on_disk}{language}/index.html"), FIRST_RESULTS[language]
    assert {query: first_result(page, query) for query in expected} == expected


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
