"""Abilities, races, classes, saves and social origins."""

from functools import partial

from circumrules.language.catalogue.source import Builder, Source
from circumrules.language.numbers import signed, span
from circumrules.language.rules.classes import class_traits
from circumrules.rules.record import at_least, for_level, steps
from circumrules.rules.tables import Chart, Table

ORDER = 10


def builders(source: Source) -> dict[str, Builder]:
    return {
        "ability-modifiers": partial(_modifiers, source),
        "xp-bonus": partial(_xp_bonus, source),
        "intelligence": partial(_intelligence, source),
        "charisma": partial(_charisma, source),
        "races": partial(_races, source),
        "classes": partial(_classes, source),
        **{f"class-{class_id}": partial(_progression, source, class_id) for class_id in source.book.classes},
        "saves": partial(_saves, source),
        "thief-skills": partial(_thief_skills, source),
        "origins": partial(_origins, source),
    }


def _modifiers(source: Source) -> Chart:
    rows = steps(source.book.abilities.modifiers)
    return source.chart(
        "ability-modifiers", "house", (source.line(span(a, b), signed(n)) for a, b, n in rows)
    )


def _xp_bonus(source: Source) -> Chart:
    rows = steps(source.book.abilities.xp_percent)
    return source.chart("xp-bonus", "base", (source.line(span(a, b), f"{signed(n)}%") for a, b, n in rows))


def _intelligence(source: Source) -> Chart:
    literacy, languages = source.book.abilities.literacy, source.book.abilities.extra_languages
    rows = (
        source.line(
            span(low, high),
            source.words.say(f"common.literacy.{at_least(literacy, low)}"),
            at_least(languages, low),
        )
        for low, high, _ in steps({**literacy, **languages})
    )
    return source.chart("intelligence", "base", rows)


def _charisma(source: Source) -> Chart:
    rows = (
        source.line(span(low, high), signed(row.reaction), row.retainers, row.morale)
        for low, high, row in steps(source.book.abilities.charisma)
    )
    return source.chart("charisma", "base", rows)


def _races(source: Source) -> Chart:
    say = source.words.say
    rows = (
        source.line(
            say(f"races.{race_id}"),
            source.scores(race.needs),
            source.scores(race.adjustments, signed=True),
            ", ".join(
                f"{say(f'common.saves.{save}.short')}\xa0{signed(n)}" for save, n in race.save_bonus.items()
            ),
            ", ".join(say(f"classes.{each}") for each in race.classes)
            if race.classes
            else source.say("races.any"),
            origin=race.origin,
        )
        for race_id, race in source.book.races.items()
    )
    return source.chart("races", "house", rows)


def _classes(source: Source) -> Chart:
    say = source.words.say
    rows = (
        source.line(
            say(f"classes.{class_id}"),
            source.scores(class_.needs),
            ", ".join(say(f"common.abilities.{ability}.short") for ability in class_.prime),
            say(f"common.saves.{class_.good_save}"),
            class_.health,
            class_.health_die,
            class_.top_level,
            origin=class_.origin,
        )
        for class_id, class_ in source.book.classes.items()
    )
    return source.chart("classes", "house", rows)


def _progression(source: Source, class_id: str) -> Chart:
    book, class_ = source.book, source.book.classes[class_id]
    progression = book.progressions[class_.progression]
    rows = (
        source.line(
            level,
            for_level(progression.xp, level),
            at_least(progression.thac0, level),
            *book.saves.targets(level, class_.good_save).values(),
        )
        for level in range(1, class_.top_level + 1)
    )
    saves = (source.words.say(f"common.saves.{save}.short") for save in book.saves.targets(1, None))
    return source.chart(
        "class",
        # Experience and THAC0, which are most of the table, are the base game's.
        "project" if class_.origin == "project" else "base",
        rows,
        saves,
        name=source.words.say(f"classes.{class_id}"),
        health=class_.health,
        die=class_.health_die,
        traits=" ".join(class_traits(class_, book, source.words)),
    )


def _saves(source: Source) -> Chart:
    saves = source.book.saves
    levels = range(1, max(len(saves.good), len(saves.poor)) + 1)
    rows = (
        source.line(level, for_level(saves.good, level), for_level(saves.poor, level)) for level in levels
    )
    return source.chart("saves", "house", rows)


def _thief_skills(source: Source) -> Chart:
    thief, say = source.book.thief, source.words.say
    top = max(map(len, [thief.hear_noise_in_6, *thief.percent.values()]))
    rows = (
        source.line(
            span(level, level if level < top else None),
            *(say("common.percent", n=percent) for percent in thief.percent_at(level).values()),
            say("common.in_6", n=thief.hear_noise_at(level)),
        )
        for level in range(1, top + 1)
    )
    skills = (say(f"common.skills.{skill}") for skill in (*thief.percent, "hear-noise"))
    return source.chart("thief-skills", "base", rows, skills)


def _origins(source: Source) -> Table:
    rows = []
    for origin_id, origin in source.book.origins.origins.items():
        keys = (f"origins.origins.{origin_id}.{part}" for part in ("name", "privilege", "obligation"))
        cells = [source.words.say_if_any(key, gender=origin.genders[0]) for key in keys]
        rows.append((1, source.row(*cells)))
    return source.weighted("origins", "addition", rows)
