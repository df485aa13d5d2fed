"""A map typed as YAML: reading it, stocking it and printing it."""

import json
import os
import re
import subprocess
import sys
from base64 import b64decode
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from PIL import Image

import circumrules
from circumrules.dice import Stream
from circumrules.dungeon.drawing.diagram import draw_diagram
from circumrules.dungeon.own_map.reading import read_map
from circumrules.dungeon.plans.geometry import Box
from circumrules.errors import InputError, RequestError
from tests.manual import code_blocks, manual
from tests.pdf_checks import checked_pdfs

MILL = code_blocks(manual("own-maps.md"), "yaml")[0]
# The way in is not room 1, the finale is not the last, 3 is behind a secret door and 90 is behind the finale.
JUMBLED = """\
finale: 8
rooms:
  40: {name: Porch, exits: [outside, 12, 25 locked]}
  12: {name: "Den *of* <b>{thieves}</b>", text: "Mind *the* {step} & <i>duck</i>.", exits: [3 secret, 31]}
  3: {name: Closet}
  25: {name: Кладовая, exits: [8 заперто]}
  8: {name: Chapel, exits: [90]}
  90: {name: Vestry}
  31: {name: Stable, exits: [33 grate]}
  33: {name: Forge}
"""


@pytest.fixture
def write_map(write, tmp_path):
    return lambda text: tmp_path / write("map.yaml", text)


def doors(rooms):
    return {(room.number, way.to): way.door for room in rooms for way in room.exits}


def referees_book(packet, folder):
    paths = circumrules.render(packet, folder, formats=["html"])
    return BeautifulSoup(paths[0].read_text("utf-8"), "html.parser")


def tangle(rooms, seed):
    """A tree of rooms with a few loops, and doors of every kind."""
    stream, numbers = Stream("tangle", seed), Stream("numbers", seed).shuffled(range(1, 200))[:rooms]
    lines = [f"  {numbers[0]}: {{name: Gatehouse of the old kings, exits: [outside]}}"]
    for place, number in enumerate(numbers[1:], 1):
        ends = stream.shuffled(numbers[max(0, place - 5) : place])[: 1 + stream.chance(0.25)]
        kinds = ("door", "open", "locked", "locked", "grate", "stairs", "secret")
        lines.append(f"  {number}: {{exits: [{', '.join(f'{to} {stream.choice(kinds)}' for to in ends)}]}}")
    return "\n".join(["rooms:", *lines])


def test_an_exit_that_is_listed_at_one_end_is_at_both(write_map):
    found = doors(read_map(write_map(MILL)).rooms)
    once = {
        (1, 2): "door",
        (1, 3): "door",
        (2, 4): "locked",
        (3, 4): "door",
        (4, 5): "door",
        (1, 4): "secret",
    }
    assert found == {(1, 0): "door"} | once | {(high, low): door for (low, high), door in once.items()}


@pytest.mark.parametrize(
    "exits",
    [
        "[4 Locked]",
        "[4 (locked)]",
        "[locked door to 4]",
        "[4: locked]",
        "4 locked",
        '"1; 4 заперто"',
        "[04 lock]",
    ],
)
def test_an_exit_may_be_typed_in_several_ways(write_map, exits):
    assert doors(read_map(write_map(MILL.replace("[4 locked]", exits))).rooms)[4, 2] == "locked"


