"""The program as a real process: signals, pipes, locales and workers."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.saved import files_in

ONE = "characters --count 1 --level 1 --class thief"
LONG_BATCH = f"{ONE} --seed 1 --batch 10000 --format json"
STOPPED = "Stopped. No file was left half-written.\n"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, /proc, /dev/full or a pty")


@pytest.fixture
def start(tmp_path, monkeypatch):
    """`before` is Python to run first. Each process leads a group of its own, as a shell's job does."""
    monkeypatch.chdir(tmp_path)
    started = []

    def begin(command, before="", env=None, **streams):
        listen = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
        code = f"{listen}\n{before}\nfrom circumrules.__main__ import main\nmain()"
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        environment = os.environ | {"PYTHONUNBUFFERED": ""} | (env or {})
        arguments = [sys.executable, "-c", code, *command.split()]
        started.append(
            subprocess.Popen(arguments, env=environment, encoding="utf-8", start_new_session=True, **streams)
        )
        return started[-1]

    yield begin
    for process in started:
        with process:
            process.kill()


def finish(process):
    out, errors = process.communicate(timeout=300)
    return process.returncode, out, errors


def survivors(process):
    """Those left in its group, once they have had a while to end."""
    for _ in range(200):
        alive = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                state, _, group, *_ = stat.read_text().rpartition(")")[2].split()
                alive += [stat.parent.name] if int(group) == process.pid and state != "Z" else []
        if not alive:
            break
        time.sleep(0.05)
    return alive


def on_import(module, statement):
    return (
        "import sys\nclass Trap:\n def find_spec(self, name, *_):\n"
        f"  if name == {module!r}: {statement}\nsys.meta_path.insert(0, Trap())"
    )


def test_pdfs_repeat_whatever_the_hash_seed_and_two_commands_share_a_folder(start):
    command = "packet --seed 1 --rooms 5 --party 1 --format pdf,html,json,md --out"
    runs = [start(f"{command} {out}", env={"PYTHONHASHSEED": seed}) for out, seed in ("a1", "b2")]
    runs += [start(f"{ONE} --seed 1 --batch 40 --format json --out c") for _ in range(2)]
    assert [finish(each)[0] for each in runs] == [0] * 4
    assert len(files_in("a")) == 10
    assert files_in("a") == files_in("b")
    assert set(files_in("c")) == {f"characters-1-{number}.json" for number in range(1, 41)}


@pytest.mark.parametrize("method", ["fork", "spawn"] if sys.platform == "linux" else ["spawn"])
def test_a_batch_gives_the_bytes_of_single_commands(start, run, method):
    before = f"import multiprocessing; multiprocessing.set_start_method({method!r})"
    batch = start(f"{ONE} --seed x --batch 2 --out batch", before)
    for number in (1, 2):
        run(*ONE.split(), "--seed", f"x-{number}", "--out", "single")
    status, out, errors = finish(batch)
    assert (status, len(out.splitlines()), errors) == (0, 6, "")
    assert files_in("batch") == files_in("single")


def test_a_spawned_worker_gives_its_warnings(start):
    Path("герои.csv").write_text("name,class\nДуня Скороходова,вор\nСтарый Фрол,воин\n", "cp1251")
    before = "import multiprocessing; multiprocessing.set_start_method('spawn')"
    command = "packet --seed 1 --rooms 5 --batch 1 --format json --characters герои.csv"
    status, _, errors = finish(start(command, before, env={"PYTHONIOENCODING": "cp1252"}))
    assert status == 0
    assert "герои.csv: read as CP1251" in errors


def test_nothing_depends_on_the_locale(start, run):
    command = f"{ONE} --seed Храм/1 --lang ru --format html,md,json --out"
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    status, out, _ = finish(start(f"{command} игра", env=plain))
    assert (status, out) == (0, run(*command.split(), "other").stdout.replace("other", "игра"))
    assert files_in("игра") == files_in("other")


WITHOUT_HARFBUZZ_SUBSET = """
import cffi, logging, time, warnings
logging.basicConfig()
warnings.filterwarnings("always", module="weasyprint")
def dlopen(ffi, name, *flags, real=cffi.FFI.dlopen):
    return real(ffi, name.replace("subset", "missing"), *flags)
cffi.FFI.dlopen = dlopen
time.time = lambda: {clock}
"""


def test_without_harfbuzz_subset_pdfs_repeat_and_nothing_is_said(start):
    runs = [
        start(f"{ONE} --seed 1 --format pdf --out {out}", WITHOUT_HARFBUZZ_SUBSET.format(clock=clock))
        for out, clock in (("a", 1e9), ("b", 2e9))
    ]
    assert [(status, errors) for status, _, errors in map(finish, runs)] == [(0, "")] * 2
    assert files_in("a") == files_in("b")


@pytest.mark.parametrize("module", ["click", "circumrules.cli.commands.handouts", "pydantic"])
def test_ctrl_c_during_start_up(start, module):
    before = on_import(module, "signal.raise_signal(signal.SIGINT)")
    assert finish(start(f"{ONE} --seed 1", before)) == (130, "", STOPPED)


def test_ctrl_c_that_falls_in_a_finaliser_is_not_lost(start):
    finaliser = "class Lost:\n def __del__(self): signal.raise_signal(signal.SIGINT)\n"
    status, _, errors = finish(start(LONG_BATCH, finaliser + on_import("pydantic", "Lost()")))
    assert (status, errors) == (130, STOPPED)


@linux_only
def test_ctrl_c_twice_in_a_batch_leaves_whole_files_and_no_process(start):
    process = start(LONG_BATCH)
    process.stdout.readline()
    for _ in range(2):
        os.killpg(process.pid, signal.SIGINT)
    status, _, errors = finish(process)
    assert (status, errors, survivors(process)) == (130, STOPPED, [])
    assert all(name.endswith(".json") and data.endswith(b"}\n") for name, data in files_in("output").items())


@linux_only
def test_workers_end_when_the_program_is_killed(start):
    process = start(LONG_BATCH)
    process.stdout.readline()
    process.kill()
    assert survivors(process) == []


@linux_only
def test_a_closed_pipe_ends_the_batch_quietly(start):
    process = start(LONG_BATCH)
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait(), survivors(process)) == ("", 1, [])


@linux_only
@pytest.mark.parametrize("command", ["--help", "roll 3d6 --seed 1"])
def test_standard_output_on_a_full_disk(start, command):
    with Path("/dev/full").open("w") as full:
        status, _, errors = finish(start(command, stdout=full))
    assert (status, errors.count("\n")) == (1, 1)
    assert "No space left" in errors


@linux_only
def test_the_progress_bar_is_only_for_a_terminal(start):
    command = f"{ONE} --seed 1 --batch 3 --format json"
    impatient = "from circumrules.cli import workers; workers._PATIENCE_SECONDS = 0"
    ours, theirs = os.openpty()
    process = start(command, impatient, env={"TERM": "xterm"}, stderr=theirs)
    os.close(theirs)
    shown = b""
    with suppress(OSError):
        while more := os.read(ours, 4096):
            shown += more
    os.close(ours)
    assert b"Printing the batch" in shown
    assert b"\x1b[?25h" in shown, "the cursor is left hidden"
    assert finish(start(command, impatient)) == (0, finish(process)[1], "")


@pytest.mark.parametrize("command", ["--help", "roll 3d6"])
def test_quick_commands_import_nothing_heavy(start, command):
    before = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    loaded = set(finish(start(command, before))[1].split())
    assert "click" in loaded
    assert not loaded & {"pydantic", "yaml", "jinja2", "weasyprint", "shapely", "icepool", "rich", "babel"}
