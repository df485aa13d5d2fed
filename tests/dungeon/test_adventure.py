"""The dungeon is the place on its cover: its rooms, its routes, its camps and its key, over many seeds."""

import re
from collections import Counter
from functools import cache

import pytest

from circumrules.dice import Stream
from circumrules.dungeon.describe.key import RoomEntry
from circumrules.dungeon.describe.situation import describe_situation
from circumrules.dungeon.describe.story import StoryText
from circumrules.dungeon.generate import DungeonOrder, reroll_room, roll_dungeon
from circumrules.dungeon.routes import Routes
from circumrules.dungeon.totals import monsters_in
from circumrules.errors import RequestError
from circumrules.loading.content import load_content
from circumrules.rules.setting.rooms import OPEN_SHAPES

BOOK = load_content().book
USUAL = DungeonOrder(rooms=12, pace="one-shot", key="rooms", story=None, level=6, players=5)
OTHERS = [
    *({"rooms": rooms} for rooms in (5, 7, 20, 30)),
    {"key": "entry"},
    {"key": "live"},
    {"pace": "as-written", "rooms": 18},
    {"players": 12},
]
# The ruling: these act only on creatures that the game does not have.
USELESS = re.compile("against-(elementals|lycanthropes|dragons)|(dragon|giant)-control")


@cache
def rolled(seed, **asked):
    return roll_dungeon(BOOK, Stream(str(seed)), USUAL._replace(**asked))


def usual():
    return [rolled(f"{story}-{seed}", story=story) for story in BOOK.stories for seed in range(4)]


def of_every_sort():
    """Each with whether its contents are tied to the map. Every story meets two of the other sorts."""
    others = [
        (rolled(f"{story}-other", story=story, **asked), "key" not in asked)
        for index, story in enumerate(BOOK.stories)
        for asked in (OTHERS[index % 8], OTHERS[(index + 3) % 8])
    ]
    return [*((dungeon, True) for dungeon in usual()), *others]


def doors_from(dungeon, starts, *, avoiding=(), secretly=False):
    found, edge, doors = {}, set(starts) - set(avoiding), 0
    while edge:
        found |= dict.fromkeys(edge, doors)
        ways = (way for room in edge for way in dungeon.room(room).exits if secretly or way.door != "secret")
        edge, doors = {way.to for way in ways} - {0, *found, *avoiding}, doors + 1
    return found


def entrances(dungeon):
    return [room.number for room in dungeon.rooms if any(way.to == 0 for way in room.exits)]


def entries(dungeon, words, on_map=True):
    return [RoomEntry(room, dungeon, BOOK, words, on_map=on_map) for room in dungeon.rooms]


def all_text(dungeon, words, on_map):
    story, situation = StoryText(dungeon, words), describe_situation(dungeon, BOOK, words, on_map=on_map)
    texts = [
        story.approach,
        story.history,
        str(situation),
        str(story.rumours),
        str(story.relic),
        story.secret,
    ]
    texts += [story.hook(part) for part in ("text", "letter")]
    texts += [
        story.ruler(part) for part in ("text", "look", "desire", "tactics", "weakness", "camps", "coffin")
    ]
    texts += [story.ruler(part) for part in ("terms", "spent", "provoked")]
    for entry in entries(dungeon, words, on_map):
        texts += [entry.seen, entry.handle, entry.peace, entry.pit, entry.tell, entry.hide, entry.side_way]
        texts += [
            str((entry.lines, entry.doing, entry.release)),
            *(way.sign + way.detail for way in entry.ways),
        ]
    return " ".join(texts)


def test_there_are_sixteen_stories_on_at_least_six_families_with_a_cover_each():
    stories = BOOK.stories.values()
    assert len(stories) == len({story.cover for story in stories}) == 16
    assert len({story.plan for story in stories}) >= 6
    assert sum(story.kind == "other" for story in stories) == 6
    assert all(len(story.rooms) >= 12 for story in stories)


