"""An ordinary file gives the same table as a clean one."""

# Each file is easiest to compare with the others on a line of its own.
# ruff: noqa: E501

import json
from pathlib import Path

import pytest

from circumrules.errors import InputError
from circumrules.tables.importers import read_tables
from tests.tables.importers.helpers import shapes

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))

RATS = ("1d6", [(1, 2, "Rats"), (3, 3, "Bats"), (4, 6, "Cats")])
FOUR = ("1d4", [(1, 1, "Rats"), (2, 2, "Bats"), (3, 3, "Cats"), (4, 4, "Dogs")])
TWO_COLUMNS = ("1d4", [(1, 2, "Rats", "Below"), (3, 4, "Bats", "Above")])
MOODS = ("2d6", [(2, 4, "Angry"), (5, 9, "Bored"), (10, 12, "Kind")])


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples(name):
    if "error_mentions" in EXPECTED[name]:
        with pytest.raises(InputError) as caught:
            read_tables(SAMPLES / name, name)
        assert all(word in str(caught.value) for word in EXPECTED[name]["error_mentions"])
    else:
        assert shapes(read_tables(SAMPLES / name)) == [
            (table["dice"], [(row["from"], row["to"], *row["cells"]) for row in table["rows"]])
            for table in EXPECTED[name]["tables"]
        ]


