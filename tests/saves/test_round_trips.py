import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from circumrules.characters.generate import roll_characters
from circumrules.characters.model import CharactersOptions
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import PacketOptions
from circumrules.pipeline import attach_content
from circumrules.roster.generate import roll_roster
from circumrules.roster.model import RosterOptions
from circumrules.saves.reading import open_save
from circumrules.saves.writing import is_edited, save_file
from circumrules.screen.model import Screen
from circumrules.solo.generate import roll_solo
from circumrules.solo.model import SoloOptions
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.model import gather
from circumrules.town.generate import roll_town_result
from circumrules.town.model import TownOptions
from tests.roster.helpers import TYPES

SEEDS = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=60)
LEVELS = st.integers(1, 9)


@pytest.fixture(scope="module")
def round_trip(content, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saves")

    def check(result):
        file = save_file(result := attach_content(result, content))
        (folder / file.name).write_bytes(file.data)
        opened = open_save(folder / file.name)
        assert opened == result
        assert save_file(opened) == file
        assert not is_edited(json.loads(file.data))

    return check


@pytest.mark.parametrize("key", ["rooms", "entry", "live"])
@pytest.mark.parametrize("pace", ["one-shot", "as-written"])
@settings(max_examples=3)
@given(seed=SEEDS, rooms=st.integers(5, 9), level=LEVELS, origins=st.booleans())
def test_a_packet(round_trip, book, pace, key, seed, rooms, level, origins):
    options = PacketOptions(pace=pace, key=key, rooms=rooms, level=level, party=1, origins=origins)
    round_trip(roll_packet(book, seed, options))


def test_a_packet_with_a_town(round_trip, book):
    round_trip(roll_packet(book, "base", PacketOptions(rooms=5, party=1, town=True)))


@settings(max_examples=20)
@given(seed=SEEDS, level=LEVELS, origins=st.booleans(), blank=st.booleans())
def test_characters(round_trip, book, seed, level, origins, blank):
    options = CharactersOptions(count=3, level=level, origins=origins, blank=blank)
    round_trip(roll_characters(book, seed, options))


@settings(max_examples=20)
@given(seed=SEEDS, type_=st.sampled_from(TYPES))
def test_a_roster(round_trip, book, seed, type_):
    round_trip(roll_roster(book, seed, RosterOptions(type=type_, count=6)))


@settings(max_examples=2)
@given(seed=SEEDS)
def test_a_town(round_trip, book, seed):
    round_trip(roll_town_result(book, seed, TownOptions(size="small")))


@settings(max_examples=10)
@given(seed=SEEDS, level=LEVELS)
def test_a_solo_kit(round_trip, book, seed, level):
    round_trip(roll_solo(book, seed, SoloOptions(level=level, party=2)))


@settings(max_examples=10)
@given(seed=SEEDS)
def test_a_screen(round_trip, seed):
    round_trip(Screen(seed=seed))


def test_every_built_in_table(round_trip, book, words):
    round_trip(gather(list(built_in_tables(book, words).values())))
