"""What the benchmarks share: running a command, timing it, and printing a ratio beside its target."""

import compileall
import os
import subprocess
import sys
import time
from contextlib import chdir, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import circumrules

CIRCUMRULES = Path(sys.executable).with_name("circumrules")
SEEDS = ("1", "2", "3", "4", "5")


class Run(NamedTuple):
    """`megabytes` is the peak of the command's largest process."""

    seconds: float
    megabytes: float


class Cost(NamedTuple):
    """In seconds: by the clock, and of all the cores together."""

    wall: float
    cpu: float

    def __str__(self):
        return f"{self.wall:.2f} s ({self.cpu:.2f} s of CPU)"

    def against(self, other):
        return f"ratio {self.wall / other.wall:.2f} ({self.cpu / other.cpu:.2f} of CPU)"


def timed(*command):
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"Failed: {' '.join(map(str, command))}")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024)


def run_circumrules(*arguments):
    return timed(CIRCUMRULES, *arguments)


def _cpu_of_finished_commands():
    return os.times().children_user + os.times().children_system


def cost_of(work, cpu_so_far=_cpu_of_finished_commands):
    wall, cpu = time.perf_counter(), cpu_so_far()
    work()
    return Cost(time.perf_counter() - wall, cpu_so_far() - cpu)


def medians(rows):
    """The median of each column."""
    return [median(column) for column in zip(*rows, strict=True)]


def median_cost(costs):
    return Cost(*medians(costs))


def show_ratio(what, figure, against, target, unit="s"):
    ratio = figure / against
    verdict = "met" if ratio <= target else "MISSED"
    print(
        f"{what:58} {figure:8.2f} / {against:7.2f} {unit:2} = {ratio:5.2f}  (at most {target}: {verdict})",
        flush=True,
    )


def compile_bytecode():
    """As pip does on installing; a checkout may have none."""
    compileall.compile_dir(Path(circumrules.__file__).parent, quiet=1)


@contextmanager
def in_an_empty_folder():
    with TemporaryDirectory() as folder, chdir(folder):
        yield