@pytest.mark.parametrize(
    ("first", "last"),
    [
        *((f"1{dash}2", f"4{dash}6") for dash in ("–", "—", " - ", "‑", "−", "--", "..", "…", " to ", "~")),
        ("01-02", "04-06"),
        ("1 or 2", "4, 5, 6"),
        ("1/2", "4, 5 or 6"),
        ("1 или 2", "от 4 до 6"),
        ("2 or less", "4 or more"),
        ("2 ИЛИ МЕНЬШЕ", "4 и выше"),
        ("≤2", "≥4"),
        ("<3", ">3"),
        ("2-", "4+"),
        ("up to 2", "from 4 to 6"),
        ("(1-2)", "[4-6]"),
        ("'1-2", '="4-6"'),
        ("01.фев", "04.июн"),
        ("02.янв", "6 апр."),
        ("Jan-02", "6 April"),
        ("01.02.2026", "04.06.2026"),
        ("1/2/2026", "2026-04-06 00:00:00"),
        ("46024", "46118"),
    ],
)
def test_ways_to_write_a_range(read, first, last):
    assert shapes(read("t.csv", f"d6;Beast\n{first};Rats\n3;Bats\n{last};Cats\n")) == [RATS]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.csv", "sep=;\r\nD6;Beast\r\n1-2;Rats\r\n3;Bats\r\n4-6;Cats\r\n"),
        ("t.csv", '"d6", "Beast"\r"1-2", "Rats"\r"3", "Bats"\r"4-6", "Cats"'),
        ("t.csv", "Beasts,,\nExported,2026-01-31,\nRows,3,\n,,\n,Roll (d6),,Beast\n,1-2,,Rats\n,,,\n,3,,Bats\n,4-6,,Cats\n,,,\n"),
        ("t.csv", "Beast,d6\nRats,1-2\nBats,3\nCats,4-6\n"),
        ("t.csv", "Rats,1-2\nBats,3\nCats,4-6\n"),
        ("t.csv", "d6|Beast\n1-2|Rats\n3.0|Bats\n4-6|Cats\n"),
        ("t.csv", "d6,Beast\n4-6,Cats\n3,Bats\n1-2,Rats\n"),
        ("t.csv", "Dice,What\nd6,Beast\n1-2,Rats\n3,Bats\n4-6,Cats\n"),
        ("t.csv", "From,To,Beast\n1,2,Rats\n3,3,Bats\n4,6,Cats\n"),
        ("t.csv", "Beast,Min,Max\nRats,1,2\nBats,3,3\nCats,4,6\n"),
        ("t.csv", "Beast,To,From\nRats,2,1\nBats,3,3\nCats,6,4\n"),
        ("t.csv", "From,To,Beast\n1.0,2.0,Rats\n3.0,3.0,Bats\n4.0,6.0,Cats\nTotal,,3\n"),
        ("t.csv", "d6 min,d6 max,Beast\n1,2,Rats\n3,,Bats\n4,6,Cats\n"),
        ("t.csv", "от;до;Зверь\n1;2;Rats\n3;3;Bats\n4;6;Cats\n"),
        ("t.csv", "1,2,Rats\n3,3,Bats\n4,6,Cats\n"),
        ("t.csv", "d6,,,Beast\n1,-,2,Rats\n3,,,Bats\n4,-,6,Cats\n"),
        ("t.csv", "Beast,Weight\nRats,2\nBats,1\nCats,3\n"),
        ("t.csv", "Вес;Зверь\n2;Rats\n1;Bats\n3;Cats\n"),
        ("t.csv", "d6,1-2,3,4-6\nBeast,Rats,Bats,Cats\n"),
        ("t.csv", "d6,Beast\n1-2,Rats\n3,Bats\nd6,Beast\n4-6,Cats\n"),
        ("t.csv", "d6,Beast\n1-2,Rats\n3,Bats\n4-6,Cats\n\nFrom a blog,2019\n"),
        ("t.csv", "```csv\nd6,Beast\n1-2,Rats\x00\n3,\x1b[1mBats\x1b[0m\n4-6,Cats\n```\n" + "\n" * 300),
        ("t.csv", "1-2 Rats\n3 Bats\n4-6 Cats\n"),
        ("t.csv", "# Beasts\nResult,Beast\n1-2,Rats\n3,Bats\n4-6,Cats\n"),
        ("T.TSV", "1к6\tЗверь\n1-2\tRats\n3\tBats\n4-6\tCats\n"),
        ("t.txt", "d6,Beast\n1-2,Rats\n3,Bats\n4-6,Cats\n"),
        ("t.txt", "Beasts\n\nd6   Beast\n---  -----\n1-2  Rats\n3    Bats\n4-6  Cats\n"),
        ("t.txt", "Beasts (d6)\n1–2: Rats\n3: Bats\n4–6: Cats\n"),
        ("t.txt", "1 - 2 - Rats\n3 - Bats\n4 - 6 - Cats\n"),
        ("t.txt", "1–2 — Rats\n3 — Bats\n4–6 — Cats\n"),
        ("t.txt", "• 1-2 Rats\n• 3 Bats\n• 4-6 Cats\n"),
        ("t.txt", "2 or less Rats\n3 Bats\n4 to 6 Cats\n"),
        ("t.txt", "d6\nBeast\n1-2\nRats\n3\nBats\n4-6\nCats\n"),
        ("t.txt", "1-2\n\nRats\n\n3\n\nBats\n\n4-6\n\nCats\n"),
        ("t.txt", "d6 | Beast\n1-2 | Rats\n3 | Bats\n4-6 | Cats\n"),
        ("t.txt", "+-----+-------+\n| d6  | Beast |\n+=====+=======+\n| 1-2 | Rats  |\n| 3   | Bats  |\n| 4-6 | Cats  |\n+-----+-------+\n"),
        ("t.txt", "d6 Beast\n1-2 Rats\n3 Bats\n\n47\n\fd6 Beast\n4-6 Cats\n\nPage 48\n"),
        ("t.md", "|Roll|Beast|\n|:-:|:--|\n|1-2|[Rats](http://x.test/a_(b))|\n\n|3|`Bats`|\n|4&ndash;6|**Cats**|\n"),
        ("t.md", "> | d6 | Beast |\n> |-|-|\n> | 1-2 | Rats |\n> | 3 | Bats |\n> | 4-6 | Cats |\n"),
        ("t.md", "| 1-2 | Rats |\n|---|---|\n| 3 | Bats |\n| 4-6 | Cats |\n"),
        ("t.md", "Beasts\n======\n\n- **1–2** Rats\n- **3** Bats\n- **4–6** Cats\n"),
        ("t.md", "# Page\n\nSome words.\n\n## Beasts\n\n**1-2.** Rats\n\n**3.** Bats\n\n**4-6.** Cats\n\n## Credits\n\nBy me.\n"),
        ("t.md", "|Name|AC|\n|-|-|\n|Rat|9|\n\n|d6|Beast|\n|-|-|\n|1-2|Rats|\n|3|Bats|\n|4-6|Cats|\n\n- A note\n- Another\n"),
        ("t.yaml", "1-2: Rats\n3: Bats\n4-6: Cats\n"),
        ("t.yaml", "title: Beasts\ndice: d6\nrows:\n  1-2: Rats\n  3: Bats\n  4+: Cats\n"),
        ("t.yaml", "name: Beasts\ndie: 6\nentries:\n- {roll: 1-2, result: Rats}\n- {roll: 3, result: Bats}\n- {range: [4, 6], result: Cats}\n"),
        ("t.yaml", "tables:\n- title: B\n  rows:\n  - {from: 1, to: 2, cells: [Rats]}\n  - {from: 3, to: 3, cells: [Bats]}\n  - {from: 4, to: 6, cells: [Cats]}\n"),
        ("t.yml", "Beasts:\n- 1-2: Rats\n- 3: Bats\n- 4-6: Cats\n"),
        ("t.yml", "Beasts:\n  d6:\n    1-2: Rats\n    3: Bats\n    4-6: Cats\n"),
        ("t.yaml", "- [1-2, Rats]\n- [3, Bats]\n- [4-6, Cats]\n"),
        ("t.yaml", "- 1-2 Rats\n- 3 Bats\n- 4-6 Cats\n"),
        ("t.yaml", "- {text: Rats, weight: 2}\n- Bats\n- {text: Cats, weight: 3}\n"),
    ],
)  # fmt: skip
def test_one_table_in_many_forms(read, name, text):
    assert shapes(read(name, text)) == [RATS]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.txt", "20 beasts of the cellar\n\n1) Rats\n2) Bats\n3) Cats\n4) Dogs\n\nComments (12)\n"),
        ("t.txt", "Posted 12.05.2018\nBeasts\n(1) Rats\n(2) Bats\n(3) Cats\n(4) Dogs\n"),
        ("t.txt", "1.Rats\n2.Bats\n3.Cats\n4.Dogs"),
        ("t.txt", "1.\tRats\n2.\tBats\n3.\tCats\n4.\tDogs"),
        ("t.txt", "1.\xa0Rats\n2.\xa0Bats\n3 Cats\n4.\xa0Dogs"),
        ("t.txt", "#1 Rats\n#2 Bats\n#3 Cats\n#4 Dogs"),
        ("t.txt", "1. Rats 2. Bats 3. Cats 4. Dogs"),
        ("t.txt", "Beasts (d4): 1. Rats; 2. Bats; 3. Cats; 4. Dogs"),
        ("t.txt", "d4 Beast     d4 Beast\n1 Rats       3 Cats\n2 Bats       4 Dogs\n"),
        ("t.txt", "1 Rats 3 Cats\n2 Bats 4 Dogs\n"),
        ("t.txt", "1. Rats    2. Bats\n3. Cats    4. Dogs\n"),
        ("t.txt", "1\tRats\t3\tCats\n2\tBats\t4\tDogs\n"),
        ("t.txt", "1 Rats\n2 Bats\n— 12 —\n3 Cats\n4 Dogs\n13\n"),
        ("t.txt", "1. Rats\n2. Bats\n\n17\n\nChapter 2: Crypts\n\n3. Cats\n4. Dogs\n"),
        ("t.txt", "4 Dogs\n3 Cats\n2 Bats\n1 Rats\n"),
        ("t.txt", "Beasts:\n* Rats\n* Bats\n\n* Cats\n* Dogs\n"),
        ("t.txt", "a) Rats\nb) Bats\nc) Cats\nd) Dogs\n"),
        ("t.txt", "d4 beasts\nRats\nBats\nCats\nDogs\n"),
        ("t.txt", "Beasts\n\nRats\nBats\nCats\nDogs\n"),
        ("t.txt", "Rats\n\nBats\n\nCats\n\nDogs\n"),
        ("t.csv", "Name\nRats\nBats\nCats\nDogs\n"),
        ("t.csv", "Rats,\nBats,\nCats,\nDogs,\n"),
        ("t.csv", "d4,Beast\n,Rats\n,Bats\n,Cats\n,Dogs\n"),
        ("t.csv", "d4,Beast,,d4,Beast\n1,Rats,,3,Cats\n2,Bats,,4,Dogs\n"),
        ("t.md", "# Beasts\n\nRoll at night.\n\n1. Rats\n1. Bats\n1. Cats\n1. Dogs\n\nThat is all.\n"),
        ("t.md", "# Beasts\n\nRoll at night.\n\nRats\nBats\nCats\nDogs\n"),
        ("t.md", "| Beast |\n|---|\n| Rats |\n| Bats |\n| Cats |\n| Dogs |\n"),
        ("t.md", "<!-- 1. Mice -->\n- Rats\n- Bats\n- Cats\n- Dogs\n\n---\n"),
        ("t.yaml", "[Rats, Bats, Cats, Dogs]"),
    ],
)
def test_lists(read, name, text):
    assert shapes(read(name, text)) == [FOUR]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.csv", "d4,Beast,Where\n1-2,Rats,Below\n3-4,Bats,Above\n"),
        ("t.csv", "d4,Lair,\n,Beast,Where\n1-2,Rats,Below\n3-4,Bats,Above\n"),
        ("t.csv", "Where,Beast,d4\nRats,Below,1-2\nBats,Above,3-4\n"),
        ("t.txt", "d4   Beast  Where\n1-2  Rats   Below\n3-4  Bats   Above\n"),
        ("t.txt", "d4 | Beast | Where\n1-2 | Rats | Below\n3-4 | Bats | Above\n"),
        ("t.yaml", "columns: [d4, Beast, Where]\nrows:\n  1-2: [Rats, Below]\n  3-4: [Bats, Above]\n"),
        ("t.yaml", "- {d4: 1-2, beast: Rats, where: Below}\n- {where: Above, d4: 3-4, beast: Bats}\n"),
    ],
)
def test_several_results_to_a_row(read, name, text):
    assert shapes(read(name, text)) == [TWO_COLUMNS]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.csv", "Beasts\nd6,Beast\n1-2,Rats\n3,Bats\n4-6,Cats\nMoods\n2d6,Mood\n2-4,Angry\n5-9,Bored\n10-12,Kind\n"),
        ("t.csv", "1-2,Rats\n3,Bats\n4-6,Cats\n\n2-4,Angry\n5-9,Bored\n10-12,Kind\n"),
        ("t.csv", "Beasts,,,Moods,\nd6,Beast,,2d6,Mood\n1-2,Rats,,2-4,Angry\n3,Bats,,5-9,Bored\n4-6,Cats,,10-12,Kind\n"),
        ("t.txt", "Beasts\n1-2 Rats\n3 Bats\n4-6 Cats\nMoods (2d6)\n2-4 Angry\n5-9 Bored\n10+ Kind\n"),
        ("t.txt", "Beasts\n1-2 Rats\n3 Bats\n4-6 Cats\n\nMoods\n2-4 Angry\n5-9 Bored\n10-12 Kind\n"),
        ("t.txt", "d6\tBeast\n1-2\tRats\n3\tBats\n4-6\tCats\n\nMoods\n2d6\tMood\n2-4\tAngry\n5-9\tBored\n10-12\tKind\n"),
        ("t.md", "|d6|B|\n|-|-|\n|1-2|Rats|\n|3|Bats|\n|4-6|Cats|\n\n|Roll|M|\n|-|-|\n|2-4|Angry|\n|5-9|Bored|\n|10-12|Kind|\n"),
        ("t.yaml", "beasts: {1-2: Rats, 3: Bats, 4-6: Cats}\nmoods:\n  dice: 2к6\n  rows: {4 или меньше: Angry, 5-9: Bored, 10+: Kind}\n"),
    ],
)  # fmt: skip
def test_several_tables_in_a_file(read, name, text):
    assert shapes(read(name, text)) == [RATS, MOODS]


