"""Pre-rolled heroes: characters with a name, a look and a reason to travel."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from circumrules.characters.given import GivenCharacter, roll_the_rest
from circumrules.characters.names import roll_name, spellings
from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.errors import RequestError
from circumrules.rules.advancement import advance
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
    names_in_use: tuple[str, ...] = ()


@dataclass(frozen=True)
class OwnParty:
    """A referee's own characters, saved or typed. If it `advances`, saved ones rise to the level asked."""

    members: tuple[Character | GivenCharacter, ...]
    advances: bool = False


def mean_level(levels: Sequence[int]) -> int:
    """To the nearest level; a half goes up."""
    return (2 * sum(levels) + len(levels)) // (2 * len(levels))


def check_party_size(members: int) -> None:
    if not 1 <= members <= LARGEST_PARTY:
        raise RequestError(f"A party cannot have {members} members; it needs from 1 to {LARGEST_PARTY}.")


def _roll_hero(book: Rulebook, stream: Stream, options: HeroOptions, class_: str, beside: Party) -> Character:
    """Roll a character whose name, look, motive and origin differ from those of the people `beside`."""
    character = roll_character(book, stream, options.level, options.race, class_)
    character = character.but(gender=stream.part("gender").choice(GENDERS))
    character = _with_persona(book, character, stream, options, beside)
    estate = book.origins.origins[character.origin].estate if character.origin else None
    # Two of one party who answer to the same first name would be muddled at the table.
    first_names = {_first_name(other.name) for other in beside[-LARGEST_PARTY:]} | {*options.names_in_use}
    taken = [other.name for other in beside]
    for attempt in range(_NAME_TRIES):
        name = roll_name(book, character.race, character.gender, stream.part("name", attempt), estate)
        if name not in taken and _first_name(name) not in first_names:
            break
    return character.but(name=name)


def _with_persona(
    book: Rulebook, character: Character, stream: Stream, options: HeroOptions, beside: Party
) -> Character:
    deck = Deck(id_ for other in beside for id_ in (other.look, other.motive, other.origin) if id_)
    is_foreign = character.guest and character.guest.race
    looks = _phrases(book, "heroes.looks", ("any",) if is_foreign else ("any", character.race))
    motives = _phrases(book, "heroes.motives", book.phrases.ids("heroes.motives"))
    origins = book.origins.open_to(character.gender)
    if options.origins and not origins:
        raise RequestError(
            f'No origin is open to the gender "{character.gender}". Add one to "origins.origins".'
        )
    return character.but(
        origin=deck.draw(origins, stream.part("origin")) if options.origins else None,
        look=deck.draw(looks, stream.part("look")),
        motive=deck.draw(motives, stream.part("motive")),
    )


def roll_party(
    book: Rulebook, stream: Stream, count: int, options: HeroOptions, own: OwnParty | None = None
) -> Party:
    """`count` heroes, the referee's `own` first. No class is rolled twice while another is open."""
    members = own.members if own else ()
    if any(member.level is None for member in members) or options.race or options.class_:
        open_pairs(book, options.level, options.race, options.class_)
    deck = Deck(member.class_ for member in members if member.class_)
    party: Party = ()
    for number, member in enumerate(members, 1):
        place = stream.part(number)
        if isinstance(member, GivenCharacter):
            member = roll_the_rest(book, _as_asked(member, options), options.level, deck, place)
            member = _with_persona(book, member, place, options, party)
        elif own and own.advances:
            member = advance(book, member, options.level, place.part("advance"))
        party += (member,)
    classes = _open_classes(book, options) if count > len(members) else []
    for number in range(len(members) + 1, count + 1):
        place = stream.part(number)
        party += (_roll_hero(book, place, options, deck.draw(classes, place.part("class")), party),)
    return party


def _as_asked(given: GivenCharacter, options: HeroOptions) -> GivenCharacter:
    """The race and class that were asked for serve whoever has none."""
    if given.guest:
        return given
    return replace(given, race=given.race or options.race, class_=given.class_ or options.class_)


def replacement_level(book: Rulebook, old: Character) -> int:
    """In a referee's own party, where levels may differ, a newcomer has the level of the one who leaves."""
    return min(old.level, max(class_.top_level for class_ in book.classes.values()))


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
