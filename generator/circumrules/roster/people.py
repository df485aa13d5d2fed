"""Rolling people one after another, each with a name, look, manner, want and secret of their own."""

from collections.abc import Sequence, Set

from circumrules.characters.names import NameParts
from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.errors import RequestError, suggestion
from circumrules.roster.body import Role, roll_body, traits_of
from circumrules.roster.model import KINLESS, LISTED, TRADE_OFFER, Person
from circumrules.roster.naming import NameRegister
from circumrules.roster.roles import role_for_trade
from circumrules.rules.record import Gender
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.people import Pool, suits

# No want or secret comes twice among this many people in a row, and other phrases as seldom as they can.
NO_REPEAT_WITHIN = 100
_LATELY = 39
# Each field of a person that may hold an id, and the wording that has the ids.
POOL_OF_FIELD: dict[str, Pool] = {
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


class PersonRoller:
    """Rolls people with unique names. `setting` is the roster's type, which some wants and secrets need."""

    def __init__(self, book: Rulebook, others: Sequence[Person] = (), setting: str = "") -> None:
        self._book = book
        self._register = NameRegister(book, others)
        # A roster of townsfolk does not put its beggars in the estate of that name.
        self._setting = {setting, LISTED} - set(book.origins.estates) if setting else set()

    def roll(
        self,
        role: Role,
        neighbours: Sequence[Person],
        stream: Stream,
        kin: tuple[str, NameParts] | None = None,
    ) -> tuple[Person, NameParts]:
        person = roll_body(self._book, role, stream.part("body"))
        name, name_parts = self._register.enter(person, stream.part("name"), kin)
        traits = traits_of(self._book, person) | self._setting | (set() if kin else {KINLESS})
        person = with_persona(self._book, person, traits, neighbours, stream.part("persona"))
        return person.but(name=name), name_parts


def roll_person(
    book: Rulebook,
    stream: Stream,
    trade: str,
    *,
    race: str | None = None,
    level: int | None = None,
    gender: Gender | None = None,
    beside: Sequence[Person] = (),
) -> Person:
    """Someone with no ties, who is unlike the people `beside`. With a `level`, they have a class."""
    if trade not in book.people.trades:
        raise RequestError(f'There is no trade "{trade}".{suggestion(trade, book.people.trades)}')
    role = role_for_trade(book, trade, race, level, stream.part("part"))._replace(gender=gender)
    return PersonRoller(book, beside).roll(role, beside[1 - NO_REPEAT_WITHIN :], stream)[0]


def with_other_want(book: Rulebook, person: Person, used: list[str], stream: Stream) -> Person:
    return person.but(want=_draw(book, "wants", person.race, traits_of(book, person), used, stream))


def with_persona(
    book: Rulebook, person: Person, traits: Set[str], neighbours: Sequence[Person], stream: Stream
) -> Person:
    phrases = {
        field: _draw(book, pool, person.race, traits, [getattr(n, field) for n in neighbours], stream)
        for field, pool in POOL_OF_FIELD.items()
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
    return Deck(used).draw(_not_lately(fitting, used), stream) if fitting else ""


def _not_lately(fitting: list[str], used: list[str]) -> list[str]:
    """Leave out the latest to be used, while that leaves any."""
    lately = set(used[-_LATELY:])
    return [id_ for id_ in fitting if id_ not in lately] or fitting
