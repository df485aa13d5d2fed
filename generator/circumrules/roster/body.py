"""Scores, age and figures that suit a trade."""

from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.roster.kit import kitted_for
from circumrules.roster.model import Adventurer, Commoner, Person
from circumrules.rules.character_creation import roll_character, roll_scores
from circumrules.rules.combat import roll_health
from circumrules.rules.equipment import Item
from circumrules.rules.record import GENDERS, Gender, at_least
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.people import Trade, suits

_TRIES_FOR_A_TRADE = 200
# Age is the lower of two rolls. The second reaches this far past the limit, so that the old are not too rare.
_AGE_SLACK = 25


class Role(NamedTuple):
    """What is settled about someone before any die is rolled. With a `level`, they have a class.

    `needs` are what the scores should meet, beyond those of the trade.
    """

    trade: str
    race: str | None = None
    class_: str | None = None
    level: int | None = None
    gender: Gender | None = None
    ages: tuple[int, int] | None = None
    rank: str | None = None
    needs: str = ""


def roll_body(book: Rulebook, role: Role, stream: Stream) -> Person:
    """Roll someone's age, scores and figures. Scores that do not suit the trade are all rolled again."""
    trade = book.people.trades[role.trade]
    gender = role.gender or stream.choice(genders_of(trade))
    youngest, oldest = role.ages or trade.ages
    # Each level takes about a year to earn.
    youngest = min(oldest, max(youngest, trade.ages[0] + (role.level or 0)))
    age = min(stream.between(youngest, oldest), stream.between(youngest, oldest + _AGE_SLACK), oldest)
    roll = _roll_adventurer if role.level else _roll_commoner
    for attempt in range(_TRIES_FOR_A_TRADE):
        person = roll(book, role._replace(gender=gender), age, stream.part(attempt))
        if suits(f"{trade.needs} {role.needs}", traits_of(book, person)):
            break
    return person.but(rank=role.rank)


def genders_of(trade: Trade) -> list[Gender]:
    return [gender for gender in GENDERS if gender in trade.needs.split()] or list(GENDERS)


def traits_of(book: Rulebook, person: Person) -> set[str]:
    """The words that describe a person, for matching the `needs` of a trade or a phrase."""
    limits = book.people.thresholds
    trade = book.people.trades.get(person.trade)
    traits = {person.gender, person.race, person.estate, person.trade, *(trade.tags.split() if trade else ())}
    scales = [
        (person.age, limits.young, limits.old, ("young", "old")),
        (person.morale, limits.timid, limits.brave, ("timid", "brave")),
    ]
    for ability, names in book.people.score_traits.items():
        scales.append((person.abilities[ability], limits.low_score, limits.high_score, names))
    for figure, low, high, (low_trait, high_trait) in scales:
        if not low < figure < high:
            traits.add(low_trait if figure <= low else high_trait)
    if isinstance(person, Adventurer):
        traits |= {"classed", person.class_}
    return traits | ({person.rank} if person.rank else set())


def wealth_of(trade: Trade) -> str:
    """The estate whose purses and debts this trade has."""
    return "merchants" if trade.has("rich") else "wanderers" if trade.has("poor") else trade.estate


def _roll_adventurer(book: Rulebook, role: Role, age: int, stream: Stream) -> Person:
    trade = book.people.trades[role.trade]
    character = roll_character(book, stream, role.level or 1, role.race, role.class_)
    person = Adventurer(
        **{**dict(character), "gender": role.gender},
        age=age,
        estate=trade.estate,
        trade=role.trade,
        morale=_roll_morale(max(trade.morale, book.people.classed_morale), stream),
        wage=trade.wage and book.people.wage_per_level * character.level,
    )
    return kitted_for(book, person, trade, _roll_purse(book, trade, stream) * character.level)


def _roll_commoner(book: Rulebook, role: Role, age: int, stream: Stream) -> Person:
    trade = book.people.trades[role.trade]
    weights = {race: book.people.races.get(race, 1) for race in book.races}
    if not (role.race or any(weights.values())):
        raise RequestError('No race can be rolled. Give one a weight above 0 in "people.races".')
    race = role.race or stream.weighted(weights)
    drilled = trade.has("armed") or trade.hit_dice > 1
    return Commoner(
        gender=role.gender or "m",
        race=race,
        age=age,
        estate=trade.estate,
        trade=role.trade,
        morale=_roll_morale(trade.morale, stream),
        wage=trade.wage,
        abilities=roll_scores(book, race, stream),
        hit_dice=trade.hit_dice,
        health=roll_health(book, trade.hit_dice, stream),
        saves=book.saves.targets(1, None),
        thac0=at_least(book.combat.monster_thac0, trade.hit_dice) if drilled else book.combat.ordinary_thac0,
        ac=worn_ac(book, trade.gear),
        gear=tuple(Item(id=ware) for ware in trade.gear),
        purse=_roll_purse(book, trade, stream),
    )


def _roll_purse(book: Rulebook, trade: Trade, stream: Stream) -> int:
    return max(0, stream.roll(book.people.purses[wealth_of(trade)]))


def _roll_morale(usual: int, stream: Stream) -> int:
    return max(2, min(12, usual + stream.between(-1, 1)))


def worn_ac(book: Rulebook, gear: tuple[str, ...]) -> int:
    armour, shields = book.equipment.armour, book.equipment.shields
    worn = min((armour[ware].ac for ware in gear if ware in armour), default=book.equipment.unarmoured_ac)
    return worn - max((shields[ware].ac_bonus for ware in gear if ware in shields), default=0)
