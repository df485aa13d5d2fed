"""Pre-rolled heroes: characters with a name, a look and a reason to travel."""

from circumrules.characters.names import roll_name
from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.errors import RequestError
from circumrules.rules.character_creation import open_pairs, roll_character
from circumrules.rules.characters import Character
from circumrules.rules.record import GENDERS
from circumrules.rules.rulebook import Rulebook

LARGEST_PARTY = 12
_NAME_TRIES = 20


def check_party_size(members: int) -> None:
    if not 1 <= members <= LARGEST_PARTY:
        raise RequestError(f"A party cannot have {members} members; it needs from 1 to {LARGEST_PARTY}.")


def roll_hero(
    book: Rulebook,
    stream: Stream,
    *,
    level: int = 1,
    race: str | None = None,
    class_: str | None = None,
    origins: bool = False,
    beside: tuple[Character, ...] = (),
) -> Character:
    """`beside` are companions, whose names, looks, motives and origins this one avoids."""
    character = roll_character(book, stream, level, race, class_)
    gender = stream.part("gender").choice(GENDERS)
    deck = Deck(id_ for other in beside for id_ in (other.look, other.motive, other.origin) if id_)
    looks = [
        f"{pool}.{id_}"
        for pool in ("any", character.race)
        for id_ in book.phrases.ids(f"heroes.looks.{pool}")
    ]
    motives = [
        f"{reason}.{id_}"
        for reason in book.phrases.ids("heroes.motives")
        for id_ in book.phrases.ids(f"heroes.motives.{reason}")
    ]
    origin = deck.draw(book.origins.open_to(gender), stream.part("origin")) if origins else None
    estate = book.origins.origins[origin].estate if origin else None
    taken = [other.name for other in beside]
    for attempt in range(_NAME_TRIES):
        name = roll_name(book, character.race, gender, stream.part("name", attempt), estate)
        if name not in taken:
            break
    return character.but(
        name=name,
        gender=gender,
        look=deck.draw(looks, stream.part("look")),
        motive=deck.draw(motives, stream.part("motive")),
        origin=origin,
    )


def roll_party(
    book: Rulebook,
    stream: Stream,
    count: int,
    *,
    level: int,
    race: str | None = None,
    class_: str | None = None,
    origins: bool = False,
) -> tuple[Character, ...]:
    """No class comes twice until every class that can reach the level has come once."""
    classes = _open_classes(book, level, race, class_)
    deck = Deck()
    party: tuple[Character, ...] = ()
    for number in range(1, count + 1):
        place = stream.part(number)
        calling = deck.draw(classes, place.part("class"))
        party += (
            roll_hero(book, place, level=level, race=race, class_=calling, origins=origins, beside=party),
        )
    return party


def roll_replacement(
    book: Rulebook,
    stream: Stream,
    party: tuple[Character, ...],
    number: int,
    *,
    level: int,
    race: str | None = None,
    class_: str | None = None,
    origins: bool = False,
) -> Character:
    """Someone new in the place of member `number`, of a class that the others lack if there is one."""
    others = Deck(character.class_ for place, character in enumerate(party, 1) if place != number)
    calling = others.draw(_open_classes(book, level, race, class_), stream.part("class"))
    return roll_hero(book, stream, level=level, race=race, class_=calling, origins=origins, beside=party)


def _open_classes(book: Rulebook, level: int, race: str | None, class_: str | None) -> list[str]:
    return list(dict.fromkeys(found for _, found in open_pairs(book, level, race, class_)))