@pytest.mark.parametrize(
    ("name", "text", "cells"),
    [
        ("t.txt", "1 A purse that holds\n20 gp and a die\n2 A chest with\n3 keys in it\n3 Dust\n", ["A purse that holds 20 gp and a die", "A chest with 3 keys in it", "Dust"]),
        ("t.txt", "1. Bones of\n2-8 monks\n2. Dust\n3. A rope of\n50 ft\n", ["Bones of 2-8 monks", "Dust", "A rope of 50 ft"]),
        ("t.txt", "1. A ﬂickering can-\ndle\n2. Tal\xadlow\n", ["A flickering candle", "Tallow"]),
        ("t.txt", "1\tA key that\nfits nothing\n2\tDust\n", ["A key that fits nothing", "Dust"]),
        ("t.txt", "1. Idol\n\nIt hums.\n\n2. Bell\n\nIt is cracked.\n", ["Idol It hums.", "Bell It is cracked."]),
        ("t.txt", "1 2 rats\n2 10 gp\n3 1d4 bats\n", ["2 rats", "10 gp", "1d4 bats"]),
        ("t.txt", "1 - 3 rats\n2 - 5 gp\n3 - Dust\n", ["3 rats", "5 gp", "Dust"]),
        ("t.txt", "A key\n1 gold ring\n2 candles\nA rope, frayed\n", ["A key", "1 gold ring", "2 candles", "A rope, frayed"]),
        ("t.txt", "2d6 goblins\n1d4 wolves\n10 bats\n", ["2d6 goblins", "1d4 wolves", "10 bats"]),
        ("t.txt", "- 3 rats\n- 10 gp\n- A key\n", ["3 rats", "10 gp", "A key"]),
        ("t.txt", "1. *Rats* <b>\n2. [[x|y]]\n", ["*Rats* <b>", "[[x|y]]"]),
        ("t.md", "1. Rats\n   - hungry\n   1. very\n2. Bats\n", ["Rats hungry 1. very", "Bats"]),
        ("t.md", "|d2|x|\n|-|-|\n|1|3d6*10 or 1d4*5<br>a_b_c|\n|2|<script>x</script> [[a|b]]|\n", ["3d6*10 or 1d4*5 a_b_c", "<script>x</script> [[a|b]]"]),
        ("t.csv", 'd3,Cry\n1,"Help!" he cries\n2,"two\nlines, ""quoted"""\n3,"A 6 pole\n', ['"Help!" he cries', 'two lines, "quoted"', '"A 6 pole']),
        ("t.csv", "d2,Beast\n1,Bats, roosting\n2,Rats\n", ["Bats, roosting", "Rats"]),
        ("t.csv", "Bats, roosting\nRats\nCats\n", ["Bats, roosting", "Rats", "Cats"]),
        ("t.csv", "d2,Find\n1,Wax, they say\n2,1,500 gp\n", ["Wax, they say", "1,500 gp"]),
        ("t.txt", "A purse of 1,000\nA debt of 2,500\nA fine of 1,200\n", ["A purse of 1,000", "A debt of 2,500", "A fine of 1,200"]),
        ("t.csv", "d2,Beast\n1,Rats\n,in a sack\n2,Bats\n", ["Rats in a sack", "Bats"]),
        ("t.csv", "d3,Kopecks\n1,1\n2,2\n3,10\n", ["1", "2", "10"]),
        ("t.csv", "d3,Loot\n1,2d6\n2,d4\n3,1-4\n", ["2d6", "d4", "1-4"]),
        ("t.yaml", "- no\n- 1:30\n- 007\n- A note: run\n- [[gems]]\n", ["no", "1:30", "007", "A note: run", "[[gems]]"]),
    ],
)  # fmt: skip
def test_text_is_kept_whole(read, name, text, cells):
    assert shapes(read(name, text)) == [
        (f"1d{len(cells)}", [(n, n, cell) for n, cell in enumerate(cells, 1)])
    ]


