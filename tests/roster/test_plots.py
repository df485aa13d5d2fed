"""A roster is one cast: its plots suit their people, and stay whole through edits."""

import re
from collections import Counter
from functools import cache, partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from circumrules.dice import Stream
from circumrules.language.phrase import BLANK
from circumrules.pipeline import Request, render
from circumrules.printing.edition import Edition
from circumrules.roster.body import traits_of
from circumrules.roster.casting import Caster, enact, plot_ties
from circumrules.roster.circles import plan_plots, roll_circles
from circumrules.roster.documents import warnings
from circumrules.roster.generate import reroll_person, roll_roster
from circumrules.roster.model import Adventurer, RosterOptions
from circumrules.roster.own.editing import mended
from circumrules.roster.own.model import SavedRoster
from circumrules.roster.people import roll_person
from circumrules.roster.places import rearranged
from circumrules.roster.plot_text import describe_people, describe_plots
from circumrules.roster.roles import can_roll, why_never_cast
from circumrules.rules.characters import load
from circumrules.rules.setting.people import suits
from tests.roster.helpers import (
    TYPES,
    assert_ties_agree,
    bare,
    edited,
    reached,
    roll,
)

seeds, types = st.integers(0, 10**6).map(str), st.sampled_from(TYPES)


@pytest.fixture(scope="module")
def hundreds(book):
    return [roll(book, "100", type=type_, count=100) for type_ in TYPES]


def assert_whole(roster, book):
    """Everyone is connected, and each role is held by someone whom it suits, with its ties."""
    everyone = list(range(1, len(roster.people) + 1))
    assert reached(roster) == everyone
    assert_ties_agree(roster.people)
    for plot in roster.plots:
        assert 3 <= len(plot.people) <= 6 and list(plot.roles) == list(book.plots[plot.id].roles)
        for role, place in plot.cast.items():
            person = roster.people[place - 1]
            assert person.secret == person.want == f"plot.{plot.id}.{role}"
            assert suits(book.plots[plot.id].roles[role].needs, traits_of(book, person) | {"single"})
        for place, tie in plot_ties(plot, book):
            assert (tie.to, tie.bond) in [(each.to, each.bond) for each in roster.people[place - 1].ties]


@given(seeds, types, st.integers(8, 26))
@settings(max_examples=30)
def test_a_cast_is_connected_and_half_of_it_is_in_plots(book, seed, type_, count):
    roster = roll(book, seed, type=type_, count=count)
    assert_whole(roster, book)
    in_plots = [place for plot in roster.plots for place in plot.people]
    assert 2 * len(set(in_plots)) == 2 * len(in_plots) >= count
    assert [place for circle in roster.circles for place in circle.people] == list(range(1, count + 1))
    for circle in roster.circles:
        assert 7 <= len(circle.people) <= 14 and reached(roster, circle.people) == list(circle.people)


@pytest.mark.parametrize("options", [{"class_": "ranger"}, {"race": "kenku"}, {"levels": (3, 5)}])
@pytest.mark.parametrize("type_", TYPES)
def test_a_narrowed_roster_has_plots_too(book, type_, options):
    roster = roll(book, type=type_, count=12, **options)
    assert_whole(roster, book)
    assert sum(len(plot.people) for plot in roster.plots) >= 6


def test_nothing_repeats_among_a_hundred(book, hundreds):
    for roster in hundreds:
        assert_whole(roster, book)
        assert sum(len(plot.people) for plot in roster.plots) >= 50
        assert len({plot.id for plot in roster.plots}) == len(roster.plots)
        assert len({person.secret for person in roster.people}) == 100
        assert len({circle.name for circle in roster.circles}) == len(roster.circles)


@pytest.mark.parametrize(
    ("type_", "bond"), [("cult", "recruiter"), ("garrison", "commander"), ("rivals", "recruiter")]
)
def test_a_company_has_plots_and_ties_of_its_own_kind(book, hundreds, type_, bond):
    roster = hundreds[TYPES.index(type_)]
    assert type_ in book.plots[roster.plots[0].id].needs.split("|")
    ties = [tie for person in roster.people for tie in person.ties]
    assert {bond, "protector", "watcher"} <= {tie.bond for tie in ties}
    assert not {"goat", "fence", "cauldron"} & {tie.cause for tie in ties}
    assert bond not in [tie.bond for tie in roster.people[0].ties]
    assert all(Counter(tie.bond for tie in person.ties)[bond] <= 1 for person in roster.people)


