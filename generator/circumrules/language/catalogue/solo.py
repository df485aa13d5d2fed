"""The tables for play without a referee. Their wording is under `solo`, and their ids start with `solo-`."""

from collections.abc import Callable, Mapping
from functools import partial

from circumrules.dice.notation import one_die
from circumrules.language.catalogue.source import NOTHING, Builder, Source
from circumrules.language.numbers import span
from circumrules.language.rules.monsters import monster_figures, monster_name
from circumrules.rules.record import spans
from circumrules.rules.setting.solo import ANSWERS
from circumrules.rules.tables import Chart, ChartRow, Row, Table

ORDER = 60


def builders(source: Source) -> dict[str, Builder]:
    solo, words = source.book.solo, source.words
    worded = [table for table in words.ids("solo.tables") if words.ids(f"solo.tables.{table}.rows")]
    return {
        "solo-oracle": partial(_oracle_chart, source),
        **{f"solo-oracle-{odds}": partial(_oracle, source, odds) for odds in solo.oracle.odds},
        **{f"solo-{table}": partial(_worded, source, table) for table in worded},
        "solo-purpose": partial(_purposes, source),
        "solo-boss": partial(_bosses, source),
        **{f"solo-tactics-{monster}": partial(_tactics, source, monster) for monster in solo.tactics},
        "solo-living": partial(_living, source),
    }


def _table(title: str, faces: Mapping[str, int], cells: Callable[[str], tuple[str, ...]]) -> Table:
    rows = tuple(Row(low=low, high=high, cells=cells(row)) for row, low, high in spans(faces))
    return Table(title=title, dice=one_die(rows[-1].high), rows=rows, origin="addition")


def _worded(source: Source, table: str) -> Table:
    """A row is one phrase, or a group of them with one for each column."""
    words, key = source.words, f"solo.tables.{table}"
    faces = source.book.solo.faces(table, source.book.phrases)
    parts = words.ids(f"{key}.rows.{next(iter(faces))}")

    def cells(row: str) -> tuple[str, ...]:
        keys = [f"{key}.rows.{row}.{part}" for part in parts] or [f"{key}.rows.{row}"]
        return tuple(map(words.say, keys))

    return _table(words.say(f"{key}.name"), faces, cells).but(
        columns=tuple(words.say(f"solo.columns.{part}") for part in parts),
        note=words.say(f"{key}.note") if words.has(f"{key}.note") else None,
    )


def _purposes(source: Source) -> Table:
    say, faces = source.words.say, dict.fromkeys(source.book.solo.purposes, 1)
    return _table(say("solo.tables.purpose"), faces, lambda row: (say(f"rooms.purposes.{row}"),))


def _bosses(source: Source) -> Table:
    title = source.words.say("solo.tables.boss")
    return _table(title, source.book.solo.bosses, lambda row: source.cells(monster_name(row, source.words)))


def _tactics(source: Source, monster: str) -> Table:
    say = source.words.say
    title = say("solo.foes.tactics", name=monster_name(monster, source.words))
    return _table(
        title, source.book.solo.tactics[monster], lambda row: (say(f"solo.tactics.{monster}.{row}"),)
    )


def _oracle(source: Source, odds: str) -> Table:
    say = source.words.say
    title = say("solo.oracle.table", likelihood=say(f"solo.oracle.odds.{odds}"))
    faces = {str(answer): count for answer, count in source.book.solo.oracle.odds[odds].items()}
    table = _table(title, faces, lambda answer: (say(f"solo.oracle.answers.{answer}"),))
    return table.but(note=say("solo.oracle.note"))


def _oracle_chart(source: Source) -> Chart:
    say, oracle = source.words.say, source.book.solo.oracle

    def percent(faces: int) -> str:
        return say("common.percent", n=round(100 * faces / oracle.sides, 2))

    def line(odds: str) -> ChartRow:
        found = {
            answer: f"{span(low, high)} ({percent(high - low + 1)})"
            for answer, low, high in spans(oracle.odds[odds])
        }
        answers = (found.get(answer, NOTHING) for answer in ANSWERS)
        return source.line(say(f"solo.oracle.odds.{odds}"), *answers, percent(oracle.yes_faces(odds)))

    columns = ("likelihood", *(f"answers.{answer}" for answer in ANSWERS), "any_yes")
    return Chart(
        title=say("solo.oracle.name"),
        columns=tuple(say(f"solo.oracle.{column}") for column in columns),
        rows=tuple(map(line, oracle.odds)),
        note=say("solo.oracle.note"),
        origin="addition",
    )


def _living(source: Source) -> Chart:
    book, words = source.book, source.words
    stats = ("hit_dice", "ac", "thac0", "damage", "saves", "morale", "xp")
    rows = []
    for foe_id, foe in book.solo.living.items():
        figures = monster_figures(foe, book, words)
        rows.append(source.line(words.say(f"solo.living.{foe_id}"), *(figures[stat] for stat in stats)))
    return Chart(
        title=words.say("solo.foes.living"),
        columns=tuple(source.say(f"monsters.columns.{column}") for column in ("name", *stats)),
        rows=tuple(rows),
        note=words.say("solo.foes.living_note"),
        origin="addition",
    )
