"""Pre-rolled heroes: characters with a name, a look and a reason to travel."""

from collections.abc import Iterable
from typing import NamedTuple

from circumrules.characters.names import roll_name, spellings
from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.errors import RequestError
from circumrules.rules.character_creation import open_pairs, roll_character
from circumrules.rules.characters import Character
from circumrules.rules.record import GENDERS, Name
from circumrules.rules.rulebook import Rulebook

LARGEST_PARTY = 12
_NAME_TRIES = 20

Party = tuple[Character, ...]


class HeroOptions(NamedTuple):
    """What is asked of everyone in a party. A race or class that is None is rolled."""

    level: int
    origins: bool = False
    race: str | None = None
    class_: str | None = None


def check_party_size(members: int) -> None:
    if not 1 <= members <= LARGEST_PARTY:
        raise RequestError(f"A party cannot have {members} members; it needs from 1 to {LARGEST_PARTY}.")


def _roll_hero(book: Rulebook, stream: Stream, options: HeroOptions, class_: str, beside: Party) -> Character:
    """Roll a character whose name, look, motive and origin differ from those of the people `beside`."""
    character = roll_character(book, stream, options.level, options.race, class_)
    gender = stream.part("gender").choice(GENDERS)
    deck = Deck(id_ for other in beside for id_ in (other.look, other.motive, other.origin) if id_)
    looks = _phrases(book, "heroes.looks", ("any", character.race))
    motives = _phrases(book, "heroes.motives", book.phrases.ids("heroes.motives"))
    if options.origins and not book.origins.open_to(gender):
        raise RequestError(f'No origin is open to the gender "{gender}". Add one to "origins.origins".')
    origin = deck.draw(book.origins.open_to(gender), stream.part("origin")) if options.origins else None
    estate = book.origins.origins[origin].estate if origin else None
    # Two of one party who answer to the same first name would be muddled at the table.
    first_names = {_first_name(other.name) for other in beside[-LARGEST_PARTY:]}
    taken = [other.name for other in beside]
    for attempt in range(_NAME_TRIES):
        name = roll_name(book, character.race, gender, stream.part("name", attempt), estate)
        if name not in taken and _first_name(name) not in first_names:
            break
    return character.but(
        name=name,
        gender=gender,
        look=deck.draw(looks, stream.part("look")),
        motive=deck.draw(motives, stream.part("motive")),
        origin=origin,
    )


def roll_party(book: Rulebook, stream: Stream, count: int, options: HeroOptions) -> Party:
    """Roll `count` heroes. No class repeats until every class that can reach the level has come."""
    classes, deck = _open_classes(book, options), Deck()
    party: Party = ()
    for number in range(1, count + 1):
        place = stream.part(number)
        party += (_roll_hero(book, place, options, deck.draw(classes, place.part("class")), party),)
    return party


def roll_replacement(
    book: Rulebook, stream: Stream, party: Party, number: int, options: HeroOptions
) -> Character:
    """Someone new in the place of member `number`, of a class that the others lack if there is one."""
    others = Deck(character.class_ for place, character in enumerate(party, 1) if place != number)
    class_ = others.draw(_open_classes(book, options), stream.part("class"))
    return _roll_hero(book, stream, options, class_, party)


def _open_classes(book: Rulebook, options: HeroOptions) -> list[str]:
    pairs = open_pairs(book, options.level, options.race, options.class_)
    return list(dict.fromkeys(class_ for _, class_ in pairs))


def _phrases(book: Rulebook, key: str, pools: Iterable[str]) -> list[str]:
    return [f"{pool}.{id_}" for pool in pools for id_ in book.phrases.ids(f"{key}.{pool}")]


def _first_name(name: Name) -> str:
    return "".join(spellings(name)[:1]).partition(" ")[0]
