"""What things cost in a town, and what it pays."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from circumrules.errors import RequestError
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.town import Breakable, PlaceKind
from circumrules.town.model import Town


class Offer(NamedTuple):
    """The buyer at place `number` needs `weeks` of cash to pay for a treasure; 1 means at once."""

    number: int
    rate: int
    cash: int
    weeks: int


def list_price(book: Rulebook, ware_id: str) -> int:
    """In copper."""
    if ware_id in book.town.wares:
        return book.town.wares[ware_id]
    if ware := book.equipment.ware(ware_id):
        return ware.cost
    raise RequestError(f'A town sells "{ware_id}", which is neither in its wares nor in the equipment list.')


def short_shelf(book: Rulebook, town: Town) -> str | None:
    return book.town.shortages.get(town.trouble.id)


def prices(book: Rulebook, town: Town, shelf: str) -> dict[str, int]:
    """What is in stock on a shelf, in copper, with any shortage counted in."""
    stocked = (ware for ware in book.town.shelves[shelf] if ware not in book.town.sizes[town.size].lacks)
    return {ware: _with_shortage(book, town, [shelf], list_price(book, ware)) for ware in stocked}


def numbered_kinds(book: Rulebook, town: Town) -> list[tuple[int, PlaceKind]]:
    """Each place's number, with the rules for its kind."""
    return list(enumerate((book.town.places[place.kind] for place in town.places), 1))


def beds(book: Rulebook, town: Town) -> dict[int, int]:
    """A day's board for a convalescent in copper, by the number of each place that takes one in."""
    kinds = numbered_kinds(book, town)
    return {number: _with_shortage(book, town, kind.sells, kind.bed) for number, kind in kinds if kind.bed}


def _with_shortage(book: Rulebook, town: Town, shelves: Sequence[str], price: int) -> int:
    dearer_by = book.town.shortage_percent if short_shelf(book, town) in shelves else 0
    return ceil(price * (100 + dearer_by) / 100)


def repair_price(book: Rulebook, what: Breakable, ware_id: str) -> int:
    return ceil(list_price(book, ware_id) * book.town.repairs[what].percent / 100)


def breakables(book: Rulebook) -> set[Breakable]:
    """What the wound table in use can break. A firearm is a weapon, but has its own craftsman."""
    broken: set[Breakable] = {row.breaks for row in book.wound_table.rows.values() if row.breaks}
    return broken | {"firearm"} if "weapon" in broken else broken


def days_to_mend(book: Rulebook, wounds: int) -> int:
    """Full rests from 0 health until the last of these wounds has healed."""
    health = book.health
    return ceil(health.wounded_from / health.badly_wounded_regains) + ceil(wounds / health.wounds_per_rest)


def best_offer(town: Town, treasure_gp: int) -> Offer | None:
    """The buyer of jewellery who can pay most for a treasure on the day, and of those the most generous."""
    offers = [
        Offer(number, rate, place.cash, max(1, ceil(treasure_gp * rate / 100 / place.cash)))
        for number, place in enumerate(town.places, 1)
        if (rate := place.rates.get("jewellery")) and place.cash
    ]
    return max(offers, key=lambda o: (min(o.cash, treasure_gp * o.rate / 100), o.rate), default=None)


def more_tellers(town: Town, count: int) -> list[int]:
    """Places for more rumours to be told at: those whose keepers have had least to say."""
    told = Counter(rumour.teller for rumour in town.rumours)
    numbers = sorted(range(1, len(town.places) + 1), key=lambda number: told[number])
    return [numbers[index % len(numbers)] for index in range(count)]
