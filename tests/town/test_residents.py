"""A town's people: their trouble, their roster, and rolling them again."""

import pytest

import circumrules
from circumrules.errors import CircumrulesError
from circumrules.language.phrase import BLANK
from circumrules.pipeline import Request, render
from circumrules.roster.plot_text import describe_people, describe_plots
from circumrules.town.describe.places import describe_town
from circumrules.town.rerolling import GROUPS, people_of
from tests.roster.helpers import (
    assert_resolves,
    bare,
    reached,
)
from tests.saved import sample


@pytest.fixture(scope="module")
def towns():
    return [
        circumrules.roll_town(seed, size=size) for seed, size in ((9, "small"), (10, "large"), (11, "small"))
    ]


@pytest.fixture(scope="module")
def packet():
    return circumrules.roll_packet(
        1, rooms=5, party=1, town=True, story="salt-mother", difficulty="as-rolled"
    )


def everyone(result):
    return [person for group in GROUPS for person in people_of(group, result)]


def test_three_towns_in_a_row_share_no_trouble_rumour_or_want(towns):
    rumours = [rumour.id for each in towns for rumour in each.town.rumours]
    wants = [person.want for each in towns for person in everyone(each)]
    assert len(set(rumours)) == 3 * 6 and len(set(wants)) == len(wants)
    assert len({each.town.trouble.id for each in towns}) == 3


def test_every_trouble_has_a_plot_whose_truth_names_its_three_people(book, words):
    for trouble in (*book.phrases.ids("town.troubles"), "trouble"):
        truth = words.entry(f"plots.town-{trouble}")["truth"]
        named = {blank["path"].partition(".")[0] for blank in BLANK.finditer(truth) if blank["path"]}
        assert named == set(book.plots[f"town-{trouble}"].roles)
        for gender in "mf":
            nouns = {role: {"name": "N", "gender": gender} for role in named}
            phrases = [f"roles.{role}.{part}" for role in named for part in ("want", "secret", "knows")]
            for key in ("truth", "clues", "outcome", *phrases):
                assert words.say(f"plots.town-{trouble}.{key}", gender=gender, **nouns).endswith(
                    (".", "»", "”")
                )


def test_a_trouble_names_its_culprit_even_after_a_reroll(book, words, towns):
    number = towns[0].town.trouble.plot.people[0]
    again = circumrules.reroll(towns[0], f"people/{number}")
    names = []
    for town in (towns[0].town, again.town):
        names.append(words.text(town.places[number - 1].keeper.name))
        assert describe_town(town, book, words).trouble.plot.cast[0][:2] == (number, names[-1])
    assert names[0] != names[1]


@pytest.mark.parametrize("part", ["people/2", "official/1", "hireling/3"])
def test_a_reroll_changes_one_person_and_keeps_the_post(towns, packet, part):
    for before in (towns[0], packet):
        pairs = zip(everyone(before), everyone(circumrules.reroll(before, part)), strict=True)
        ((old, new),) = [pair for pair in pairs if pair[0] != pair[1]]
        assert (new.trade, type(new)) == (old.trade, type(old)) and new.name != old.name


@pytest.mark.parametrize("count", [13, 14, 20, 34])
def test_a_towns_roster_has_its_keepers_at_their_places(content, towns, tmp_path, count):
    town = towns[1].town
    roster = circumrules.roll_roster(1, from_=circumrules.save(towns[1], tmp_path), count=count)
    assert len(roster.people) == len(reached(roster)) == count
    assert_resolves(roster, content)
    for number, (place, person) in enumerate(zip(town.places, roster.people, strict=False), 1):
        assert (person.name, person.want) == (place.keeper.name, place.keeper.want)
        assert f"no. {number} on the map" in person.home["en"]
    assert all(person.home for person in roster.people)
    assert roster.plots[0].cast == town.trouble.plot.cast
    assert 2 * sum(len(plot.people) for plot in roster.plots) >= count
    again = circumrules.reroll(roster, "people/2")
    assert_resolves(again, content)
    assert [(one.home, one.title, one.trade) for one in again.people] == [
        (one.home, one.title, one.trade) for one in roster.people
    ]


def test_a_packets_roster_has_its_patron_and_tells_the_players_nothing(content, words, packet, tmp_path):
    roster = circumrules.roll_roster(1, from_=circumrules.save(packet, tmp_path))
    assert circumrules.open_save(circumrules.save(roster, tmp_path)) == roster
    (patron,) = [person for person in roster.people if person.rank == "patron"]
    signed = words.say(f"stories.salt-mother.hooks.{packet.dungeon.story.hook}.signed")
    assert words.text(patron.name) in signed and patron.home
    known = [words.text(person.knows) for person in roster.people if person.knows]
    assert len(known) == 1 + len(packet.dungeon.story.rumours)
    plots = describe_plots(roster, describe_people(roster, content.book, words), content.book, words)
    referee, players = (
        f.data.decode() for f in render(roster, content, Request(["md"], words.language)).files
    )
    assert all(
        bare(said) in bare(referee) and bare(said) not in bare(players) for said in (*known, plots[0].truth)
    )


def test_every_hook_has_a_patron(book, words):
    for story in book.stories:
        hooks = set(book.phrases.ids(f"stories.{story}.hooks"))
        assert set(book.town.patrons[story]) == set(words.ids(f"patrons.stories.{story}")) == hooks
        assert all(patron.trade in book.people.trades for patron in book.town.patrons[story].values())


def test_released_saves_serve(content):
    roster = circumrules.roll_roster(1, from_=sample("town-small"))
    assert roster.plots[0].id.startswith("town-") and max(roster.plots[0].people) <= 9
    assert_resolves(roster, content)
    townless = circumrules.roll_roster(1, from_=sample("packet-one-shot"))
    assert townless.people[0].rank == "patron" and sum(bool(one.knows) for one in townless.people) > 1


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("screen", {}, "has no town and no patron"),
        ("town-small", {"count": 5}, "9 people come from"),
        ("town-small", {"type": "cult"}, "not one company"),
    ],
)
def test_what_cannot_be_is_named(name, options, message):
    with pytest.raises(CircumrulesError, match=message):
        circumrules.roll_roster(1, from_=sample(name), **options)
