"""A party as a referee types it."""

import json
from pathlib import Path

import pytest

import circumrules
from circumrules.rules import characters

PARTY = """name,race,class,level,str,dex,con,health
Dunya,kenku,thief,3,9,17,11,14
Old Frol,human,fighter,4,,,,
"""
GUEST = """name,race,class,level,health,ac,thac0,damage
Anselm,,cleric,4,22,4,17,1d6+1
Bofur,dwarf,thief,3,15,7,19,1d8
"""


@pytest.fixture
def party_of(write):
    return lambda text, name="party.csv", seed=1, **options: (
        circumrules.roll_characters(seed, characters=write(name, text), **options).party
    )


@pytest.mark.parametrize("seed", range(10))
def test_what_is_given_is_kept_and_the_rest_fits_it(party_of, seed):
    dunya, frol = party_of(PARTY, seed=seed)
    assert (dunya.name, dunya.race, dunya.class_, dunya.level, dunya.health) == (
        "Dunya",
        "kenku",
        "thief",
        3,
        14,
    )
    assert [dunya.abilities[each] for each in ("str", "dex", "con")] == [9, 17, 11]
    # A kenku has STR -2, DEX +2 and CON -1, and needs WIS 7.
    assert [dunya.rolled[each] for each in ("str", "dex", "con")] == [11, 15, 12]
    assert dunya.rolled["wis"] >= 7
    # A thief starts with 6, and CON 11 adds nothing.
    assert sum(dunya.health_rolls) == 8 and all(1 <= roll <= 6 for roll in dunya.health_rolls)
    assert (frol.level, frol.thac0, len(frol.health_rolls)) == (4, 17, 3)
    assert (dunya.gender, frol.gender) == ("f", "m")


WAYS = {
    "russian.csv": """ИМЯ;Раса;Класс;Уровень;СИЛ;Ловкость;вын;Здоровье
Dunya;Кенку;ВОР;3;9;17;11;14
Old Frol;человек;Воин;4""",
    "untidy.csv": """Our party

Name,Race,Class,Lvl,Strength,DEX,Con,HP

# Fridays
Dunya,Kenku,Thief,3.0,9,17,11,14
Name,Race,Class,Lvl,Strength,DEX,Con,HP
Old Frol,human,fighter,4,-,n/a,?,
,,,
""",
    "summed.csv": PARTY + "Total,,,7,9,17,11,14",
    "padded.csv": PARTY.replace("Dunya", "Dunya\0"),
    "fenced.txt": f"```csv\n{PARTY}```",
    "table.md": """|name|race|class|level|str|dex|con|health|
|-|-|-|-|-|-|-|-|
|Dunya|kenku|thief|3|9|17|11|14|
|Old Frol|human|fighter|4|||||""",
    "list.yaml": """- {name: Dunya, race: kenku, class: thief, level: 3, str: 9, dex: 17, con: 11, health: 14}
- {name: Old Frol, race: human, class: fighter, level: 4, str: }""",
    "keyed.yml": """party:
  Dunya: {race: kenku, class: thief, level: 3, scores: {str: 9, dex: 17, con: 11}, hp: 14}
  Old Frol: {Race: Human, Class: Fighter, Level: '4'}""",
}


@pytest.mark.parametrize("name", WAYS)
def test_every_way_of_typing_it_means_the_same(party_of, name):
    assert party_of(WAYS[name], name) == party_of(PARTY)


def test_names_alone_are_enough(party_of):
    party = party_of("- Ann\n- Bob\n- Cid\n- Dot\n- Eve\n", "a.yaml", level=2)
    assert [one.name for one in party] == ["Ann", "Bob", "Cid", "Dot", "Eve"]
    assert {one.level for one in party} == {2} and len({one.class_ for one in party}) == 5


@pytest.mark.parametrize("seed", range(5))
def test_what_is_rolled_explains_what_is_given(party_of, book, seed):
    text = """name,class,level,health,ac,int,xp,weapon,spells
A,fighter,1,12,6
B,,2,,,18
C,thief,,,,,5001,mace +1
D,,3,,,,,,Sleep; web"""
    a, b, c, d = party_of(text, seed=seed)
    assert (characters.figures_at(book, a, 1).health, characters.armour_class(book, a)) == (12, 6)
    assert b.class_ == "magic-user"
    assert (c.level, c.xp, c.gear[0].id, c.gear[0].bonus) == (4, 5001, "mace", 1)
    assert (d.class_, d.spell_book, d.prepared) == ("magic-user", ("sleep", "web"), ("sleep", "sleep", "web"))


