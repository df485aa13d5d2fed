"""Buying, selling, repairs and convalescence in a town, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from circumrules.language.numbers import slashed
from circumrules.language.wording import Wording
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.town import LOOT
from circumrules.rules_text.money import coins
from circumrules.town import market
from circumrules.town.describe.places import keeper_named, place_named
from circumrules.town.market import numbered_kinds
from circumrules.town.model import Town

_NONE = "–"


class Grid(NamedTuple):
    head: list[str]
    rows: list[list[str]]


class PriceList(NamedTuple):
    name: str
    seller: str
    prices: dict[str, str]


class MarketText(NamedTuple):
    """`treasure` names the buyer for a temple's, if there is one."""

    buyers: Grid
    treasure: str
    shelves: list[PriceList]
    firearms: Grid
    repairs: dict[str, str]
    rest: str
    stays: Grid
    restoration: str


def describe_market(town: Town, book: Rulebook, words: Wording, treasure_gp: int | None = None) -> MarketText:
    return MarketText(
        buyers=_buyers(town, words),
        treasure=_treasure(town, treasure_gp, words),
        shelves=list(_shelves(town, book, words)),
        firearms=_firearms(book, words),
        repairs=dict(_repairs(town, book, words)),
        rest=" ".join(_rest(town, book, words)),
        stays=_stays(town, book, words),
        restoration=_restoration(town, book, words),
    )


def _ware_name(ware_id: str, book: Rulebook, words: Wording) -> str:
    if ware_id in book.town.wares:
        return words.say(f"town.wares.{ware_id}")
    name, gear = words.say(f"equipment.{ware_id}.name"), book.equipment.gear.get(ware_id)
    return words.say("town.prices.lot", name=name, uses=gear.uses) if gear and gear.uses > 1 else name


def _priced(prices: dict[str, int], book: Rulebook, words: Wording) -> dict[str, str]:
    return {_ware_name(ware, book, words): coins(price, book, words) for ware, price in prices.items()}


def _buyers(town: Town, words: Wording) -> Grid:
    head = ["selling.buyer", *(f"loot.{loot}" for loot in LOOT), "selling.cash"]
    rows = [
        [
            place_named(town, number, words),
            *(
                words.say("common.percent", n=place.rates[loot]) if loot in place.rates else _NONE
                for loot in LOOT
            ),
            words.text(place.cash),
        ]
        for number, place in enumerate(town.places, 1)
        if place.rates
    ]
    return Grid([words.say(f"town.{key}") for key in head], rows)


def _treasure(town: Town, treasure_gp: int | None, words: Wording) -> str:
    if not treasure_gp or not (offer := market.best_offer(town, treasure_gp)):
        return ""
    name = keeper_named(town, offer.number, words)
    buyer = words.say(
        "town.selling.temple", treasure=treasure_gp, name=name, rate=offer.rate, cash=offer.cash
    )
    how_soon = "at_once" if offer.weeks == 1 else "by_weeks"
    return f"{buyer} {words.say(f'town.selling.{how_soon}', weeks=offer.weeks)}"


def _shelves(town: Town, book: Rulebook, words: Wording) -> Iterator[PriceList]:
    for shelf in book.town.shelves:
        sellers = [
            place_named(town, n, words) for n, kind in numbered_kinds(book, town) if shelf in kind.sells
        ]
        if sellers:
            name, seller = words.say(f"town.shelves.{shelf}"), ", ".join(sellers)
            if shelf == market.short_shelf(book, town):
                seller = words.say("town.prices.dear", seller=seller)
            yield PriceList(name, seller, _priced(market.prices(book, town, shelf), book, words))


def _firearms(book: Rulebook, words: Wording) -> Grid:
    rows = [
        [
            words.say(f"equipment.{gun_id}.name"),
            words.text(gun.damage),
            slashed(gun.ranges or ()),
            words.text(gun.reload_rounds),
        ]
        for gun_id, gun in book.equipment.weapons.items()
        if gun.reload_rounds
    ]
    return Grid([words.say(f"town.firearms.{key}") for key in ("weapon", "damage", "range", "reload")], rows)


def _repairs(town: Town, book: Rulebook, words: Wording) -> Iterator[tuple[str, str]]:
    """Only what the wound table in use can break."""
    for what, repair in book.town.repairs.items():
        craftsman = next((number for number, kind in numbered_kinds(book, town) if what in kind.mends), None)
        if craftsman and what in market.breakables(book):
            terms = words.say(
                "town.repairs.line",
                name=keeper_named(town, craftsman, words),
                days=repair.days,
                percent=repair.percent,
                example=_ware_name(repair.example, book, words),
                cost=coins(market.repair_price(book, what, repair.example), book, words),
            )
            yield words.say(f"town.repairs.{what}"), terms


def _rest(town: Town, book: Rulebook, words: Wording) -> Iterator[str]:
    rows = book.wound_table.rows.values()
    yield words.say("town.rest.how", days=market.days_to_mend(book, wounds=0))
    if any(row.loses and not row.for_good for row in rows):
        yield words.say("town.rest.abilities")
    if most := max(row.lost_rests for row in rows):
        yield words.say("town.rest.lost_rests", most=most)
    fitter = next((number for number, kind in numbered_kinds(book, town) if kind.fits_limbs), None)
    if fitter and any(row.injury in book.town.lost_limbs for row in rows):
        aids = _priced({aid: market.list_price(book, aid) for aid in book.town.limb_aids}, book, words)
        listed = ", ".join(f"{aid} {price}" for aid, price in aids.items())
        yield words.say("town.repairs.limbs", name=keeper_named(town, fitter, words), aids=listed)


def _restoration(town: Town, book: Rulebook, words: Wording) -> str:
    healer = next((number for number, kind in numbered_kinds(book, town) if kind.restores_levels), None)
    if healer is None:
        return ""
    return words.say(
        "town.restoration.how", place=place_named(town, healer, words), **dict(book.town.restoration)
    )


def _stays(town: Town, book: Rulebook, words: Wording) -> Grid:
    beds = market.beds(book, town)
    stays = {words.say("town.rest.day"): 1}
    for wounds in book.town.convalescent_wounds:
        days = market.days_to_mend(book, wounds)
        stays[words.say("town.rest.wounds", n=wounds, days=days)] = days
    rows = [
        [stay, *(coins(price * days, book, words) for price in beds.values())] for stay, days in stays.items()
    ]
    return Grid([words.say("town.rest.stay"), *(place_named(town, number, words) for number in beds)], rows)