def test_a_story_can_be_asked_for():
    for id_, story in BOOK.stories.items():
        dungeon = rolled(f"{id_}-0", story=id_)
        assert (dungeon.story.id, dungeon.plan) == (id_, story.plan)
        assert story.rulers[dungeon.story.ruler] == dungeon.boss.monster
    with pytest.raises(RequestError, match='Did you mean "salt-mother"'):
        rolled(1, story="salt-moter")


def test_most_rooms_are_the_storys_own_from_its_entrance_to_its_finale():
    for dungeon in usual():
        rules = BOOK.stories[dungeon.story.id].rooms
        own = [room for room in dungeon.rooms if room.signature]
        assert len({room.purpose for room in own}) == len(own) >= 7
        assert (own[0].number, rules[own[0].story_room].role) == (1, "entrance")
        assert (own[-1].number, rules[own[-1].story_room].role) == (12, "finale")
        assert all((rules[room.story_room].size == "open") == (room.shape in OPEN_SHAPES) for room in own)
        assert all(
            dungeon.plan in BOOK.rooms[room.purpose].plans for room in dungeon.rooms if room not in own
        )


def test_outer_rooms_lie_nearer_the_way_in_than_inner_ones():
    pairs = []
    for dungeon in usual():
        rules, doors = BOOK.stories[dungeon.story.id].rooms, doors_from(dungeon, [1])
        at = {
            depth: [doors[n] for id_, n in dungeon.story_rooms.items() if rules[id_].depth == depth]
            for depth in ("outer", "inner")
        }
        pairs += [outer <= inner for outer in at["outer"] for inner in at["inner"]]
    assert sum(pairs) / len(pairs) > 0.9


def test_the_finale_is_at_least_four_doors_in_and_its_depth_varies():
    depths = [doors_from(dungeon, entrances(dungeon), secretly=True)[12] for dungeon in usual()]
    assert min(depths) >= 4
    from_the_front = Counter(doors_from(dungeon, [1])[12] for dungeon in usual())
    assert len(from_the_front) >= 3
    assert max(from_the_front.values()) < 0.6 * len(depths)


def test_no_way_to_the_finale_misses_all_three_clues():
    for dungeon, _ in of_every_sort():
        clues = {each.room for each in dungeon.story.inscriptions if each.clue}
        assert len(clues) == 3
        assert len(dungeon.rooms) not in {*clues, *doors_from(dungeon, entrances(dungeon), avoiding=clues)}


def test_the_prize_lies_elsewhere_about_half_the_time_and_never_at_the_door():
    prizes = [(dungeon.story.prize_room, entrances(dungeon)) for dungeon in usual()]
    assert 0.33 < sum(room != 12 for room, _ in prizes) / len(prizes) < 0.67
    assert all(room not in ways_in for room, ways_in in prizes)


def test_a_prize_that_lies_elsewhere_is_freed_from_the_last_room(words):
    for dungeon in usual():
        *others, last = entries(dungeon, words)
        assert not any(entry.release for entry in others)
        assert bool(last.release) == (dungeon.prize_room != last.room.number)


def test_the_sketch_shows_neither_the_prize_nor_the_finale():
    for dungeon in usual():
        assert dungeon.sketched[0] == 1
        assert len(dungeon.sketched) <= 4
        assert not {12, dungeon.story.prize_room} & set(dungeon.sketched)


def test_every_band_has_a_camp_and_a_way_round_the_fight(words):
    for dungeon in usual():
        occupied = [entry for entry in entries(dungeon, words) if entry.room.monsters]
        assert all(entry.camp and entry.peace for entry in occupied)
        assert len({entry.camp for entry in occupied}) == min(2, len(occupied))
        assert sum(bool(entry.speaker) for entry in occupied) == min(2, len(occupied))


def test_a_band_is_of_the_camp_that_its_room_was_written_for():
    pairs = [
        (room.camp, camp)
        for dungeon in usual()
        for room in dungeon.rooms
        if room.monsters and room.signature
        if (camp := BOOK.stories[dungeon.story.id].rooms[room.story_room].camp)
    ]
    assert len(pairs) > 50 and all(given == written for given, written in pairs)


