"""The site's generator in Chromium, against `packet --format html` as a whole command.

python -m tests.benchmarks.generator
"""

import compileall
import os
import shutil
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import sync_playwright

import circumrules
from tests.benchmarks.commands import SEEDS, ours, show

VISITS = 3
SAVE = "a[download='packet-{}.json']"
ROLL = "seed => { form = document.querySelector('.order'); form.seed.value = seed; form.requestSubmit() }"


class Host(SimpleHTTPRequestHandler):
    served = 0

    def copyfile(self, source, outputfile):
        Host.served += os.fstat(source.fileno()).st_size
        super().copyfile(source, outputfile)

    def log_message(self, *arguments):
        pass


def measured(work, processor_seconds):
    """By the clock, and in processor time."""
    start = time.perf_counter(), processor_seconds()
    work()
    return time.perf_counter() - start[0], processor_seconds() - start[1]


def command(seed):
    work = partial(ours, "packet", "--seed", seed, "--format", "html")
    return measured(work, lambda: os.times().children_user + os.times().children_system)


def visit(driver, url):
    """In a new browser: from asking for the page to the first packet's pages, and then each later packet."""
    browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
    page, session = browser.new_page(), browser.new_browser_cdp_session()
    page.set_default_timeout(300_000)

    def processor_seconds():
        return sum(each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"])

    def wait_for_save(seed):
        # `wait_for_selector` looks only twice a second, which is a third of what is being timed.
        page.wait_for_function(
            "link => document.querySelector(link)?.checkVisibility()", arg=SAVE.format(seed), polling=10
        )

    def first():
        page.goto(f"{url}/en/roll.html?kind=packet&seed=first")
        wait_for_save("first")

    def later(seed):
        page.evaluate(ROLL, seed)
        wait_for_save(seed)

    figures = [measured(first, processor_seconds)]
    page.wait_for_selector("text=works offline")
    figures += [measured(partial(later, seed), processor_seconds) for seed in SEEDS]
    browser.close()
    return figures


def main():
    ours("build", "--generator", "--format", "html")
    command("warm")
    commands, visits = [], []
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory="output/site")) as server,
        sync_playwright() as driver,
    ):
        Thread(target=server.serve_forever, daemon=True).start()
        for _ in range(VISITS):
            commands += map(command, SEEDS)
            visits.append(visit(driver, f"http://127.0.0.1:{server.server_port}"))
    for at, clock in enumerate(("by the clock", "processor time")):
        against = median(each[at] for each in commands)
        show(f"the first packet / the command, {clock}", median(each[0][at] for each in visits), against, 10)
        later = median(figure[at] for each in visits for figure in each[1:])
        show(f"a later packet / the command, {clock}", later, against, 1)
    show("the first visit / 15 MB", Host.served / VISITS / 1e6, 15, 1, "MB")


if __name__ == "__main__":
    compileall.compile_dir(Path(circumrules.__file__).parent, quiet=1)
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
