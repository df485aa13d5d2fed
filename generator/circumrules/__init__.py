"""Printable play aids for the Circumrules. The names in `__all__` are the whole public API."""

from circumrules.version import __version__

# Not `typing`'s own: whatever is imported here delays the program's answer to Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from circumrules.api import (
        CircumrulesError,
        open_save,
        render,
        reroll,
        roll_characters,
        roll_packet,
        roll_roster,
        roll_town,
        save,
    )

__all__ = [
    "CircumrulesError",
    "__version__",
    "open_save",
    "render",
    "reroll",
    "roll_characters",
    "roll_packet",
    "roll_roster",
    "roll_town",
    "save",
]


def __getattr__(name: str) -> object:
    """The functions are imported on first use, so that `--help` and `roll 3d6` need not wait for them."""
    if name not in __all__:
        raise AttributeError(f"module 'circumrules' has no attribute {name!r}")
    import circumrules.api

    return vars(circumrules.api)[name]


def __dir__() -> list[str]:
    return __all__
