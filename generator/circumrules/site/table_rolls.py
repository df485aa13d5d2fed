"""The tables that a language's pages roll on, and all that they refer to, as data for `scripts/roller.js`."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from html import unescape
from typing import Any

from circumrules.printing.edition import Edition
from circumrules.site.item_rolls import ItemRolls
from circumrules.tables.built_in.treasure import TABLE_OF
from circumrules.tables.rolling import MOST_ROLLS, Finder
from circumrules.tables.table import REFERENCE, Chart, Row, Table

HOARDS = "hoards"
_OWN = "own:"
_ASKED_FOR = re.compile(r' data-tables?="([^"]+)"')


class TableRolls:
    """A built-in table's key is its id. A project's has a prefix, since it may have the same id."""

    def __init__(
        self, edition: Edition, own: Mapping[str, Table], built_in: Mapping[str, Table | Chart]
    ) -> None:
        self._edition = edition
        self._own = own
        self._built_in = built_in
        self._script = lru_cache(1)(self._make_script)

    @cached_property
    def _find(self) -> Finder:
        # These load the importers, which a site without a project's tables does not need.
        from circumrules.tables.finding import TableFinder
        from circumrules.tables.own import OwnTables

        assert isinstance(self._own, OwnTables)
        return TableFinder(self._edition.content, self._edition.language, self._own, self._built_in).find

    def script(self, bodies: Iterable[str]) -> bytes:
        """Only for these pages, so that a table which the site does not lead to is not published."""
        found = (keys for body in bodies for keys in _ASKED_FOR.findall(body))
        return self._script(tuple(sorted({key for keys in found for key in unescape(keys).split()})))

    def _make_script(self, keys: tuple[str, ...]) -> bytes:
        items = ItemRolls(self._edition.book, self._edition.words)
        data: dict[str, Any] = {
            "most_rolls": MOST_ROLLS,
            "too_long": self._edition.words.say("site.too_long"),
        }
        if HOARDS in keys:
            data[HOARDS] = items.hoards()
            keys += ("magic-items", *TABLE_OF.values())
        waiting = {key: self._named(key) for key in keys}
        # Two files of a project may each have a table of one name, so these are told apart by identity.
        known = {id(table): key for key, table in waiting.items()}
        tables: dict[str, object] = {}
        while waiting:
            key, table = waiting.popitem()
            if not isinstance(table, Table):
                continue
            leads_to = {}
            for name, other in self._references(table, is_own=key.startswith(_OWN)).items():
                if id(other) not in known:
                    is_ours = self._built_in.get(other.id or "") is other
                    known[id(other)] = (other.id or "") if is_ours else f"{_OWN} {len(known)}"
                    waiting[known[id(other)]] = other
                leads_to[name] = known[id(other)]
            tables[key] = {
                "dice": str(table.dice),
                "columns": table.columns,
                "by_column": table.by_column,
                "rows": [_row(row, items) for row in table.rows],
                "leads_to": leads_to,
            }
        data |= {"tables": tables, **items.shared()}
        return f"window.ROLLS = {json.dumps(data, ensure_ascii=False, separators=(',', ':'))};\n".encode()

    def _named(self, key: str) -> Table | Chart | None:
        return self._own.get(key.removeprefix(_OWN)) if key.startswith(_OWN) else self._built_in.get(key)

    def _references(self, table: Table, *, is_own: bool) -> dict[str, Table]:
        """A project's table changes no rule, so ours refer only to ours."""
        texts = (text for row in table.rows for text in (row.outcome or "", *row.cells) if "[[" in text)
        names = dict.fromkeys(found["name"].strip() for text in texts for found in REFERENCE.finditer(text))
        found = {name: self._find(table, name) if is_own else self._built_in.get(name) for name in names}
        return {name: other for name, other in found.items() if isinstance(other, Table)}


def table_key(table: Table | Chart, name: str, *, is_ours: bool) -> str:
    """What a page's `data-table` calls a table. Empty if it is not rolled on."""
    if is_ours:
        return (table.id or "") if isinstance(table, Table) or table.id == HOARDS else ""
    return _OWN + name


def _row(row: Row, items: ItemRolls) -> dict[str, object]:
    if row.item:
        return {"to": row.high, "item": items.item(row.item)}
    if row.again:
        return {"to": row.high, "again": True}
    return {"to": row.high, "outcome": row.outcome} if row.outcome else {"to": row.high, "cells": row.cells}
