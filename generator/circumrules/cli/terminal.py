"""Paths go to standard output, and warnings to standard error."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click


def report(paths: list[Path], *, show: bool = False) -> None:
    for path in paths:
        click.echo(path, file=sys.stdout)
    if show and paths and click.launch(str(paths[0].resolve())):
        warn([f"found no program to open {paths[0]} with."])


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {warning}", file=sys.stderr)
