"""Combat, wounds, movement and equipment."""

from functools import partial

from circumrules.language.catalogue.source import Builder, Source
from circumrules.language.numbers import signed, slashed, span
from circumrules.language.phrase import capitalise
from circumrules.language.rules.combat import wound_rows
from circumrules.rules.procedures import ARMOUR_CLASSES, roll_to_hit
from circumrules.rules.record import steps
from circumrules.rules.tables import Chart, Table
from circumrules.rules.wounds import WoundTableId

ORDER = 20


def builders(source: Source) -> dict[str, Builder]:
    return {
        "weapons": partial(_weapons, source),
        "armour": partial(_armour, source),
        "movement": partial(_movement, source),
        "gear": partial(_gear, source),
        "attack-matrix": partial(_attack_matrix, source),
        "monster-attacks": partial(_monster_attacks, source),
        "reaction": partial(_reaction, source),
        "wounds": partial(_wounds, source, source.book.wounds_in_use),
        **{f"wounds-{table}": partial(_wounds, source, table) for table in source.book.wounds},
    }


def _note(source: Source, ware_id: str) -> str:
    return source.words.say_if_any(f"equipment.{ware_id}.note")


def _weapons(source: Source) -> Chart:
    rows = []
    for weapon_id, weapon in source.book.equipment.weapons.items():
        hands = source.say("weapons.two_hands") if weapon.hands == 2 else ""
        reload = source.say("weapons.reload", n=weapon.reload_rounds) if weapon.reload_rounds else ""
        rows.append(
            source.line(
                source.words.say(f"equipment.{weapon_id}"),
                weapon.damage,
                slashed(weapon.ranges or ()),
                source.price(weapon.cost),
                weapon.weight or None,
                f"{hands} {_note(source, weapon_id) or reload}".strip(),
                origin=weapon.origin,
            )
        )
    return source.chart("weapons", "base", rows)


def _armour(source: Source) -> Chart:
    equipment = source.book.equipment
    wares = [(name, ware, str(ware.ac)) for name, ware in equipment.armour.items()]
    shields = [(name, ware, signed(-ware.ac_bonus)) for name, ware in equipment.shields.items()]
    rows = (
        source.line(
            source.words.say(f"equipment.{name}"),
            ac,
            source.price(ware.cost),
            ware.weight,
            origin=ware.origin,
        )
        for name, ware, ac in (*wares, *shields)
    )
    return source.chart("armour", "base", rows)


def _gear(source: Source) -> Chart:
    gear = source.book.equipment.gear
    names = {ware_id: capitalise(source.words.say(f"equipment.{ware_id}")) for ware_id in gear}
    rows = (
        source.line(
            names[ware_id] + (f" ({ware.uses})" if ware.uses > 1 else ""),
            source.price(ware.cost),
            ware.weight or None,
            origin=ware.origin,
        )
        for ware_id, ware in sorted(gear.items(), key=lambda item: names[item[0]].replace("ё", "е"))
    )
    notes = (f"{name}. {note}" for ware_id, name in names.items() if (note := _note(source, ware_id)))
    return source.chart("gear", "base", rows).but(note=" ".join(notes) or None)


def _movement(source: Source) -> Chart:
    say = source.words.say
    rows = (
        source.line(
            say("common.lb", n=row.up_to_lb),
            say("common.ft", n=row.per_turn),
            say("common.ft", n=row.per_round),
        )
        for row in source.book.exploration.movement
    )
    return source.chart("movement", "base", rows)


def _attack_matrix(source: Source) -> Chart:
    book = source.book
    in_use = [book.combat.ordinary_thac0, *book.combat.monster_thac0.values()]
    in_use += [thac0 for progression in book.progressions.values() for thac0 in progression.thac0.values()]
    rows = (
        source.line(thac0, *(roll_to_hit(thac0, ac) for ac in ARMOUR_CLASSES))
        for thac0 in sorted(set(in_use), reverse=True)
    )
    return source.chart("attack-matrix", "base", rows, ARMOUR_CLASSES)


def _monster_attacks(source: Source) -> Chart:
    rows = (
        source.line(span(low, high), thac0) for low, high, thac0 in steps(source.book.combat.monster_thac0)
    )
    return source.chart("monster-attacks", "base", rows)


def _reaction(source: Source) -> Table:
    combat = source.book.combat
    dice = combat.reaction_dice
    starts = {
        max(start, dice.lowest): mood
        for start, mood in sorted(combat.reactions.items())
        if start <= dice.highest
    }
    rows = [
        source.row(source.words.say(f"common.reactions.{mood}")).but(low=low, high=high)
        for low, high, mood in steps(starts, dice.highest)
    ]
    return source.table("reaction", "base", dice, [rows[0].but(low=dice.lowest), *rows[1:]])


def _wounds(source: Source, table: WoundTableId) -> Chart:
    effects, say = wound_rows(source.book, source.words, table), source.words.say
    rows = (
        source.line(span(row, row if row < len(effects) else None), text) for row, text in effects.items()
    )
    note = f"{say('wounds.how')} {say(f'wounds.{table}.note')}"
    return source.chart(
        "wounds", source.book.wounds[table].origin, rows, name=say(f"wounds.{table}"), rule=note
    )
