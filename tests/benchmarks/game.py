"""How well packets fit their parties, and how much they repeat.

python -m tests.benchmarks.game
python -m tests.benchmarks.game --levels 1 6 12 --parties 5 --difficulties fair --packets 3
python -m tests.benchmarks.game --sentences
"""

from argparse import ArgumentParser
from itertools import product
from statistics import fmean
from time import process_time
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.loading.content import load_content
from circumrules.packet.forecast.summary import forecast
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import PacketOptions
from tests.packet.helpers import shared_sentences, with_expeditions


class Trial(NamedTuple):
    difficulty: str
    level: int
    party: int
    wins: float
    in_band: bool
    finale_is_costliest: bool
    hours: float


def play_packet(book, difficulty, level, party, seed, expeditions):
    """Roll a packet, and play it on dice that neither its fitting nor its printed forecast has seen."""
    options = PacketOptions(level=level, party=party, difficulty=difficulty)
    packet = roll_packet(with_expeditions(book, 1), f"{difficulty}-{level}-{party}-{seed}", options)
    fresh = Stream(packet.seed, "benchmark")
    played = forecast(with_expeditions(book, expeditions), packet.party, packet.dungeon, fresh)
    in_band = book.fitting.difficulties[difficulty].holds(played.win_chance)
    finale_is_costliest = bool(played.deadliest) and played.deadliest[0].room == packet.dungeon.finale
    return Trial(difficulty, level, party, played.win_chance, in_band, finale_is_costliest, played.hours)


def count_in_band(trials, **where):
    chosen = [each for each in trials if all(getattr(each, name) == value for name, value in where.items())]
    return f"{sum(each.in_band for each in chosen)}/{len(chosen)}"


def print_bands(trials, levels, parties):
    print(f"{'level':>5}", *(f"{f'of {party}':>7}" for party in parties), f"{'all':>7}")
    for level in levels:
        cells = [count_in_band(trials, level=level, party=party) for party in parties] + [
            count_in_band(trials, level=level)
        ]
        print(f"{level:>5}", *(f"{cell:>7}" for cell in cells))
    print(
        f"{'all':>5}",
        *(f"{count_in_band(trials, party=party):>7}" for party in parties),
        f"{count_in_band(trials):>7}",
    )
    wins = [each.wins for each in trials]
    print(
        f"In band {fmean(each.in_band for each in trials):.0%}; "
        f"wins {min(wins):.0%} to {max(wins):.0%}, mean {fmean(wins):.0%}; "
        f"finale costliest {fmean(each.finale_is_costliest for each in trials):.0%}; "
        f"{fmean(each.hours for each in trials):.1f} hours",
        flush=True,
    )


def print_cost(book, packets=20):
    seconds = dict.fromkeys(("as-rolled", "fair"), 0)
    for seed, difficulty in product(range(1, packets + 1), seconds):
        start = process_time()
        roll_packet(book, str(seed), PacketOptions(difficulty=difficulty))
        seconds[difficulty] += (process_time() - start) / packets
    print("Rolling a default packet:", "; ".join(f"{name} {each:.2f} s" for name, each in seconds.items()))


def print_sentences(content):
    book = with_expeditions(content.book, 1)
    packets = [roll_packet(book, str(seed), PacketOptions()) for seed in range(1, 61)]
    for language in ("en", "ru"):
        shared = shared_sentences(packets, book, content.wording(language))
        print(f"Sentences shared, {language}: {shared:.1%}")


if __name__ == "__main__":
    parser = ArgumentParser(description="The share of packets in their band, by level and size of party.")
    parser.add_argument("--levels", type=int, nargs="+", default=range(1, 13))
    parser.add_argument("--parties", type=int, nargs="+", default=range(3, 8))
    parser.add_argument("--difficulties", nargs="+", default=("easy", "fair", "deadly"))
    parser.add_argument("--packets", type=int, default=10, help="for each difficulty, level and party")
    parser.add_argument("--expeditions", type=int, default=2000)
    parser.add_argument("--cost", action="store_true", help="time the fitting instead")
    parser.add_argument("--sentences", action="store_true", help="count repeated sentences instead")
    asked, content = parser.parse_args(), load_content()
    if asked.cost:
        print_cost(content.book)
    elif asked.sentences:
        print_sentences(content)
    else:
        for difficulty in asked.difficulties:
            print(f"\n{difficulty}: packets in band")
            cases = product(asked.levels, asked.parties, range(1, asked.packets + 1))
            trials = [play_packet(content.book, difficulty, *case, asked.expeditions) for case in cases]
            print_bands(trials, asked.levels, asked.parties)
