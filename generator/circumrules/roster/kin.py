"""Who may be whose kin, and who may marry."""

from circumrules.dice import Stream
from circumrules.roster.body import Role, genders_of
from circumrules.roster.model import FROM_PLOT, KINLESS, Person
from circumrules.rules.character_creation import open_pairs
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.bonds import KIN, Bond

# What a newcomer may be to a relative, and how many years younger or older.
AGE_GAPS: dict[Bond, tuple[int, int]] = {"spouse": (-9, 9), "sibling": (-11, 11), "child": (-40, -19)}


def as_kin(book: Rulebook, role: Role, bond: Bond, relative: Person, stream: Stream) -> Role | None:
    """The newcomer's role, narrowed to fit the bond; none if it cannot fit."""
    # A child is named for its father, so a mother's would need a third person's name.
    if not _may_be_kin(book, role, relative) or (bond == "child" and relative.gender == "f"):
        return None
    trade = book.people.trades[role.trade]
    younger, older = AGE_GAPS[bond]
    youngest, oldest = max(trade.ages[0], relative.age + younger), min(trade.ages[1], relative.age + older)
    genders = genders_of(trade)
    if bond == "spouse":
        # The young are left single: some of their wants and secrets need it.
        grown = book.people.thresholds.young + 1
        if trade.has("unwed") or not may_wed(book, relative) or relative.age < grown:
            return None
        youngest = max(youngest, grown)
        genders = [gender for gender in genders if gender != relative.gender]
    if not genders or youngest > oldest:
        return None
    return role._replace(race=relative.race, gender=stream.choice(genders), ages=(youngest, oldest))


def may_wed(book: Rulebook, person: Person) -> bool:
    trade = book.people.trades.get(person.trade)
    # A trade in a referee's own words may be a nun's, and a tie in them may be a marriage.
    return bool(trade and not trade.has("unwed")) and not any(tie.is_own for tie in person.ties)


def is_stranger(book: Rulebook, person: Person) -> bool:
    """Whether the person's role in a plot is that of someone with no past here."""
    plot, _, role = person.secret.removeprefix(FROM_PLOT).partition(".")
    roles = book.plots[plot].roles if person.secret.startswith(FROM_PLOT) and plot in book.plots else {}
    return role in roles and roles[role].stranger


def _may_be_kin(book: Rulebook, role: Role, relative: Person) -> bool:
    """Whether the two can be related. Kin come only in pairs, so no third relationship is implied."""
    return (
        book.people.trades[role.trade].estate == relative.estate
        and not _takes_a_name(book, role.trade, relative.race)
        and not _takes_a_name(book, relative.trade, relative.race)
        and role.race in (None, relative.race)
        and not any(tie.bond in KIN for tie in relative.ties)
        and not is_stranger(book, relative)
        and KINLESS not in book.people.needs.get("secrets", {}).get(relative.secret, "").split()
        and (
            not role.level or (relative.race, role.class_) in open_pairs(book, role.level, None, role.class_)
        )
    )


def _takes_a_name(book: Rulebook, trade: str, race: str) -> bool:
    """A monk's name cannot show whose kin he is."""
    return trade in book.people.trades and book.people.trades[trade].standing in book.names.of(race).taken
