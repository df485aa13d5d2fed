"""Paths go to standard output, and warnings to standard error."""

import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from circumrules.loading.text import LOG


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


@contextmanager
def logged_warnings_shown() -> Iterator[None]:
    LOG.addHandler(handler := _OnceEach())
    try:
        yield
    finally:
        LOG.removeHandler(handler)
