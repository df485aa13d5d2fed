"""Getting about the site: on a phone, by keyboard, without JavaScript, from a disk and under a sub-path."""

from urllib.parse import unquote

import pytest

from tests.browser.helpers import serious_violations


def test_no_page_is_wider_than_a_phone(visit, site, on_disk):
    """Russian has the longer words."""
    page, too_wide = visit(on_disk + "index.html"), []
    for path in sorted(site.glob("ru/*.html")):
        page.goto(path.as_uri())
        if page.evaluate("document.fonts.ready.then(() => document.documentElement.scrollWidth)") > 360:
            too_wide.append(path)
    assert too_wide == []


@pytest.mark.parametrize(
    ("name", "width", "scheme"),
    [
        ("index.html", 1300, "light"),
        ("ru/making-a-character.html", 360, "dark"),
        ("ru/stocking.html", 360, "light"),
        ("en/health.html", 1300, "dark"),
    ],
)
def test_axe_finds_nothing_serious(visit, hosted, name, width, scheme):
    page = visit(hosted + name, width, color_scheme=scheme)
    for button in page.locator("[name=enter], .roller button:last-of-type").all():
        button.click()
    if name == "index.html":
        page.fill("[type=search]", "wound")
        page.wait_for_selector(".found a")
    assert serious_violations(page) == []


def test_without_javascript_the_menu_and_the_rules_are_there(visit, on_disk):
    page = visit(on_disk + "index.html", java_script_enabled=False)
    page.click(".menu")
    page.click(".chapters >> text=Health and wounds")
    page.wait_for_url("**/health.html")
    assert page.get_by_text("Beheaded").is_visible()
    assert not page.locator("[type=search]").is_visible()
    assert not page.locator(".wound-finder").is_visible()


def test_the_first_key_skips_to_the_rules(visit, on_disk):
    page = visit(on_disk + "en/combat.html", 1300)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.evaluate("document.activeElement.tagName") == "MAIN"


@pytest.mark.parametrize(
    ("english", "russian"),
    [
        ("health.html#rest-and-healing", "health.html#отдых-и-лечение"),
        ("health.html#losing-a-level", "health.html#отнятый-уровень"),
        ("equipment.html#lantern", "equipment.html#lantern"),
        ("spells.html#sleep", "spells.html#sleep"),
    ],
)
def test_the_other_language_opens_at_the_same_place(visit, hosted, english, russian):
    page = visit(f"{hosted}en/{english}")
    page.wait_for_selector(".contents .here")
    page.click(".language")
    page.wait_for_url("**/ru/**")
    assert unquote(page.url) == f"{hosted}ru/{russian}"
    assert 0 < page.locator(":target").bounding_box()["y"] < 740


def test_the_front_door_opens_in_the_language_that_was_chosen(visit, hosted):
    page = visit(hosted)
    for chosen in ("ru", "en"):
        page.click(".language")
        page.wait_for_url(f"**/{chosen}/index.html")
        page.goto(hosted, wait_until="commit")
        page.wait_for_selector(f"html[lang={chosen}] .language")


@pytest.mark.parametrize("opened", [".chapters", ".found"])
def test_a_tap_outside_the_menu_or_the_results_only_closes_them(visit, on_disk, opened):
    page = visit(on_disk + "en/index.html", has_touch=True)
    beneath = page.locator(".shortcuts a").nth(1).bounding_box()
    if opened == ".chapters":
        page.tap(".menu")
    else:
        page.fill("[type=search]", "qqqzzz")
        page.wait_for_selector("text=Nothing found")
    page.touchscreen.tap(beneath["x"] + beneath["width"] - 5, beneath["y"] + 10)
    page.wait_for_selector(opened, state="hidden")
    page.wait_for_timeout(200)
    assert page.url == on_disk + "en/index.html"


def test_a_table_that_is_cut_off_shows_on_which_side_it_has_more(visit, on_disk):
    page = visit(on_disk + "ru/making-a-character.html")
    page.wait_for_selector(".more-right")
    table = page.locator(".scrolls").last
    sign = "(box, side) => getComputedStyle(box, side).content"
    assert "›" in table.evaluate(sign, "::after")
    table.evaluate("box => box.scrollBy(999, 0)")
    page.wait_for_selector(".more-left:not(.more-right)")
    assert "‹" in table.evaluate(sign, "::before")


def test_the_thief_leads_to_the_skills_and_from_there_back_to_the_contents(visit, on_disk):
    page = visit(on_disk + "ru/classes.html#thief")
    page.click("section:has(#thief) >> text=умениями вора")
    assert unquote(page.url).endswith("#умения-вора")
    page.click(".to-contents")
    page.wait_for_selector(".to-contents", state="hidden")
    assert 0 < page.locator(".contents").bounding_box()["y"] < 200


def test_a_chosen_theme_is_kept_and_printing_is_always_black_on_white(visit, on_disk):
    page = visit(on_disk + "en/combat.html", color_scheme="light")
    page.click(".theme")
    page.goto(on_disk + "ru/index.html")
    assert page.evaluate("getComputedStyle(document.body).colorScheme") == "dark"
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(0, 0, 0)"
    assert not page.locator(".bar").is_visible()


@pytest.mark.parametrize("missing", ["nowhere.html", "ru/cellar/nowhere.html", "a/b/c/", "old/en/x.html"])
def test_the_404_page_leads_home_under_a_sub_path(visit, hosted, missing):
    page = visit(hosted + missing, expect_errors=True)
    page.wait_for_load_state("networkidle")
    page.click("text=Back to the rules")
    assert unquote(page.url) == hosted + "en/index.html"


def test_a_mark_takes_the_place_of_a_bullet_only_at_the_start_of_an_item(visit, on_disk):
    bullets = "items => [...new Set(items.map(item => getComputedStyle(item).listStyleType))]"
    traits = visit(on_disk + "en/classes.html").locator(".entry li:has(.origin)")
    assert traits.evaluate_all(bullets) == ["disc"]
    legend = visit(on_disk + "en/index.html").locator(".page li:has(> .origin)")
    assert legend.evaluate_all(bullets) == ["none"]
