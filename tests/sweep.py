"""Many seeds of every kind, to HTML and through the print checks. Too slow for CI; run it before a release.

python -m tests.sweep [HTML_SEEDS [PDF_SEEDS [BROWSER_SEEDS [KIND...]]]]

The browser's PDFs are those that a computer without Pango prints.
"""

import logging
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from circumrules.characters.generate import roll_characters
from circumrules.characters.model import CharactersOptions
from circumrules.dice import Stream
from circumrules.loading.content import load_content
from circumrules.loading.text import LOG
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import PacketOptions
from circumrules.pipeline import Request, attach_content, render
from circumrules.roster.generate import roll_roster
from circumrules.roster.model import RosterOptions
from circumrules.solo.generate import roll_solo
from circumrules.solo.model import SoloOptions
from circumrules.town.generate import roll_town_result
from circumrules.town.model import TownOptions
from tests.packet.helpers import with_expeditions
from tests.pdf_checks import EDITIONS, checked_pdfs


# Each of these rolls one kind, with options that `dice` chooses.
def packet(book, seed, dice):
    options = PacketOptions(
        pace=dice.weighted({"one-shot": 11, "as-written": 1}),
        key=dice.weighted({"rooms": 6, "entry": 1, "live": 1}),
        rooms=dice.weighted({12: 2, dice.between(5, 30): 1}),
        level=dice.weighted({6: 2, dice.between(1, 20): 1}),
        origins=dice.chance(0.3),
        town=dice.chance(0.04),
    )
    options = options.but(party=dice.weighted({5: 2, dice.between(1, 8): 1}))
    if (options.pace, options.key) == ("one-shot", "rooms"):
        options = options.but(difficulty=dice.choice(("easy", "fair", "deadly", "as-rolled")))
    return roll_packet(with_expeditions(book, 20), seed, options)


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


def failure(kind, number, way):
    """A line that says what went wrong with this seed, or None."""
    language, paper = EDITIONS[number % len(EDITIONS)]
    dice = Stream(str(number), "sweep")
    content = load_content().with_wounds(dice.weighted({"revised": 3, "original": 1}))
    try:
        result = attach_content(KINDS[kind](content.book, str(number), dice), content)
        if way == "HTML":
            render(result, content, Request(["html", "json"], language, paper))
        else:
            checked_pdfs(result, content, language, paper, in_browser=way == "a browser's PDF")
    except Exception as error:
        return f"{kind}, seed {number}, {language}, {paper}: {error!r}"
    return None


def main(html_seeds="1000", pdf_seeds="50", browser_seeds="18", *kinds):
    ways, failed = {"HTML": int(html_seeds), "PDF": int(pdf_seeds), "a browser's PDF": int(browser_seeds)}, 0
    # It would say of each seed that a browser printed it.
    LOG.setLevel(logging.ERROR)
    with ProcessPoolExecutor() as pool:
        for kind in kinds or KINDS:
            for way, seeds in ways.items():
                outcomes = pool.map(failure, repeat(kind), range(seeds), repeat(way))
                failures = list(filter(None, outcomes))
                heading = f"{kind} to {way}: {len(failures)} of {seeds} failed"
                print(heading, *failures, sep="\n  ", flush=True)
                failed += len(failures)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
