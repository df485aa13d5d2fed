"""The lines between `---` at the top of a page, where it declares its own place.

They may have been written for another program, so what we do not know is passed over.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Literal, get_args

from pydantic import PositiveFloat, ValidationError

from circumrules.errors import InputError, Problem, suggestion
from circumrules.loading.validation import faults
from circumrules.loading.yaml_file import YamlFile, read_yaml
from circumrules.rules.record import Record
from circumrules.site.markup.comments import without_comments
from circumrules.site.sources import PageSource

# In the order of the navigation. The home page stands before them all.
Section = Literal["project", "characters", "adventure", "referee", "reference"]
SECTIONS: tuple[Section, ...] = get_args(Section)

# Hugo's is TOML, between plus signs.
_FRONT_MATTER = re.compile(
    r"\A(?:\s*\n(?=---[ \t]*\n[\w-]+:))?"
    r"(?:---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)|\+\+\+[ \t]*\n(?:.*\n)*?\+\+\+)[ \t]*(?:\n|\Z)"
)
_KEY = re.compile(r"""^["']?(\w[\w -]*)["']?:(?:\s|$)""", re.MULTILINE)
# How other programs keep a page back.
_KEPT_BACK = {
    "draft": "true",
    "private": "true",
    "publish": "false",
    "published": "false",
    "dg-publish": "false",
}
# Other programs' keys that look like slips for ours.
_NOT_SLIPS = ("subtitle", "nav_order", "subsection", "sections", "border", "titles", "session", "folder")
_NEAR = 0.8


class FrontMatter(Record):
    """`keywords` and `search_weight` guide the search; `in_rulebook` is for the PDF."""

    title: str = ""
    section: Section = "project"
    order: int = 1000
    summary: str = ""
    keywords: str = ""
    search_weight: PositiveFloat = 1
    in_rulebook: bool = True
    adds_to: str = ""


def split_front_matter(
    source: PageSource, problems: list[Problem], warnings: list[Problem] | None = None
) -> tuple[FrontMatter, str]:
    found = _FRONT_MATTER.match(source.text)
    if not found or _is_prose(found[1]):
        return FrontMatter(), source.text
    markdown, warnings = source.text[found.end() :], [] if warnings is None else warnings
    try:
        yaml = _read(source.text, source.file)
    except InputError as error:
        if {"section", "adds_to", "in_rulebook"} & set(_KEY.findall(found[1])):
            problems += error.problems
        else:
            cause = "the front matter is passed over, since it cannot be read: {}"
            warnings += [each._replace(cause=cause.format(each.cause)) for each in error.problems]
        return FrontMatter(), markdown
    warnings += _doubtful_keys(yaml)
    # Jekyll sends the reader of such a page elsewhere, so it has no text of its own.
    if isinstance(address := yaml.data.get("redirect_to"), str) and not markdown.strip():
        markdown = f"<{address}>" if re.fullmatch(r"https?://[^\s<>]+", address) else markdown
    return _front_matter(yaml, problems, warnings), markdown


def other_names(source: PageSource) -> list[str]:
    """What links may call a page: its title, its aliases in Obsidian, its address in Jekyll."""
    with suppress(InputError):
        data = _read(source.text, source.file).data
        values = [data.get(key) for key in ("title", "aliases", "alias", "permalink", "redirect_from")]
        names = (name for value in values for name in (value if isinstance(value, list) else [value]))
        return [name for name in names if isinstance(name, str)]
    return []


def _is_prose(between_dashes: str | None) -> bool:
    """A page may simply open with a rule, and have another further down."""
    lines = [line for line in (between_dashes or "").split("\n") if line.strip()]
    return bool(lines) and not _KEY.search(between_dashes or "")


@lru_cache(4000)
def _read(text: str, file: str) -> YamlFile:
    if (found := _FRONT_MATTER.match(text)) and found[1]:
        # The blank lines stand for the opening dashes, so that line numbers stay true.
        yaml = read_yaml("\n" * text.count("\n", 0, found.start(1)) + found[1], file, typed=False)
        if isinstance(yaml.data, dict):
            return yaml
    return YamlFile(file, {})


def _front_matter(yaml: YamlFile, problems: list[Problem], warnings: list[Problem]) -> FrontMatter:
    values = {key: _text(value) for key, value in yaml.data.items() if key in FrontMatter.model_fields}
    values = {key: value for key, value in values.items() if value not in ("", "null", "~")}
    try:
        return FrontMatter.model_validate(values)
    except ValidationError as error:
        for path, cause in faults(error, FrontMatter, values):
            value, line = values.pop(str(path[0]), ""), yaml.line_of(path)
            # A mistyped section could publish a page that is meant for the referee alone.
            if path[0] == "section" and get_close_matches(str(value).lower(), SECTIONS, cutoff=_NEAR):
                problems.append(Problem(yaml.name, line, cause))
            else:
                warnings.append(Problem(yaml.name, line, f"{cause} It is passed over."))
    return FrontMatter.model_validate(values)


def _text(value: Any) -> Any:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = ", ".join(value)
    return without_comments(value)[0].strip() if isinstance(value, str) else value


def _doubtful_keys(yaml: YamlFile) -> Iterator[Problem]:
    for key, value in yaml.data.items():
        if key in FrontMatter.model_fields or key in _NOT_SLIPS:
            continue
        if _KEPT_BACK.get(key) == str(value).lower():
            cause = f'"{key}: {value}" is for another program, and this page is published all the same.'
            yield Problem(yaml.name, yaml.line_of((key,)), cause)
        elif near := get_close_matches(key.lower(), FrontMatter.model_fields, cutoff=_NEAR):
            yield Problem(yaml.name, yaml.line_of((key,)), f'"{key}" is passed over.{suggestion(key, near)}')
