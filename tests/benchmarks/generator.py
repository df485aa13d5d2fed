"""The site's generator in Chromium, against `packet --format html` as a whole command.

python -m tests.benchmarks.generator
"""

import os
import shutil
from functools import partial

from playwright.sync_api import sync_playwright

from tests.benchmarks.timing import (
    SEEDS,
    compile_bytecode,
    cost_of,
    in_an_empty_folder,
    median_cost,
    run_circumrules,
    show_ratio,
)
from tests.browser.helpers import QuietHandler, serving

VISITS = 3
SAVE = "a[download='packet-{}.json']"
ROLL = "seed => { form = document.querySelector('.order'); form.seed.value = seed; form.requestSubmit() }"


class CountingHost(QuietHandler):
    bytes_served = 0

    def copyfile(self, source, outputfile):
        CountingHost.bytes_served += os.fstat(source.fileno()).st_size
        super().copyfile(source, outputfile)


def command_cost(seed):
    return cost_of(partial(run_circumrules, "packet", "--seed", seed, "--format", "html"))


def visit(driver, url):
    """In a new browser: the cost of the first packet, with loading the page, and of each later one."""
    browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
    page, session = browser.new_page(), browser.new_browser_cdp_session()
    page.set_default_timeout(300_000)

    def browser_cpu():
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

    first_cost = cost_of(first, browser_cpu)
    page.wait_for_selector("text=works offline")
    later_costs = [cost_of(partial(later, seed), browser_cpu) for seed in SEEDS]
    browser.close()
    return first_cost, later_costs


def main():
    run_circumrules("build", "--generator", "--format", "html")
    command_cost("warm")
    commands, firsts, laters = [], [], []
    with serving("output/site", CountingHost) as origin, sync_playwright() as driver:
        for _ in range(VISITS):
            commands += map(command_cost, SEEDS)
            first_cost, later_costs = visit(driver, origin)
            firsts.append(first_cost)
            laters += later_costs
    command = median_cost(commands)
    for what, costs, target in (("the first packet", firsts, 10), ("a later packet", laters, 1)):
        packet = median_cost(costs)
        show_ratio(f"{what} / the command, by the clock", packet.wall, command.wall, target)
        show_ratio(f"{what} / the command, processor time", packet.cpu, command.cpu, target)
    show_ratio("the first visit / 15 MB", CountingHost.bytes_served / VISITS / 1e6, 15, 1, "MB")


if __name__ == "__main__":
    compile_bytecode()
    with in_an_empty_folder():
        main()
