"""What every printing command does once it has read its options."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import click

from circumrules.api.printing import Draft, Printed, draft, in_language, stamp
from circumrules.cli.options import Job
from circumrules.cli.terminal import report, warn
from circumrules.dice.seeds import fresh_seed
from circumrules.files import path_in, placed_in, write_whole
from circumrules.loading.content import Content, load_content
from circumrules.loading.project.settings import Paper, open_project
from circumrules.rendering import pdf
from circumrules.rendering.documents import warnings_about
from circumrules.rendering.edition import Edition
from circumrules.rules.rulebook import Rulebook
from circumrules.saves.keeping import refuse_to_replace
from circumrules.saves.reading import content_of
from circumrules.saves.writing import stem_for
from circumrules.world.result import Result

Roller = Callable[[Rulebook, str], Result]


class _Prepared(NamedTuple):
    kind: str
    seed: str
    draft: Draft
    warnings: list[str]


def content_for(job: Job) -> Content:
    content = load_content(job.project)
    return content.with_wounds(job.wounds) if job.wounds else content


def edition_for(job: Job, content: Content) -> Edition:
    paper = "a5" if job.booklet else job.paper or content.settings.paper
    return Edition(content, job.language or content.settings.language, paper, job.duplex)


def roll_and_publish(job: Job, roll: Roller) -> None:
    """`roll` takes a Rulebook and a seed. It is sent to other processes, so it must pickle."""
    seed = job.seed or fresh_seed()
    if job.batch:
        _show_seed(job, seed)
        _publish_batch(job, roll, [f"{seed}-{number}" for number in range(1, job.batch + 1)])
        return
    if "pdf" in job.formats or sys.stderr.isatty():
        from circumrules.cli.workers import in_parallel

        # Importing WeasyPrint takes about as long as rolling and filling the templates: do both at once.
        meanwhile = partial(_warm_up, job.language or "en") if "pdf" in job.formats else None
        (prepared,) = in_parallel([partial(_roll, job, roll, seed)], "Rolling", meanwhile)
    else:
        prepared = _roll(job, roll, seed)
    _show_seed(job, seed)
    _finish(job, prepared)


def _show_seed(job: Job, seed: str) -> None:
    if job.seed is None:
        click.echo(f"Seed: {seed}", err=True)


def publish(job: Job, result: Result, content: Content) -> None:
    """Write a result's files, and say where they are."""
    _finish(job, _prepare(job, result, content))


def print_saved(job: Job, result: Result) -> Printed:
    """What a save holds, and never the save itself. A project gives only its settings and templates."""
    project = open_project(job.project) if job.project else None
    formats = tuple(each for each in job.formats if each != "json" or job.to_stdout)
    content = replace(content_of(result), project=project)
    if job.language and "json" not in formats:
        result = in_language(result, content, job.language)
    prepared = _prepare(replace(job, formats=formats), result, content)
    warn(prepared.warnings)
    return prepared.draft.finish(on_every_core)


def on_every_core(tasks: Sequence[Callable[[], bytes]]) -> Iterable[bytes]:
    from circumrules.cli.workers import in_parallel

    _warm_up()
    return in_parallel(tasks, "Laying out pages")


def deliver(job: Job, printed: Printed, last: Mapping[Path, bytes] | None = None) -> None:
    """`last` is written only once the documents are: a PDF that is locked leaves the save as it was."""
    if job.to_stdout:
        # A result with several documents sends its first: the referee's.
        click.echo(printed.files[0].data, nl=False)
        write_whole(last or {})
        return
    report(write_whole({**placed_in(job.out, printed.files), **(last or {})}), show=job.show)
    if printed.failure:
        raise printed.failure


def _publish_batch(job: Job, roll: Roller, seeds: list[str]) -> None:
    from circumrules.cli.workers import in_parallel

    # A kind is its command's name, so every save is known before any is rolled.
    kind = click.get_current_context().command.name or ""
    for seed in seeds:
        _keep_edited_save(job, kind, seed)
    if "pdf" in job.formats:
        _warm_up()
    failure = None
    tasks = [partial(_roll_and_print, job, roll, seed) for seed in seeds]
    with closing(in_parallel(tasks, "Printing the batch")) as results:
        for (printed, warnings), seed in zip(results, seeds, strict=True):
            warn(f"seed {seed}: {warning}" for warning in warnings)
            _keep_edited_save(job, kind, seed)
            deliver(replace(job, show=job.show and seed == seeds[0]), Printed(printed.files))
            failure = failure or printed.failure
    if failure:
        raise failure


def _roll_and_print(job: Job, roll: Roller, seed: str) -> tuple[Printed, list[str]]:
    prepared = _roll(job, roll, seed)
    return prepared.draft.finish(), prepared.warnings


def _roll(job: Job, roll: Roller, seed: str) -> _Prepared:
    content = _content_in_worker(job) if job.batch else content_for(job)
    with content.answerable():
        result = roll(content.book, seed)
    return _prepare(job, stamp(result, content), content)


_content_in_worker = cache(content_for)


def _prepare(job: Job, result: Result, content: Content) -> _Prepared:
    _keep_edited_save(job, result.kind, result.seed)
    edition = edition_for(job, content)
    with content.answerable():
        made = draft(result, edition, job.formats, booklet_on=_sheet(job, content))
        return _Prepared(result.kind, result.seed, made, warnings_about(result, edition))


def _finish(job: Job, prepared: _Prepared) -> None:
    warn(prepared.warnings)
    printed = prepared.draft.finish(on_every_core)
    _keep_edited_save(job, prepared.kind, prepared.seed)
    deliver(job, printed)


def _keep_edited_save(job: Job, kind: str, seed: str) -> None:
    """Asked before the slow work, and again before writing, as the referee may have been editing."""
    if "json" in job.formats and not job.force and not job.to_stdout:
        refuse_to_replace(path_in(job.out, f"{stem_for(kind, seed)}.json"))


def _warm_up(language: str | None = None) -> None:
    """Import WeasyPrint here, if workers will inherit it. Without Pango, they are the ones to say so."""
    from circumrules.cli.workers import start_method

    if start_method() == "fork":
        with suppress(pdf.PangoError):
            pdf.import_weasyprint()
            if language:
                pdf.load_hyphenation(language)


def _sheet(job: Job, content: Content) -> Paper | None:
    if not job.booklet:
        return None
    return "letter" if (job.paper or content.settings.paper) == "letter" else "a4"
