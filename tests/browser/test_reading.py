"""Getting about the site: on a phone, by keyboard, without JavaScript, from a disk and under a sub-path."""

from urllib.parse import unquote

import pytest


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
    axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason="axe-core is not installed")
    page = visit(hosted + name, width, color_scheme=scheme)
    for button in page.locator("[name=enter], .roller button:last-of-type").all():
        button.click()
    if name == "index.html":
        page.fill("[type=search]", "wound")
        page.wait_for_selector(".found a")
    violations = axe.Axe().run(page).response["violations"]
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []


def test_without_javascript_the_menu_and_the_rules_are_there(visit, on_disk):
    page = visit(on_disk + "index.html", java_script_enabled=False)
    page.click(".menu")
    page.click(".chapters >> text=Health and wounds")
    assert page.get_by_text("Beheaded").is_visible()
    assert not page.locator("[type=search]").is_visible()
    assert not page.locator(".wound-finder").is_visible()


def test_the_first_key_skips_to_the_rules(visit, on_disk):
    page = visit(on_disk + "en/combat.html", 1300)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.evaluate("document.activeElement.tagName") == "MAIN"


def test_the_other_language_opens_at_the_same_section(visit, hosted):
    page = visit(hosted + "en/health.html#rest-and-healing")
    page.wait_for_selector(".contents .here")
    page.click(".language")
    assert unquote(page.url) == hosted + "ru/health.html#отдых-и-лечение"


def test_a_chosen_theme_is_kept_and_printing_is_always_black_on_white(visit, on_disk):
    page = visit(on_disk + "en/combat.html", color_scheme="light")
    page.click(".theme")
    page.goto(on_disk + "ru/index.html")
    assert page.evaluate("getComputedStyle(document.body).colorScheme") == "dark"
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(0, 0, 0)"
    assert not page.locator(".bar").is_visible()


@pytest.mark.parametrize("missing", ["nowhere.html", "ru/cellar/nowhere.html"])
def test_the_404_page_leads_home_under_a_sub_path(visit, hosted, missing):
    page = visit(hosted + missing, expect_errors=True)
    page.click("text=Back to the rules")
    assert unquote(page.url) == hosted + "en/index.html"
