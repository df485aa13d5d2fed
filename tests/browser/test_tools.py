"""The rollers, the wound finder and the tracker, against the Python rules."""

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
    assert page.text_content(".roller output").split() == ["42d4", "zombies", "=", "8"]
