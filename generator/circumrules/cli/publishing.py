"""What every printing command does once it has read its options."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import click

from circumrules.api.printing import Printed, print_result, stamp
from circumrules.cli.options import Job
from circumrules.errors import RequestError
from circumrules.files import path_in, write_files
from circumrules.loading.content import Content, load_content
from circumrules.loading.project import Paper, open_project
from circumrules.rendering.documents import warnings_about
from circumrules.rendering.edition import Edition
from circumrules.rules.rulebook import Rulebook
from circumrules.saves.keeping import refuse_to_replace
from circumrules.saves.reading import content_of
from circumrules.saves.writing import stem
from circumrules.world.result import Result

Roller = Callable[[Rulebook, str], Result]


def content_for(job: Job) -> Content:
    content = load_content(job.project)
    return content.with_wounds(job.wounds) if job.wounds else content


def edition_for(job: Job, content: Content) -> Edition:
    paper = "a5" if job.booklet else job.paper or content.settings.paper
    return Edition(content, job.language or content.settings.language, paper, job.duplex)


def choose_seed(seed: str | None) -> str:
    if seed is None:
        seed = str(10_000 + secrets.randbelow(90_000))
        click.echo(f"Seed: {seed}", err=True)
    return seed


def roll_and_publish(job: Job, roll: Roller) -> None:
    """`roll` takes a Rulebook and a seed. A batch sends it to other processes, so it must pickle."""
    content, seed = content_for(job), choose_seed(job.seed)
    for each in [f"{seed}-{number}" for number in range(1, job.batch + 1)] if job.batch else [seed]:
        publish(job, stamp(roll(content.book, each), content), content)


def publish(job: Job, result: Result, content: Content) -> None:
    """Write a result's files, and say where they are."""
    if "json" in job.formats and not job.force and not job.to_stdout:
        refuse_to_replace(path_in(job.out, f"{stem(result)}.json"))
    edition = edition_for(job, content)
    printed = print_result(result, edition, job.formats, booklet_on=_sheet(job, content))
    warn(warnings_about(result, replace(edition, language="en")))
    deliver(job, printed)


def publish_saved(job: Job, result: Result) -> None:
    """Print what a save holds. A project gives only its settings and templates, and no save is written."""
    project = open_project(job.project) if job.project else None
    formats = tuple(each for each in job.formats if each != "json" or job.to_stdout)
    if not formats:
        raise RequestError("This command writes no save; choose --format from pdf, html, md and csv.")
    publish(replace(job, formats=formats), result, replace(content_of(result), project=project))


def deliver(job: Job, printed: Printed) -> None:
    if job.to_stdout:
        # A result with several documents sends its first: the referee's.
        click.echo(printed.files[0].data, nl=False)
        return
    paths = write_files(job.out, printed.files)
    report(paths, show=job.show)
    if printed.failure:
        raise printed.failure


def report(paths: list[Path], *, show: bool = False) -> None:
    for path in paths:
        click.echo(path)
    if show and paths:
        click.launch(str(paths[0].resolve()))


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)


def _sheet(job: Job, content: Content) -> Paper | None:
    if not job.booklet:
        return None
    return "letter" if (job.paper or content.settings.paper) == "letter" else "a4"
