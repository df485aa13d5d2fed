"""A table in a page. Wares and magic items are laid out for a phone, and each has its own anchor."""

import re
from typing import NamedTuple

from markupsafe import Markup

from circumrules.language.phrase import capitalise
from circumrules.printing.edition import Edition
from circumrules.printing.templating import fill_template
from circumrules.rules.record import Origin
from circumrules.rules_text.items import describe_kind
from circumrules.site.changed_figures import quotes_a_change
from circumrules.site.outline import slug
from circumrules.tables.table import Chart, Row, Table

_WARES = ("weapons", "armour", "gear")
_ROLLED_BY_A_COUNTER = ("threat", "reward")


class WareRow(NamedTuple):
    anchor: str
    origin: Origin | None
    cells: tuple[str, ...]
    note: str


class ItemRow(NamedTuple):
    """A magic item. One that no roll gives has no `row`."""

    anchor: str
    origin: Origin
    name: str
    effect: str
    row: Row | None


def table_html(
    table: Table | Chart,
    edition: Edition,
    *,
    titled: bool,
    noted: bool = True,
    is_ours: bool = True,
    key: str = "",
) -> Markup:
    rolled_by_a_counter = is_ours and table.id in _ROLLED_BY_A_COUNTER
    context = {
        "source": table,
        "anchor": f"table-{slug(table.id or table.title)}" if titled else None,
        "key": key,
        "noted": noted,
        "shape": _shape(table),
        "sides": sorted(set(edition.book.stocking.dice.values())) if rolled_by_a_counter else (),
        "wares": _wares(table, edition) if is_ours and table.id in _WARES else (),
        "finds": _magic_items(table, edition) if isinstance(table, Table) else (),
    }
    return Markup(fill_template("site/embeds/table.html", edition, context))


def _shape(table: Table | Chart) -> str:
    """The CSS class that suits a table's width. A `wordy` one is shown as a paragraph for each row."""
    widths = table.widths()
    if len(widths) > 6:
        return "dense"
    if sum(widths) <= 34 and len(widths) <= 4 and len(table.rows) <= 24:
        return "narrow"
    if len(table.columns) != len(widths):
        return "plain"
    named_rolls = isinstance(table, Table) and len(widths) == 2
    is_wordy = sum(widths) > 100 if named_rolls else sum(widths) > 120 and len(widths) > 2
    return "wordy" if is_wordy else "plain"


def _wares(table: Table | Chart, edition: Edition) -> list[WareRow]:
    equipment, say = edition.book.equipment, edition.words.say
    wares = {**equipment.weapons, **equipment.armour, **equipment.shields, **equipment.gear}
    ids = {capitalise(say(f"equipment.{ware_id}")): ware_id for ware_id in wares}
    lines = []
    for row in table.rows:
        # Gear that comes by the handful has its count after its name.
        ware_id = ids.get(row.cells[0]) or ids[re.sub(r" \(\d+\)$", "", row.cells[0])]
        # Only the weapons have a column of notes.
        own_note = [] if table.id == "weapons" else [edition.words.say_if_any(f"equipment.{ware_id}.note")]
        *cells, note = (*row.cells, *own_note)
        origin = (
            "project" if _quotes_a_change(f"equipment.{ware_id}.note", edition) else wares[ware_id].origin
        )
        lines.append(WareRow(ware_id, origin, tuple(cells), note.removeprefix("—")))
    return lines


def _quotes_a_change(key: str, edition: Edition) -> bool:
    return edition.words.has(key) and quotes_a_change(edition.words.entry(key), edition.book)


def _magic_items(table: Table, edition: Edition) -> list[ItemRow]:
    items = edition.book.items
    finds = [
        ItemRow(row.item, items[row.item].origin, row.cells[0], row.cells[1], row)
        for row in table.rows
        if row.item
    ]
    kinds = {items[find.anchor].kind for find in finds}
    for item_id, item in items.items():
        if item.kind in kinds and not item.weight:
            text = describe_kind(item_id, edition.book, edition.words)
            finds.append(ItemRow(item_id, item.origin, capitalise(text.name), text.effect, None))
    return finds
