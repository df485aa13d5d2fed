"""The lines between `---` at the top of a page, where it declares its own place."""

import re
from typing import Literal, get_args

from pydantic import PositiveFloat, ValidationError

from circumrules.errors import InputError, Problem
from circumrules.loading.validation import faults
from circumrules.loading.yaml_file import read_yaml
from circumrules.rules.record import Record
from circumrules.site.sources import PageSource

# In the order of the navigation. The home page stands before them all.
Section = Literal["project", "characters", "adventure", "referee", "reference"]
SECTIONS: tuple[Section, ...] = get_args(Section)

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|\Z)")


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


def split_front_matter(source: PageSource, problems: list[Problem]) -> tuple[FrontMatter, str]:
    found = _FRONT_MATTER.match(source.text)
    if not found:
        return FrontMatter(), source.text
    markdown = source.text[found.end() :]
    try:
        # The blank line stands for the opening dashes, so that line numbers stay true.
        yaml = read_yaml("\n" + found[1], source.file, typed=False)
        return FrontMatter.model_validate(yaml.data or {}), markdown
    except InputError as error:
        problems += error.problems
    except ValidationError as error:
        found_faults = faults(error, FrontMatter, yaml.data)
        problems += [Problem(source.file, yaml.line_of(path), cause) for path, cause in found_faults]
    return FrontMatter(), markdown
