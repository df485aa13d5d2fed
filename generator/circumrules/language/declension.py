"""A person's name in each case, by the endings in a language's `language.toml`."""

import re
from collections.abc import Collection, Mapping, Sequence

from circumrules.language.conventions import Conventions
from circumrules.language.phrase import CASES
from circumrules.rules.record import Gender


def declined(
    name: str, gender: Gender, conventions: Conventions, given: Collection[str] = ()
) -> dict[str, str]:
    """A name's forms, by case. After the first word, one that is not among the `given` may be a surname."""
    rules = conventions.names
    endings = rules.endings.get(gender, {})
    or_surnames = endings | rules.surnames.get(gender, {})
    words = name.split(" ") if rules.every_word else [name]
    # "Frol of Uglich" changes only up to the preposition, and a name with a comma or a bracket not at all.
    small = conventions.small_words.split()
    last = next((index for index, word in enumerate(words) if word in small and index), len(words))
    if rules.every_word and re.search(r"[^\w -]", name):
        last = 0
    forms = [
        _forms(word, {} if index >= last else or_surnames if index and word not in given else endings)
        for index, word in enumerate(words)
    ]
    return {case: " ".join(each[index] for each in forms) for index, case in enumerate(CASES)}


def _forms(word: str, endings: Mapping[str, str]) -> Sequence[str]:
    """Swap the longest ending that is listed. In a form, `*` stands for the ending itself."""
    for start in range(len(word) + 1):
        stem, ending = word[:start], word[start:]
        for listed, forms in endings.items():
            if ending in listed.split(" "):
                swapped = [stem + form.replace("*", ending) for form in forms.split("|")]
                return swapped + [word] * (len(CASES) - len(swapped))
    return [word] * len(CASES)
