"""Monsters, and the tables of the threat/reward procedure."""

from functools import partial

from circumrules.dice import Dice
from circumrules.dice.notation import one_die
from circumrules.language.catalogue.source import Builder, Source
from circumrules.language.numbers import span
from circumrules.language.phrase import capitalise
from circumrules.language.rules.monsters import (
    monster_figures,
    monster_in_brief,
    monster_name,
)
from circumrules.rules.record import steps
from circumrules.rules.stocking import RewardRow, ThreatRow
from circumrules.rules.tables import Chart, Row, Table

ORDER = 40

# A reward's parts, and the table on which each thing in one is rolled.
_REWARDS = {
    "gold": "",
    "jewellery": "",
    "potions": "potions",
    "scrolls": "scrolls",
    "magic_items": "magic-items",
}


def builders(source: Source) -> dict[str, Builder]:
    return {
        "monsters": partial(_monsters, source),
        "stocking-dice": partial(_counter_dice, source),
        "chamber": partial(_chamber, source),
        "threat": partial(_threat, source),
        "reward": partial(_reward, source),
        "pits": partial(_pits, source),
    }


def _monsters(source: Source) -> Chart:
    book, words = source.book, source.words
    rows = (
        source.line(
            monster_name(monster_id, words),
            *monster_figures(monster, book, words).values(),
            "; ".join(monster_in_brief(monster, words)),
            origin=monster.origin,
        )
        for monster_id, monster in book.monsters.items()
    )
    return source.chart("monsters", "base", rows)


def _counter_dice(source: Source) -> Chart:
    rules = source.book.stocking
    rows = (
        source.line(span(low, high), one_die(sides))
        for low, high, sides in steps(rules.dice, rules.finale_above)
    )
    return source.chart("stocking-dice", "house", rows)


def _on_largest_die(source: Source, key: str, rows: dict[tuple[int, int], Row]) -> Table:
    sides = max(source.book.stocking.dice.values())
    within = (
        rows[low, high].but(low=low, high=min(high, sides)) for low, high in sorted(rows) if low <= sides
    )
    return source.table(key, "house", one_die(sides), within)


def _band(source: Source, monster_id: str, number: Dice | None) -> Row:
    monster = source.book.monsters[monster_id]
    number = number or monster.number
    name = monster_name(monster_id, source.words, number.highest)
    return source.row(
        source.say("threat.band", n=number, name=name),
        origin=monster.origin,
        outcome=f"{capitalise(name)}: {_rolled(number)}",
    )


def _rolled(dice: Dice) -> str:
    return f"[[{dice}]]" if dice.terms else str(dice)


def _threat(source: Source) -> Table:
    def row(threat: ThreatRow) -> Row:
        band = _band(source, threat.monster, threat.number) if threat.monster else None
        if not threat.pit:
            return band or source.row(source.say("nothing"))
        name, effect = (source.words.say(f"rules.pits.{threat.pit}.{part}") for part in ("name", "effect"))
        lines = (
            f"{capitalise(name)}. {effect}",
            threat.pit == "chamber" and "[[chamber]]",
            band and band.outcome,
        )
        outcome = "\n".join(line for line in lines if isinstance(line, str))
        return source.row(f"{band.cells[0]}; {name}" if band else name, outcome=outcome)

    return _on_largest_die(source, "threat", {each.roll: row(each) for each in source.book.stocking.threats})


def _chamber(source: Source) -> Table:
    rules = source.book.stocking
    numbers = {row.monster: row.number for row in rules.threats}
    return source.weighted(
        "chamber", "house", ((1, _band(source, each, numbers.get(each))) for each in rules.chamber)
    )


def _reward(source: Source) -> Table:
    def row(reward: RewardRow) -> Row:
        parts = {part: dice for part in _REWARDS if (dice := getattr(reward, part))}
        outcomes = (
            f"{dice} × [[{_REWARDS[part]}]]"
            if _REWARDS[part]
            else source.say(f"reward.{part}", n=_rolled(dice))
            for part, dice in parts.items()
        )
        text = ", ".join(source.say(f"reward.{part}", n=dice) for part, dice in parts.items())
        return source.row(text or source.say("nothing"), outcome="\n".join(map(capitalise, outcomes)) or None)

    return _on_largest_die(source, "reward", {each.roll: row(each) for each in source.book.stocking.rewards})


def _pits(source: Source) -> Chart:
    say = source.words.say
    rows = (
        source.line(say(f"rules.pits.{pit}"), say(f"rules.pits.{pit}.effect"))
        for pit in source.words.ids("rules.pits")
    )
    return source.chart("pits", "ruling", rows)
