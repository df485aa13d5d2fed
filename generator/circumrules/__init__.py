"""Printable play aids for the Circumrules. The names in `__all__` are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from circumrules.errors import CircumrulesError
from circumrules.version import __version__

if TYPE_CHECKING:
    from circumrules.api.rerolling import reroll
    from circumrules.api.rolling import roll_characters, roll_packet, roll_roster, roll_town
    from circumrules.api.storing import open_save, render, save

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
    module = "rerolling" if name == "reroll" else "rolling" if name.startswith("roll_") else "storing"
    return getattr(import_module(f"circumrules.api.{module}"), name)
