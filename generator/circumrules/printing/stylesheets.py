"""What a project's CSS would fetch. It is allowed to fetch nothing."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from circumrules.errors import Problem

EMBEDDED = re.compile(r"#|data:(image/(png|jpeg|gif|webp)|font/)")
_FETCHING_FUNCTIONS = ("url", "src", "image", "image-set", "-webkit-image-set")


def refusals(file: str, fetched: Iterable[tuple[int, str]]) -> list[Problem]:
    cause = 'a stylesheet may load nothing, and this asks for "{}". Put it in as a data: address.'
    return [Problem(file, line, cause.format(address)) for line, address in fetched]


def loaded_by(css: str) -> list[tuple[int, str]]:
    """As `fetched_by`, but a picture of any type, SVG too, may be given in place."""
    return [(line, address) for line, address in fetched_by(css) if not address.startswith("data:image/")]


def fetched_by(css: str) -> Iterator[tuple[int, str]]:
    """The line and the address of everything outside itself that a stylesheet asks for."""
    from tinycss2 import parse_component_value_list

    found = _addresses(parse_component_value_list(css))
    return ((line, address) for line, address in found if not EMBEDDED.match(address))


def _addresses(tokens: Iterable[Any]) -> Iterator[tuple[int, str]]:
    waiting = [(token, False) for token in tokens][::-1]
    while waiting:
        token, is_address = waiting.pop()
        if token.type == "url" or (token.type == "string" and is_address):
            yield token.source_line, token.value
        elif token.type == "at-keyword" and token.lower_value == "import":
            yield token.source_line, "@import"
        elif token.type == "function" and is_address and token.lower_name == "var":
            yield token.source_line, "var()"
        elif token.type == "function":
            waiting += [(part, token.lower_name in _FETCHING_FUNCTIONS) for part in token.arguments][::-1]
        elif token.type.endswith(" block"):
            waiting += [(part, False) for part in token.content][::-1]
