"""Many seeds of every kind, to HTML and through the print checks. Too slow for CI; run it before a release.

python -m tests.sweep [HTML_SEEDS [PDF_SEEDS [KIND...]]]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from circumrules.api.printing import print_result, stamp
from circumrules.dice import Stream
from circumrules.loading.content import load_content
from circumrules.rendering.edition import Edition
from circumrules.world.characters import CharactersOptions, roll_characters
from circumrules.world.packet import PacketOptions, roll_packet
from circumrules.world.roster import RosterOptions, roll_roster
from circumrules.world.solo import SoloOptions, roll_solo
from circumrules.world.town import TownOptions, roll_town_result
from tests.printing import EDITIONS, checked_pdfs


def packet(book, seed, dice):
    options = PacketOptions(
        pace=dice.weighted({"one-shot": 11, "as-written": 1}),
        key=dice.weighted({"rooms": 6, "entry": 1, "live": 1}),
        rooms=dice.weighted({12: 2, dice.between(5, 30): 1}),
        level=dice.weighted({6: 2, dice.between(1, 20): 1}),
        origins=dice.chance(0.3),
        town=dice.chance(0.04),
    )
    return roll_packet(book.but(forecast=book.forecast.but(expeditions=20)), seed, options)


def characters(book, seed, dice):
    options = CharactersOptions(
        count=5, level=dice.between(1, dice.choice((8, 20))), origins=dice.chance(0.5)
    )
    return roll_characters(book, seed, options)


def roster(book, seed, dice):
    return roll_roster(
        book, seed, RosterOptions(type=dice.choice(list(book.people.types)), count=dice.between(4, 30))
    )


def town(book, seed, dice):
    return roll_town_result(book, seed, TownOptions(size=dice.choice(("small", "middling", "large"))))


def solo(book, seed, dice):
    return roll_solo(book, seed, SoloOptions(level=dice.between(1, 12)))


KINDS = {kind.__name__: kind for kind in (packet, characters, roster, town, solo)}


def failure(kind, number, as_pdf):
    language, paper = EDITIONS[number % len(EDITIONS)]
    dice = Stream(str(number), "sweep")
    content = load_content().with_wounds(dice.weighted({"revised": 3, "original": 1}))
    try:
        result = stamp(KINDS[kind](content.book, str(number), dice), content)
        if as_pdf:
            checked_pdfs(result, content, language, paper)
        else:
            print_result(result, Edition(content, language, paper), ["html", "json"])
    except Exception as error:
        return f"{kind}, seed {number}, {language}, {paper}: {error!r}"
    return None


def main(html_seeds="1000", pdf_seeds="50", *kinds):
    failed = 0
    with ProcessPoolExecutor() as pool:
        for kind in kinds or KINDS:
            for as_pdf, seeds in ((False, int(html_seeds)), (True, int(pdf_seeds))):
                found = [
                    line for line in pool.map(failure, repeat(kind), range(seeds), repeat(as_pdf)) if line
                ]
                print(
                    f"{kind} to {'PDF' if as_pdf else 'HTML'}: {len(found)} of {seeds} failed",
                    *found,
                    sep="\n  ",
                    flush=True,
                )
                failed += len(found)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