def test_without_a_finale_it_is_the_farthest_room_that_needs_no_secret_door(write_map):
    text = MILL.replace("finale: 5\n", "") + "  6: {exits: [5 secret]}\n  7: {exits: [1]}\n"
    assert read_map(write_map(text)).rooms[-1].number == 5


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("exits: [4]", "exits: [9]", 6, "room 3 has an exit to room 9, but there is no room 9"),
        ("exits: [4]", "exits: [3]", 6, "exit to itself"),
        ("[5, 1 secret]", "[1 secret]", 8, "room 5 cannot be reached"),
        ("outside, ", "", 3, "no way in"),
        ("4 locked", "4 lokced", 5, 'Did you mean "locked"'),
        ("4 locked", "4 5", 5, "must name one room"),
        ("4 locked", "4 locked secret", 5, 'both "locked" and "secret"'),
        ("1 secret", "2 grate", 7, '"grate" here, but "locked" on line 5'),
        ("finale: 5", "finale: 6", 2, "number of one of the rooms"),
        ("finale: 5", "finale: 1", 2, "only way in"),
        ("finale: 5", "picture: mill.png", 2, "no such file"),
        ("finale: 5", "picture: map.yaml", 2, "not a whole PNG or JPEG"),
        ("finale: 5", "picture: ../mill.png", 2, "outside the map’s folder"),
        ("turns though", "turns, though", 5, "quotes round text that has a comma"),
        ("name: Loft", "nmae: Loft", 7, 'Did you mean "name"'),
        ("name: Loft", "name: [Loft]", 7, "must be text"),
        ("  5: {", "  01: {}\n  5: {", 8, "already given on line 4"),
        ("  5: {", "  4a: {}\n  5: {", 8, "from 1 to 999"),
        ("  3: {name: Granary, exits: [4]}\n", "", 3, "from 5 to 60 rooms, and this has 4"),
        ("  5: {", "".join(f"  {n}: {{exits: [1]}}\n" for n in range(6, 62)) + "  5: {", 3, "this has 61"),
        ("title: ", "title:\xa0", 1, "no-break space"),
        ("title: ", "```yaml\ntitle: ", 1, "Markdown fence"),
        ("rooms:", "romes:", 1, 'needs "rooms:"'),
    ],
)
def test_a_fault_names_the_file_and_the_line(write_map, old, new, line, cause):
    with pytest.raises(InputError) as caught:
        read_map(path := write_map(MILL.replace(old, new)))
    first = caught.value.problems[0]
    assert (first.file, first.line) == (str(path), line)
    assert cause in first.cause


@pytest.mark.parametrize("option", [{"rooms": 5}, {"hours": 2}, {"hours": 2, "level": "auto"}])
def test_a_map_has_its_own_number_of_rooms(write_map, option):
    with pytest.raises(RequestError, match="leave out --rooms and --hours"):
        circumrules.roll_packet(1, map=write_map(MILL), **option)


@pytest.mark.parametrize("seed", range(4))
def test_numbers_are_kept_and_rooms_are_stocked_in_order_of_play(write_map, seed):
    dungeon = circumrules.roll_packet(seed, map=write_map(JUMBLED), difficulty="as-rolled").dungeon
    assert (dungeon.plan, dungeon.finale) == ("own", 8)
    assert [entry.room for entry in dungeon.stocking] == [40, 12, 25, 31, 33, 3, 90]
    assert dungeon.room(40).signature
    assert not {3, 90} & {
        *dungeon.story_rooms.values(),
        *(n.room for n in dungeon.story.inscriptions if n.clue),
    }


@pytest.mark.parametrize("seed", range(8))
def test_every_key_can_be_reached_before_its_door(write_map, seed):
    rooms = circumrules.roll_packet(seed, map=write_map(tangle(14, seed)), key="live").dungeon.rooms
    reached = {rooms[0].number}
    for _ in rooms:
        ways = [way for room in rooms if room.number in reached for way in room.exits]
        reached |= {way.to for way in ways if way.door != "locked" or way.key_in in reached}
    assert reached == {0, *(room.number for room in rooms)}


def test_the_patron_has_the_key_of_the_only_way_in(write_map, tmp_path):
    packet = circumrules.roll_packet(1, map=write_map(MILL.replace("outside", "outside locked")), key="live")
    assert "the patron gives the party its key" in referees_book(packet, tmp_path).find(id="room-1").text


@pytest.mark.parametrize(
    "options", [{"key": "rooms"}, {"key": "entry"}, {"key": "live"}, {"pace": "as-written"}], ids=str
)
def test_the_key_has_the_referees_numbers_and_words_and_no_made_up_measures(write_map, tmp_path, options):
    packet = circumrules.roll_packet(2, map=write_map(JUMBLED), story="salt-mother", **options)
    packet = circumrules.open_save(circumrules.save(packet, tmp_path))
    rooms = referees_book(packet, tmp_path).select("article[id^=room-]")
    assert [room["id"] for room in rooms] == [f"room-{n}" for n in (3, 8, 12, 25, 31, 33, 40, 90)]
    assert "Den *of* <b>{thieves}</b>" in rooms[2].h3.text
    assert rooms[2].p.text == "Mind *the* {step} & <i>duck</i>."
    assert not any(re.search(r"\bft\b", room.h3.text) or room.select(".exits b") for room in rooms)
    assert not any("Boiling house" in room.h3.text for room in rooms)


