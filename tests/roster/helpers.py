"""What the tests of rosters, of one's own people and of towns share."""

import re

from circumrules.printing.edition import Edition
from circumrules.roster.documents import warnings
from circumrules.roster.generate import roll_roster
from circumrules.roster.model import RosterOptions

TYPES = ("mixed", "townsfolk", "hirelings", "rivals", "garrison", "cult")
SAME_AT_BOTH_ENDS = "spouse sibling sweetheart friend godkin rival accomplice comrade"
OPPOSITES = """parent-child creditor-debtor beloved-admirer offender-offended employer-servant host-lodger
rescuer-rescued recruiter-recruit commander-subordinate protector-protected watcher-watched
blackmailer-blackmailed bully-bullied deceiver-deceived accuser-accused briber-bribed hunter-hunted"""
ANSWERS = [set(each.split("-")) for each in f"{SAME_AT_BOTH_ENDS} {OPPOSITES}".split()]


def roll(book, seed="1", **options):
    return roll_roster(book, seed, RosterOptions(**options))


def edited(roster, **changes):
    """With changes to its first person."""
    return roster.but(people=(roster.people[0].but(**changes), *roster.people[1:]))


def bare(text):
    """Without the spaces and escapes that differ between formats."""
    return re.sub(r"[\s\\]", "", text)


def phrases(words, key):
    """The key of every phrase under a key."""
    return [found for id_ in words.ids(key) for found in phrases(words, f"{key}.{id_}")] or [key]


def reached(roster, places=None):
    """Those of `places`, by default everyone, whom the first of them reaches by ties among them."""
    places = places or range(1, len(roster.people) + 1)
    found = [places[0]]
    for place in found:
        found += {tie.to for tie in roster.people[place - 1].ties if tie.to in places} - set(found)
    return sorted(found)


def assert_ties_agree(people):
    for number, person in enumerate(people, 1):
        assert person.ties
        for tie in person.ties:
            (back,) = [each for each in people[tie.to - 1].ties if each.to == number]
            assert {tie.bond, back.bond} in ANSWERS
            assert (tie.gp, tie.cause) == (back.gp, back.cause)


def assert_resolves(roster, content):
    everyone = range(1, len(roster.people) + 1)
    for place, person in enumerate(roster.people, 1):
        for tie in person.ties:
            assert tie.to in everyone and tie.to != place
            assert tie.seen_from_other_end(place) in roster.people[tie.to - 1].ties
    for plot in roster.plots:
        assert all(place in everyone for place in plot.people)
    circled = [place for circle in roster.circles for place in circle.people]
    assert len(set(circled)) == len(circled) and set(circled) <= set(everyone)
    assert list(warnings(roster, Edition(content))) == []
