"""Handouts played from a phone, as files on disk."""

import re
from functools import cache
from itertools import product

import pypdfium2
import pytest

from circumrules import pipeline
from circumrules.characters.model import CharactersOptions
from circumrules.kinds import CHARACTERS, PACKET, ROSTER, SOLO
from circumrules.packet.model import PacketOptions
from circumrules.printing.formats import to_html
from circumrules.request import Request
from circumrules.roster.model import RosterOptions
from circumrules.rules.wounds import Body, take_damage
from circumrules.rules_text.combat import wound_rows
from circumrules.screen.model import Screen
from circumrules.solo.model import SoloOptions
from tests.browser.helpers import serious_violations
from tests.projects import write_project

TICKED = "[role=checkbox][aria-checked=true]"
SCRIPT = "</script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'>\"'"
ROLLS = {
    "packet": (PACKET, PacketOptions(rooms=6, party=2, level=3, town=True, difficulty="as-rolled")),
    "party": (CHARACTERS, CharactersOptions(count=2, level=3)),
    "blank": (CHARACTERS, CharactersOptions(count=1, blank=True)),
    "roster": (ROSTER, RosterOptions(count=6)),
    "solo": (SOLO, SoloOptions(party=1)),
}


@pytest.fixture(scope="module")
def rolled(content):
    @cache
    def roll(name):
        if name == "screen":
            return Screen()
        return pipeline.roll(ROLLS[name][0], "play", ROLLS[name][1], content)

    return roll


@pytest.fixture(scope="module")
def write(tmp_path_factory):
    """The address of each of a result's HTML files."""

    def addresses(result, **asked):
        folder = tmp_path_factory.mktemp("play")
        files = pipeline.render_saved(result, Request(formats=("html",), **asked)).files
        for file in files:
            (folder / file.name).write_bytes(file.data)
        return [(folder / file.name).as_uri() for file in files]

    return addresses


@pytest.fixture(scope="module")
def handouts(rolled, write):
    return cache(lambda name, language="en": write(rolled(name), language=language))


@pytest.fixture
def phone(visit):
    return lambda url, **options: visit(url, has_touch=True, **options)


def press(within, name):
    within.locator(f"button:text-is('{name}'):visible").first.tap()


def enter(panel, points, action="Damage"):
    panel.locator(".controls input").clear()
    panel.locator(".controls input").press_sequentially(str(points))
    press(panel, action)


def figures(panel):
    """Health and wounds."""
    return [int(text) for text in panel.locator(".now b").all_text_contents()]


def is_at_top(locator):
    return 0 <= locator.bounding_box()["y"] < 100


def test_marks_outlive_a_reload_stay_with_their_document_and_save_and_can_be_cleared(
    phone, handouts, rolled, write
):
    first = handouts("party")[0]
    page = phone(first)
    page.locator(".track").first.get_by_role("checkbox").nth(2).tap()
    page.locator(".tiles input").first.fill("7")
    page.reload()
    assert (page.locator(TICKED).count(), page.locator(".tiles input").first.input_value()) == (3, "7")

    same_sheets_in_another_save = write(rolled("party").but(rerolled=("party/1",)))[0]
    for other in (same_sheets_in_another_save, handouts("packet")[1]):
        page.goto(other)
        assert page.locator(TICKED).count() == 0
    page.locator("[role=checkbox]").first.tap()
    page.goto(handouts("packet")[0])
    assert page.locator(TICKED).count() == 0

    page.goto(first)
    press(page, "Clear all marks")
    assert (page.locator(TICKED).count(), page.locator(".tiles input").first.input_value()) == (0, "")
    press(page, "Bring the marks back")
    assert page.locator(TICKED).count() == 3
    press(page, "Clear all marks")
    page.reload()
    assert page.locator(TICKED).count() == 0


def test_two_tabs_share_their_marks_and_the_keyboard_makes_them(phone, handouts):
    page = phone(handouts("party")[0])
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("[role=checkbox]").first.focus()
    for key in ("ArrowRight", "ArrowRight", "Space", "Space"):
        other.keyboard.press(key)
    page.wait_for_function("selector => document.querySelectorAll(selector).length == 2", arg=TICKED)
    page.locator("h2 [role=checkbox]").first.tap()
    page.reload()
    assert page.locator(TICKED).count() == 3


