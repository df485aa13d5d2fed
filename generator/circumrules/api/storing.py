"""The public functions that save a result, open one and print one."""

from collections.abc import Collection
from pathlib import Path

from circumrules.api.printing import in_language, print_result
from circumrules.api.rolling import Folder
from circumrules.errors import RequestError
from circumrules.files import path_in, write_files
from circumrules.loading.project.settings import Paper
from circumrules.rendering.edition import TEXT_AREA, Edition
from circumrules.rules.record import LANGUAGES, Language
from circumrules.saves import reading
from circumrules.saves.keeping import refuse_to_replace
from circumrules.saves.writing import save_file
from circumrules.world.result import Result

_FORMATS = ("pdf", "html", "md", "csv")


def save(result: Result, folder: Folder = "output", *, force: bool = False) -> Path:
    """Write `KIND-SEED.json`. A save that was edited is replaced only with `force`."""
    file = save_file(result)
    if not force:
        refuse_to_replace(path_in(Path(folder), file.name))
    return write_files(Path(folder), [file])[0]


def open_save(path: Folder) -> Result:
    """Read and check a save. Nothing is rolled."""
    return reading.open_save(Path(path))


def render(
    result: Result,
    folder: Folder = "output",
    *,
    language: Language = "en",
    paper: Paper = "a4",
    formats: Collection[str] = ("pdf", "html"),
) -> list[Path]:
    """Write a result's documents, and give their paths."""
    formats = formats.split(",") if isinstance(formats, str) else formats
    asked = [
        ("language", language, LANGUAGES),
        ("paper", paper, TEXT_AREA),
        *(("format", f, _FORMATS) for f in formats),
    ]
    for what, given, allowed in asked:
        if given not in allowed:
            raise RequestError(f'There is no {what} "{given}"; the choices are {", ".join(allowed)}.')
    content = reading.content_of(result)
    with content.answerable():
        result = in_language(result, content, language)
        printed = print_result(result, Edition(content, language, paper), formats)
    paths = write_files(Path(folder), printed.files)
    if printed.failure:
        raise printed.failure
    return paths