@pytest.mark.parametrize(
    ("text", "dice", "spans"),
    [
        ("01-50,A\n51-99,B\n00,C", "1d100", [(1, 50), (51, 99), (100, 100)]),
        ("d%,x\n01-00,A", "1d100", [(1, 100)]),
        ("d100,x\n00-49,A\n50-99,B", "1d100", [(1, 49), (50, 99), (100, 100)]),
        ("d10,x\n1-8,A\n9-0,B", "1d10", [(1, 8), (9, 10)]),
        ("11-36,A\n41-66,B", "d66", [(11, 36), (41, 66)]),
        ("3-10,A\n11-18,B", "3d6", [(3, 10), (11, 18)]),
        ("1d6+1,x\n2-4,A\n5-7,B", "1d6+1", [(2, 4), (5, 7)]),
        ("d4+d6,x\n2-4,A\n5-10,B", "1d4+1d6", [(2, 4), (5, 10)]),
        ("1Д8,x\n1-4,A\n5+,B", "1d8", [(1, 4), (5, 8)]),
        ("Roll 2d6 at dawn.\n3 or less,A\n4-10,B\n11+,C", "2d6", [(2, 3), (4, 10), (11, 12)]),
        ("Chance,x\n25%,A\n75%,B", "1d100", [(1, 25), (26, 100)]),
        ("Chance,x\n01-25%,A\n26-100%,B", "1d100", [(1, 25), (26, 100)]),
        ("d%,x\n10-Jan,A\nNov-40,B\n41-00,C", "1d100", [(1, 10), (11, 40), (41, 100)]),
        ("d%,x\n2026-01-10,A\n1940-11-01,B\n41-00,C", "1d100", [(1, 10), (11, 40), (41, 100)]),
        ('d4,x\n"1, 3",A\n"2, 4",B', "1d4", [(1, 1), (2, 2), (3, 3), (4, 4)]),
        ("d6,Beast,No.\n1-3,Rats,1-6\n4-6,Bats,2-8", "1d6", [(1, 3), (4, 6)]),
        ("d6,1,2,3\n1-3,A,B,C\n4-6,D,E,F", "1d6", [(1, 3), (4, 6)]),
        ("Beasts (2d4)\nA\nB\nC\nD\nE\nF\nG", "2d4", [(n, n) for n in range(2, 9)]),
    ],
)
def test_dice(read, text, dice, spans):
    (table,) = read("t.csv", text).tables
    assert (str(table.dice), [(row.low, row.high) for row in table.rows]) == (dice, spans)


