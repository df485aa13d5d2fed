from typing import get_args

import pytest

from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.roster.body import traits_of
from circumrules.roster.generate import reroll_person
from circumrules.roster.model import Adventurer, Commoner
from circumrules.roster.people import roll_person
from circumrules.rules.setting.bonds import KIN
from circumrules.rules.setting.people import Pool, suits
from tests.roster.helpers import (
    TYPES,
    assert_ties_agree,
    roll,
)


def repeats(people, field="secret"):
    return len(people) - len({getattr(person, field) for person in people})


@pytest.fixture(scope="module")
def rosters(book):
    return [roll(book, str(seed), type=type_, count=40) for type_ in TYPES for seed in range(3)]


@pytest.fixture(scope="module")
def everyone(rosters):
    return [person for roster in rosters for person in roster.people]


def test_a_seed_repeats(book):
    assert roll(book) == roll(book) != roll(book, "2")


def test_an_ordinary_person_has_a_monsters_health_and_three_poor_saves(everyone):
    commoners = [person for person in everyone if isinstance(person, Commoner)]
    assert {person.hit_dice for person in commoners} >= {1, 2}
    for person in commoners:
        assert 8 + (person.hit_dice - 1) <= person.health <= 8 * person.hit_dice
        assert person.saves == {"fort": 20, "ref": 20, "will": 20}


def test_someone_with_a_class_has_a_characters_fields_beside_the_name(book):
    saved = roll(book, type="rivals", count=1).model_dump(mode="json")["people"][0]
    assert saved.keys() >= {"name", "class", "level", "rolled", "abilities", "health_rolls", "saves", "thac0"}


def test_no_manner_want_or_secret_repeats_among_forty(rosters):
    for roster in rosters:
        for field in ("manner", "want", "secret"):
            assert not repeats(roster.people, field)


@pytest.mark.parametrize("pool", ["manners", "wants", "secrets"])
def test_forty_phrases_suit_anyone_so_that_none_need_repeat(book, pool):
    assert len(set(book.phrases.ids(f"people.{pool}")) - set(book.people.needs[pool])) >= 40


@pytest.mark.parametrize("race", [None, "kenku"])
def test_a_thousand_people_have_a_thousand_names(book, race):
    people = roll(book, count=1000, race=race, type="townsfolk").people
    assert (
        len({person.name["en"] for person in people}) == len({person.name["ru"] for person in people}) == 1000
    )
    assert not any(repeats(people[start : start + 40]) for start in range(961))
    assert_ties_agree(people)


def test_ties_agree_from_both_ends(rosters):
    for roster in rosters:
        assert_ties_agree(roster.people)
    bonds = {tie.bond for roster in rosters for person in roster.people for tie in person.ties}
    assert bonds >= {"spouse", "sibling", "parent", "creditor", "sweetheart", "beloved", "offender"}


def test_kin_share_race_and_estate_and_have_fitting_ages(rosters):
    for roster in rosters:
        for person in roster.people:
            for tie in (tie for tie in person.ties if tie.bond in KIN):
                other = roster.people[tie.to - 1]
                assert (other.race, other.estate) == (person.race, person.estate)
                assert tie.bond != "child" or person.age - other.age >= 18
                assert tie.bond not in ("spouse", "sibling") or abs(person.age - other.age) < 15
                assert person.gender != other.gender or tie.bond != "spouse"


def test_monks_and_nuns_neither_marry_nor_court(everyone):
    bonds = {tie.bond for person in everyone if person.trade in ("monk", "abbot") for tie in person.ties}
    assert bonds and not bonds & {"spouse", "sweetheart", "beloved", "admirer"}


def test_trades_and_looks_agree_with_the_scores(book, everyone):
    for person in everyone:
        assert suits(book.people.trades[person.trade].needs, traits_of(book, person))
    assert min(person.abilities["str"] for person in everyone if person.build == "barn-door") >= 15
    assert max(person.abilities["int"] for person in everyone if person.build == "vacant") <= 8


