"""Combat, wounds, movement and equipment."""

from functools import partial

from circumrules.language.numbers import signed, slashed, span
from circumrules.language.phrase import capitalise
from circumrules.rules.procedures import ARMOUR_CLASSES, roll_to_hit
from circumrules.rules.record import steps
from circumrules.rules.wounds import WoundTableId
from circumrules.rules_text.combat import wound_rows
from circumrules.tables.built_in.maker import Builder, TableMaker
from circumrules.tables.table import Chart, Table


def builders(maker: TableMaker) -> dict[str, Builder]:
    return {
        "weapons": partial(_weapons, maker),
        "armour": partial(_armour, maker),
        "movement": partial(_movement, maker),
        "gear": partial(_gear, maker),
        "attack-matrix": partial(_attack_matrix, maker),
        "monster-attacks": partial(_monster_attacks, maker),
        "reaction": partial(_reaction, maker),
        "wounds": partial(_wounds, maker, maker.book.wounds_in_use),
        **{f"wounds-{table}": partial(_wounds, maker, table) for table in maker.book.wounds},
    }


def _note(maker: TableMaker, ware_id: str) -> str:
    return maker.words.say_if_any(f"equipment.{ware_id}.note")


def _weapons(maker: TableMaker) -> Chart:
    rows = []
    for weapon_id, weapon in maker.book.equipment.weapons.items():
        hands = maker.say("weapons.two_hands") if weapon.hands == 2 else ""
        reload = maker.say("weapons.reload", n=weapon.reload_rounds) if weapon.reload_rounds else ""
        name, ranges = maker.words.say(f"equipment.{weapon_id}"), slashed(weapon.ranges or ())
        note = f"{hands} {_note(maker, weapon_id) or reload}".strip()
        cells = (name, weapon.damage, ranges, maker.price(weapon.cost), weapon.weight or None, note)
        rows.append(maker.line(*cells, origin=weapon.origin))
    return maker.chart("weapons", "base", rows)


def _armour(maker: TableMaker) -> Chart:
    equipment, say = maker.book.equipment, maker.words.say
    wares = [(name, ware, str(ware.ac)) for name, ware in equipment.armour.items()]
    shields = [(name, ware, signed(-ware.ac_bonus)) for name, ware in equipment.shields.items()]
    rows = (
        maker.line(say(f"equipment.{name}"), ac, maker.price(ware.cost), ware.weight, origin=ware.origin)
        for name, ware, ac in (*wares, *shields)
    )
    return maker.chart("armour", "base", rows)


def _gear(maker: TableMaker) -> Chart:
    gear = maker.book.equipment.gear
    names = {ware_id: capitalise(maker.words.say(f"equipment.{ware_id}")) for ware_id in gear}
    rows = []
    for ware_id, ware in sorted(
        gear.items(), key=lambda item: maker.words.conventions.sort_key(names[item[0]])
    ):
        name = names[ware_id] + (f" ({ware.uses})" if ware.uses > 1 else "")
        rows.append(maker.line(name, maker.price(ware.cost), ware.weight or None, origin=ware.origin))
    notes = (f"{name}. {note}" for ware_id, name in names.items() if (note := _note(maker, ware_id)))
    return maker.chart("gear", "base", rows).but(note=" ".join(notes) or None)


def _movement(maker: TableMaker) -> Chart:
    say = maker.words.say
    rows = []
    for row in maker.book.exploration.movement:
        speeds = (say("common.ft", n=feet) for feet in (row.per_turn, row.per_round))
        rows.append(maker.line(say("common.lb", n=row.up_to_lb), *speeds))
    return maker.chart("movement", "base", rows)


def _attack_matrix(maker: TableMaker) -> Chart:
    book = maker.book
    in_use = [book.combat.ordinary_thac0, *book.combat.monster_thac0.values()]
    in_use += [thac0 for progression in book.progressions.values() for thac0 in progression.thac0.values()]
    rows = (
        maker.line(thac0, *(roll_to_hit(thac0, ac) for ac in ARMOUR_CLASSES))
        for thac0 in sorted(set(in_use), reverse=True)
    )
    return maker.chart("attack-matrix", "base", rows, ARMOUR_CLASSES)


def _monster_attacks(maker: TableMaker) -> Chart:
    rows = (maker.line(span(low, high), thac0) for low, high, thac0 in steps(maker.book.combat.monster_thac0))
    return maker.chart("monster-attacks", "base", rows)


def _reaction(maker: TableMaker) -> Table:
    combat = maker.book.combat
    dice = combat.reaction_dice
    starts = {
        max(start, dice.lowest): mood
        for start, mood in sorted(combat.reactions.items())
        if start <= dice.highest
    }
    rows = [
        maker.row(maker.words.say(f"common.reactions.{mood}")).but(low=low, high=high)
        for low, high, mood in steps(starts, dice.highest)
    ]
    return maker.table("reaction", "base", dice, [rows[0].but(low=dice.lowest), *rows[1:]])


def _wounds(maker: TableMaker, table: WoundTableId) -> Chart:
    effects, say = wound_rows(maker.book, maker.words, table), maker.words.say
    rows = (maker.line(span(row, row if row < len(effects) else None), text) for row, text in effects.items())
    note = f"{say('wounds.how')} {say(f'wounds.{table}.note')}"
    return maker.chart(
        "wounds", maker.book.wounds[table].origin, rows, name=say(f"wounds.{table}"), rule=note
    )
