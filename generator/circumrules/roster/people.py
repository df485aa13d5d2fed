"""Rolling people one after another, each unlike those before."""

from collections.abc import Sequence

from circumrules.characters.names import NameParts
from circumrules.dice import Stream
from circumrules.errors import RequestError, suggestion
from circumrules.roster.body import Role, roll_body, traits_of
from circumrules.roster.model import KINLESS, Bond, Person, RosterOptions
from circumrules.roster.naming import NameRegister
from circumrules.roster.persona import with_persona
from circumrules.roster.roles import choose_role, role_for_trade
from circumrules.rules.record import Gender
from circumrules.rules.rulebook import Rulebook

# No manner, want or secret comes twice among this many people in a row.
NO_REPEAT_WITHIN = 40


class PersonRoller:
    """Rolls people with unique names. `setting` is the roster's type, which some wants and secrets need."""

    def __init__(self, book: Rulebook, others: Sequence[Person] = (), setting: str = "") -> None:
        self._book = book
        self._register = NameRegister(book, others)
        self._setting = setting

    def roll(
        self,
        role: Role,
        neighbours: Sequence[Person],
        stream: Stream,
        kin: tuple[Bond, NameParts] | None = None,
    ) -> tuple[Person, NameParts]:
        person = roll_body(self._book, role, stream.part("body"))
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
        role = choose_role(book, options, beside, stream.part("part"))
    elif trade in book.people.trades:
        role = role_for_trade(book, trade, options, stream.part("part"))
    else:
        raise RequestError(f'There is no trade "{trade}".{suggestion(trade, book.people.trades)}')
    return PersonRoller(book, beside).roll(
        role._replace(gender=gender), beside[1 - NO_REPEAT_WITHIN :], stream
    )[0]
