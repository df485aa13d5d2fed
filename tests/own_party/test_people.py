"""A referee's own people: from a file, and typed into a save."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import circumrules
from circumrules.errors import CircumrulesError
from circumrules.pipeline import Request, render
from circumrules.roster.plot_text import describe_people
from tests.manual import code_blocks, manual
from tests.projects import write_project
from tests.roster.helpers import assert_resolves, reached
from tests.saved import copy, read

PEOPLE, FACTION_RULES, FACTION_WORDS = code_blocks(manual("own-people.md"), "yaml")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def roll(text, name="people.yaml", seed=1, **options):
    Path(name).write_text(text, "utf-8")
    return circumrules.roll_roster(seed, people=name, **options)


def texts(roster, content, language="en"):
    return describe_people(roster, content.book, content.wording(language))


def reopened(data):
    Path("edited.json").write_text(json.dumps(data, indent=1), "utf-8")
    return circumrules.open_save("edited.json")


def saved(roster):
    return read(circumrules.save(roster, ".", force=True))


def by_name(roster):
    """Every tie and role, in terms that no renumbering changes."""
    names = [str(person.name) for person in roster.people]
    ties = {
        (name, names[t.to - 1], t.bond) for name, p in zip(names, roster.people, strict=True) for t in p.ties
    }
    return ties | {
        (names[at - 1], names[at - 1], f"{p.id}.{role}") for p in roster.plots for role, at in p.cast.items()
    }


def test_what_is_given_is_kept_and_the_rest_is_rolled_to_fit(content):
    roster = roll(PEOPLE, count=8)
    marfa, osip, dunya = roster.people[:3]
    assert len(roster.people) == len(reached(roster)) == 8
    assert (marfa.gender, marfa.estate, marfa.secret) == ("f", "clergy", "She signed the false will.")
    assert (osip.name, osip.gender, osip.trade) == ("Clerk Osip", "m", "clerk")
    assert (dunya.race, dunya.class_, dunya.level) == ("kenku", "thief", 3)
    assert all(text.look and text.manner and text.want and text.secret for text in texts(roster, content))
    assert 2 * sum(len(plot.people) for plot in roster.plots) >= 8
    assert_resolves(roster, content)
    assert circumrules.open_save(circumrules.save(roster, ".")) == roster


def test_own_ties_show_at_both_ends_and_never_to_the_players(content):
    roster = roll(PEOPLE, count=3)
    marfa, osip, dunya = (text.ties.replace("\N{NO-BREAK SPACE}", " ") for text in texts(roster, content))
    assert marfa.startswith("Is blackmailed by Clerk Osip (2). Owes Dunya (3) 20 gp.")
    assert "Abbess Marfa (1): Is blackmailed by Clerk Osip." in osip
    assert "Abbess Marfa (1): Owes Dunya 20 gp." in dunya
    for file in render(roster, content, Request(["html", "md", "csv"], "ru")).files:
        found = [words in file.data.decode() for words in ("blackmailed", "false will", "psalter.")]
        assert found == ["referee" in file.name] * 3


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.csv", "name,trade,ties\nMarfa,abbot,Fears Clerk Osip\nClerk Osip,,\n"),
        ("p.csv", "Имя;Занятие;Связи\nMarfa;ИГУМЕНЬЯ;Osip: Fears\nClerk Osip;;\n"),
        ("p.csv", "Name,Occupation,To,Bond\nMarfa,Abbess,clerk osip,Fears\nClerk Osip\n"),
        ("p.yaml", "Marfa: {trade: Abbess, ties: {Osip: fears}}\nClerk Osip:\n"),
        ("p.yml", "- {name: Marfa, trade: abbot, ties: {Fears: [Clerk Osip]}}\n- Clerk Osip\n"),
    ],
)
def test_each_way_of_typing_gives_the_same_roster(name, text):
    clean = "- {name: Marfa, trade: abbot, ties: [{to: Clerk Osip, bond: Fears}]}\n- name: Clerk Osip\n"
    assert roll(text, name, count=4) == roll(clean, count=4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "- name: A\n  ties:\n  - {to: B}\n  - {to: Osipp}\n- B\n- Osip",
            'line 4.*"Osipp". Did you mean "Osip"',
        ),
        ("- {name: A, ties: [{to: A}]}", "line 1.*Name somebody else"),
        ("- {name: A, ties: [{to: Ivan}]}\n- Ivan Big\n- Ivan Small", "could be Ivan Big or Ivan Small"),
        ("- {name: A, ties: [{bond: Fears}]}", 'no "to"'),
        ("- A\n- {trade: smith}", 'line 2.*this person has no "name"'),
        ("- {name: A, secert: x}", 'Did you mean "secret"'),
        ("- {name: A, age: 6.1E+01}", '"age" must be a whole number'),
        ("- {name: A, age: -3}", '"age" must be a whole number'),
        ("- A\n- B\n- C\n- D", "4 people come from people.yaml, so --count cannot be 3"),
    ],
)
def test_a_slip_is_named(text, message):
    with pytest.raises(CircumrulesError, match=message):
        roll(text, count=3)


def test_unfamiliar_words_are_kept(content):
    text = "- {name: '<b>{x}', race: elf, trade: spy, want: revenge, pet: a crow, ties: Has a son in Tver}"
    (person,) = roll(text, count=1).people
    assert (person.name, person.trade, person.want) == ("<b>{x}", "Spy", "Revenge")
    assert all(part in person.note for part in ("Race: elf.", "Pet: a crow.", "Has a son in Tver."))


def test_the_count_grows_unless_it_is_asked_for():
    assert len(roll("- Osip").people) == 20
    assert len(roll("\n".join(f"- Monk {n}" for n in range(22))).people) == 22


@pytest.mark.parametrize("seed", range(3))
def test_relatives_are_given_ages_that_fit(seed):
    son, mother = roll("- {name: Ivan, ties: {Anna: parent}}\n- Anna", seed=seed, count=2).people
    assert mother.age - son.age >= 19 and son.age >= 16


@pytest.fixture(scope="module")
def rosters(tmp_path_factory):
    """Twelve people who begin with the manual's, and a cult of sixteen."""
    path = tmp_path_factory.mktemp("people") / "people.yaml"
    path.write_text(PEOPLE, "utf-8")
    return [
        circumrules.roll_roster(1, count=12, people=path),
        circumrules.roll_roster(2, count=16, type="cult"),
    ]


