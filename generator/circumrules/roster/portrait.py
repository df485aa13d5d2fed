"""What a portrait is told of someone on a roster."""

from circumrules.characters.portrait import in_any_language
from circumrules.portraits.sitter import Sitter
from circumrules.roster.model import Person


def person_as_sitter(person: Person) -> Sitter:
    """Never the class, rank, secret or plot: the players see the same face as the referee."""
    return Sitter(
        name=in_any_language(person.name) or str(sorted(person.abilities.items())),
        race=person.race,
        female=person.gender == "f",
        age=person.age,
        estate=person.estate,
        calling=person.trade,
        build=person.build,
        look=person.look or "",
    )
