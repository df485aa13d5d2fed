"""The kinds of result, by the names of their commands."""

from importlib import import_module

from circumrules.world.result import Result

# Named, not imported, so that a command loads only its own kind.
KINDS = {
    "packet": ("packet", "Packet"),
    "characters": ("characters", "Characters"),
    "roster": ("roster", "Roster"),
    "tables": ("tables", "Tables"),
    "town": ("town", "TownResult"),
    "solo": ("solo", "SoloKit"),
    "screen": ("screen", "Screen"),
}


def result_type(kind: str) -> type[Result]:
    module, name = KINDS[kind]
    found: type[Result] = getattr(import_module(f"circumrules.world.{module}"), name)
    return found