def test_every_need_names_a_phrase_and_a_trait_that_exist(book):
    people = book.people
    known = {"m", "f", "young", "old", "timid", "brave", "classed", "leader", "kinless", "listed", "single"}
    known |= {"town", *book.races, *book.classes, *book.origins.estates, *people.trades, *people.types}
    known |= {trait for pair in people.score_traits.values() for trait in pair}
    known |= {tag for trade in people.trades.values() for tag in trade.tags.split()}
    lines = [trade.needs for trade in people.trades.values()]
    shared_looks = {f"human.{look}" for look in book.phrases.ids("heroes.looks.human")}
    for pool in get_args(Pool):
        assert set(people.needs[pool]) <= {*book.phrases.ids(f"people.{pool}"), *shared_looks}
        lines += people.needs[pool].values()
    lines += [plot.needs for plot in book.plots.values()]
    lines += [role.needs for plot in book.plots.values() for role in plot.roles.values()]
    lines += [line for bond in people.bonds.values() for line in (bond.holds, bond.other)]
    lines += [kind.head for kind in people.types.values()]
    known |= set(book.phrases.ids("people.ranks"))
    assert set(" ".join(lines).replace("not-", "").replace("|", " ").split()) <= known


def test_hirelings_ask_a_wage_and_a_garrison_does_not(book):
    assert all(person.wage for person in roll(book, type="hirelings", count=60).people)
    assert not any(person.wage for person in roll(book, type="garrison").people)


@pytest.mark.parametrize("type_", ["rivals", "garrison", "cult"])
def test_a_company_has_a_goal_and_one_leader_of_the_highest_level(book, type_):
    roster = roll(book, type=type_)
    leader, *others = roster.people
    assert roster.company.goal.startswith(f"{type_}.goals.")
    assert leader.rank == "leader" and not any(person.rank == "leader" for person in others)
    assert all(person.level < leader.level for person in others if isinstance(person, Adventurer))


@pytest.mark.parametrize("type_", TYPES)
@pytest.mark.parametrize(
    ("race", "class_"), [("kenku", "ranger"), ("hobgoblin", "gladiator"), ("half-hobgoblin", "magic-user")]
)
def test_race_class_and_level_narrow_every_type(book, type_, race, class_):
    people = roll(book, type=type_, count=8, race=race, class_=class_, levels=(2, 3)).people
    assert {(person.race, person.class_) for person in people} == {(race, class_)}
    assert {person.level for person in people} <= {2, 3}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"type": "garison"}, 'Did you mean "garrison"'),
        ({"race": "elf"}, 'no race "elf"'),
        ({"race": "hobgoblin", "class_": "magic-user"}, "cannot be"),
        ({"class_": "ranger", "levels": (5, 9)}, "level 9"),
    ],
)
def test_an_impossible_request_says_why(book, options, cause):
    with pytest.raises(RequestError, match=cause):
        roll(book, **options)


def test_a_person_of_any_trade_can_be_asked_for(book):
    for trade in book.people.trades:
        assert roll_person(book, Stream("keeper", trade), trade=trade).trade == trade
    assert roll_person(book, Stream("1"), trade="cossack", level=3).level == 3
    with pytest.raises(RequestError, match='Did you mean "smith"'):
        roll_person(book, Stream("1"), trade="smyth")


@pytest.mark.parametrize("number", [1, 7, 40])
def test_rolling_one_person_again_changes_only_them_and_their_ties(book, rosters, number):
    for before in rosters[::3]:
        after = reroll_person(before, number, book, Stream("again"))
        assert after.company == before.company
        assert after.people[number - 1].name not in [person.name for person in before.people]
        assert (after.people[number - 1].rank == "leader") == (before.people[number - 1].rank == "leader")
        assert not repeats(after.people)
        assert_ties_agree(after.people)
        for place, (old, new) in enumerate(zip(before.people, after.people, strict=True), 1):
            if place != number:
                assert old.but(ties=()) == new.but(ties=())
                assert [t for t in old.ties if t.to != number] == [t for t in new.ties if t.to != number]


def test_only_someone_on_the_roster_can_be_rolled_again(book):
    with pytest.raises(RequestError, match="1 to 20"):
        reroll_person(roll(book), 21, book, Stream("again"))
