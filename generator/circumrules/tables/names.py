"""The names that a table goes by, and what a `[[reference]]` asks for."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from circumrules.tables.importers import SUFFIXES, TableInFile
from circumrules.tables.table import table_id


class LinkTarget(NamedTuple):
    """Both are ids, and either may be empty. A `file` with no `part` may as well be a table's own name."""

    file: str
    part: str


def read_link(name: str) -> LinkTarget:
    """`gems`, `loot.md#Gems`, or Obsidian's `Tables/Loot#^gems` and `Loot^gems`."""
    address, caret, block = name.partition("^")
    file, _, title = address.partition("#")
    if file.lower().endswith(SUFFIXES):
        file = PurePosixPath(file).stem
    elif title or caret:
        file = PurePosixPath(file).name
    return LinkTarget(table_id(file), f"^{block.lower()}" if caret else table_id(title))


def by_name(tables: Sequence[TableInFile]) -> dict[str, TableInFile]:
    """By id, by `^block`, and by title, with and without what it has in brackets."""
    names = {f"^{found.block_id.lower()}": found for found in reversed(tables) if found.block_id}
    for found in reversed(tables):
        names |= dict.fromkeys(map(table_id, (found.table.title.partition("(")[0], found.table.title)), found)
    names |= {table_id(found.table.id or ""): found for found in reversed(tables)}
    return {name: found for name, found in names.items() if name}