def test_every_band_answers_the_call_the_nearest_first(words):
    for dungeon in usual():
        called = describe_situation(dungeon, BOOK, words, on_map=True).called
        doors = doors_from(dungeon, [dungeon.finale])
        assert sorted(called) == [room.number for room in dungeon.rooms if room.monsters]
        assert [doors.get(room, 99) for room in called] == sorted(doors.get(room, 99) for room in called)


def test_a_camp_with_no_band_has_a_voice_in_its_home(words):
    dungeon = rolled("voice", story="copper-mistress")
    assert not any(entry.voice for entry in entries(dungeon, words))
    rooms = tuple(room.but(monsters=None) if room.camp == "second" else room for room in dungeon.rooms)
    home = dungeon.story_rooms[BOOK.stories["copper-mistress"].room_with("second-camp")]
    assert [entry.room.number for entry in entries(dungeon.but(rooms=rooms), words) if entry.voice] == [home]


def test_a_pit_in_a_passage_is_named_from_its_other_end(words):
    ends = [
        (entries(dungeon, words)[fixture.corridor_to - 1], room.number)
        for dungeon in usual()
        for room in dungeon.rooms
        for fixture in room.fixtures
        if fixture.kind == "pit" and fixture.corridor_to
    ]
    assert len(ends) > 10
    for entry, number in ends:
        told = words.say("packet.key.pit_on_the_way", room=number)
        assert any(way.to == number and told in way.sign for way in entry.ways)


def test_a_patrol_comes_from_farther_in():
    patrols = [
        (each, room) for each in usual() for room in each.rooms if room.monsters and room.monsters.patrol
    ]
    assert patrols
    for dungeon, room in patrols:
        doors = doors_from(dungeon, [1])
        assert doors[room.monsters.patrol.source] == doors[room.number] + 1


def test_the_read_aloud_text_opens_with_the_guards_and_each_bold_word_has_its_line(words):
    for entry in (entry for dungeon in usual() for entry in entries(dungeon, words)):
        room, bold = entry.room, [stretch.text for stretch in entry.aloud if stretch.bold]
        guards = bool(room.monsters and not room.monsters.patrol)
        if guards:
            stem = words.say(f"monsters.{room.monsters.monster}")[:4]
            assert entry.aloud[0].bold and stem in entry.aloud[0].text.lower()
        lines = [thing.name for thing in (*entry.things, entry.prize) if thing and thing.name]
        assert len(bold) == guards + len(lines) + bool(entry.pit_name)
        assert bool(entry.pit_name) == bool(room.pit)


def test_no_text_names_a_monster_or_a_room_that_the_packet_lacks(words):
    for dungeon, on_map in of_every_sort():
        text = all_text(dungeon, words, on_map)
        for absent in set(BOOK.monsters) - set(monsters_in(BOOK, dungeon)):
            stem = words.say(f"monsters.{absent}").removesuffix("y").rstrip("ея")
            assert not re.search(rf"\b{stem}(s|ies|y|[аеиоуыяюйвмх]{{0,3}})\b", text, re.IGNORECASE), absent
        numbers = re.findall(r"(?:rooms?|комнат\w+) (\d+)", text)
        assert numbers and all(1 <= int(number) <= len(dungeon.rooms) for number in numbers)
        assert not re.search(r"[*]|\{\w", text.replace("{'", ""))


def test_the_clock_has_four_to_six_steps_and_outlasts_a_walk_through_the_rooms(words):
    for dungeon in usual():
        clock = describe_situation(dungeon, BOOK, words, on_map=True).clock
        assert 4 <= len(clock.steps) <= 6
        assert 2 * 12 < clock.boxes * len(clock.steps) < 5 * 12
    boxes, turns = BOOK.adventure.clock.boxes(400, 5)
    assert boxes <= 10 and 2 * 400 < boxes * turns * 5 < 5 * 400


def test_each_player_has_a_rumour_and_most_are_true():
    for players in (1, 5, 7, 12):
        rumours = rolled("talk", players=players).story.rumours
        assert len({rumour.id for rumour in rumours}) == max(6, players)
        assert 0.5 < sum(rumour.true for rumour in rumours) / len(rumours) < 1


