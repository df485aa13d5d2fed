"""Rolling one of a town's people again, in a town's save or in a packet's."""

from typing import Any

from circumrules.dice import Stream
from circumrules.result import Result
from circumrules.roster.model import Adventurer, Person
from circumrules.rules.rulebook import Rulebook
from circumrules.town.generate import TownPeople
from circumrules.town.model import Town

# Each part that can be rolled again: its list in a town, and the field there that holds the person.
GROUPS = {
    "people": ("places", "keeper"),
    "official": ("officials", "person"),
    "hireling": ("hirelings", "person"),
}


def people_of(group: str, result: Any) -> list[Person]:
    posts, field = GROUPS[group]
    return [getattr(post, field) for post in getattr(result.town, posts)] if result.town else []


def reroll_resident(group: str, result: Any, number: int, book: Rulebook, stream: Stream) -> Result:
    """A stranger takes over the post, with its part in the town's trouble and the referee's note."""
    town: Town = result.town
    posts, field = GROUPS[group]
    old = people_of(group, result)[number - 1]
    everyone = [person for each in GROUPS for person in people_of(each, result)]
    fixed: dict[str, Any] = {
        "trade": old.trade if old.trade in book.people.trades else book.people.adventurer
    }
    if group == "people":
        place = book.town.places[town.places[number - 1].kind]
        fixed = {"trade": place.trade, "race": place.race, "gender": place.gender}
    elif isinstance(old, Adventurer):
        fixed["level"] = old.level
    new = TownPeople(book, result.seed, everyone).roll(stream=stream, **fixed).but(note=old.note)
    changed = list(getattr(town, posts))
    changed[number - 1] = changed[number - 1].but(**{field: new})
    rerolled: Result = result.but(town=town.but(**{posts: tuple(changed)}))
    return rerolled
