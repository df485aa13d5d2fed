"""Rolling a town: its places and people, its trouble and its talk."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.errors import RequestError
from circumrules.roster.model import Person
from circumrules.roster.people import roll_person, with_other_want
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.town import Size, TownSize
from circumrules.town.model import (
    Hireling,
    Official,
    Place,
    Scenery,
    Town,
    TownOptions,
    TownResult,
    TownRumour,
    Trouble,
)
from circumrules.town.plans.model import LabelKind, TownPlan
from circumrules.town.trouble import cast_trouble

_RollPerson = Callable[..., Person]
# This many towns with seeds in a row, such as 41, 42 and 43, have no trouble, rumour or want in common.
_IN_A_ROW = 3


def share_of(book: Rulebook, pool: str, seed: str) -> Sequence[str]:
    """The ids of a pool that a town may use. The number at the end of the seed chooses the share."""
    number = re.search("[0-9]{1,9}$", seed)
    turn = int(number[0]) if number else Stream(seed, "share").die(_IN_A_ROW)
    ids = book.phrases.ids(pool)
    return ids[turn % _IN_A_ROW :: _IN_A_ROW] or ids


class TownPeople:
    """Rolls people whose names and ways differ from those of everyone before."""

    def __init__(self, book: Rulebook, seed: str, before: Sequence[Person] = ()) -> None:
        self._book, self._people = book, list(before)
        ours = share_of(book, "people.wants", seed)
        self._other_towns_wants = [want for want in book.phrases.ids("people.wants") if want not in ours]

    def roll(self, trade: str, stream: Stream, **fixed: Any) -> Person:
        person = roll_person(self._book, stream, trade=trade, beside=self._people, **fixed)
        used = [*self._other_towns_wants, *(other.want for other in self._people)]
        self._people.append(with_other_want(self._book, person, used, stream.part("want")))
        return self._people[-1]


def roll_town_result(book: Rulebook, seed: str, options: TownOptions) -> TownResult:
    town = roll_town(book, seed, options.size)
    return TownResult(seed=seed, options=options, town=town)


def roll_town(book: Rulebook, seed: str, size: TownSize = "middling") -> Town:
    def pick(pool: str) -> str:
        return stream.part(pool).choice(book.phrases.ids(f"town.{pool}"))

    stream, person = Stream(seed, "town"), TownPeople(book, seed).roll
    figures = book.town.sizes[size]
    kinds = _choose_places(book, figures.places, stream.part("kinds"))
    plan, scenery = _roll_map(book, figures, kinds, stream.part("map"))
    officials = tuple(
        Official(office=office, person=person(trade, stream.part("officials", office)))
        for office, trade in book.town.offices.items()
    )
    places = tuple(_roll_place(book, kind, figures, person, stream.part("places", kind)) for kind in kinds)
    trouble = stream.part("troubles").choice(share_of(book, "town.troubles", seed))
    return Town(
        name=pick("names"),
        size=size,
        fame=pick("fame"),
        scenery=scenery,
        rule=pick("rule"),
        officials=officials,
        trouble=Trouble(
            id=trouble,
            reward=max(1, stream.part("reward").roll(book.town.reward)) * figures.wealth,
            plot=cast_trouble(book, trouble, places, stream.part("culprit")),
        ),
        places=places,
        hirelings=tuple(_roll_hirelings(book, figures.hirelings, person, stream.part("hirelings"))),
        rumours=_roll_rumours(book, seed, kinds, stream.part("rumours")),
        plan=plan,
    )


def _choose_places(book: Rulebook, count: int, stream: Stream) -> list[str]:
    """Those that every town has and some others, in the Rulebook's order: from the kremlin outwards."""
    places = book.town.places
    chosen = sorted(stream.shuffled(places), key=lambda kind: not places[kind].always)[:count]
    return [kind for kind in places if kind in chosen]


def _roll_map(book: Rulebook, size: Size, kinds: Sequence[str], stream: Stream) -> tuple[TownPlan, Scenery]:
    # Imported here so that opening a save, or rolling a packet with no town, does not load shapely.
    from circumrules.town.plans.layout import MapNames, lay_out

    def dealt(pool: str, without: str = "") -> list[str]:
        return stream.part(pool).shuffled(id_ for id_ in book.phrases.ids(f"town.{pool}") if id_ != without)

    main_gate, *other_gates = dealt("gates", book.town.river_gate)
    names = MapNames(
        rivers=dealt("rivers"),
        gates=[main_gate, book.town.river_gate, *other_gates],
        slobodas=[book.town.first_sloboda, *dealt("slobodas", book.town.first_sloboda)],
        roads=dealt("roads"),
    )
    plan = lay_out(size.growth, names, [book.town.places[kind].quarter for kind in kinds], stream)

    def shown(kind: LabelKind) -> list[str]:
        return [label.id for label in plan.labels if label.kind == kind]

    return plan, Scenery(
        rivers=tuple(names.rivers[: plan.rivers]),
        road=(shown("roads") or names.roads)[0],
        gate=main_gate,
        sloboda=(shown("slobodas") or names.slobodas)[-1],
    )


def _roll_place(book: Rulebook, kind: str, size: Size, person: _RollPerson, stream: Stream) -> Place:
    place, details = book.town.places[kind], book.phrases.ids(f"town.places.{kind}.details")
    return Place(
        kind=kind,
        detail=stream.choice(details) if details else None,
        keeper=person(place.trade, stream.part("keeper"), race=place.race, gender=place.gender),
        rates={
            loot: max(book.town.lowest_rate, rate + stream.roll(book.town.rate_swing))
            for loot, rate in place.buys.items()
        },
        cash=max(0, stream.roll(place.cash)) * size.wealth if place.cash else 0,
    )


def _roll_hirelings(book: Rulebook, count: int, person: _RollPerson, stream: Stream) -> Iterator[Hireling]:
    """No two of one trade. The last of them have a class, and can take a fallen character's place."""
    if (kind := book.town.hireling_type) not in book.people.types:
        raise RequestError(f'A town needs "{kind}" in "people.types", or another "town.hireling_type".')
    weights = dict(book.people.types[kind].trades)
    terms = stream.shuffled(book.phrases.ids("town.terms"))
    for number, term in enumerate(terms[: min(count, len(weights))], 1):
        classed = number > count - book.town.classed_hirelings
        fitting = {trade: weight for trade, weight in weights.items() if book.people.trades[trade].classes}
        trade = stream.weighted(fitting if classed and fitting else weights)
        del weights[trade]
        level = book.town.hireling_level if classed else None
        yield Hireling(terms=term, person=person(trade, stream.part(number), level=level))


def _roll_rumours(book: Rulebook, seed: str, places: Sequence[str], stream: Stream) -> tuple[TownRumour, ...]:
    tellers = Deck()
    rumours = []
    for kind, count in book.town.rumours.items():
        pool = f"town.rumours.{kind}"
        # A project may ask for more rumours than one share holds.
        ids = dict.fromkeys(
            [*stream.shuffled(share_of(book, pool, seed)), *stream.shuffled(book.phrases.ids(pool))]
        )
        for id_ in list(ids)[:count]:
            gossips = [place for place in places if place != book.town.rumoured_of.get(id_)] or places
            teller = places.index(tellers.draw(gossips, stream)) + 1
            rumours.append(TownRumour(kind=kind, id=id_, teller=teller))
    return tuple(sorted(rumours, key=lambda rumour: rumour.teller))