def test_no_item_comes_twice_or_is_useless():
    for dungeon in usual():
        again = reroll_room(BOOK, dungeon, 11, Stream("again"), key="rooms")
        for each in (dungeon, again):
            items = [(item.id, item.spells) for riches in each.riches for item in riches.items]
            assert {id_ for (id_, _), count in Counter(items).items() if count > 1} <= {"healing-potion"}
            assert not [id_ for id_, _ in items if USELESS.search(id_)]


def test_no_scroll_holds_read_magic_which_no_scroll_needs():
    spells = [
        spell for each in usual() for riches in each.riches for item in riches.items for spell in item.spells
    ]
    assert len(spells) > 100 and "read-magic" not in spells


def test_a_container_suits_its_contents():
    rewards = [room.reward for dungeon in usual() for room in dungeon.rooms if room.reward]
    only_coins = [reward for reward in rewards if reward.gold and not reward.items]
    assert only_coins and all(".wrappings.coins." in reward.hide for reward in only_coins)
    assert all(".wrappings.chest." in reward.hide for reward in rewards if reward.gold and reward.items)


@pytest.mark.parametrize("rooms", [1, 2, 4])
def test_a_dungeon_too_small_for_its_story_still_prints(rooms, words):
    dungeon = rolled("tiny", pace="as-written", rooms=rooms)
    assert describe_situation(dungeon, BOOK, words, on_map=True) is None
    assert all(entry.seen for entry in entries(dungeon, words))


def test_sentries_are_a_camps_deepest_band_and_bar_no_way_to_an_alliance(content):
    posted = 0
    for dungeon in usual():
        occupied = [entry for entry in entries(dungeon, content.wording("en")) if entry.room.monsters]
        deepest = {entry.camp: entry.room.number for entry in occupied if not entry.room.monsters.patrol}
        sentries = {entry.room.number for entry in occupied if "no toll or custom" in entry.peace}
        rooms = BOOK.stories[dungeon.story.id].rooms
        needed = {entry.room.number for entry in occupied if entry.speaker}
        needed |= {n for id_, n in dungeon.story_rooms.items() if rooms[id_].role not in (None, "finale")}
        assert sentries <= set(deepest.values())
        assert not sentries or needed <= doors_from(dungeon, [1], avoiding=sentries).keys()
        posted += bool(sentries)
    assert posted >= len(usual()) / 4


def test_the_figure_is_usually_on_the_shortest_way_or_one_door_off_it():
    detours = [
        Routes(each.rooms).detours()[each.story_rooms[BOOK.stories[each.story.id].room_with("figure")]]
        for each in usual()
    ]
    # A room beside the way costs a door there and a door back.
    assert sum(doors <= 2 for doors in detours) >= 0.9 * len(detours)
    assert detours.count(0) > len(detours) / 2


def test_a_camp_is_nearly_always_at_home():
    homes = [
        dungeon.room(dungeon.story_rooms[BOOK.stories[dungeon.story.id].room_with(role)])
        for dungeon in usual()
        for role in ("first-camp", "second-camp")
    ]
    assert sum(bool(home.monsters) for home in homes) >= 0.9 * len(homes)


def test_the_camps_homes_are_seldom_next_door():
    doors = []
    for each in usual():
        story = BOOK.stories[each.story.id]
        first, second = (each.story_rooms[story.room_with(role)] for role in ("first-camp", "second-camp"))
        doors.append(Routes(each.rooms).distances([first])[second])
    assert doors.count(1) <= 0.1 * len(doors)


@pytest.mark.parametrize(
    ("language", "sentence", "quotable"),
    [
        ("en", "Say “heard it”.", "Say ‘heard it’"),
        ("en", "Say ‘heard it’.", "Say ‘heard it’"),
        ("ru", "Скажи «слыхали».", "Скажи „слыхали“"),
        ("ru", "Скажи „слыхали“.", "Скажи „слыхали“"),
    ],
)
def test_a_quotation_within_a_quotation_takes_the_inner_marks(language, sentence, quotable, content):
    assert StoryText(rolled(1), content.wording(language)).quotable(sentence) == quotable
