"""Paths go to standard output, and warnings to standard error."""

import io
import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from circumrules.loading.text import LOG


def speak_utf_8() -> None:
    """Russian must print whatever the locale says."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")


def report(paths: list[Path], *, show: bool = False) -> None:
    for path in paths:
        click.echo(path, file=sys.stdout)
    if show and paths and click.launch(str(paths[0].resolve())):
        warn([f"found no program to open {paths[0]} with."])


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {warning}", file=sys.stderr)


class _OnceEach(logging.Handler):
    """A command may read one file several times."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        warn({record.getMessage()} - self._said)
        self._said.add(record.getMessage())


def set_up_in_worker() -> None:
    """A forked worker has all this already. One that is spawned, as on Windows and macOS, has not."""
    if not any(isinstance(handler, _OnceEach) for handler in LOG.handlers):
        speak_utf_8()
        LOG.addHandler(_OnceEach())


@contextmanager
def logged_warnings_shown() -> Iterator[None]:
    LOG.addHandler(handler := _OnceEach())
    try:
        yield
    finally:
        LOG.removeHandler(handler)