def test_an_announced_list_beside_a_numbered_one(read):
    text = "1-2 Rats\n3 Bats\n4-6 Cats\n\nMore beasts:\nRats\nBats\nCats\nDogs\n"
    assert shapes(read("t.txt", text)) == [RATS, FOUR]


def test_emphasis_is_kept_apart_from_the_text(read):
    (table,) = read("t.md", "1. **A *wet* key** and _wax_\n2. 2 * 3\n").tables
    first, second = table.rows
    assert (first.cells, second.cells, second.emphasis) == (("A wet key and wax",), ("2 * 3",), ())
    assert {(first.cells[0][mark.start : mark.end], mark.style) for mark in first.emphasis} == {
        ("A wet key", "bold"),
        ("wet", "italic"),
        ("wax", "italic"),
    }


def test_titles_columns_notes_and_ids():
    (alone,) = read_tables(SAMPLES / "wiki-page.md").tables
    assert (alone.id, alone.title, alone.columns) == ("wiki-page", "Crypt sounds", ("Sound", "From"))
    assert alone.note == "Roll when the party stops to listen."
    assert [table.id for table in read_tables(SAMPLES / "two-tables.md").tables] == [
        "gatekeepers-mood",
        "his-dog",
    ]


@pytest.mark.parametrize("title", ["d8 damage beasts [d4]", "d8 beasts (d4)", "Beasts (d4), in packs of 2d6"])
def test_of_two_dice_in_a_title_the_one_that_fits_is_used(read, title):
    assert shapes(read("t.txt", f"{title}\n1. Rats\n2. Bats\n3. Cats\n4. Dogs\n")) == [FOUR]


