"""Quicker stand-ins for the few parts of WeasyPrint that repeat work. The PDF is the same without them.

They lean on its internals, so they are used only with the release that tests/printing/test_shortcuts.py has
proved them on. To move to a new one, change `PROVED_ON` and run that test.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

PROVED_ON = "70."


@contextmanager
def shortcuts() -> Iterator[None]:
    """Other users of WeasyPrint in this process find it unchanged afterwards."""
    for owner, name, _, ours in _stand_ins():
        setattr(owner, name, ours)
    try:
        yield
    finally:
        for owner, name, theirs, _ in _stand_ins():
            setattr(owner, name, theirs)


@cache
def _stand_ins() -> list[tuple[Any, str, Any, Any]]:
    """For each, the module or class, the name in it, WeasyPrint's value and ours."""
    import weasyprint

    if not weasyprint.__version__.startswith(PROVED_ON):
        return []
    from circumrules.printing.shortcuts.table import STAND_INS

    return [(owner, name, getattr(owner, name), value) for owner, name, value in STAND_INS]
