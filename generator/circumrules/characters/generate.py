"""Rolling a set of characters, and rolling one of them again."""

from circumrules.characters.model import MOST_CHARACTERS, Characters, CharactersOptions
from circumrules.characters.party import HeroOptions, replacement_level, roll_party, roll_replacement
from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.rules.rulebook import Rulebook


def roll_characters(book: Rulebook, seed: str, options: CharactersOptions) -> Characters:
    if not 1 <= options.count <= MOST_CHARACTERS:
        raise RequestError(f"There cannot be {options.count} sheets; ask for 1 to {MOST_CHARACTERS:,}.")
    if options.blank:
        return Characters(seed=seed, options=options, party=())
    party = roll_party(book, Stream(seed, "party"), options.count, _heroes(options), options.brought)
    return Characters(seed=seed, options=options.but(brought=None), party=party)


def reroll_character(result: Characters, number: int, book: Rulebook, stream: Stream) -> Characters:
    party, heroes = list(result.party), _heroes(result.options)
    if result.options.own_party:
        heroes = heroes._replace(level=replacement_level(book, party[number - 1]))
    party[number - 1] = roll_replacement(book, stream, result.party, number, heroes)
    return result.but(party=tuple(party))


def _heroes(options: CharactersOptions) -> HeroOptions:
    return HeroOptions(options.level, options.origins, options.race, options.class_)
