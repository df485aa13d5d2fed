"""Tables among other things: whole pages of wikis, vaults and blogs."""

# Each page is easiest to compare with the others on a line of its own.
# ruff: noqa: E501

import pytest

from circumrules.errors import InputError
from tests.tables.importers.helpers import shapes

OMENS = "## Omens\n\n| d4 | Omen |\n|---|---|\n| 1-3 | Crows |\n| 4 | Fog |\n"
CROWS = ("1d4", [(1, 3, "Crows"), (4, 4, "Fog")])
KEYS = ("1d3", [(1, 1, "Iron"), (2, 2, "Bone"), (3, 3, "Glass")])


@pytest.mark.parametrize(
    "other",
    [
        "- Keep it short.\n- Ask what they do.\n",
        "* Rope\n* Chalk\n    * white\n* Oil\n",
        "- 1 torch\n- 2 ropes\n- 3 spikes\n",
        "- 1: a ward\n- 3: a familiar\n- 7: a tower\n",
        "- [ ] Draw the map\n- [x] Buy dice\n",
        "> [!tip] Advice\n> - Be fair.\n> - Be brief.\n",
        "| Level | Title |\n|-|-|\n| 1 | Novice |\n| 2 | Deacon |\n",
        "Roll d2 for health.\n\n| Lvl | Title |\n|-|-|\n| 1 | Novice |\n| 2 | Deacon |\n",
        "| Уровень жреца | Дар |\n|-|-|\n| 3 | Свет |\n| 7 | Гром |\n",
        "| Level | XP | Hit dice |\n|-|-|-|\n| 1 | 0 | 1d6 |\n| 2 | 2,000 | 2d6 |\n",
        "| Level | 1 | 2 | 3 |\n|-|-|-|-|\n| Spells | one | two | six |\n",
        "| STR | Bonus |\n|-|-|\n| 3-8 | -1 |\n| 9-12 | 0 |\n| 13-18 | +1 |\n",
        "| Weapon | Damage | Range |\n|-|-|-|\n| Sling | d4 | 40 |\n| Bow | d6 | 70 |\n",
        "| Item | Cost | Weight |\n|-|-|-|\n| Rope | 1 gp | 5 |\n| Tent | 9 gp | 20 |\n",
        "| Item | Cost |\n|-|-|\n| Rope | 1 |\n| Tent | 2 |\n| Mule | 3 |\n",
        "| Die | Stock |\n|-|-|\n| d4 | Low |\n| d8 | Full |\n",
        "| Class | d6 | Save |\n|-|-|-|\n| Thief | yes | 13 |\n| Mage | no | 14 |\n",
        "| Level | No. | Title |\n|-|-|-|\n| 1 | 1 | Novice |\n| 2 | 2 | Deacon |\n",
        "| Level | 1 | 2 |\n|-|-|-|\n| 1 | one | - |\n| 2 | two | one |\n",
        "| | 1 | 2 | 3 |\n|-|-|-|-|\n| Death | 12 | 11 | 10 |\n",
        "| HD | AC | Move |\n|-|-|-|\n| 1 | 7 | 120 |\n",
        "| Name | Trade |\n|-|-|\n| Ivan | Smith | and more |\n| Anna | Spy |\n",
        "**Ghoul**  \n1 HP, 9 STR, claws (d2)\n- Digs.\n- Waits.\n\n**Wight**  \n2 HP, 12 STR, touch (d8)\n- Chills.\n- Follows.\n",
        "### Bat (d2 damage)\n\n- Flies.\n- Bites.\n",
        "- 3 HP\n- 9 STR\n- 12 DEX\n",
        "```yaml\n# Beasts\nattacks:\n  - bite\n  - claw\n```\n",
        "~~~\n| d6 | Example |\n|-|-|\n| 1 | One |\n~~~\n",
        "Like this:\n\n    1. First\n    2. Second\n",
        "4. Pay the toll.\n5. Cross.\n9. Rest.\n",
        "<table><tr><th>Level<th>Title<tr><td>1<td>Novice<tr><td>2<td>Deacon</table>\n",
    ],
)  # fmt: skip
@pytest.mark.parametrize("page", ["# Other\n\n{other}\n{omens}", "{omens}\n{other}"])
def test_what_is_no_dice_table_is_passed_over_in_one_line(read, page, other):
    file = read("t.md", page.format(other=other, omens=OMENS))
    assert (shapes(file), file.tables[0].title, file.warnings) == ([CROWS], "Omens", ())
    (notice,) = file.notices
    assert "passed over" in notice.cause


@pytest.mark.parametrize(
    "other",
    [
        "A paragraph.\n\nAnd another.\n\nAnd a third.\n",
        "A paragraph that\nwraps over\nthree lines.\n",
        "%%\n1. Secret\n2. Plans\n%%\n",
        "See [[Old Mill|the mill]].\nOr [[Ford|the ford]].\n",
        "#tables #swamp\n",
    ],
)
def test_prose_is_not_worth_a_notice(read, other):
    file = read("t.md", f"# Other\n\n{other}\n{OMENS}")
    assert (shapes(file), file.warnings, file.notices) == ([CROWS], (), ())


