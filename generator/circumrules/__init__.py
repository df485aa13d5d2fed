"""Printable play aids for the Circumrules. The names in `__all__` are the whole public API."""

from circumrules.version import __version__

# Not `typing`'s own: whatever is imported here delays the program's answer to Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from circumrules.api.rerolling import reroll
    from circumrules.api.rolling import roll_characters, roll_packet, roll_roster, roll_town
    from circumrules.api.storing import open_save, render, save
    from circumrules.errors import CircumrulesError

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
    from importlib import import_module

    modules = {"CircumrulesError": "errors", "reroll": "api.rerolling"}
    module = modules.get(name, "api.rolling" if name.startswith("roll_") else "api.storing")
    return getattr(import_module(f"circumrules.{module}"), name)


def __dir__() -> list[str]:
    return __all__