def test_a_player_stays_on_their_character_and_takes_a_few_blows(phone, handouts, rolled, book, content):
    health = rolled("party").party[1].health
    page = phone(handouts("party")[0])
    page.select_option(".bar select", index=2)
    page.reload()
    name = content.wording("en").text(rolled("party").party[1].name)
    assert page.locator("h1:visible").all_text_contents() == [name]

    panel = page.locator(".damage:visible")
    enter(panel, health)
    assert figures(panel) == [0, 0]
    enter(panel, 3)
    enter(panel, 2, "Heal")
    enter(panel, 6)
    # 4 beyond health, and 1 wound held.
    assert "Row 5. An inner injury costs you 1d6 DEX" in panel.locator(".answer").text_content()
    assert (figures(panel), page.locator(TICKED).count()) == ([0, 2], health + 2)
    press(panel, "Undo")
    assert figures(panel) == [2, 1]
    enter(panel, "1.5")
    assert (figures(panel), "whole number" in panel.text_content()) == ([2, 1], True)
    panel.get_by_label("Maximum").fill("3")
    enter(panel, 99, "Heal")
    page.reload()
    assert figures(panel) == [3, 1]
    assert "Row 3. Your weapon breaks" in panel.locator("details").text_content()


@pytest.mark.parametrize("name", ["revised", "original"])
def test_the_page_takes_damage_as_the_rules_do(phone, rolled, write, content, name):
    blank = rolled("blank")
    page = phone(write(blank.but(options=blank.options.but(wounds=name)))[0])
    book = content.with_wounds(name).book
    texts = wound_rows(book, content.wording("en"))
    cases = list(product((0, 3), range(1, 20), (0, 1, 9)))
    play = """cases => cases.map(([health, damage, wounds]) => {
        const one = (selector) => document.querySelector(selector);
        one(".clearing button").click();
        one("[name$=-health]").value = health;
        one("[name$=-health]").dispatchEvent(new Event("input"));
        if (wounds) document.querySelectorAll("h2 [role=checkbox]")[wounds - 1].click();
        one(".controls input").value = damage;
        one(".controls button").click();
        const figures = [...document.querySelectorAll(".damage .now b")].map((b) => Number(b.textContent));
        return [...figures, one(".answer p")?.textContent ?? ""];
    })"""
    expected = []
    for health, damage, wounds in cases:
        body, wound = take_damage(Body(health, wounds=wounds), damage, book.wound_table)
        expected.append([body.health, body.wounds, f"Row {wound.row}. {texts[wound.row]}" if wound else ""])
    assert page.evaluate(play, cases) == expected


@pytest.mark.parametrize(("language", "cited"), [("en", "Row 10. You fall"), ("ru", "Строка 10. Вы падаете")])
def test_a_row_that_names_another_is_shown_with_it(phone, rolled, write, language, cited):
    blank = rolled("blank")
    page = phone(write(blank.but(options=blank.options.but(wounds="original")), language=language)[0])
    page.fill("[name$=-health]", "1")
    page.fill(".controls input", "12")
    page.keyboard.press("Enter")
    assert re.search(f"11\\..*{cited}", page.text_content(".answer"))


def test_each_copy_of_the_blank_sheet_keeps_what_is_typed(phone, handouts, rolled, write):
    page = phone(handouts("blank")[0])
    typed = {"1-name": "Дуня", "1-gear": "Rope\n<b>lamp</b>"}
    for name, text in typed.items():
        page.fill(f"[name='{name}']", text)
    page.reload()
    assert {name: page.input_value(f"[name='{name}']") for name in typed} == typed
    page.goto(write(rolled("blank"))[0])
    assert page.input_value("[name='1-name']") == ""


