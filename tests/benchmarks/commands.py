"""Whole commands, timed as a referee runs them. Every figure is a ratio within this one run.

python -m tests.benchmarks.commands [GROUP...]
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median

from tests.benchmarks.timing import (
    CIRCUMRULES,
    SEEDS,
    compile_bytecode,
    in_an_empty_folder,
    medians,
    run_circumrules,
    show_ratio,
    timed,
)

CHROMIUM_FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-pdf-header-footer"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]

# Prints the seconds of a forecast, the seconds of both maps, and the bytes of one map.
# It runs in a new process, so that its imports are counted as they are in the command.
TIME_FORECAST_AND_MAPS = """
import sys, time
from circumrules.dice import Stream
from circumrules.loading.content import load_content
from circumrules.packet.forecast.summary import forecast
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import PacketOptions
content = load_content()
packet = roll_packet(content.book, sys.argv[1], PacketOptions())
start = time.perf_counter()
forecast(content.book, packet.party, packet.dungeon, Stream("again"))
middle = time.perf_counter()
from circumrules.dungeon.drawing.level import draw_level
from circumrules.dungeon.plans.families import lay_out
lay_out("temple", 12, Stream(sys.argv[1], "dungeon", "plan"), finale=True)
words, rooms = content.wording("en"), packet.dungeon.rooms
maps = [draw_level(rooms, players=each, width=186, height=232, words=words) for each in (False, True)]
print(middle - start, time.perf_counter() - middle, len(maps[0].encode()))
"""


def seconds_to_print_in_chromium(pages):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if chromium is None:
        raise SystemExit("Chromium is not on PATH.")
    flags = [*CHROMIUM_FLAGS, f"--user-data-dir={Path('profile').resolve()}"]
    return sum(
        timed(chromium, *flags, f"--print-to-pdf={page}.chromium", page.resolve().as_uri()).seconds
        for page in pages
    )


def packet():
    run_circumrules("packet", "--seed", "warm")
    seconds_to_print_in_chromium(Path("output").glob("packet-warm-*.html"))
    whole, html, chromium, town, parts = [], [], [], [], []
    for seed in SEEDS:
        whole.append(run_circumrules("packet", "--seed", seed))
        chromium.append(seconds_to_print_in_chromium(Path("output").glob(f"packet-{seed}-*.html")))
        html.append(run_circumrules("packet", "--seed", seed, "--format", "html").seconds)
        town.append(run_circumrules("town", "--seed", seed).seconds)
        figures = subprocess.run(
            [sys.executable, "-c", TIME_FORECAST_AND_MAPS, seed], capture_output=True, check=True
        )
        parts.append([float(figure) for figure in figures.stdout.split()])
    seconds = median(run.seconds for run in whole)
    our_pdfs, chromium_pdfs = (
        sum(path.stat().st_size for path in Path("output").glob(f"packet-?-*.{end}")) / 1e6
        for end in ("pdf", "chromium")
    )
    forecast, maps, svg = medians(parts)
    show_ratio("packet / Chromium printing its three HTML files", seconds, median(chromium), 0.6)
    show_ratio("packet, largest process / 300 MB", max(run.megabytes for run in whole), 300, 1, "MB")
    show_ratio("five packets' PDFs / Chromium's", our_pdfs, chromium_pdfs, 0.5, "MB")
    show_ratio("packet --format html / Chromium", median(html), median(chromium), 0.5)
    show_ratio("packet --format html / packet", median(html), seconds, 0.5)
    show_ratio("the forecast / packet", forecast, seconds, 0.1)
    show_ratio("laying out and drawing both maps / packet", maps, seconds, 0.1)
    show_ratio("the map's SVG / 200 KB", svg / 1000, 200, 1, "KB")
    show_ratio("town / packet", median(town), seconds, 1)


def batch():
    together = run_circumrules("packet", "--seed", "b", "--batch", 20, "--out", "together").seconds
    singly = sum(
        run_circumrules("packet", "--seed", f"b-{number}", "--out", "singly").seconds
        for number in range(1, 21)
    )
    show_ratio("packet --batch 20 / 20 commands", together, singly, 0.6)
    different = [
        path.name
        for path in Path("singly").iterdir()
        if path.read_bytes() != Path("together", path.name).read_bytes()
    ]
    print(f"Files that differ between the two: {', '.join(different) or 'none'}")


def growth():
    for rows in (500, 5000):
        Path(f"{rows}.csv").write_text(
            "".join(f"{row},A thing with the number {row}\n" for row in range(1, rows + 1))
        )
    cases = [
        ("60 rooms / 6", ("packet", "--seed", 1, "--rooms"), 6, 60, 500),
        ("200 character sheets / 20", ("characters", "--seed", 1, "--count"), 20, 200, 500),
        ("a roster of 1,000 / 100", ("roster", "--seed", 1, "--count"), 100, 1000, 400),
        ("a table of 5,000 rows / 500", ("tables",), "500.csv", "5000.csv", 400),
    ]
    for what, arguments, few, many, megabytes in cases:
        small, large = run_circumrules(*arguments, few), run_circumrules(*arguments, many)
        show_ratio(what, large.seconds, small.seconds, 12)
        show_ratio(f"  its largest process / {megabytes} MB", large.megabytes, megabytes, 1, "MB")


def start():
    commands = [
        (sys.executable, "-c", "import click"),
        (CIRCUMRULES, "--help"),
        (CIRCUMRULES, "roll", "3d6"),
    ]
    rounds = [[timed(*command).seconds * 1000 for command in commands] for _ in range(15)]
    click, help_, roll = medians(rounds)
    show_ratio("--help / importing click", help_, click, 3, "ms")
    show_ratio("roll 3d6 / importing click", roll, click, 3, "ms")


if __name__ == "__main__":
    groups = {group.__name__: group for group in (packet, start, batch, growth)}
    compile_bytecode()
    with in_an_empty_folder():
        for name in sys.argv[1:] or groups:
            groups[name]()