@given(seeds, types)
def test_every_type_has_plots_enough_for_a_hundred(book, seed, type_):
    options, stream = RosterOptions(type=type_, count=100), Stream(seed)
    caster = Caster(book, type_, cache(partial(can_roll, book, options)))
    plots = plan_plots(caster, roll_circles(book, type_, 100, stream), (), stream)
    assert len({plot.id for plot in plots}) == len(plots)
    assert sum(len(plot.people) for plot in plots) >= 50


def test_gear_purse_name_and_trade_agree(book, hundreds):
    monks = {name["en"] for name in book.names.of("human").taken["monastic"].men}
    for roster in hundreds:
        for person in roster.people:
            gear = {item.id for item in person.gear}
            if person.trade in ("beggar", "porter", "laundress", "monk"):
                assert person.purse < 200 and not gear & set(book.equipment.armour)
            if isinstance(person, Adventurer):
                assert load(book, person.gear) <= 80
            if person.trade == "musketeer":
                assert {"arquebus", "powder-and-shot"} <= gear
            if person.trade in ("monk", "abbot") and person.gender == "m":
                assert person.name["en"].split()[0] in monks
            assert all(100 * tie.gp > person.purse for tie in person.ties if tie.bond == "creditor")
    classed = {one.trade for roster in hundreds for one in roster.people if isinstance(one, Adventurer)}
    assert {"musketeer", "monk"} <= classed


def test_every_plot_can_be_cast_and_every_role_names_another(book, words):
    rolled = {id_: plot for id_, plot in book.plots.items() if plot.needs != "town"}
    assert len(rolled) >= 32
    for id_, plot in rolled.items():
        assert why_never_cast(book, id_) == ""
        entry = words.entry(f"plots.{id_}")
        assert list(entry) == ["name", "truth", "hook", "clues", "outcome", "roles"]
        assert list(entry["roles"]) == list(plot.roles)
        assert all(words.has(f"people.companies.{phrase}") for phrase in plot.rules_out)
        nouns = {role: {"name": "N", "gender": "f"} for role in plot.roles}
        for part in ("truth", "hook", "clues", "outcome"):
            assert len(words.say(f"plots.{id_}.{part}", **nouns).split()) >= 10
        for role, phrases in entry["roles"].items():
            named = {blank["path"] for blank in BLANK.finditer(phrases["want"] + phrases["secret"])}
            others = {path.partition(".")[0] for path in named if path}
            assert others - {role}, (id_, role)
            assert not re.search(rf"\{{{role}[.}}]", " ".join(phrases.values())), (id_, role)
            for phrase in ("want", "secret", "knows"):
                assert len(words.say(f"plots.{id_}.roles.{role}.{phrase}", gender="f", **nouns)) <= 66


@given(seeds, types, st.lists(st.integers(1, 16), min_size=1, max_size=4))
@settings(max_examples=25)
def test_rerolls_keep_every_plot_whole(content, seed, type_, places):
    before = roster = roll(content.book, seed, type=type_, count=16)
    for place in places:
        roster = reroll_person(roster, place, content.book, Stream(seed, "again", place))
    assert (roster.plots, roster.circles) == (before.plots, before.circles)
    assert_whole(roster, content.book)
    assert list(warnings(roster, Edition(content))) == []