def test_given_scores_win_over_needs_with_a_warning(run, write):
    result = run(
        "characters",
        "--characters",
        write("party.csv", "name,race,class,con\nGrub,hobgoblin,gladiator,8"),
        "--format",
        "json",
        "--out",
        "-",
    )
    assert json.loads(result.stdout)["party"][0]["abilities"]["con"] == 8
    assert "party.csv, line 2: Grub: CON is 8, but a hobgoblin has at least 16" in result.stderr
    assert "a gladiator has at least 11" in result.stderr


def test_what_the_rules_do_not_know_goes_into_the_note(party_of):
    (one,) = party_of('name,player,gear\nDunya,Masha,"dagger, lucky spoon"')
    assert one.note == "Player: Masha. Gear: lucky spoon." and one.gear[0].id == "dagger"


@pytest.mark.parametrize(
    "text, message",
    [
        ("name,class\nA,fighter\nB,theif", 'line 3: there is no class "theif". Did you mean "thief"?'),
        ("имя,раса\nA,кенко", 'line 2: there is no race "кенко". Did you mean "кенку"?'),
        ("name,class,hp,ac\nA,cleric,9,5", "add these: THAC0, damage."),
        ("name,race\nA,goblin", "line 2: A is a guest from another game"),
        ("name,race\nA,thief", '"thief" is a class, not a race'),
        ("name,levle\nA,3", 'Did you mean "level"?'),
        ("name,level\nA,three", 'line 2: "level" must be a whole number from 1 to 100, not "three"'),
        ("name,level\nA,2.5", 'not "2.5"'),
        ("name,ac\nA,16", "subtract an ascending one from 19"),
        ("name,damage\nA,sword", "not dice notation"),
        ("name,hp,health\nA,3,4", '"hp" and "health" mean the same'),
        ("name,level\n,3", 'line 2: this character has no "name"'),
        ("name,level\nA,3,thief", 'line 2: "thief" has no heading above it'),
        ("Dunya,thief", 'line 1: no heading is "name"'),
        ("name,level\n", "nobody is listed"),
    ],
)
def test_a_fault_names_the_file_line_and_cause(run, write, text, message):
    result = run("packet", "--characters", write("party.csv", text))
    assert result.exit_code == 1 and "party.csv" in result.stderr and message in result.stderr
    assert not Path("output").exists()


def test_a_guest_fights_with_its_own_figures(party_of, book):
    anselm, bofur = party_of(GUEST)
    assert (anselm.health, anselm.ac, anselm.thac0, anselm.class_, bofur.class_) == (
        22,
        4,
        17,
        "fighter",
        "thief",
    )
    (attack,) = characters.attacks(book, anselm)
    assert (attack.to_hit, str(attack.damage)) == (0, "1d6+1")
    assert min(each.thac0 for each in characters.levels_held(book, anselm)) == 17


def test_a_packet_prints_its_guests_and_its_range_of_levels(run, write):
    result = run(
        "packet",
        "--characters",
        write("party.csv", GUEST),
        "--seed",
        1,
        "--rooms",
        5,
        "--format",
        "html,json",
    )
    assert "the scores, level and gear give" not in result.stderr
    book, sheets = (
        Path(f"output/packet-1-{part}.html").read_text("utf-8") for part in ("referee", "players")
    )
    assert "2 characters of level 3–4" in book and "the forecast plays him as a fighter" in book
    assert "Cleric, level 4" in sheets and "Dwarf thief, level 3" in sheets
    assert "party.csv" not in Path("output/packet-1.json").read_text("utf-8")
    Path("party.csv").unlink()
    assert run("reroll", "output/packet-1.json", "party/2", "--format", "html", "--lang", "ru").exit_code == 0
    first, second = circumrules.open_save("output/packet-1.json").party
    assert (first.name, second.level, second.guest) == ("Anselm", 3, None)


def test_level_and_size_serve_what_the_file_leaves_open(party_of):
    text = "name,level\nA,2\nB,5\nC,"
    assert [one.level for one in party_of(text)] == [2, 5, 4]
    assert [one.level for one in party_of(text, level=1, count=4)] == [2, 5, 1, 1]
    with pytest.raises(circumrules.CircumrulesError, match="has 3 characters, so --count cannot be 2"):
        party_of(text, count=2)


def test_the_function_and_the_command_agree_and_a_save_gives_its_party_back(run, write):
    run("characters", "--characters", write("party.csv", PARTY), "--seed", 1, "--format", "json")
    rolled = circumrules.roll_characters(1, characters="party.csv")
    assert circumrules.open_save("output/characters-1.json") == rolled
    assert circumrules.roll_characters(2, characters="output/characters-1.json").party == rolled.party
