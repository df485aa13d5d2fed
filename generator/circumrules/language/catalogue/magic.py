"""Spell slots, and the spells of each level."""

from functools import partial

from circumrules.language.catalogue.source import Builder, Source
from circumrules.language.rules.spells import describe_spell
from circumrules.rules.tables import Chart, Table

ORDER = 30


def builders(source: Source) -> dict[str, Builder]:
    levels = sorted({spell.level for spell in source.book.spells.spells.values()})
    return {
        "spell-slots": partial(_slots, source),
        **{f"spells-{level}": partial(_spells, source, level) for level in levels},
    }


def _slots(source: Source) -> Chart:
    slots = source.book.spells.slots
    top = max(map(len, slots.values()))
    rows = (source.line(level, *each, *[None] * (top - len(each))) for level, each in sorted(slots.items()))
    return source.chart("spell-slots", "base", rows, range(1, top + 1))


def _spells(source: Source, level: int) -> Table:
    rows = []
    for spell_id in source.book.spells.of_level(level):
        text = describe_spell(spell_id, source.book, source.words)
        # A spell's dice are rolled when it is cast, not when it is found.
        outcome = f"{text.name} ({text.range}; {text.duration}): {text.effect}"
        rows.append(
            (1, source.row(*text, origin=source.book.spells.spells[spell_id].origin, outcome=outcome))
        )
    return source.weighted("spells", "base", rows, level=level)
