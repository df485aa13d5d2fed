"""Room on Python's stack of frames, for work that recurses deeply."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_SLOTS = 2**16


def with_roomy_stack(work: Callable[..., T], **options: object) -> T:
    """CPython keeps frames in 16 KB blocks, and maps and unmaps one whenever calls cross a block's end.

    That took a fifth of a book's layout. A frame that claims to be huge gets a block with as much to spare.
    """
    return work(**options)


with_roomy_stack.__code__ = with_roomy_stack.__code__.replace(co_stacksize=_SLOTS)
