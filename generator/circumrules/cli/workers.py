"""Work spread over every core, with a progress bar if it drags on, and no process left behind."""

import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import TypeVar

from circumrules.cli.terminal import set_up_in_worker
from circumrules.errors import OutputError

T = TypeVar("T")

_PATIENCE_SECONDS = 2
_STARTED = time.monotonic()


def start_method() -> str:
    """How workers start. Forking spares them our imports, but is safe only on Linux."""
    return multiprocessing.get_start_method(allow_none=True) or (
        "fork" if sys.platform == "linux" else "spawn"
    )


def in_parallel(
    tasks: Sequence[Callable[[], T]], label: str, meanwhile: Callable[[], object] | None = None
) -> Generator[T, None, None]:
    """Each task's result, in order. This process does `meanwhile` once the workers are busy."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    workers = min(len(tasks), cores, 60)
    waiting = iter(tasks)
    with _pool(workers) as pool, ExitStack() as stack:
        # Finished results wait in memory, so only a few tasks are given out ahead.
        with _ctrl_c_blocked():
            running: deque[Future[T]] = deque(pool.submit(task) for task in islice(waiting, 4 * workers))
        if meanwhile:
            meanwhile()
        show: Callable[[int], None] | None = None
        for done in range(len(tasks)):
            while True:
                if show is None and sys.stderr.isatty() and time.monotonic() - _STARTED > _PATIENCE_SECONDS:
                    show = stack.enter_context(_progress_bar(label, len(tasks)))
                if show:
                    show(done)
                if wait([running[0]], timeout=0.1).done:
                    break
            yield running.popleft().result()
            running.extend(pool.submit(task) for task in islice(waiting, 1))


@contextmanager
def _pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    # A spawned Python would otherwise import from the current folder, which may be someone else's project.
    os.environ["PYTHONSAFEPATH"] = "1"
    before = multiprocessing.active_children()
    # Workers that are killed cannot clear away their own temporary files.
    scratch = tempfile.mkdtemp(prefix="circumrules-")
    pool = ProcessPoolExecutor(
        workers, multiprocessing.get_context(start_method()), initializer=_set_up_worker, initargs=(scratch,)
    )
    try:
        yield pool
    except BaseException as error:
        for worker in multiprocessing.active_children():
            if worker not in before:
                worker.kill()
        if isinstance(error, BrokenProcessPool):
            raise OutputError("A worker process was stopped, perhaps for lack of memory.") from None
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Block Ctrl-C while workers start. They inherit the block, and so print no traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _set_up_worker(scratch: str) -> None:
    """Leave Ctrl-C to the parent process, and exit if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    set_up_in_worker()
    threading.Thread(target=_end_with_the_parent, args=(scratch,), daemon=True).start()


def _end_with_the_parent(scratch: str) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)


@contextmanager
def _progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), TimeElapsedColumn())
    options = {"auto_refresh": False, "transient": True, "redirect_stdout": sys.stdout.isatty()}
    with Progress(*columns, console=Console(stderr=True, soft_wrap=True), **options) as progress:  # type: ignore[arg-type]
        bar = progress.add_task(label, total=total if total > 1 else None)
        yield lambda done: progress.update(bar, completed=done, refresh=True)
