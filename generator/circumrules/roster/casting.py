"""Rolling people one after another, each unlike those before."""

from collections.abc import Sequence

from circumrules.characters.names import NameParts
from circumrules.dice import Stream
from circumrules.errors import RequestError, suggestion
from circumrules.roster.body import Part, roll_body, traits_of
from circumrules.roster.model import KINLESS, Bond, Person, RosterOptions
from circumrules.roster.naming import Register
from circumrules.roster.parts import choose_part, part_for_trade
from circumrules.roster.persona import with_persona
from circumrules.rules.record import Gender
from circumrules.rules.rulebook import Rulebook

# No manner, want or secret comes twice among this many people in a row.
UNLIKE = 40


class Casting:
    """`setting` is the type of roster, which some wants and secrets need."""

    def __init__(self, book: Rulebook, others: Sequence[Person] = (), setting: str = "") -> None:
        self._book = book
        self._register = Register(book, others)
        self._setting = setting

    def roll(
        self,
        part: Part,
        neighbours: Sequence[Person],
        stream: Stream,
        kin: tuple[Bond, NameParts] | None = None,
    ) -> tuple[Person, NameParts]:
        person = roll_body(self._book, part, stream.part("body"))
        name, name_parts = self._register.enter(person, stream.part("name"), kin)
        traits = traits_of(self._book, person) | {self._setting} | (set() if kin else {KINLESS})
        person = with_persona(self._book, person, traits, neighbours, stream.part("persona"))
        return person.but(name=name), name_parts


def roll_person(
    book: Rulebook,
    stream: Stream,
    *,
    trade: str | None = None,
    race: str | None = None,
    class_: str | None = None,
    level: int | None = None,
    gender: Gender | None = None,
    beside: Sequence[Person] = (),
) -> Person:
    """Someone with no ties, whose name and ways are unlike those of the people `beside`.

    With a `class_` or a `level`, a full character. Without a `trade`, any townsman's.
    """
    levels = (level, level) if level else None
    options = RosterOptions(type="townsfolk", race=race, class_=class_, levels=levels)
    if trade is None:
        part = choose_part(book, options, beside, stream.part("part"))
    elif trade in book.people.trades:
        part = part_for_trade(book, trade, options, stream.part("part"))
    else:
        raise RequestError(f'There is no trade "{trade}".{suggestion(trade, book.people.trades)}')
    return Casting(book, beside).roll(part._replace(gender=gender), beside[1 - UNLIKE :], stream)[0]
