"""Spell slots, and the spells of each level."""

from functools import partial

from circumrules.rules_text.spells import describe_spell
from circumrules.tables.built_in.maker import Builder, TableMaker
from circumrules.tables.table import Chart, Table


def builders(maker: TableMaker) -> dict[str, Builder]:
    levels = sorted({spell.level for spell in maker.book.spells.spells.values()})
    return {
        "spell-slots": partial(_slots, maker),
        **{f"spells-{level}": partial(_spells, maker, level) for level in levels},
    }


def _slots(maker: TableMaker) -> Chart:
    slots = maker.book.spells.slots
    top = max(map(len, slots.values()))
    rows = (maker.line(level, *each, *[None] * (top - len(each))) for level, each in sorted(slots.items()))
    return maker.chart("spell-slots", "base", rows, range(1, top + 1))


def _spells(maker: TableMaker, level: int) -> Table:
    rows = []
    for spell_id in maker.book.spells.of_level(level):
        text = describe_spell(spell_id, maker.book, maker.words)
        # A spell's dice are rolled when it is cast, not when it is found.
        outcome = f"{text.name} ({text.range}; {text.duration}): {text.effect}"
        rows.append((1, maker.row(*text, origin=maker.book.spells.spells[spell_id].origin, outcome=outcome)))
    return maker.weighted("spells", "base", rows, level=level)
