"""What players type for the words of the rules: each language's `synonyms.txt`, and a project's."""

import re
from collections.abc import Iterator

from circumrules.bundled import CONTENT, LANGUAGES
from circumrules.errors import Problem, collecting
from circumrules.loading.project.folders import read_pasted
from circumrules.loading.project.settings import Project
from circumrules.rules.record import Language

# The search looks for no longer run of words.
_MOST_WORDS = 4


def synonyms(language: Language, project: Project | None) -> list[tuple[str, str]]:
    """Pairs of a phrase of the rules and one that may be typed for it."""
    ours = _pairs((CONTENT / language / "synonyms.txt").read_text("utf-8"), "", [])
    return [*ours, *(_own_pairs(language, project, []) if project else ())]


def synonym_problems(project: Project) -> list[Problem]:
    problems: list[Problem] = []
    for language in LANGUAGES:
        _own_pairs(language, project, problems)
    return problems


def _own_pairs(language: Language, project: Project, problems: list[Problem]) -> list[tuple[str, str]]:
    file = f"content/{language}/synonyms.txt"
    if (project.root / file).exists():
        with collecting(problems):
            return list(_pairs(read_pasted(project.root, file), file, problems))
    return []


def _pairs(text: str, file: str, problems: list[Problem]) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if not re.search(r"\w", written := line.partition("#")[0]):
            continue
        ours, theirs = (_phrases(side) for side in written.replace("=", ":").partition(":")[::2])
        if not (ours and theirs):
            cause = 'write the rules’ word, a colon and what players call it, as in "thief: rogue, burglar".'
            problems.append(Problem(file, number, cause))
        elif long := next((each for each in theirs if len(re.findall(r"[\w’']+", each)) > _MOST_WORDS), None):
            cause = f'"{long}" has more than {_MOST_WORDS} words. Put commas between the synonyms.'
            problems.append(Problem(file, number, cause))
        else:
            yield from ((phrase, typed) for phrase in ours for typed in theirs)


def _phrases(side: str) -> list[str]:
    return [phrase.strip() for phrase in re.split("[,;\t]", side) if re.search(r"\w", phrase)]
