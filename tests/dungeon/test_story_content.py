"""Every built-in story, and every plain room, is written so that any roll fits it."""

import re
from typing import get_args

import pytest

from circumrules.language.phrase import BLANK
from circumrules.loading.content import load_content
from circumrules.rules.setting.rooms import PlanFamily
from tests.language.helpers import flattened, printed_blanks

STORIES = [id_ for id_, story in load_content().book.stories.items() if story.rooms]
each_story = pytest.mark.parametrize("id_", STORIES)
BOLD = re.compile(r"\*([^*]+)\*")
MONSTERS = re.compile(
    r"\b(skeleton|zombie|ghoul|wight|wraith|mumm(y|ies)|spectre|vampire"
    r"|скелет|зомби|вурдалак|умертви[еяйюи]|призрак|муми[яиюейё]|спектр|вампир)",
    re.IGNORECASE,
)
# Saves of format 1 print these without the story's rooms or its clock.
STANDING_ALONE = re.compile(
    r"^(names|approaches|false_rumours|builders|falls)\.|^(hooks|rulers|secrets)\..*\."
    r"(text|rumour|found|inscription|letter|signed|prize|look|desire|tactics|weakness|object)$"
)
# The keys that each part has, and the most English words in each.
PARTS = {
    "": {"situation": 55, "side_way": 22, "fled": 45, "slipped": 35},
    "camps.*": {
        "name": 3,
        "mark": 5,
        "text": 25,
        "speaker": 10,
        "wants": 30,
        "asks": 30,
        "gives": 35,
        "peace": 20,
        "ending": 25,
    },
    "figure": {"name": 6, "text": 30, "voice": 25, "wants": 30, "knows": 35, "offers": 30, "ending": 22},
    "clock": {"name": 6, "text": 35},
    "clock.steps.*": {"seen": 18, "text": 28},
    "relic": {"name": 6, "text": 40},
    "pits": {"way_out": 16},
    "pits.lid.*": {"seen": 16, "name": 3, "text": 16},
    "pits.object.*": {"seen": 14, "name": 3, "text": 24},
    "pits.below": dict.fromkeys(("plain", "spiked", "bottomless", "chamber"), 9),
    "builders.*": {"object": 12},
    "falls.*": {"object": 12},
    "hooks.*": {"seen": 20, "name": 3, "answers": 35, "catch": 30, "release": 32, "delivered": 30},
    "what_ifs.*": {"plan": 9, "text": 40},
    "rulers.*.what_ifs.*": {"plan": 9, "text": 35},
    "rulers.*": {
        "voice": 25,
        "terms": 42,
        "spent": 32,
        "provoked": 32,
        "warning": 22,
        "camps": 25,
        "hint": 22,
        "slain": 40,
        "bargain": 40,
    },
    "rulers.*.clues.*": {"object": 12},
    "secrets.*": {"hint": 22},
    "secrets.*.clues.*": {"object": 12},
}
COUNTS = {
    "camps": 2,
    "clock.steps": 5,
    "pits.lid": 4,
    "pits.object": 3,
    "secret_doors": 3,
    "true_rumours": 4,
    "false_rumours": 5,
    "what_ifs": 5,
    "rulers": 3,
    "rulers.*.what_ifs": 1,
    "rulers.*.clues": 3,
    "secrets.*.clues": 3,
    "wrappings.*": 2,
}


def groups(tree, pattern):
    found = [tree]
    for step in filter(None, pattern.split(".")):
        found = [inner for each in found for inner in (each.values() if step == "*" else [each[step]])]
    return found


def too_long(group, limits):
    """Russian is held to the same count of words."""
    counts = {key: len(re.findall(r"\S*\w\S*", BLANK.sub("x", group[key]))) for key in limits}
    return [f"{count} words: {group[key]}" for key, count in counts.items() if count > limits[key]]


def check_scene(scene, words, *, finale=False, most=35):
    things = list(scene["things"].values())
    limits = {"sign": 5, "empty": 40} | ({} if finale else {"occupied": 40, "peace": 25})
    assert too_long(scene, limits) == []
    assert [fault for thing in things for fault in too_long(thing, {"name": 4, "text": most})] == []
    assert 1 <= len(things) <= 3
    for aloud in ("empty",) if finale else ("empty", "occupied"):
        bold = BOLD.findall(scene[aloud])
        assert len(bold) == len(things), scene[aloud]
        if words.language == "en":
            assert [each.lower() for each in bold] == [thing["name"].lower() for thing in things]
    assert finale or scene["occupied"].startswith("{Monsters} ")
    assert sum("nook" in thing for thing in things) == (not finale), scene["empty"]
    assert sum("cache" in thing for thing in things) == 1, scene["empty"]


