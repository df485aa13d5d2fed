"""A look, a manner, a want and a secret that suit a person, and that the neighbours do not have."""

from collections.abc import Sequence, Set

from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.roster.model import TRADE_OFFER, Person
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.people import Pool, suits

_FIELDS: dict[str, Pool] = {
    "build": "builds",
    "look": "looks",
    "manner": "manners",
    "want": "wants",
    "secret": "secrets",
    "offer": "knowledge",
    "keepsake": "keepsakes",
}
# How often a phrase written for people like this one is preferred to one that suits anybody.
_TAILORED: dict[Pool, float] = {"builds": 0.9, "looks": 0.3, "keepsakes": 0.25}
_USUALLY_TAILORED = 0.45


def with_persona(
    book: Rulebook, person: Person, traits: Set[str], neighbours: Sequence[Person], stream: Stream
) -> Person:
    phrases = {
        field: _draw(book, pool, person.race, traits, [getattr(n, field) for n in neighbours], stream)
        for field, pool in _FIELDS.items()
    }
    offer_is_taken = any(n.trade == person.trade and n.offer == TRADE_OFFER for n in neighbours)
    if "offer" in book.phrases.ids(f"people.trades.{person.trade}") and not offer_is_taken:
        phrases["offer"] = TRADE_OFFER
    return person.but(**phrases)


def _draw(book: Rulebook, pool: Pool, race: str, traits: Set[str], used: list[str], stream: Stream) -> str:
    needs = book.people.needs.get(pool, {})
    ids = list(book.phrases.ids(f"people.{pool}"))
    if pool == "looks":
        ids += [f"{race}.{look}" for look in book.phrases.ids(f"heroes.looks.{race}")]
    fitting = [id_ for id_ in ids if id_ not in needs or suits(needs[id_], traits)]
    tailored = [id_ for id_ in fitting if id_ in needs and id_ not in used]
    if tailored and stream.chance(_TAILORED.get(pool, _USUALLY_TAILORED)):
        return stream.choice(tailored)
    return Deck(used).draw(fitting, stream) if fitting else ""