@given(
    st.integers(0, 1), st.permutations(range(12)), st.integers(1, 12), st.integers(0, 12), st.integers(1, 2)
)
@settings(max_examples=15)
def test_references_follow_deleting_moving_adding_and_rerolling(
    content, rosters, which, order, kept, at, again
):
    before = rosters[which]
    data = saved(before)
    data["people"] = [data["people"][index] for index in order[:kept]]
    names = {str(before.people[index].name) for index in order[:kept]}
    data["people"].insert(at, {"name": "Widow Glafira"})
    after = reopened(data)
    assert_resolves(after, content)
    old = {each for each in by_name(before) if names >= set(each[:2])}
    assert {each for each in by_name(after) if "Widow Glafira" not in each} == old
    glafira = after.people[min(at, kept)]
    assert (glafira.gender, len(glafira.ties)) == ("f", 1)
    rerolled = circumrules.reroll(after, f"people/{again}")
    assert_resolves(rerolled, content)
    assert rerolled.plots == after.plots and reopened(saved(rerolled)).people == rerolled.people


def test_a_tie_typed_by_name_at_one_end_gains_the_other(content, rosters):
    data = saved(rosters[1])
    other = data["people"][4]["name"]["ru"]
    data["people"].append({"name": "Osip", "ties": [{"to": other, "bond": "Is the heir of"}]})
    data["people"][0]["ties"].append({"to": "Osip", "bond": "debtor", "gp": 7})
    after = reopened(data)
    assert_resolves(after, content)
    assert "Is the heir of" in texts(after, content)[4].ties
    assert (1, "creditor", 7) in [(tie.to, tie.bond, tie.gp) for tie in after.people[-1].ties]


def test_rewording_a_tie_changes_its_far_end(content, rosters):
    data = saved(rosters[0])
    data["people"][0]["ties"][0]["bond"] = "Has forgiven"
    osip = texts(reopened(data), content)[1].ties
    assert "Has forgiven" in osip and "Is blackmailed by" not in osip


def test_a_reroll_keeps_own_ties(content, rosters):
    again = circumrules.reroll(rosters[0], "people/2")
    assert again.people[1].name != "Clerk Osip" and "Is blackmailed by" in texts(again, content)[1].ties


@pytest.mark.parametrize("gone", range(5))
def test_a_person_can_be_deleted_from_a_released_save(content, gone):
    before, data = circumrules.open_save(copy("roster-cult")), read("roster-cult.json")
    del data["people"][gone]
    left = {each for each in by_name(before) if str(before.people[gone].name) not in each}
    assert by_name(reopened(data)) == left


@pytest.mark.parametrize(
    ("person", "message"),
    [
        ({"name": "A", "ties": [{"to": "Nobody Known"}]}, 'line \\d+.*nobody here is called "Nobody Known"'),
        ({"name": "A", "ties": [{"to": 40}]}, "tie to 40"),
        ({"name": "A", "ties": [{"to": 1, "bond": "freind"}]}, 'Did you mean "friend"'),
        ({"trade": "smith"}, 'name" is missing'),
        ({"name": " "}, 'needs a "name"'),
    ],
)
def test_a_slip_in_a_save_is_named(rosters, person, message):
    data = saved(rosters[0])
    data["people"].append(person)
    with pytest.raises(CircumrulesError, match=message):
        reopened(data)


def test_the_manuals_faction_is_led_by_its_abbot(run):
    files = {"people": FACTION_RULES, "content/en/people/companies.yaml": FACTION_WORDS}
    project = write_project(Path("mine"), files)
    assert run("check", "--project", project).exit_code == 0
    for levels in (None, (2, 3)):
        roster = circumrules.roll_roster(1, type="monastery", count=8, project=project, levels=levels)
        assert (roster.people[0].trade, roster.people[0].rank) == ("abbot", "leader")
        again = circumrules.reroll(roster, "people/1")
        assert again.people[0].trade == "abbot"
        assert "The Lake Hermitage" in circumrules.render(roster, ".", formats=["md"])[0].read_text("utf-8")
