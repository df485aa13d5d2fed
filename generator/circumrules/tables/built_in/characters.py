"""Abilities, races, classes, saves and social origins."""

from functools import partial

from circumrules.language.numbers import signed, span
from circumrules.rules.record import at_least, for_level, steps
from circumrules.rules_text.classes import class_traits, thief_chances
from circumrules.tables.built_in.maker import Builder, TableMaker
from circumrules.tables.table import Chart, Table


def builders(maker: TableMaker) -> dict[str, Builder]:
    return {
        "ability-modifiers": partial(_modifiers, maker),
        "xp-bonus": partial(_xp_bonus, maker),
        "intelligence": partial(_intelligence, maker),
        "charisma": partial(_charisma, maker),
        "races": partial(_races, maker),
        "classes": partial(_classes, maker),
        **{f"class-{class_id}": partial(_progression, maker, class_id) for class_id in maker.book.classes},
        "saves": partial(_saves, maker),
        "thief-skills": partial(_thief_skills, maker),
        "origins": partial(_origins, maker),
    }


def _modifiers(maker: TableMaker) -> Chart:
    rows = steps(maker.book.abilities.modifiers)
    return maker.chart("ability-modifiers", "house", (maker.line(span(a, b), signed(n)) for a, b, n in rows))


def _xp_bonus(maker: TableMaker) -> Chart:
    rows = steps(maker.book.abilities.xp_percent)
    return maker.chart("xp-bonus", "base", (maker.line(span(a, b), f"{signed(n)}%") for a, b, n in rows))


def _intelligence(maker: TableMaker) -> Chart:
    literacy, languages = maker.book.abilities.literacy, maker.book.abilities.extra_languages
    rows = []
    for low, high, _ in steps({**literacy, **languages}):
        reads = maker.words.say(f"common.literacy.{at_least(literacy, low)}")
        rows.append(maker.line(span(low, high), reads, at_least(languages, low)))
    return maker.chart("intelligence", "base", rows)


def _charisma(maker: TableMaker) -> Chart:
    rows = (
        maker.line(span(low, high), signed(row.reaction), row.retainers, row.morale)
        for low, high, row in steps(maker.book.abilities.charisma)
    )
    return maker.chart("charisma", "base", rows)


def _races(maker: TableMaker) -> Chart:
    say, rows = maker.words.say, []
    for race_id, race in maker.book.races.items():
        scores = maker.scores(race.needs), maker.scores(race.adjustments, signed=True)
        saves = (f"{say(f'common.saves.{save}.short')}\xa0{signed(n)}" for save, n in race.save_bonus.items())
        classes = ", ".join(say(f"classes.{each}") for each in race.classes or ()) or maker.say("races.any")
        name = say(f"races.{race_id}")
        rows.append(maker.line(name, *scores, ", ".join(saves), classes, origin=race.origin))
    return maker.chart("races", "house", rows)


def _classes(maker: TableMaker) -> Chart:
    say = maker.words.say
    rows = (
        maker.line(
            say(f"classes.{class_id}"),
            maker.scores(class_.needs),
            ", ".join(say(f"common.abilities.{ability}.short") for ability in class_.prime),
            say(f"common.saves.{class_.good_save}"),
            class_.health,
            class_.health_die,
            class_.top_level,
            origin=class_.origin,
        )
        for class_id, class_ in maker.book.classes.items()
    )
    return maker.chart("classes", "house", rows)


def _progression(maker: TableMaker, class_id: str) -> Chart:
    book, class_ = maker.book, maker.book.classes[class_id]
    progression = book.progressions[class_.progression]
    rows = []
    for level in range(1, class_.top_level + 1):
        xp, thac0 = for_level(progression.xp, level), at_least(progression.thac0, level)
        rows.append(maker.line(level, xp, thac0, *book.saves.targets(level, class_.good_save).values()))
    saves = (maker.words.say(f"common.saves.{save}.short") for save in book.saves.targets(1, None))
    return maker.chart(
        "class",
        # Experience and THAC0, which are most of the table, are the base game's.
        "project" if class_.origin == "project" else "base",
        rows,
        saves,
        name=maker.words.say(f"classes.{class_id}"),
        health=class_.health,
        die=class_.health_die,
        traits=" ".join(class_traits(class_, book, maker.words)),
    )


def _saves(maker: TableMaker) -> Chart:
    saves = maker.book.saves
    levels = range(1, max(len(saves.good), len(saves.poor)) + 1)
    rows = (maker.line(level, for_level(saves.good, level), for_level(saves.poor, level)) for level in levels)
    return maker.chart("saves", "house", rows)


def _thief_skills(maker: TableMaker) -> Chart:
    book, words, thief = maker.book, maker.words, maker.book.thief
    top = max(map(len, [thief.hear_noise_in_6, *thief.percent.values()]))
    rows = (
        maker.line(span(level, level if level < top else None), *thief_chances(level, book, words).values())
        for level in range(1, top + 1)
    )
    return maker.chart("thief-skills", "base", rows, thief_chances(1, book, words))


def _origins(maker: TableMaker) -> Table:
    rows = []
    for origin_id, origin in maker.book.origins.origins.items():
        keys = (f"origins.origins.{origin_id}.{part}" for part in ("name", "privilege", "obligation"))
        cells = [maker.words.say_if_any(key, gender=origin.genders[0]) for key in keys]
        rows.append((1, maker.row(*cells)))
    return maker.weighted("origins", "addition", rows)