@pytest.mark.parametrize("name", ["party", "blank"])
def test_the_whole_attack_table_fits_a_phone_without_script(visit, handouts, name):
    page = visit(handouts(name, "ru")[0], java_script_enabled=False)
    edges = """table => {
        const range = document.createRange();
        range.selectNodeContents(table);
        const { scrollWidth, clientWidth } = table.parentNode;
        return [range.getBoundingClientRect().right, scrollWidth - clientWidth];
    }"""
    right, hidden = page.locator(".to-hit").first.evaluate(edges)
    assert (right <= 360, hidden) == (True, 0)
    assert "☐" in page.text_content("body")


def test_the_referee_gets_about_the_book(phone, handouts, rolled):
    page = phone(handouts("packet")[0])
    rooms = rolled("packet").dungeon.rooms
    assert page.locator(".map .area").count() == len(rooms)
    press(page, "Map")
    at_map = page.evaluate("scrollY")
    number = page.locator(".map text[data-entry=room-3]").bounding_box()
    page.touchscreen.tap(number["x"] + number["width"] / 2, number["y"] + number["height"] / 2)
    page.wait_for_url("**#room-3")
    assert is_at_top(page.locator("#room-3"))
    press(page, "Back")
    assert page.evaluate("scrollY") == at_map
    for label, heading in {"Bestiary": "h2", "Wounds": "h3"}.items():
        press(page, label)
        assert is_at_top(page.locator(f"{heading}:text-is('{label}')"))
    press(page, "Menu")
    page.locator(".menu a[href='#room-5']").tap()
    assert is_at_top(page.locator("#room-5"))
    page.locator(".town .area").nth(1).tap()
    assert is_at_top(page.locator("#place-2"))


def test_a_room_of_ones_own_list_is_tapped_on_its_diagram(phone, run, tmp_path):
    rooms = (f"  {n}: {{name: Loft, exits: [{n - 1 or 'outside'}]}}\n" for n in range(1, 6))
    (tmp_path / "mill.yaml").write_text("rooms:\n" + "".join(rooms))
    run("packet", "--map", "mill.yaml", "--seed", "1", "--difficulty", "as-rolled", "--format", "html")
    page = phone((tmp_path / "output" / "packet-1-referee.html").as_uri())
    page.locator(".map").get_by_role("link", name="2 Loft").tap()
    assert is_at_top(page.locator("#room-2"))


def test_the_ruler_takes_wounds_as_a_boss_does(phone, handouts, rolled):
    panel = phone(handouts("packet")[0]).locator("#finale .damage")
    answers = []
    for damage in (rolled("packet").dungeon.boss.health + 9, 9, 10):
        enter(panel, damage)
        answers.append(panel.locator(".answer").text_content())
    assert answers == [
        "Row 9. It loses its next action, once a round at most.",
        "Row 10. It makes a Fort save or is beaten.",
        "Row 12. It is beaten.",
    ]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_rosters_index_and_ties_lead_to_cards(phone, handouts, rolled, language):
    page = phone(handouts("roster", language)[0])
    people = rolled("roster").people
    targets = "links => links.map((link) => Number(link.hash.split('-')[1]))"
    names = page.locator(".index .number + td a")
    assert sorted(names.evaluate_all(targets)) == list(range(1, len(people) + 1))
    for number, person in enumerate(people, 1):
        linked = page.locator(f"#person-{number} a").evaluate_all(targets)
        assert {tie.to for tie in person.ties} <= set(linked)
    link = page.locator(".index .number + td a[href='#person-2']")
    link.tap()
    assert link.text_content() in page.locator(":target h3").text_content()


def test_a_frame_that_is_refused_storage_still_plays(phone, handouts, tmp_path):
    host = tmp_path / "host.html"
    host.write_text(f'<iframe sandbox="allow-scripts" width="340" height="700" src="{handouts("party")[0]}">')
    frame = phone(host.as_uri()).frame_locator("iframe")
    assert "will not keep your marks" in frame.locator(".warning:visible").text_content()
    panel = frame.locator(".damage").first
    enter(panel, 1)
    assert frame.locator(TICKED).count() == 1


