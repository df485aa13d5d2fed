"""Running the pipeline for a command: on every core, and with its files written and reported."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import click

from circumrules import pipeline
from circumrules.bundled import DEFAULT_LANGUAGE
from circumrules.cli.helper import first_here
from circumrules.cli.options import Job
from circumrules.cli.terminal import report, warn
from circumrules.dice.seeds import fresh_seed
from circumrules.errors import OutputError
from circumrules.files import File, own_path_in, placed_in, write_whole
from circumrules.kinds import AnyResult, Kind
from circumrules.loading.content import Content
from circumrules.pipeline import Output
from circumrules.printing import pdf
from circumrules.printing.pango import PangoError
from circumrules.printing.pdf_queue import PdfTask, one_by_one
from circumrules.result import Options, Result
from circumrules.saves.replacing import refuse_to_replace
from circumrules.saves.writing import stem_for


def roll_and_write(job: Job, kind: Kind[AnyResult], options: Options) -> None:
    seed = job.seed or fresh_seed()
    if job.batch:
        _show_seed(job, seed)
        _write_batch(job, kind, options, [f"{seed}-{number}" for number in range(1, job.batch + 1)])
        return
    # A packet's book takes about as long to fill in as its sheets and handouts together.
    share: pipeline.Share = first_here if kind.name == "packet" else one_by_one
    output = _while_loading_weasyprint(job, partial(pipeline.make, kind, seed, options, job, share))
    _show_seed(job, seed)
    _write_new(job, kind.name, seed, output)


def render_and_write(job: Job, result: Result, content: Content) -> None:
    """For a result that is not rolled."""
    output = pipeline.render(pipeline.attach_content(result, content), content, job)
    _write_new(job, result.kind, result.seed, output)


def print_saved(job: Job, result: Result) -> Output:
    """What a save holds. The save itself is left out, unless it is to go to standard output."""
    formats = tuple(each for each in job.formats if each != "json" or job.to_stdout)
    output = pipeline.render_saved(result, replace(job, formats=formats))
    warn(output.warnings)
    return output.lay_out_pdfs(on_every_core)


def write_output(job: Job, output: Output, last: Mapping[Path, bytes] | None = None) -> None:
    """`last` is written only once the documents are: a PDF that is locked leaves the save as it was."""
    if job.to_stdout:
        # A result with several documents sends its first: the referee's.
        click.echo(output.files[0].data, nl=False)
        write_whole(last or {})
        return
    report(write_whole({**placed_in(job.out, output.files), **(last or {})}), show=job.show)
    if output.failure:
        raise output.failure


def on_every_core(tasks: Sequence[PdfTask]) -> Iterable[File]:
    from circumrules.cli.workers import in_parallel

    _load_weasyprint()
    return in_parallel(tasks, "Laying out pages")


def _write_new(job: Job, kind: str, seed: str, output: Output) -> None:
    _protect_edited_save(job, kind, seed)
    warn(output.warnings)
    output = output.lay_out_pdfs(on_every_core)
    _protect_edited_save(job, kind, seed)
    write_output(job, output)


def _write_batch(job: Job, kind: Kind[AnyResult], options: Options, seeds: list[str]) -> None:
    from circumrules.cli.workers import in_parallel

    for seed in seeds:
        _protect_edited_save(job, kind.name, seed)
    if "pdf" in job.formats:
        _load_weasyprint()
    failure = None
    tasks = [partial(_make_in_worker, kind, seed, options, job) for seed in seeds]
    with closing(in_parallel(tasks, "Printing the batch")) as outputs:
        for made, seed in zip(outputs, seeds, strict=True):
            # A worker that is killed could not stop its browser. One that has failed is not tried again.
            output = made if failure else made.or_with_a_browser()
            warn(f"seed {seed}: {warning}" for warning in output.warnings)
            _protect_edited_save(job, kind.name, seed)
            write_output(replace(job, show=job.show and seed == seeds[0]), Output(output.files))
            failure = failure or output.failure
    if failure:
        raise failure


# Each worker of a batch reads the project once.
_load_once = cache(pipeline.load)


def _make_in_worker(kind: Kind[AnyResult], seed: str, options: Options, job: Job) -> Output:
    options, content = pipeline.with_own_party(options, _load_once(job), job)
    return pipeline.render(pipeline.roll(kind, seed, options, content), content, job).with_weasyprint()


def _show_seed(job: Job, seed: str) -> None:
    if job.seed is None:
        click.echo(f"Seed: {seed}", err=True)


def _protect_edited_save(job: Job, kind: str, seed: str) -> None:
    """Asked before the slow work, and again before writing, as the referee may have been editing."""
    if "json" in job.formats and not job.force and not job.to_stdout:
        path = own_path_in(job.out, f"{stem_for(kind, seed)}.json")
        if (files := job.party_files) and files.after and path.resolve() == files.after.resolve():
            raise OutputError(
                f"{path} is the last adventure, and would be replaced. Give another --seed or --out."
            )
        refuse_to_replace(path)


def _while_loading_weasyprint(job: Job, make: Callable[[], Output]) -> Output:
    """Importing it takes about as long as rolling and filling the templates, so a worker does those."""
    if "pdf" not in job.formats and not sys.stderr.isatty():
        return make()
    from circumrules.cli.workers import in_parallel

    meanwhile = partial(_load_weasyprint, job.language or DEFAULT_LANGUAGE) if "pdf" in job.formats else None
    (output,) = in_parallel([make], "Rolling", meanwhile)
    return output


def _load_weasyprint(language: str | None = None) -> None:
    """Import it here, if workers will inherit it. Without Pango, they are the ones to say so."""
    from circumrules.cli.workers import start_method

    if start_method() == "fork":
        with suppress(PangoError):
            pdf.import_weasyprint()
            if language:
                pdf.warm_up(language)
