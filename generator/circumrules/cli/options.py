"""Options that mean the same wherever they apply. This module is imported for `--help`: keep it light."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from circumrules.bundled import DEFAULT_LANGUAGE, LANGUAGES
from circumrules.cli.terminal import warn
from circumrules.dice.seeds import SEED_ADVICE, is_seed
from circumrules.loading.text import as_typed
from circumrules.request import Request

if TYPE_CHECKING:
    from circumrules.loading.content import Content

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
FORMATS = ("pdf", "html", "json", "md", "csv")


@dataclass(frozen=True)
class Job(Request):
    """The shared options of one command: a request, and how to roll and write it."""

    out: Path = Path("output")
    seed: str | None = None
    batch: int | None = None
    booklet: bool = False
    duplex: bool = False
    force: bool = False
    show: bool = False

    def __post_init__(self) -> None:
        if self.to_stdout and (self.batch or self.formats not in (("json",), ("md",), ("csv",))):
            raise click.UsageError(
                "--out - takes a single result in one format: --format json, md or, for a roster, csv."
            )
        if self.booklet and self.paper == "a5":
            raise click.UsageError("With --booklet the pages are A5, and --paper is the sheet: a4 or letter.")

    @property
    def to_stdout(self) -> bool:
        return str(self.out) == "-"


def option(*names: str, **settings: Any) -> Decorator:
    """A click option whose help shows its default, if it has one."""
    return click.option(*names, show_default="default" in settings, **settings)


def content_and_language(project: Path | None, language: str | None) -> tuple["Content", str]:
    """Load the project, and settle the language. For a command that has no `Job`."""
    from circumrules.loading.content import load_content

    content = load_content(project)
    warn(content.warnings)
    return content, language or content.settings.language


def _read_seed(ctx: click.Context, param: click.Parameter, seed: str | None) -> str | None:
    if seed is None:
        return None
    seed = as_typed(seed)
    if not is_seed(seed):
        raise click.BadParameter(SEED_ADVICE)
    return seed


def _find_project(ctx: click.Context, param: click.Parameter, folder: Path | None) -> Path | None:
    folder = folder or (Path() if Path("circumrules.toml").is_file() else None)
    if folder:
        from circumrules.cli.defaults import use_defaults

        use_defaults(ctx, folder)
    return folder


def format_option(default: str, offered: tuple[str, ...], allowed: tuple[str, ...] = ()) -> Decorator:
    """A format that is `allowed` but not `offered` gets past here, and the command says why it fails."""

    def read(ctx: click.Context, param: click.Parameter, text: str) -> tuple[str, ...]:
        formats = tuple(dict.fromkeys(part.strip().lower() for part in text.split(",")))
        if unknown := [part for part in formats if part not in offered + allowed]:
            raise click.BadParameter(f'"{unknown[0]}" is not one of {", ".join(offered)}.')
        return formats

    help_ = f"Any of {', '.join(offered)}, with commas between."
    return option("--format", "formats", default=default, callback=read, metavar="LIST", help=help_)


def folder_option(help_: str, no_stdout: str = "") -> Decorator:
    """`no_stdout` is why the command refuses `--out -`, if it does."""

    def read(ctx: click.Context, param: click.Parameter, out: Path) -> Path:
        if no_stdout and str(out) == "-":
            raise click.UsageError(no_stdout)
        return out

    folder = click.Path(path_type=Path, allow_dash=True)
    return option("--out", type=folder, default="output", callback=read, metavar="DIR", help=help_)


def choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


seed_option = option(
    "--seed", callback=_read_seed, help="Any word or number. The same seed gives the same result."
)
naming_seed_option = option(
    "--seed", callback=_read_seed, help="Added to the files’ names; nothing is rolled."
)
language_option = option(
    "--lang", "language", type=choice(*LANGUAGES), help=f"Language.  [default: {DEFAULT_LANGUAGE}]"
)
paper_option = option("--paper", type=choice("a4", "letter", "a5"), help="Paper size.  [default: a4]")
wounds_option = option(
    "--wounds", type=choice("revised", "original"), help="Wound table.  [default: revised]"
)
project_option = option(
    "--project",
    type=click.Path(path_type=Path, exists=True, file_okay=False),
    callback=_find_project,
    is_eager=True,
    metavar="DIR",
    help="Your project.  [default: this folder, if it is one]",
)
origins_option = option(
    "--origins", is_flag=True, help="Give each character an origin and a reason to travel."
)
open_option = option("--open", "show", is_flag=True, help="Show the result when it is ready.")
tagged_option = option("--tagged", is_flag=True, help="Give the PDFs tags for screen readers.")
_batch_option = option(
    "--batch",
    type=click.IntRange(1, 10_000),
    metavar="N",
    help="Make N results, with seeds SEED-1 to SEED-N.",
)
_force_option = option("--force", is_flag=True, help="Replace a save even if it was edited.")
_booklet_option = option("--booklet", is_flag=True, help="Put A5 pages on A4 or Letter, in folding order.")
_duplex_option = option("--duplex", is_flag=True, help="Start each sheet and handout on a leaf of its own.")


def job_options(
    *, seeded: bool = True, from_save: bool = False, csv: bool = False, formats: str = "pdf,html,json"
) -> Decorator:
    """Add the shared options to a command, which receives them as its first argument, a `Job`.

    `csv` is for a command that may print a roster.
    """
    offered = tuple(each for each in FORMATS if csv or each != "csv")
    piped = "JSON, Markdown or a roster’s CSV" if csv else "JSON or Markdown"
    out_option = folder_option(f"Where to write. A dash sends {piped} to standard output.")
    options: list[Decorator] = [seed_option, _batch_option] if seeded and not from_save else []
    options += [language_option, paper_option] + ([] if from_save else [wounds_option])
    options += [format_option(formats, offered, FORMATS), out_option, project_option]
    options += [_booklet_option, _duplex_option, tagged_option, open_option]
    options += [] if from_save else [_force_option]

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def with_job(**given: Any) -> Any:
            shared = {field.name: given.pop(field.name) for field in fields(Job) if field.name in given}
            return command(Job(**shared), **given)

        decorated: Callable[..., Any] = with_job
        for add_option in reversed(options):
            decorated = add_option(decorated)
        return decorated

    return decorate
