"""The rollers, the wound finder and the tracker, against the Python rules."""

import re

import pytest

from circumrules.dice import Stream
from circumrules.rules.stocking import enter_room, roll_run
from circumrules.rules.wounds import Body, take_damage
from circumrules.rules_text.combat import wound_rows

# Types each room's dice into the tracker, as a referee would, and reads the counters after it.
ENTER_ROOMS = """(rooms) => rooms.map((rolls) => {
  const form = document.querySelector(".tracker");
  for (const [name, roll] of Object.entries(rolls).filter(([, roll]) => roll)) {
    form.elements[name].value = roll;
    form.elements[name].dispatchEvent(new Event("input"));
  }
  form.elements.enter.click();
  return [...form.querySelectorAll(".counter b")].map((each) => Number(each.textContent.replace("−", "-")));
})"""


def assert_same_counters(page, entries):
    names = {"threat", "reward", "threat_loss", "reward_loss"}
    rooms = [
        {**each.model_dump(include=names), "gain": each.threat_gain or each.reward_gain} for each in entries
    ]
    assert page.evaluate(ENTER_ROOMS, rooms) == [
        [each.threat_counter, each.reward_counter] for each in entries
    ]


def live_one_shot(rules, rooms, stream):
    last = None
    while not last or (last.room < rooms - 1 and max(last.threat_counter, last.reward_counter) <= 124):
        last = enter_room(rules, last, 120 // (rooms - 1), stream)
        last = last.but(
            threat_counter=max(0, last.threat_counter), reward_counter=max(0, last.reward_counter)
        )
        yield last


def counters(page):
    return page.locator(".counter b").all_inner_texts()


def test_the_tracker_keeps_the_counters_of_the_procedure_as_written(visit, on_disk, book):
    page = visit(on_disk + "en/stocking.html")
    for seed in range(2):
        run = roll_run(book.stocking, 500, 0, Stream("tracker", seed))
        assert_same_counters(page, run.entries)
        assert page.get_attribute(".tracker", "data-ending") == run.ending
        assert page.is_disabled("[name=enter]")
        page.click("[name=restart]")


def test_a_live_one_shot_stops_at_0_and_ends_by_its_last_room(visit, on_disk, book):
    page, rules = visit(on_disk + "ru/stocking.html"), book.stocking
    page.select_option("[name=pace]", "one-shot")
    for seed, rooms in enumerate((5, 12, 12, 12, 60)):
        if seed:
            page.click("[name=restart]")
        page.fill("[name=rooms]", str(rooms))
        page.dispatch_event("[name=rooms]", "change")
        assert_same_counters(page, list(live_one_shot(rules, rooms, Stream("live", seed))))
        assert page.get_attribute(".tracker", "data-ending") == "boss"


def test_a_counter_that_would_fall_below_0_stops_there_in_a_one_shot(visit, on_disk):
    page = visit(on_disk + "en/stocking.html")
    page.select_option("[name=pace]", "one-shot")
    page.fill("[name=rooms]", "60")
    page.dispatch_event("[name=rooms]", "change")
    # With a tide of 2, three threats leave 6 and 18; then the d6 of reward takes 6 twice.
    threat = {"threat": 3, "reward": 1, "gain": 4}
    reward = {"threat": 3, "reward": 5, "gain": 1, "threat_loss": 6, "reward_loss": 1}
    assert page.evaluate(ENTER_ROOMS, [threat] * 3 + [reward] * 2)[2:] == [[6, 18], [2, 20], [0, 22]]


def test_the_tracker_and_its_undo_survive_a_reload(visit, hosted):
    page, seen = visit(hosted + "en/stocking.html"), []
    for _ in range(2):
        page.click("[name=enter]")
        seen.append(counters(page))
    page.click("[name=restart]")
    page.reload()
    assert counters(page) == ["0", "0"]
    for before in reversed(seen):
        page.click("[name=undo]")
        assert counters(page) == before


@pytest.mark.parametrize("table", ["revised", "original"])
def test_the_wound_finder_gives_the_rules_row(visit, on_disk, content, book, table):
    page = visit(on_disk + "en/health.html")
    page.select_option("[name=table]", table)
    texts = wound_rows(book, content.wording("en"), table)
    for health, damage, wounds in ((4, 6, 0), (0, 4, 1), (4, 4, 3), (3, 4, 0), (1, 40, 2)):
        for name, figure in (("health", health), ("damage", damage), ("wounds", wounds)):
            page.fill(f"[name={name}]", str(figure))
        _, wound = take_damage(Body(health=health, wounds=wounds), damage, book.wounds[table])
        expected = f"Row {wound.row}{texts[wound.row]}" if wound else "No wound"
        assert page.text_content("[name=answer]").startswith(expected)


@pytest.mark.parametrize(("chance", "result"), [(0, "2Friendly"), (0.5, "8Neutral"), (0.99, "12Hostile")])
def test_tapping_a_table_rolls_its_dice(visit, on_disk, chance, result):
    page = visit(on_disk + "en/combat.html")
    page.evaluate(f"Math.random = () => {chance}")
    page.click("table[data-dice] td")
    assert page.text_content(".roller output") == page.text_content("tr.hit").replace("6–", "") == result


def test_the_threat_table_is_rolled_with_the_counters_die(visit, on_disk):
    page = visit(on_disk + "en/stocking.html")
    page.evaluate("Math.random = () => 0.99")
    page.click(".roller >> text=d4")
    assert page.text_content(".roller output").split() == ["4Zombies:", "8"]


def test_the_threat_table_shows_which_die_a_tap_will_roll(visit, on_disk):
    page = visit(on_disk + "en/stocking.html")
    page.evaluate("Math.random = () => 0.99")
    table = page.locator("[data-table=threat]")
    table.locator("button", has_text="d6").click()
    assert table.locator("[aria-pressed=true]").all_inner_texts() == ["d6"]
    assert table.locator("thead th").first.text_content() == "d6"
    assert table.locator("tr.out-of-reach").first.get_attribute("data-from") == "7"
    table.locator("td").first.click()
    assert table.locator(".face").inner_text() == "6"


def start_with_the_largest_dice(page):
    """Both counters at 120, where each rolls the largest die."""
    entry = {"rolls": [1, 1], "dice": [4, 6], "moves": [[120], [120]], "counters": [120, 120]}
    temple = {"rooms": None, "entries": [entry]}
    page.evaluate("(temple) => memory.keep(`tracker:${SITE.pathname}`, temple)", temple)
    page.reload()


def test_the_tracker_counts_the_monsters_names_the_reward_and_keeps_both(visit, hosted):
    page = visit(hosted + "en/stocking.html")
    start_with_the_largest_dice(page)
    page.evaluate(ENTER_ROOMS, [{"threat": 9, "reward": 10}])
    room = page.locator(".rooms li").first
    threat, reward = room.locator(".lines").all_inner_texts()
    assert re.search(r"chamber\. .*\n[A-Z][a-z]+: \d+$", threat)
    assert re.match(r"Jewellery worth \d+ gp\n", reward)
    assert 2 <= room.locator(".lines b").count() <= 8
    assert room.locator(".side").all_inner_texts() == ["Threat", "Reward"]
    assert [each.split()[1] for each in room.locator("small").all_inner_texts()] == counters(page)
    page.goto(hosted + "ru/stocking.html")
    assert room.locator(".lines").first.inner_text()[-1] == threat[-1]
    page.goto(hosted + "en/stocking.html")
    assert room.locator(".lines").all_inner_texts() == [threat, reward]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_tracker_links_to_each_monster_and_pit(visit, on_disk, site, book, language):
    page, addresses = visit(f"{on_disk}{language}/stocking.html"), set()
    start_with_the_largest_dice(page)
    for row in (row for row in book.stocking.threats if not row.is_nothing):
        page.evaluate(ENTER_ROOMS, [{"threat": row.roll[0], "reward": 1}])
        links = page.eval_on_selector_all(".rooms a", "(all) => all.map((a) => a.getAttribute('href'))")
        assert len(links) == bool(row.monster) + bool(row.pit) + (row.pit == "chamber")
        assert not row.monster or f"monsters.html#{row.monster}" in links
        addresses.update(links)
        page.dispatch_event("[name=undo]", "click")
    for file, anchor in (address.split("#") for address in addresses):
        assert f'id="{anchor}"' in (site / language / file).read_text("utf-8")


def test_rooms_entered_in_two_tabs_are_all_kept(visit, hosted):
    first = visit(hosted + "en/stocking.html")
    second = first.context.new_page()
    second.goto(hosted + "ru/stocking.html")
    for rooms, (tab, other) in enumerate([(first, second), (second, first)] * 2, 1):
        tab.evaluate(ENTER_ROOMS, [{"threat": 1, "reward": 1}])
        other.locator(".rooms li").nth(rooms - 1).wait_for()
    first.reload()
    assert first.locator(".rooms li").count() == 4


@pytest.mark.parametrize("field", ["rooms", "pace"])
def test_changing_the_rooms_or_the_pace_in_mid_temple_asks_first(visit, on_disk, field):
    page = visit(on_disk + "en/stocking.html")
    page.select_option("[name=pace]", "one-shot")
    page.click("[name=enter]")

    def change(answer):
        page.once("dialog", answer)
        if field == "pace":
            page.select_option("[name=pace]", "as-written")
        else:
            page.fill("[name=rooms]", "20")
            page.press("[name=rooms]", "Tab")
        return page.input_value(f"[name={field}]"), page.locator(".rooms li").count()

    assert change(lambda question: question.dismiss()) == ({"rooms": "12", "pace": "one-shot"}[field], 1)
    assert change(lambda question: question.accept()) == ({"rooms": "20", "pace": "as-written"}[field], 0)


def test_a_second_blow_builds_on_the_first_and_can_be_undone(visit, on_disk, book):
    page, body = visit(on_disk + "en/health.html"), Body(health=5)
    page.fill("[name=health]", "5")
    for damage in (3, 6, 2):
        before, (body, wound) = body, take_damage(body, damage, book.wounds["revised"])
        page.fill("[name=damage]", str(damage))
        page.click("[name=take]")
        assert page.text_content("[name=answer]").startswith(f"Row {wound.row}" if wound else "No wound")
        assert figures(page) == [str(body.health), "", str(body.wounds)]
    page.click("[name=undo]")
    assert figures(page) == [str(before.health), "2", str(before.wounds)]


def figures(page):
    return [page.input_value(f"[name={name}]") for name in ("health", "damage", "wounds")]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_wound_comes_with_the_rows_that_it_mentions(visit, on_disk, content, book, language):
    page = visit(f"{on_disk}{language}/health.html")
    for table, row, others in (("original", 12, [10]), ("revised", 3, [2, 1]), ("revised", 4, [])):
        page.select_option("[name=table]", table)
        page.fill("[name=damage]", str(row))
        texts = wound_rows(book, content.wording(language), table)
        shown = page.locator(".mentioned").all_text_contents()
        assert [each.partition(". ")[2] for each in shown] == [texts[other] for other in others]
