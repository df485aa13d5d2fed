"""Character sheets on their own."""

from circumrules.characters.model import MOST_CHARACTERS, Characters, CharactersOptions
from circumrules.characters.party import roll_party, roll_replacement
from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.rules.rulebook import Rulebook


def roll_characters(book: Rulebook, seed: str, options: CharactersOptions) -> Characters:
    if not 1 <= options.count <= MOST_CHARACTERS:
        raise RequestError(f"There cannot be {options.count} sheets; ask for 1 to {MOST_CHARACTERS:,}.")
    if options.blank:
        return Characters(seed=seed, options=options, party=())
    party = roll_party(
        book,
        Stream(seed, "party"),
        options.count,
        level=options.level,
        race=options.race,
        class_=options.class_,
        origins=options.origins,
    )
    return Characters(seed=seed, options=options, party=party)


def reroll_character(result: Characters, number: int, book: Rulebook, stream: Stream) -> Characters:
    options, party = result.options, list(result.party)
    party[number - 1] = roll_replacement(
        book,
        stream,
        result.party,
        number,
        level=options.level,
        race=options.race,
        class_=options.class_,
        origins=options.origins,
    )
    return result.but(party=tuple(party))