@pytest.mark.parametrize("stored", ["{", "7", '{"boxes 0": "x", "field 0": {}, "character": 99}'])
def test_damaged_marks_are_left_out(phone, handouts, stored):
    page = phone(handouts("party")[0])
    page.locator("[role=checkbox]").first.tap()
    page.evaluate("stored => localStorage.setItem(localStorage.key(0), stored)", stored)
    page.reload()
    assert (page.locator(TICKED).count(), page.locator("h1:visible").count()) == (0, 2)


@pytest.mark.parametrize(
    ("name", "part", "language", "width", "scheme"),
    [
        ("packet", 0, "ru", 360, "dark"),
        ("packet", 2, "en", 360, "dark"),
        ("party", 0, "en", 360, "light"),
        ("blank", 0, "ru", 1200, "dark"),
        ("roster", 0, "ru", 360, "dark"),
        ("solo", 0, "ru", 360, "light"),
        ("screen", 0, "en", 360, "dark"),
    ],
)
def test_a_handout_fits_follows_dark_mode_and_passes_axe(
    phone, handouts, name, part, language, width, scheme
):
    page = phone(handouts(name, language)[part], width=width, color_scheme=scheme)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    paper = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert (int(re.findall(r"\d+", paper)[0]) < 60) == (scheme == "dark")
    # Contrast is slow to measure, and the long books use the same few colours as the short ones.
    rules = {"color-contrast": {"enabled": name not in ("solo", "screen")}}
    assert serious_violations(page, rules=rules) == []


def test_a_played_page_prints_as_it_does_without_script(phone, handouts):
    def printed(page):
        """Where each letter is, in points."""
        texts = [each.get_textpage() for each in pypdfium2.PdfDocument(page.pdf())]
        letters = ((text, at) for text in texts for at in range(text.count_chars()))
        return [
            edge
            for text, at in letters
            if text.get_text_range(at, 1).strip()
            for edge in text.get_charbox(at)
        ]

    played = phone(handouts("party")[0], color_scheme="dark")
    played.select_option(".bar select", index=1)
    enter(played.locator(".damage:visible"), 30)
    assert printed(played) == pytest.approx(printed(phone(played.url, java_script_enabled=False)), abs=1)


def test_a_projects_template_and_text_are_played_with_and_still_run_nothing(phone, rolled, write, tmp_path):
    template = '{% extends "built-in/characters/sheets.html" %}{% block body %}{{ super() }}{% endblock %}'
    project = write_project(tmp_path, {"templates/characters/sheets.html": template})
    party = rolled("party")
    wording = {"en": {"wounds": {"revised": {"rows": {"1": SCRIPT}}}, "play": {"phrases": {"heal": SCRIPT}}}}
    party = party.but(party=(party.party[0].but(name=SCRIPT), party.party[1]), content=wording)
    page = phone(write(party, project=project)[0], expect_errors=True)
    enter(page.locator(".damage").first, party.party[0].health + 1)
    assert SCRIPT in page.locator(".answer").first.text_content()
    page.evaluate("""() => {
        document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }));
    }""")
    assert page.evaluate("window.ran") is None


@pytest.mark.parametrize(
    ("file", "text", "has_dark_mode"),
    [
        ("extra.css", "h2 { color: navy; }", False),
        ("characters/wounds.html", '<p style="background: ivory">', False),
        ("extra.css", "h2 { font-size: 9pt; }", True),
        ("site.css", "h2 { color: navy; }", True),
    ],
)
def test_a_projects_own_colours_keep_their_white_paper(rolled, tmp_path, file, text, has_dark_mode):
    request = Request(formats=("html",), project=write_project(tmp_path, {f"templates/{file}": text}))
    html = pipeline.render_saved(rolled("blank"), request).files[0].data
    assert (b"prefers-color-scheme: dark" in html) == has_dark_mode


def test_what_becomes_a_pdf_has_no_script_and_allows_none(rolled, content):
    edition = pipeline.edition_for(Request(), content)
    html = to_html(CHARACTERS.documents(rolled("party"), edition)[0], edition)
    assert not re.search("<script|script-src|checkbox", html)
