"""One forked process that does a few short tasks while this one goes on. A pool is too slow to start."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, BinaryIO, NoReturn, Self, TypeVar, cast

T = TypeVar("T")

# With room for its results, the helper need not wait until they are read.
_PIPE_BYTES = 1 << 20


def has_a_spare_core() -> bool:
    """Only Linux counts: forking is unsafe elsewhere."""
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1


class Helper:
    """`add` the tasks, then enter. Whatever the helper has not done, for any reason, is done here.

    So a task's error is raised here, and nothing is lost where there is one core or forking is unsafe.
    """

    def __init__(self) -> None:
        self._tasks: list[Callable[[], Any]] = []
        self._results: list[Any] = []
        self._pipe: BinaryIO | None = None
        self._process = self._lifeline = 0

    def add(self, task: Callable[[], T]) -> Callable[[], T]:
        """Gives a function that waits for the task's result."""
        place = len(self._tasks)
        self._tasks.append(task)

        def result() -> T:
            while len(self._results) <= place:
                self._results.append(self._next_result())
            return cast(T, self._results[place])

        return result

    def __enter__(self) -> Self:
        if sys.platform == "linux" and has_a_spare_core():
            import fcntl

            (from_helper, to_parent), (watched, self._lifeline) = os.pipe(), os.pipe()
            with suppress(OSError):
                fcntl.fcntl(to_parent, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            self._pipe = os.fdopen(from_helper, "rb")
            # The helper inherits the block, and so leaves Ctrl-C to this process.
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            with suppress(OSError):
                self._process = os.fork()
                if not self._process:
                    self._work(to_parent, watched)
            os.close(to_parent)
            os.close(watched)
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
        return self

    def __exit__(self, *_: object) -> None:
        if self._pipe:
            os.close(self._lifeline)
            self._pipe.close()
        if self._process:
            os.waitpid(self._process, 0)

    def _next_result(self) -> Any:
        if self._pipe:
            with suppress(EOFError, pickle.UnpicklingError):
                return pickle.load(self._pipe)
        return self._tasks[len(self._results)]()

    def _work(self, to_parent: int, watched: int) -> NoReturn:
        try:
            os.close(self._lifeline)
            threading.Thread(target=_exit_when_closed, args=(watched,), daemon=True).start()
            with os.fdopen(to_parent, "wb") as pipe:
                for task in self._tasks:
                    pickle.dump(task(), pipe)
                    pipe.flush()
        finally:
            os._exit(0)


def first_here(tasks: Sequence[Callable[[], T]]) -> list[T]:
    """Each task's result. A helper does the others while this process does the first."""
    helper = Helper()
    results = [*tasks[:1], *map(helper.add, tasks[1:])]
    with helper:
        return [result() for result in results]


def _exit_when_closed(lifeline: int) -> None:
    """It closes when the parent has finished with the helper, or has been killed."""
    os.read(lifeline, 1)
    os._exit(0)
