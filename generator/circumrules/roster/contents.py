"""Finding someone on a roster: by circle, and by name."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from circumrules.language.wording import Wording
from circumrules.roster.describe import phrase_text
from circumrules.roster.model import LEADER, Roster

# A shorter roster can be taken in at a glance.
_INDEXED_FROM = 25


class CircleText(NamedTuple):
    """`text` says where the circle is found. One with no `name` holds those who are in no circle."""

    name: str
    text: str
    people: tuple[int, ...]


class Letter(NamedTuple):
    initial: str
    entries: list[tuple[str, int]]


def describe_circles(roster: Roster, words: Wording) -> list[CircleText]:
    """A name that comes again, in a very long roster, is numbered."""
    seen: Counter[str] = Counter()
    circles = []
    for circle in roster.circles:
        name = phrase_text("people.circles", circle.name, words) or words.say("roster.circle")
        seen[name] += 1
        text = words.say_if_any(f"people.circles.{circle.name}.text")
        circles.append(CircleText(f"{name} {seen[name]}" if seen[name] > 1 else name, text, circle.people))
    return circles


def index_groups(roster: Roster, words: Wording) -> list[CircleText]:
    """Everyone, by circle. A roster with one circle or none is a single group with no name."""
    circles = describe_circles(roster, words) if len(roster.circles) > 1 else []
    placed = {place for circle in circles for place in circle.people}
    rest = tuple(place for place in range(1, len(roster.people) + 1) if place not in placed)
    return circles + ([CircleText(words.say("roster.others") if circles else "", "", rest)] if rest else [])


def alphabet(roster: Roster, words: Wording) -> list[Letter]:
    """The names of a long roster in order, each with its number."""
    if len(roster.people) < _INDEXED_FROM:
        return []
    entries = [(words.text(roster.people[place - 1].name), place) for place in _by_name(roster, words)]
    letters = groupby(entries, key=lambda entry: _sort_key(entry[0], words)[:1].upper())
    return [Letter(initial, list(group)) for initial, group in letters]


def disguising_order(roster: Roster, words: Wording) -> list[int]:
    """A secret company's places as strangers would list them: by name, and never the leader first."""
    order = list(_by_name(roster, words))
    if roster.people[order[0] - 1].rank == LEADER:
        order[:2] = reversed(order[:2])
    return order


def _by_name(roster: Roster, words: Wording) -> Sequence[int]:
    places = range(1, len(roster.people) + 1)
    return sorted(places, key=lambda place: _sort_key(words.text(roster.people[place - 1].name), words))


def _sort_key(name: str, words: Wording) -> str:
    return words.conventions.sort_key(name.casefold())
