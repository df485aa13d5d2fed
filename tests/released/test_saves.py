"""Every save that was released opens whole, and what it holds is found on the printed page."""

import re
import shutil
from functools import cache

import pytest

import circumrules
from tests.released.facts import Facts, check_dungeon
from tests.released.kept import SAVES, read
from tests.released.pages import Page, figures, pdf_text, said

DATA = {name: read(path) for name, path in SAVES.items()}
PACKETS = [name for name in DATA if DATA[name]["kind"] == "packet"]
in_both_languages = pytest.mark.parametrize("language", ["en", "ru"])


def those_with(field):
    return pytest.mark.parametrize("name", [name for name in DATA if DATA[name].get(field)])


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """The page of a save's document, by the end of its name: `-referee`, or nothing for the main one."""

    @cache
    def folder(name, language):
        out = tmp_path_factory.mktemp(name)
        circumrules.render(circumrules.open_save(SAVES[name]), out, language=language, formats=["html"])
        return out

    @cache
    def page(name, language, document=""):
        [path] = folder(name, language).glob(f"{name}{document}.*")
        return Page(path)

    return page


def holds(whole, part):
    """A later release may add fields to what it writes, but must lose none."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], part[key]) for key in part)
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_the_saves_hold_everything_that_was_released():
    packets = [DATA[name] for name in PACKETS]
    dungeons = [packet["dungeon"] for packet in packets]
    rooms = [room for dungeon in dungeons for room in dungeon["rooms"]]
    riches = [room["reward"] for room in rooms if room["reward"]]
    riches += [dungeon["boss"]["hoard"] for dungeon in dungeons if dungeon["boss"]]
    kinds = {"packet", "characters", "roster", "town", "solo", "screen", "tables"}
    undead = {"skeleton", "zombie", "ghoul", "wight", "wraith", "mummy"}
    pits = {"plain", "spiked", "chamber", "bottomless"}

    assert {(save["format"], save["kind"]) for save in DATA.values()} == {(1, kind) for kind in kinds}
    assert {room["monsters"]["monster"] for room in rooms if room["monsters"]} >= undead | {"goblin", "leech"}
    assert {each["boss"]["monster"] for each in dungeons if each["finale"]} >= {"spectre", "vampire"}
    assert {room["pit"]["kind"] for room in rooms if room["pit"]} == pits
    assert {packet["options"]["key"] for packet in packets} == {"rooms", "entry", "live"}
    assert {packet["options"]["wounds"] for packet in packets} == {"revised", "original"}
    assert {dungeon["pace"] for dungeon in dungeons} == {"one-shot", "as-written"}
    assert {dungeon["ending"] for dungeon in dungeons} == {"boss", "wind", "open"}
    assert {room["level"] for room in rooms} == {1, 2}
    assert all(any(each[kind] for each in riches) for kind in ("gold", "gems", "jewellery", "items"))
    assert all(any(packet.get(field) for packet in packets) for field in ("town", "rerolled", "content"))
    assert all(any(room[field] for room in rooms) for field in ("rerolled", "note", "links"))


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_whole(name, tmp_path):
    again = circumrules.save(circumrules.open_save(SAVES[name]), tmp_path)
    game = {key: value for key, value in DATA[name].items() if key not in ("format", "checksum")}
    assert again.name == SAVES[name].name
    assert holds(read(again), game)


@pytest.mark.parametrize(("seed", "replaced"), [("one-shot", True), ("edited", False), ("7", False)])
def test_only_a_save_that_nobody_has_touched_is_replaced(seed, replaced, run, tmp_path):
    path = shutil.copy(SAVES[f"packet-{seed}"], tmp_path)
    result = run("packet", "--seed", seed, "--rooms", 5, "--party", 1, "--format", "json", "--out", ".")
    assert result.exit_code == (0 if replaced else 1)
    assert (read(path) != DATA[f"packet-{seed}"]) == replaced


@pytest.mark.parametrize(
    ("name", "part", "field"),
    [
        ("packet-ferry", "party/1", "party"),
        ("packet-318", "room/7", "dungeon"),
        ("roster-cult", "people/2", "people"),
    ],
)
def test_a_part_of_a_save_can_be_rolled_again(name, part, field, tmp_path):
    again = read(circumrules.save(circumrules.reroll(circumrules.open_save(SAVES[name]), part), tmp_path))
    assert again["rerolled"] == [part]
    assert not holds(again[field], DATA[name][field])


@in_both_languages
@pytest.mark.parametrize("name", PACKETS)
def test_a_packet_prints_its_story_rooms_monsters_and_treasure(name, language, printed):
    check_dungeon(printed(name, language, "-referee"), DATA[name], language)


@in_both_languages
@pytest.mark.parametrize("name", [name for name in PACKETS if DATA[name]["forecast"]])
def test_a_packet_prints_its_stored_forecast_unless_its_party_was_edited(name, language, printed):
    chance = [figures(round(100 * DATA[name]["forecast"]["win_chance"])) + " ?%"]
    assert printed(name, language, "-referee").lacks(chance) == (chance if name == "packet-edited" else [])


@in_both_languages
@pytest.mark.parametrize("name", PACKETS)
def test_a_packet_hands_out_its_letter_and_inscriptions(name, language, printed):
    facts, story = Facts(DATA[name], language), DATA[name]["dungeon"]["story"]
    keys = [f"hooks.{story['hook']}.letter", *(f"{each['id']}.inscription" for each in story["inscriptions"])]
    wanted = [facts.phrase(f"stories.{story['id']}.{key}") for key in keys]
    assert printed(name, language, "-handouts").lacks(wanted) == []


@in_both_languages
@those_with("party")
def test_each_character_has_a_sheet(name, language, printed):
    facts, party = Facts(DATA[name], language), DATA[name]["party"]
    page = printed(name, language, {"packet": "-players", "solo": "-party"}.get(DATA[name]["kind"], ""))
    for who in party:
        sheet = page.passage(facts.character(who))
        assert [each for each in party if re.search(facts.name(each["name"]), sheet)] == [who]
        assert page.lacks(facts.phrase(f"spells.{spell}") for spell in who["spell_book"]) == []


@in_both_languages
@those_with("people")
def test_each_person_has_a_card_and_only_the_referee_learns_the_secret(name, language, printed):
    facts, people = Facts(DATA[name], language), DATA[name]["people"]
    secrets = [facts.phrase(f"people.secrets.{who['secret']}") for who in people]
    for who in people:
        card = printed(name, language, "-referee").passage(facts.person(who))
        assert sum(bool(re.search(secret, card)) for secret in secrets) == 1
    names = [facts.name(who["name"]) for who in people]
    assert printed(name, language, "-players").lacks(names + secrets) == secrets


@in_both_languages
@those_with("town")
def test_a_town_prints_its_places_people_and_talk(name, language, printed):
    page = printed(name, language, "-referee" if name in PACKETS else "")
    assert page.lacks(Facts(DATA[name], language).town(DATA[name]["town"])) == []


@in_both_languages
def test_a_solo_kit_prints_its_errand_in_one_place(language, printed):
    save = DATA["solo-alone"]
    facts, errand = Facts(save, language), save["errand"]
    wanted = [facts.phrase(f"solo.tables.{part}.rows.{errand[part]}") for part in ("patron", "aim", "place")]
    wanted += [figures(errand["fee"]), facts.name(save["party"][0]["name"])]
    assert len(printed("solo-alone", language).passage(wanted)) < 2000


def test_saved_tables_print_every_row(printed):
    save = DATA["tables"]
    for table in (*save["tables"], *save["charts"]):
        rows = [said("{}".join(row["cells"])) for row in table["rows"]]
        assert printed("tables", "en").lacks([said(table["title"]), *rows]) == []


@in_both_languages
def test_a_screen_prints_the_wound_table_that_it_was_saved_with(language, printed):
    facts = Facts(DATA["screen"], language)
    original, revised = (facts.phrase(f"wounds.{table}.note") for table in ("original", "revised"))
    assert printed("screen", language).lacks([original, revised, facts.phrase("monsters.ghoul")]) == [revised]


@in_both_languages
def test_blank_sheets_have_a_place_for_each_score(language, printed):
    facts = Facts(DATA["characters-blank"], language)
    keys = [f"common.abilities.{score}" for score in ("str", "dex", "con", "int", "wis", "cha")]
    assert (
        printed("characters-blank", language).lacks(facts.phrase(key, f"{key}.short") for key in keys) == []
    )


@pytest.mark.parametrize(("name", "language"), [("packet-edited", "en"), ("packet-mine", "ru")])
def test_the_pdf_holds_the_rooms_too(name, language, tmp_path):
    circumrules.render(circumrules.open_save(SAVES[name]), tmp_path, language=language, formats=["pdf"])
    [path] = tmp_path.glob("*-referee*.pdf")
    facts, text = Facts(DATA[name], language), pdf_text(path)
    wanted = [fact for room in DATA[name]["dungeon"]["rooms"] for fact in facts.contents(room)]
    wanted += [facts.phrase(f"rooms.purposes.{room['purpose']}") for room in DATA[name]["dungeon"]["rooms"]]
    wanted += [facts.name(who["name"]) for who in DATA[name]["party"]]
    assert [fact for fact in wanted if not re.search(fact, text)] == []
