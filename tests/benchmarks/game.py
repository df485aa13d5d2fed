"""How default packets play and how much they repeat, over seeds 1 to 60.

python -m tests.benchmarks.game
"""

from statistics import fmean

from circumrules.loading.content import load_content
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import PacketOptions
from tests.packet.test_generate import shared_sentences

if __name__ == "__main__":
    content = load_content()
    book = content.book.but(forecast=content.book.forecast.but(expeditions=100))
    for level in (1, 3, 5, 6, 9):
        packets = [roll_packet(book, str(seed), PacketOptions(level=level)) for seed in range(1, 61)]
        wins = fmean(packet.forecast.win_chance for packet in packets)
        grim = sum(packet.forecast.is_grim for packet in packets)
        hours = fmean(packet.forecast.hours for packet in packets)
        print(f"Level {level}: wins {wins:.0%}; {grim} of 60 win less than half the time; {hours:.1f} hours")
    for language in ("en", "ru"):
        print(
            f"Sentences shared, {language}: {shared_sentences(packets, book, content.wording(language)):.1%}"
        )
