"""Maps in the format of One Page Dungeon."""

import json
from pathlib import Path

import pytest

import circumrules
from circumrules.dungeon.own_map.reading import read_map
from circumrules.dungeon.uvtt import universal_vtt
from circumrules.errors import InputError
from tests.pdf_checks import checked_pdfs

# Letters are rooms, + is a corridor, and a digit is a door of that type. The top left is at x −9, y −1.
SKETCH = """\

         3
        AAA
        AAA
        AAA
         1
  BBB    +    CCC
  BBB4+++++++6CCC
  BBB         CCC
   7
 DDDDD EEEEE
 DDDDD EEEEE
 DDDDD5EEEEE8
 DDDDD EEEEE
 DDDDD EEEEE
"""


def export(sketch=SKETCH):
    squares = {(x - 9, y - 1): mark for y, row in enumerate(sketch.split("\n")) for x, mark in enumerate(row)}
    rects = []
    for letter in sorted({mark for mark in squares.values() if mark.isalpha()}):
        xs, ys = zip(*(at for at, mark in squares.items() if mark == letter), strict=True)
        rect = {"x": min(xs), "y": min(ys), "w": max(xs) - min(xs) + 1, "h": max(ys) - min(ys) + 1}
        rects.append(rect | ({"rotunda": True, "ending": True} if letter == "E" else {}))
    rects += [{"x": x, "y": y, "w": 1, "h": 1} for (x, y), mark in squares.items() if mark in "+0123456789"]
    doors = [
        {"x": x, "y": y, "dir": {"x": int(across), "y": int(not across)}, "type": int(mark)}
        for (x, y), mark in squares.items()
        if mark.isdigit()
        for across in [squares.get((x - 1, y), " ") != " "]
    ]
    return {
        "version": "1.2.4b",
        "title": "Hall of Herons",
        "story": "Herons nest here.",
        "rects": rects,
        "doors": doors,
        "notes": [{"text": "A heron {of} *tin*.", "ref": "1", "pos": {"x": 6.5, "y": 6.5}}],
        "columns": [{"x": -7, "y": 10}, {"x": -4, "y": 13}],
        "water": [{"x": -7, "y": 5}, {"x": -6, "y": 5}],
    }


@pytest.fixture
def write_map(write, tmp_path):
    return lambda data: tmp_path / write("herons.json", json.dumps(data, indent=1))


def test_a_corridor_joins_three_rooms_by_the_hardest_door_on_each_way(write_map):
    rooms = read_map(write_map(export())).rooms
    # A, B, D, then C behind its secret door, and the ending.
    assert [room.size for room in rooms] == [(3, 3), (3, 3), (5, 5), (3, 3), (5, 5)]
    assert [[(way.to, way.door, way.side) for way in room.exits] for room in rooms] == [
        [(0, "open", "north"), (2, "grate", "south"), (4, "secret", "south")],
        [(1, "grate", "east"), (3, "locked", "south"), (4, "secret", "east")],
        [(2, "locked", "north"), (5, "door", "east")],
        [(1, "secret", "west"), (2, "secret", "west")],
        [(3, "door", "west")],
    ]
    assert rooms[-1].shape == "rotunda"


def test_a_room_with_two_ways_out_lists_both(write_map):
    first = read_map(write_map(export(SKETCH.replace("AAA\n", "AAA3\n", 1)))).rooms[0]
    assert sorted(way.side for way in first.exits if way.to == 0) == ["east", "north"]


def test_notes_columns_and_water_go_to_their_rooms_and_outlast_a_reroll(write_map, tmp_path, content):
    packet = circumrules.reroll(circumrules.roll_packet(1, map=write_map(export())), "room/3")
    packet = circumrules.open_save(circumrules.save(packet, tmp_path))
    dungeon = packet.dungeon
    assert (dungeon.plan, dungeon.finale, dungeon.story.title) == ("own", 5, "Hall of Herons")
    assert [room.note for room in dungeon.rooms] == ["", "", "", "A heron {of} *tin*.", ""]
    assert [each.posts for each in dungeon.room(3).fixtures if each.kind == "columns"] == [
        ((-7, 10), (-4, 13))
    ]
    assert dungeon.room(2).tracing.water == ((-6.5, 5.5), (-5.5, 5.5))
    book = " ".join(" ".join(checked_pdfs(packet, content)["packet-1-referee.pdf"]).split())
    for words in ("Herons nest here.", "A heron {of} *tin*.", "standing water", "beyond this map"):
        assert words in book


def test_a_tabletop_gets_each_door_where_the_file_has_it(write_map):
    dungeon = circumrules.roll_packet(1, map=write_map(export()), key="live").dungeon
    data, secret_doors = universal_vtt(dungeon.rooms, dungeon.plan)
    scene = json.loads(data)
    places = sorted((each["position"]["x"], each["position"]["y"]) for each in scene["portals"])
    # Measured from the steel door.
    (x, y), expected = places[0], [(0, 0), (2, -2), (3, 3), (6, -4)]
    assert [(round(across - x, 2), round(down - y, 2)) for across, down in places] == expected
    # The secret door's square is walled off at both ends.
    west, east = sorted(secret_doors, key=lambda door: door.column)
    assert (west.side, west.column - x, west.row - y) == ("east", 9.5, -1.5)
    assert (east.side, east.column - x, east.row - y) == ("west", 11.5, -1.5)


def test_a_map_may_be_seventy_squares_across(write_map, tmp_path):
    def widened(squares):
        rows = SKETCH.split("\n")
        rows[6:9] = [row[:12] + (row[11] * squares) + row[12:] for row in rows[6:9]]
        return write_map(export("\n".join(rows)))

    packet = circumrules.roll_packet(1, map=widened(54), key="live")
    assert circumrules.open_save(circumrules.save(packet, tmp_path)).dungeon == packet.dungeon
    with pytest.raises(InputError, match="70 squares across, and this is 71"):
        read_map(widened(55))


@pytest.mark.parametrize(
    ("data", "at", "cause"),
    [
        (export(SKETCH.replace("+6C", "+ C")), '"x": 5,', "the room at x 5, y 5 cannot be reached"),
        (export(SKETCH.replace("3", "1")), '"doors"', "no way in"),
        (export(SKETCH.replace("C", " ")), '"rects"', "from 5 to 60 rooms, and this has 4"),
        (export() | {"doors": [{"x": 0, "y": 0, "dir": {"x": 0, "y": 1}, "type": 12}]}, '"type"', "not 12"),
        (export() | {"water": [{"x": "left", "y": 0}]}, '"left"', "must be a number"),
        ({"format": 1}, "{", 'no "rects"'),
    ],
)
def test_a_fault_names_the_file_and_the_line(write_map, data, at, cause):
    with pytest.raises(InputError) as caught:
        read_map(path := write_map(data))
    (problem,) = caught.value.problems
    assert cause in problem.cause
    assert at in "".join(
        Path(problem.file).read_text("utf-8").split("\n")[problem.line - 1 : problem.line + 1]
    )
    assert problem.file == str(path)
