"""The page's address, read by the command's own options, so that nothing is checked in a second way."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import click

from circumrules.cli.commands import saves
from circumrules.cli.options import Job
from circumrules.cli.page_options import COMMANDS, is_file, page_options
from circumrules.errors import RequestError, suggestion
from circumrules.kinds import Kind
from circumrules.loading.project.settings import Paper
from circumrules.result import Options
from circumrules.site.generator.form import Defaults


class Order(NamedTuple):
    """What a command would roll."""

    job: Job
    kind: Kind[Any]
    options: Options


def read_order(kind: str, given: Mapping[str, str], files: Mapping[str, str], defaults: Defaults) -> Order:
    """`files` has the path of each file that the referee opened, by its option."""
    if kind not in COMMANDS:
        raise RequestError(f'There is no kind "{kind}"; the choices are {", ".join(COMMANDS)}.')
    options = page_options(COMMANDS[kind])
    usual, typed = dict(defaults[kind]), [f"--{name}={path}" for name, path in files.items()]
    for name, value in given.items():
        if name not in options:
            raise RequestError(f'"{name}" is not an option for {kind}.{suggestion(name, options)}')
        if is_file(options[name]):
            raise RequestError(f'An address cannot name a file for "{name}". Choose it in the form.')
        if options[name].is_flag:
            # As a default, a flag can also be turned off.
            usual[name] = value or "true"
        elif value:
            typed.append(f"--{name}={value}")
        else:
            usual.pop(name, None)
    orders: list[Order] = []
    by_parameter = {options[name].name: value for name, value in usual.items()}
    with COMMANDS[kind].make_context(kind, typed, default_map=by_parameter) as ctx:
        ctx.obj = lambda *parts: orders.append(Order(*parts))
        COMMANDS[kind].invoke(ctx)
    return orders[0]


def read_paper(paper: str) -> Paper:
    ctx: click.Context = saves.render.make_context("render", ["save", f"--paper={paper}"])
    chosen: Paper = ctx.params["paper"]
    return chosen