@pytest.mark.parametrize(("name", "mark"), [("t.txt", ","), ("t.txt", "\t"), ("t.csv", ","), ("t.csv", ";")])
def test_titled_blocks_of_weights(read, name, mark):
    text = "beasts\nRats,2\nBats,1\nCats,3\n\nmore beasts\nRats,1\nBats,1\nCats,1\nDogs,1\n"
    file = read(name, text.replace(",", mark))
    assert (shapes(file), [table.title for table in file.tables]) == ([RATS, FOUR], ["beasts", "more beasts"])


def test_a_line_between_the_title_and_the_rows_is_a_note_or_is_said_to_be_left_out(read):
    assert read("t.txt", "d2 Beasts\nNote: only by night\n1 Rats\n2 Bats\n").tables[0].note == "only by night"
    (warning,) = read("t.txt", "Beasts (d2)\nby Ivan\n1 Rats\n2 Bats\n").warnings
    assert (warning.line, "left out" in warning.cause) == (2, True)


def test_a_d666_is_three_digits_unless_its_rolls_start_at_one(read):
    rolls = [f"{a}{b}{c}" for a in range(1, 7) for b in range(1, 7) for c in range(1, 7)]
    (digits,) = read("t.txt", "".join(f"{roll} Rats\n" for roll in rolls)).tables
    assert (str(digits.dice), len(digits.rows), str(digits.chances()[0])) == ("d666", 216, "1/216")
    assert shapes(read("t.csv", "d666,x\n1-600,A\n601-666,B\n")) == [
        ("1d666", [(1, 600, "A"), (601, 666, "B")])
    ]
