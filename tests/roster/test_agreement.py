"""What one part of a roster says, no other part contradicts."""

import re
from itertools import combinations

import pytest

from circumrules.dice import Stream
from circumrules.roster.casting import Caster
from circumrules.roster.describe import describe_person
from circumrules.roster.generate import roll_roster
from circumrules.roster.model import RosterOptions, Tie
from circumrules.roster.people import roll_person
from circumrules.rules.setting.bonds import KIN
from tests.roster.helpers import (
    TYPES,
    phrases,
)


@pytest.fixture(scope="module")
def rosters(book):
    return [roll_roster(book, seed, RosterOptions(type=type_, count=100)) for type_ in TYPES for seed in "12"]


@pytest.fixture(scope="module")
def english(content):
    """All that each rolled plot says."""
    words = content.wording("en")
    return {
        id_: " ".join(words.entry(key) for key in phrases(words, f"plots.{id_}"))
        for id_, plot in content.book.plots.items()
        if plot.needs != "town"
    }


def holders(rosters):
    for roster in rosters:
        for plot in roster.plots:
            for role, place in plot.cast.items():
                yield plot.id, role, roster.people[place - 1]


def test_a_stranger_has_no_kin(book, rosters):
    strangers = [one for plot, role, one in holders(rosters) if book.plots[plot].roles[role].stranger]
    assert len(strangers) > 20
    assert not [tie for one in strangers for tie in one.ties if tie.bond in KIN]


def test_someone_with_kin_is_not_cast_as_a_stranger(book):
    trades = ("pedlar", "midwife", "baker", "smith", "tanner")
    people = {
        place: roll_person(book, Stream(trade), trade).but(age=60 if trade == "midwife" else 35)
        for place, trade in enumerate(trades, 1)
    }
    only = book.but(plots={"borrowed-name": book.plots["borrowed-name"]})
    assert Caster(only, "mixed").choose(people, Stream("1"))
    wedded = {place: one.but(ties=(Tie(to=9, bond="spouse"),)) for place, one in people.items()}
    assert not Caster(only, "mixed").choose(wedded, Stream("1"))


def test_the_bride_elopes_with_someone_younger_than_the_groom(rosters):
    casts = [
        {role: roster.people[place - 1].age for role, place in plot.cast.items()}
        for roster in rosters
        for plot in roster.plots
        if plot.id == "stolen-bride"
    ]
    assert casts and all(ages["lover"] < ages["groom"] for ages in casts)


def test_godparents_are_a_man_and_a_woman(rosters):
    pairs = [
        {one.gender, roster.people[tie.to - 1].gender}
        for roster in rosters
        for one in roster.people
        for tie in one.ties
        if tie.bond == "godkin"
    ]
    assert pairs and all(pair == {"m", "f"} for pair in pairs)


def test_neighbours_who_share_a_surname_are_kin(book, rosters):
    names = book.names.of("human")
    entries = [entry["en"].split("|") for entry in (*names.families, *names.bynames)]
    surnames = {form: forms[0] for forms in entries for form in forms}
    shared = []
    for roster in rosters:
        for circle in roster.circles:
            people = {place: roster.people[place - 1] for place in circle.people}
            held = {
                place: surnames.get(one.name["en"].partition(" ")[2])
                for place, one in people.items()
                if one.race == "human"
            }
            shared += [
                any(tie.to == other and tie.bond in KIN for tie in people[place].ties)
                for place, other in combinations(held, 2)
                if held[place] and held[place] == held[other]
            ]
    assert shared and all(shared)


def test_nobody_whom_a_plot_names_can_have_a_namesake_on_the_roster(book, english):
    given = {form for entry in book.names.of("human").all_given for form in entry["en"].split("|")[:2]}
    for id_, text in english.items():
        named = [word for word in re.findall(r"\b[A-Z][a-z]{4,}", text) if word != "Peter"]
        assert not [word for word in named if {word, f"{word}ka"} & given], id_


def test_a_plot_names_each_monster_whose_figures_it_prints(book, english):
    for id_, text in english.items():
        assert [monster for monster in book.plots[id_].monsters if monster not in text.lower()] == [], id_


def test_no_plot_needs_a_hat_that_a_portrait_may_lack(english):
    assert [id_ for id_, text in english.items() if re.search(r"(\.gen\}|\|her\}) (hat|cap)\b", text)] == []


def test_a_thing_in_a_list_of_gear_has_no_comma(words):
    tools = [key for key in phrases(words, "people.trades") if key.endswith(".tool")]
    assert tools
    assert [key for key in (*tools, *phrases(words, "people.keepsakes")) if "," in words.entry(key)] == []


def test_a_silver_dagger_does_not_show_the_players_who_has_levels(book, content):
    leader = roll_person(book, Stream("1"), "midwife", level=5)
    assert "silver-dagger" in [item.id for item in leader.gear]
    assert "silver" not in describe_person(leader, book, content.wording("en")).in_sight.lower()