@given(seeds, types, st.permutations(range(1, 17)), st.integers(1, 15))
@settings(max_examples=15)
def test_ties_and_plots_follow_people_who_are_moved_or_deleted(content, words, seed, type_, order, kept):
    before = roll(content.book, seed, type=type_, count=16)
    after = rearranged(before, order[:kept])
    assert (
        mended(SavedRoster.model_validate(after.model_dump(), context=content.book), content).people
        == after.people
    )
    assert list(warnings(after, Edition(content))) == []
    texts = describe_people(after, content.book, words)
    for place, text in enumerate(texts, 1):
        said = f"{text.want} {text.secret} {text.knows} {text.ties}"
        assert all(int(number) <= kept for number in re.findall(r"\((\d+)\)", said))
        ends = {order[tie.to - 1] for tie in after.people[place - 1].ties}
        assert ends == {tie.to for tie in before.people[order[place - 1] - 1].ties} & set(order[:kept])
    for plot, text in zip(after.plots, describe_plots(after, texts, content.book, words), strict=True):
        assert len(text.cast) == len(content.book.plots[plot.id].roles)
        assert [role.number for role in text.cast if role.number] == list(plot.people)


def test_a_role_that_has_lost_its_plot_is_warned_of(content):
    roster = roll(content.book, count=8)
    found = list(warnings(roster.but(plots=roster.plots[1:]), Edition(content)))
    assert f"people/{roster.plots[0].people[0]} has no such role in any plot, so the want" in " ".join(found)


def test_people_who_exist_are_cast_and_keep_their_own_words(book, words):
    trades = ("merchant", "clerk", "laundress", "smith", "beggar", "innkeeper")
    own = [
        roll_person(book, Stream(trade), trade).but(name=trade.title(), secret="My own.") for trade in trades
    ]
    roster = roll_roster(book, "1", RosterOptions(count=8), own)
    assert [person.name for person in roster.people[:6]] == [trade.title() for trade in trades]
    texts = describe_people(roster, book, words)
    cast = [place for plot in roster.plots for place in plot.people if place <= 6]
    assert cast and all(roster.people[place - 1].secret == "My own." for place in range(1, 7))
    assert all(re.fullmatch(r"My own\. .+", texts[place - 1].secret) for place in cast)

    plot = Caster(book, "townsfolk").choose(dict(enumerate(own, 1)), Stream("1"))
    enact(plot, own, book, Stream("1"))
    assert all(own[place - 1].want.startswith(f"plot.{plot.id}.") for place in plot.people)


@pytest.mark.parametrize("type_", TYPES)
def test_the_players_files_hold_nothing_of_a_plot(content, words, type_):
    roster = roll(content.book, "5", type=type_, count=26)
    texts = describe_people(roster, content.book, words)
    hidden = [part for text in texts for part in (text.want, text.secret, text.knows) if part]
    for plot in describe_plots(roster, texts, content.book, words):
        hidden += [plot.name, plot.truth, *(part for _, part in plot.parts)]
    files = render(roster, content, Request(["html", "md", "csv"], words.language)).files
    referee = bare(next(file for file in files if "referee" in file.name).data.decode())
    assert [part for part in hidden if bare(part) not in referee] == []
    hidden += [text.ties for text in texts if text.ties != text.kin]
    if type_ == "cult":
        hidden += [words.say(f"people.circles.{circle.name}.text") for circle in roster.circles]
    players = [bare(file.data.decode()) for file in files if "players" in file.name]
    assert len(players) == 3
    assert [part for part in hidden for file in players if bare(part) in file] == []


@pytest.mark.parametrize("name", ["Aaron", "Zachary"])
def test_a_cults_leader_is_not_first_for_the_players(content, name):
    roster = roll(content.book, type="cult", count=9)
    roster = edited(roster, name=name)
    _, players = render(roster, content, Request(["csv"], "en")).files
    names = [row.split(",")[1] for row in players.data.decode().splitlines()[1:]]
    assert names.index(name) > 0 and sorted(names) == sorted(
        one.name if one.name == name else one.name["en"] for one in roster.people
    )


def test_a_long_roster_is_indexed_by_circle_and_by_name(content, words, hundreds):
    roster = hundreds[0]
    text = render(roster, content, Request(["md"], words.language)).files[0].data.decode()
    assert all(words.say(f"people.circles.{circle.name}") in text for circle in roster.circles)
    index = text.partition(f"## {words.say('roster.by_name')}\n")[2].partition("\n## ")[0]
    places = [int(number) for number in re.findall(r"\((\d+)\)", index)]
    names = [words.text(roster.people[place - 1].name).lower().replace("ё", "е") for place in places]
    assert sorted(places) == list(range(1, 101)) and names == sorted(names)
