"""Rolling what a referee left out of a person."""

from collections.abc import Sequence

from circumrules.characters.given import GivenCharacter, roll_the_rest
from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.roster.body import Role, roll_body, traits_of, worn_ac
from circumrules.roster.kit import kitted_for
from circumrules.roster.model import LEADER, LISTED, Adventurer, Person, Persona, RosterOptions
from circumrules.roster.own.model import GivenPerson
from circumrules.roster.people import NO_REPEAT_WITHIN, with_persona
from circumrules.roster.roles import all_classed, choose_leader, choose_role, role_for_trade
from circumrules.rules.rulebook import Rulebook

_WORDS = ("build", "look", "manner", "want", "secret", "offer", "keepsake")
_FACTS = ("name", "age", "estate", "rank", "title", "home", "knows", "note", "morale", "wage", "purse")
_FIGURES = ("health", "ac", "thac0")
# Who stands in for a trade that is like none of ours.
_PLAIN = "not-office|armed|unwed|poor|rich"


def roll_given(
    book: Rulebook, options: RosterOptions, given: GivenPerson, others: Sequence[Person], stream: Stream
) -> Person:
    """The person with no ties yet, and with ways that none of the latest `others` has."""
    role = _role(book, options, given, others, stream.part("role"))
    person = roll_body(book, role._replace(class_=None, level=None), stream.part("body"))
    if role.level:
        person = _with_class(book, person, given, role, stream.part("class"))
    else:
        person = _with_figures(book, person, given)
    if not book.people.types[options.type].for_hire or given.title or given.trade not in (None, role.trade):
        person = person.but(wage=None)
    person = person.but(**_stated(given, _FACTS))
    traits = traits_of(book, person) | {options.type, LISTED}
    person = person.but(trade=given.trade or person.trade)
    person = with_persona(book, person, traits, others[1 - NO_REPEAT_WITHIN :], stream.part("persona"))
    # A rolled build could contradict the referee's own description.
    return person.but(**({"build": ""} if given.look else {}) | _stated(given, _WORDS))


def _stated(given: GivenPerson, fields: Sequence[str]) -> dict[str, object]:
    return {field: value for field in fields if (value := getattr(given, field)) is not None}


def _role(
    book: Rulebook, options: RosterOptions, given: GivenPerson, others: Sequence[Person], stream: Stream
) -> Role:
    kind, ordinary = book.people.types[options.type], book.people.ordinary_race
    if given.rank == LEADER and kind.leader:
        rolled = choose_leader(book, options, stream.part("leader"))
    else:
        rolled = choose_role(book, options, others, stream.part("any"), _needs(book, given))
    trade = given.trade if given.trade in book.people.trades else given.like
    role = role_for_trade(book, trade, None, None, stream)._replace(rank=rolled.rank) if trade else rolled
    classed = given.class_ or given.level or given.damage or given.spell_book or all_classed(book, options)
    level = given.level or ((rolled.level or kind.levels[0]) if classed else None)
    class_ = given.class_ or options.class_
    race = given.race or options.race
    if not race and ordinary in book.races and (not class_ or book.races[ordinary].allows(class_)):
        race = ordinary
    if level and not class_ and not given.spell_book:
        usual = book.people.trades[role.trade].classes
        able = [id_ for id_ in usual if book.classes[id_].top_level >= level]
        able = [id_ for id_ in able if not race or book.races[race].allows(id_)]
        class_ = stream.choice(able) if able else None
    ages = (given.age, given.age) if given.age else None
    return role._replace(race=race, class_=class_, level=level, gender=given.gender, ages=ages, needs="")


def _needs(book: Rulebook, given: GivenPerson) -> str:
    """What a rolled trade should agree with."""
    limits, age = book.people.thresholds, given.age
    band = ""
    if age:
        band = "young" if age <= limits.young else "old" if age >= limits.old else "not-young|old"
    standing = given.estate or (f"townsfolk {_PLAIN}" if given.trade else "not-office")
    return " ".join(filter(None, (given.gender, band, standing)))


def _with_figures(book: Rulebook, person: Person, given: GivenPerson) -> Person:
    gear = given.gear or person.gear
    person = person.but(gear=gear, ac=worn_ac(book, tuple(item.id for item in gear)))
    return person.but(abilities=person.abilities | given.abilities, **_stated(given, _FIGURES))


def _with_class(book: Rulebook, body: Person, given: GivenPerson, role: Role, stream: Stream) -> Person:
    wanted = GivenCharacter(
        name="",
        gender=body.gender,
        race=role.race,
        class_=role.class_,
        level=role.level,
        scores=given.abilities,
        health=given.health,
        ac=given.ac,
        thac0=given.thac0,
        damage=given.damage,
        gear=given.gear,
        spells=given.spell_book,
    )
    character, trade = roll_the_rest(book, wanted, 1, Deck(), stream), book.people.trades[role.trade]
    fields = {field: getattr(body, field) for field in Persona.model_fields} | dict(character)
    person = Adventurer(**fields).but(
        morale=max(body.morale, book.people.classed_morale),
        wage=trade.wage and book.people.wage_per_level * character.level,
    )
    is_equipped = given.gear or given.damage or given.ac is not None
    return person if is_equipped else kitted_for(book, person, trade, body.purse * character.level)