@pytest.mark.parametrize(
    "keys",
    [
        "## Keys\n\n1. Iron\n2. Bone\n3. Glass\n",
        "## Keys\n\n- Pick one.\n- Or roll.\n\n1) Iron\n1) Bone\n1) Glass\n\nThat is all.\n",
        "## Keys\n\n1. Iron\n\n   | Cost | Size |\n   |-|-|\n   | low | big |\n\n2. Bone\n3. Glass\n",
        "## Keys\n\n1. Iron\n2. Bone\n\n| Cost | Size |\n|-|-|\n| low | big |\n\n3. Glass\n",
        "## Keys\n\n1. Iron\n   ```\n   5. x\n   ```\n2. Bone\n3. Glass\n",
        "## Keys\n\n1. Iron[^a]\n2. Bone\n3. Glass\n\n[^a]: It rusts.\n",
        "## Keys (d3)\n\n- Iron\n- Bone\n- Glass\n",
        "## Keys\n\nRoll 1d3 at the door.\n\n- Iron\n- Bone\n- Glass\n",
        "## Keys\n\n- **1** Iron\n- **2** Bone\n- **3** Glass\n",
        "## Keys {#keys}\n\n| # | Key |\n|-|-|\n| 1 | Iron |\n| 2 | Bone |\n| 3 | Glass |\n{: .wide }\n",
        "## Keys (d3)\n\n| Score | Key |\n|-|-|\n| 1 | Iron |\n| 2 | Bone |\n| 3 | Glass |\n",
        "## Keys\n\n| | | |\n|-|-|-|\n| 1 | 2 | 3 |\n| Iron | Bone | Glass |\n",
        "##Keys\n\n| d3 \t| Key\t|\n|---\t|---\t|\n| 1 | Iron |\n| 2 | Bone |\n| 3 | Glass |\n",
        "## Keys\n\n> [!note]- Roll\n> 1. Iron\n> 2. Bone\n> 3. Glass\n",
        "## Keys\n\n<details>\n<summary>Open</summary>\n\n1. Iron\n2. Bone\n3. Glass\n\n</details>\n",
        "## Keys\n\n`dice: [[t^keys]]`\n\n- Iron\n- Bone\n- Glass\n\n^keys\n",
        "## Keys\n\n<ol><li>Iron</li><li>Bone</li><li>Glass</li></ol>\n",
    ],
)  # fmt: skip
def test_what_is_numbered_or_fills_its_dice_is_read(read, keys):
    file = read("t.md", f"{keys}\n{OMENS}")
    assert shapes(file) == [KEYS, CROWS]
    assert [table.id for table in file.tables] == ["keys", "omens"]


def test_lists_are_read_if_they_are_all_that_a_page_holds(read):
    assert shapes(read("t.md", "# Keys\n- Iron\n- Bone\n- Glass\n\n# Locks\n* Iron\n* Bone\n* Glass\n")) == [
        KEYS,
        KEYS,
    ]


def test_a_table_in_code_is_read_if_it_is_all_that_a_page_holds(read):
    assert shapes(read("t.md", "# Keys\n\n```\n1. Iron\n2. Bone\n3. Glass\n```\n")) == [KEYS]


@pytest.mark.parametrize(
    "text",
    [
        "---\ntitle: Moved\nsee: there\n---",
        "---\ntags:\n- a\n- b\n- c\n---\n",
        "# A\n\nOne.\n\nTwo.\n\nThree.\n",
    ],
)
def test_a_page_without_a_table_says_so(read, text):
    with pytest.raises(InputError, match="no table"):
        read("t.md", text)


def test_a_table_that_names_its_dice_still_fails_beside_a_sound_one(read):
    with pytest.raises(InputError, match="line 11: nothing is listed for a roll of 3-6"):
        read("t.md", f"{OMENS}\n## Keys (d6)\n\n1. Iron\n2. Bone\n")


def test_a_faulty_list_that_names_no_dice_is_passed_over_with_its_fault(read):
    (notice,) = read("t.md", f"{OMENS}\n## Keys\n\n1. Iron\n3. Bone\n").notices
    assert (notice.line, "nothing is listed for a roll of 2" in notice.cause) == (11, True)


def test_bullets_do_not_hide_the_fault_of_the_only_table(read):
    with pytest.raises(InputError, match="roll of 2"):
        read("t.md", "# A\n- x\n- y\n\n# Keys\n\n1. Iron\n3. Bone\n")


@pytest.mark.parametrize("header", ["| | | | |", "| d4 | Key | d4 | Key |"])
def test_a_stray_bar_is_the_only_error(read, header):
    with pytest.raises(InputError) as caught:
        read("t.md", f"{header}\n|-|-|-|-|\n| 1 | Iron | 3 | Tin |\n| 2 | Bone | horn | 4 | Wax |\n")
    assert [(each.line, "more cells" in each.cause) for each in caught.value.problems] == [(4, True)]


