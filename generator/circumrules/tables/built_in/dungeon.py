"""Monsters, and the tables of the threat/reward procedure."""

from functools import partial

from circumrules.dice import Dice
from circumrules.dice.notation import one_die
from circumrules.language.numbers import span
from circumrules.language.phrase import capitalise
from circumrules.rules.record import steps
from circumrules.rules.stocking import RewardRow, ThreatRow
from circumrules.rules_text.monsters import monster_figures, monster_in_brief, monster_name
from circumrules.tables.built_in.maker import Builder, TableMaker
from circumrules.tables.table import Chart, Row, Table

# A reward's parts, and the table on which each thing in one is rolled.
_REWARDS = {
    "gold": "",
    "jewellery": "",
    "potions": "potions",
    "scrolls": "scrolls",
    "magic_items": "magic-items",
}


def builders(maker: TableMaker) -> dict[str, Builder]:
    return {
        "monsters": partial(_monsters, maker),
        "stocking-dice": partial(_counter_dice, maker),
        "chamber": partial(_chamber, maker),
        "threat": partial(_threat, maker),
        "reward": partial(_reward, maker),
        "pits": partial(_pits, maker),
    }


def _monsters(maker: TableMaker) -> Chart:
    words, rows = maker.words, []
    for monster_id, monster in maker.book.monsters.items():
        figures = monster_figures(monster, maker.book, words).values()
        notes = "; ".join(monster_in_brief(monster, words))
        rows.append(maker.line(monster_name(monster_id, words), *figures, notes, origin=monster.origin))
    return maker.chart("monsters", "base", rows)


def _counter_dice(maker: TableMaker) -> Chart:
    rules = maker.book.stocking
    rows = (
        maker.line(span(low, high), one_die(sides))
        for low, high, sides in steps(rules.dice, rules.finale_above)
    )
    return maker.chart("stocking-dice", "house", rows)


def _on_largest_die(maker: TableMaker, key: str, rows: dict[tuple[int, int], Row]) -> Table:
    sides = max(maker.book.stocking.dice.values())
    within = (
        rows[low, high].but(low=low, high=min(high, sides)) for low, high in sorted(rows) if low <= sides
    )
    return maker.table(key, "house", one_die(sides), within)


def _band(maker: TableMaker, monster_id: str, number: Dice | None) -> Row:
    monster = maker.book.monsters[monster_id]
    number = number or monster.number
    name = monster_name(monster_id, maker.words, number.highest)
    text = maker.say("threat.band", n=number, name=name)
    return maker.row(text, origin=monster.origin, outcome=f"{capitalise(name)}: {_rolled(number)}")


def _rolled(dice: Dice) -> str:
    return f"[[{dice}]]" if dice.terms else str(dice)


def _threat(maker: TableMaker) -> Table:
    def row(threat: ThreatRow) -> Row:
        band = _band(maker, threat.monster, threat.number) if threat.monster else None
        if not threat.pit:
            return band or maker.row(maker.say("nothing"))
        name, effect = (maker.words.say(f"rules.pits.{threat.pit}.{part}") for part in ("name", "effect"))
        outcome = f"{capitalise(name)}. {effect}"
        outcome += "\n[[chamber]]" if threat.pit == "chamber" else ""
        outcome += f"\n{band.outcome}" if band else ""
        return maker.row(f"{band.cells[0]}; {name}" if band else name, outcome=outcome)

    return _on_largest_die(maker, "threat", {each.roll: row(each) for each in maker.book.stocking.threats})


def _chamber(maker: TableMaker) -> Table:
    rules = maker.book.stocking
    numbers = {row.monster: row.number for row in rules.threats}
    return maker.weighted(
        "chamber", "house", ((1, _band(maker, each, numbers.get(each))) for each in rules.chamber)
    )


def _reward(maker: TableMaker) -> Table:
    def row(reward: RewardRow) -> Row:
        parts = {part: dice for part in _REWARDS if (dice := getattr(reward, part))}
        outcomes = (
            f"{dice} × [[{_REWARDS[part]}]]"
            if _REWARDS[part]
            else maker.say(f"reward.{part}", n=_rolled(dice))
            for part, dice in parts.items()
        )
        text = ", ".join(maker.say(f"reward.{part}", n=dice) for part, dice in parts.items())
        return maker.row(text or maker.say("nothing"), outcome="\n".join(map(capitalise, outcomes)) or None)

    return _on_largest_die(maker, "reward", {each.roll: row(each) for each in maker.book.stocking.rewards})


def _pits(maker: TableMaker) -> Chart:
    say = maker.words.say
    rows = (
        maker.line(say(f"rules.pits.{pit}"), say(f"rules.pits.{pit}.effect"))
        for pit in maker.words.ids("rules.pits")
    )
    return maker.chart("pits", "ruling", rows)