def test_a_room_is_rolled_again_by_its_own_number(write_map):
    packet = circumrules.roll_packet(1, map=write_map(JUMBLED))
    for number in (90, 8):
        again = circumrules.reroll(packet, f"room/{number}").dungeon
        assert again.room(number).own == packet.dungeon.room(number).own
        assert all(room == packet.dungeon.room(room.number) for room in again.rooms if room.number != number)
    assert circumrules.reroll(packet, "room/90").dungeon.room(90).rerolled
    with pytest.raises(RequestError, match="room/3, room/8, room/12"):
        circumrules.reroll(packet, "room/1")


def test_the_picture_is_kept_upright_and_without_its_metadata(write_map, tmp_path, content):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Ivan"})  # It lies on its side, and names its author.
    noise = Stream("noise")
    pixels = bytes(0 if at % 60 < 3 else 240 + noise.die(15) for at in range(900 * 600))
    Image.frombytes("L", (900, 600), pixels).save(tmp_path / "mill.jpg", exif=exif, quality=95)
    save = circumrules.save(circumrules.roll_packet(1, map=write_map(f"picture: mill.jpg\n{MILL}")), tmp_path)
    (tmp_path / "mill.jpg").unlink()
    packet = circumrules.open_save(save)
    data = b64decode(referees_book(packet, tmp_path).select_one(".map img")["src"].partition(",")[2])
    assert Image.open(BytesIO(data)).size == (600, 900)
    assert b"Ivan" not in data
    assert checked_pdfs(packet, content)


def test_a_wide_picture_shares_its_page_with_the_diagram(write_map, tmp_path):
    Image.new("1", (300, 100)).save(tmp_path / "mill.png")
    page = referees_book(
        circumrules.roll_packet(1, map=write_map(f"picture: mill.png\n{MILL}"), key="live"), tmp_path
    )
    assert [each.name for each in page.select(".map figure > *")] == ["img", "svg"]


def test_a_picture_with_a_russian_name_is_found_under_the_c_locale(write_map, tmp_path):
    Image.new("P", (30, 20)).save(tmp_path / "карта.png")
    command = [
        "packet",
        "--map",
        write_map(f"picture: карта.png\n{MILL}"),
        "--key",
        "live",
        "--format",
        "json",
    ]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    save = subprocess.check_output(
        [sys.executable, "-m", "circumrules", *command, "--out", "-"], env=ascii_only
    )
    assert json.loads(save)["dungeon"]["own_map"]["picture"]["size"] == [30, 20]


def test_a_list_of_rooms_cannot_go_to_a_tabletop(write_map, run):
    assert run("packet", "--seed", 1, "--map", write_map(MILL), "--format", "json").exit_code == 0
    assert json.loads(Path("output/packet-1.json").read_text("utf-8"))["dungeon"]["plan"] == "own"
    result = run("export", "uvtt", "output/packet-1.json")
    assert result.exit_code != 0
    assert "no walls or sizes" in result.output


def test_a_diagram_of_sixty_rooms_has_every_number_and_no_text_that_overlaps(write_map, words):
    rooms = read_map(write_map(tangle(60, 1))).rooms
    names = {room.number: "Оружейная палата старых царей" for room in rooms}
    picture = draw_diagram(rooms, names, players=False, width=186, height=230, words=words)
    texts = BeautifulSoup(picture, "html.parser").find_all("text")
    assert sorted(int(text.text) for text in texts if text.text.isdigit()) == sorted(names)
    assert min(float(text["font-size"]) for text in texts) >= 6.5
    boxes = []
    for text in texts:
        x, y, size = (float(text[name]) for name in ("x", "y", "font-size"))
        boxes.append(Box.centred((x, y - 0.35 * size), (0.5 * size * len(text.text), 0.95 * size)))
    assert not any(one.meets(other) for one, other in combinations(boxes, 2))


def test_the_players_diagram_is_the_same_without_the_secret_doors(write_map, words):
    rooms = read_map(write_map(MILL)).rooms
    without = [room.but(exits=tuple(way for way in room.exits if way.door != "secret")) for room in rooms]
    names = {room.number: room.own.name for room in rooms}
    one, other = (
        draw_diagram(each, names, players=True, width=180, height=120, words=words)
        for each in (rooms, without)
    )
    assert one == other


def test_it_prints_in_russian_on_a5(write_map, content):
    pages = checked_pdfs(circumrules.roll_packet(3, map=write_map(JUMBLED)), content, "ru", "a5")
    assert any("кладовая" in page.lower() for each in pages.values() for page in each)