@each_story
def test_a_story_has_every_part(id_, words, book):
    story = words.entry(f"stories.{id_}")
    for pattern, limits in PARTS.items():
        assert [fault for group in groups(story, pattern) for fault in too_long(group, limits)] == []
    for pattern, count in COUNTS.items():
        assert {len(group) for group in groups(story, pattern)} == {count}, pattern
    assert list(story["camps"]) == ["first", "second"]
    assert set(story["wrappings"]) == {"coins", "potions", "scrolls", "jewel", "chest"}
    rulers = book.stories[id_].rulers
    assert set(rulers.values()) == set(book.stocking.bosses)
    assert {ruler: "coffin" in story["rulers"][ruler] for ruler in rulers} == {
        ruler: monster == "vampire" for ruler, monster in rulers.items()
    }


@each_story
def test_each_bold_word_has_its_line(id_, words, book):
    story, rooms = words.entry(f"stories.{id_}"), book.stories[id_].rooms
    assert len(rooms) >= 12
    assert story["rooms"].keys() == rooms.keys()
    for room, scene in story["rooms"].items():
        assert len(scene["name"]) <= 24
        check_scene(scene, words, finale=rooms[room].role == "finale", most=45 if rooms[room].role else 35)
    for thing in (
        each for part in ("hooks.*", "pits.lid.*", "pits.object.*") for each in groups(story, part)
    ):
        (bold,) = BOLD.findall(thing["seen"])
        assert words.language != "en" or bold.lower() == thing["name"].lower()
    assert all("{where}" in lid["seen"].lower() for lid in groups(story, "pits.lid.*"))


@each_story
def test_a_story_names_only_what_every_packet_has(id_, words, book):
    core = {f"room.{room}" for room, rules in book.stories[id_].rooms.items() if rules.role}
    for key, text in flattened(words.entry(f"stories.{id_}"), ""):
        key, blanks = key[1:], {blank for blank in printed_blanks(text) if not blank.startswith("rules.")}
        allowed = {"fee"} if key.startswith("hooks.") else set()
        if not (STANDING_ALONE.match(key) or key.startswith("relic.")):
            allowed |= {*core, "noise", f"room.{key.split('.')[1]}" if key.startswith("rooms.") else ""}
            allowed |= {"monsters"} if key.endswith(".occupied") else {"where"} if ".lid." in key else set()
        assert blanks <= allowed, key
        assert not MONSTERS.search(text), key
        assert "patrol" not in text.lower(), f"{key}: most packets have none"
        assert "*" not in text or re.search(r"^(rooms|pits|hooks)\..*\.(empty|occupied|seen)$", key), key


@each_story
def test_a_storys_damage_can_be_scaled(id_, words):
    typed = re.compile(r"\d[dк]\d+ (damage|урона)")
    assert [key for key, text in flattened(words.entry(f"stories.{id_}"), "") if typed.search(text)] == []


@each_story
def test_a_weakness_matters_to_a_party_with_magic_weapons(id_, words):
    for ruler in words.entry(f"stories.{id_}.rulers").values():
        assert not re.search(r"any weapon|любое оружие|любым оружием", ruler["weakness"], re.IGNORECASE)


@each_story
def test_no_plain_room_has_the_name_of_one_of_the_storys(id_, words, book):
    story = book.stories[id_]
    replaced = set(story.without)
    assert replaced <= book.rooms.keys()
    plain = {other for other, room in book.rooms.items() if story.plan in room.plans} - replaced
    names = {words.say(f"stories.{id_}.rooms.{room}.name") for room in story.rooms}
    assert names & {words.say(f"rooms.purposes.{other}.name") for other in plain} == set()


@each_story
def test_a_storys_cast_lists_every_name_that_a_character_might_share(id_, book, content):
    human = book.names.of("human")
    first_names = {form for name in (*human.men, *human.women) for form in name["en"].split("|")[:2]}
    text = str(content.wording("en").entry(f"stories.{id_}"))
    assert first_names & set(re.findall(r"[A-Z][a-z]+", text)) <= set(book.stories[id_].cast)


def test_plain_rooms_are_written_as_a_storys_are(words, book):
    for id_ in (id_ for id_, purpose in book.rooms.items() if purpose.size):
        for scene in words.entry(f"rooms.purposes.{id_}.scenes").values():
            check_scene(scene, words)


def test_no_room_names_a_monster_that_a_packet_may_lack(words):
    """A monster's `doings` are printed only beside that monster."""
    phrases = dict(flattened(words.entry("rooms"), "rooms"))
    named = [key for key, text in phrases.items() if MONSTERS.search(text)]
    assert [key for key in named if not re.match(r"rooms\.doings\.(?!any\.)", key)] == []


def test_whatever_springs_a_pit_is_read_aloud(words):
    for bait in words.entry("rooms.pits.object").values():
        (bold,) = BOLD.findall(bait["seen"])
        assert words.language != "en" or bold.lower() == bait["name"].lower()


@pytest.mark.parametrize("family", get_args(PlanFamily))
def test_each_family_has_plain_rooms_and_spare_ones(family, book):
    rooms = [purpose for purpose in book.rooms.values() if family in purpose.plans]
    assert sum(not room.spare and room.size != "open" for room in rooms) >= 10
    assert sum(room.spare for room in rooms) >= 12
