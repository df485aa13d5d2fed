"""Reading the built-in wording as it is written, with its blanks unfilled."""

import re

from circumrules.language.phrase import BLANK, CASES


def flattened(tree, key):
    for step, value in tree.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{key}.{step}")
        else:
            yield f"{key}.{step}", str(value)


def printed_blanks(phrase):
    """Those that print a value. Which words agree with a count or a gender is each language's affair."""
    paths = (
        blank["path"] for blank in BLANK.finditer(phrase) if blank["path"] and blank["forms"] in (None, "+")
    )
    return {re.sub(rf"\.({'|'.join(CASES)}|name|label)$", "", path.lower()) for path in paths}
