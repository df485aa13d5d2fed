"""Casting someone as the spouse, sibling or child of someone already on the roster."""

from circumrules.dice import Stream
from circumrules.rules.character_creation import open_pairs
from circumrules.rules.rulebook import Rulebook
from circumrules.world.roster.body import Part, genders_of
from circumrules.world.roster.person import KINLESS, Bond, Person

# How much younger or older than the relative each may be, in years.
_AGE_GAPS: dict[Bond, tuple[int, int]] = {"spouse": (-9, 9), "sibling": (-11, 11), "child": (-40, -19)}


def as_kin(book: Rulebook, part: Part, relative: Person, stream: Stream) -> tuple[Bond, Part] | None:
    """What the newcomer is to the relative, and the part narrowed to fit; none if they cannot be kin."""
    trade = book.people.trades[part.trade]
    if trade.estate != relative.estate or part.race not in (None, relative.race):
        return None
    if KINLESS in book.people.needs.get("secrets", {}).get(relative.secret, "").split():
        return None
    if part.level and not any(
        race == relative.race for race, _ in open_pairs(book, part.level, None, part.class_)
    ):
        return None
    for bond in stream.shuffled(_AGE_GAPS):
        younger, older = _AGE_GAPS[bond]
        youngest, oldest = (
            max(trade.ages[0], relative.age + younger),
            min(trade.ages[1], relative.age + older),
        )
        genders = genders_of(trade)
        if bond == "spouse":
            # The young are left single: some of their wants and secrets need it.
            youngest = max(youngest, book.people.thresholds.young + 1)
            free = not trade.has("unwed") and may_wed(book, relative)
            grown = relative.age > book.people.thresholds.young
            genders = [gender for gender in genders if gender != relative.gender and free and grown]
        # A child is named for its father, so a mother's would need a third person's name.
        if genders and youngest <= oldest and (bond != "child" or relative.gender == "m"):
            return bond, part._replace(
                race=relative.race, gender=stream.choice(genders), ages=(youngest, oldest)
            )
    return None


def may_wed(book: Rulebook, person: Person) -> bool:
    trade = book.people.trades.get(person.trade)
    return not (trade and trade.has("unwed"))