def test_a_chart_beside_a_table_in_a_sheet_or_a_text_is_passed_over(read):
    assert shapes(read("t.csv", "Level,Gift\n3,Light\n7,Thunder\n\nd4,Omen\n1-3,Crows\n4,Fog\n")) == [CROWS]
    assert shapes(read("t.txt", "Advice\n- Be fair.\n- Be brief.\n\nOmens\n1-3 Crows\n4 Fog\n")) == [CROWS]


def test_a_grid_of_six_by_six_is_a_d66(read):
    rows = "".join(
        f"| **{tens}** |" + "".join(f" a{tens}{units} |" for units in "123456") + "\n" for tens in "123456"
    )
    ((dice, results),) = shapes(read("t.md", f"| | 1 | 2 | 3 | 4 | 5 | 6 |\n{'|-' * 7}|\n{rows}"))
    assert (dice, len(results), results[8]) == ("d66", 36, (23, 23, "a23"))


def test_two_rolls_side_by_side_are_two_tables(read):
    text = (
        "| 1st d4 | Omen | 2nd d4 | Omen |\n|-|-|-|-|\n| 1-3 | Crows | 1-3 | Crows |\n| 4 | Fog | 4 | Fog |\n"
    )
    assert shapes(read("t.md", text)) == [CROWS, CROWS]


@pytest.mark.parametrize("name", ["t.md", "t.html", "t.txt"])
@pytest.mark.parametrize(
    "html",
    [
        "<table><tr><td><p><b>d4</b></p></td><td>Omen</td></tr><tr><td>1&ndash;3</td><td><a href=x>Crows</a></td></tr><tr><td>4</td><td>Fog&nbsp;</td></tr></table>",
        "<TABLE>\n  <thead><tr><th>d4</th><th>Omen</th></tr></thead>\n\n    <tr>\n      <td>1-3</td>\n\n      <td>Crows</td>\n    </tr>\n<tr><td>4</td><td>Fog</td></tr>\n</TABLE>\n",
        "<table><tr><th>d4<th>Omen<tr><td>1-3<td>Crows<tr><td>4<td>Fog</table>",
        "<table><tr><td colspan=2>Omens</td></tr><tr><td>1-3</td><td>Crows</td></tr><tr><td>4</td><td>Fog<script>x</script></td></tr></table>",
        "<table><tr><td><table><tr><td>1-3</td><td>Crows</td></tr><tr><td>4</td><td>Fog</td></tr></table></td></tr></table>",
    ],
)  # fmt: skip
def test_html_tables(read, name, html):
    assert shapes(read(name, html)) == [CROWS]


def test_a_saved_web_page_gives_titles_emphasis_and_merged_cells(read):
    page = """<!doctype html><nav><ol><li>Home</li><li>Blog</li></ol></nav><h1>Blog</h1><h2>Keys</h2>
    <ol><li>Iron</li><li><em>Bone</em></li><li>Glass</li></ol><table><caption>Omens</caption>
    <tr><td>1</td><td rowspan="2">Crows<br>above</td></tr><tr><td>2</td></tr></table>"""
    file = read("t.html", page)
    assert shapes(file) == [KEYS, ("1d2", [(1, 1, "Crows above"), (2, 2, "Crows above")])]
    assert [table.title for table in file.tables] == ["Keys", "Omens"]
    assert [mark.style for mark in file.tables[0].rows[1].emphasis] == ["italic"]


def test_a_fault_in_an_html_table_has_its_line(read):
    with pytest.raises(InputError, match=r"line 6: nothing is listed for a roll of 2"):
        read(
            "t.md",
            "# A\n\n<table>\n<tr><td>d3</td><td>x</td></tr>\n<tr><td>1</td><td>A</td></tr>\n<tr><td>3</td><td>B</td></tr>\n</table>",
        )


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        ("`dice: 2d6` rats", "2d6 rats"),
        ("`dice:1d4+1|noform|avg` days", "1d4+1 days"),
        ("`dice: [[Loot^gems]]`", "[[Loot#^gems|gems]]"),
        ("`dice: [[Tables/Loot.md#^gems]]|Name`", "[[Loot#^gems|gems]]"),
        ("`dice: [](old%20loot.md#^gems)`", "[[old loot#^gems|gems]]"),
        ("`dice: 2d[[Loot^gems]]`", "2 × [[Loot#^gems|gems]]"),
        ("`dice-mod: 1d4[[Loot]]`", "1d4 × [[Loot]]"),
    ],
)
def test_dice_roller_formulas_become_dice_and_references(read, typed, cell):
    page = f"`dice: [[t^finds]]`\n\n| dice: 1d2 | `dice: [[t^finds]]` |\n|-|-|\n| 1-2 | {typed} |\n^finds\n"
    file = read("t.md", page)
    assert (shapes(file), file.tables[0].title) == ([("1d2", [(1, 2, cell)])], "T")
