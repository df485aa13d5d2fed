"""The tables for play without a referee. Their wording is under `solo`, and their ids start with `solo-`."""

from collections.abc import Callable, Mapping
from functools import partial

from circumrules.dice.notation import one_die
from circumrules.language.numbers import span
from circumrules.rules.record import spans
from circumrules.rules.setting.solo import ANSWERS
from circumrules.rules_text.monsters import monster_figures, monster_name
from circumrules.tables.built_in.maker import NOTHING, Builder, TableMaker
from circumrules.tables.table import Chart, ChartRow, Row, Table


def builders(maker: TableMaker) -> dict[str, Builder]:
    solo, words = maker.book.solo, maker.words
    worded = [table for table in words.ids("solo.tables") if words.ids(f"solo.tables.{table}.rows")]
    return {
        "solo-oracle": partial(_oracle_chart, maker),
        **{f"solo-oracle-{odds}": partial(_oracle, maker, odds) for odds in solo.oracle.odds},
        **{f"solo-{table}": partial(_worded, maker, table) for table in worded},
        "solo-purpose": partial(_purposes, maker),
        "solo-boss": partial(_bosses, maker),
        **{f"solo-tactics-{monster}": partial(_tactics, maker, monster) for monster in solo.tactics},
        "solo-living": partial(_living, maker),
    }


def _table(title: str, faces: Mapping[str, int], cells: Callable[[str], tuple[str, ...]]) -> Table:
    rows = tuple(Row(low=low, high=high, cells=cells(row)) for row, low, high in spans(faces))
    return Table(title=title, dice=one_die(rows[-1].high), rows=rows, origin="addition")


def _worded(maker: TableMaker, table: str) -> Table:
    """A row is one phrase, or a group of them with one for each column."""
    words, key = maker.words, f"solo.tables.{table}"
    faces = maker.book.solo.faces(table, maker.book.phrases)
    parts = words.ids(f"{key}.rows.{next(iter(faces))}")

    def cells(row: str) -> tuple[str, ...]:
        keys = [f"{key}.rows.{row}.{part}" for part in parts] or [f"{key}.rows.{row}"]
        return tuple(map(words.say, keys))

    return _table(words.say(f"{key}.name"), faces, cells).but(
        columns=tuple(words.say(f"solo.columns.{part}") for part in parts),
        by_column=table == "sparks",
        note=words.say(f"{key}.note") if words.has(f"{key}.note") else None,
    )


def _purposes(maker: TableMaker) -> Table:
    say, faces = maker.words.say, dict.fromkeys(maker.book.solo.purposes, 1)
    return _table(say("solo.tables.purpose"), faces, lambda row: (say(f"rooms.purposes.{row}"),))


def _bosses(maker: TableMaker) -> Table:
    title = maker.words.say("solo.tables.boss")
    return _table(title, maker.book.solo.bosses, lambda row: maker.cells(monster_name(row, maker.words)))


def _tactics(maker: TableMaker, monster: str) -> Table:
    say = maker.words.say
    title = say("solo.foes.tactics", name=monster_name(monster, maker.words))
    return _table(
        title, maker.book.solo.tactics[monster], lambda row: (say(f"solo.tactics.{monster}.{row}"),)
    )


def _oracle(maker: TableMaker, odds: str) -> Table:
    say = maker.words.say
    title = say("solo.oracle.table", likelihood=say(f"solo.oracle.odds.{odds}"))
    faces = {str(answer): count for answer, count in maker.book.solo.oracle.odds[odds].items()}
    table = _table(title, faces, lambda answer: (say(f"solo.oracle.answers.{answer}"),))
    return table.but(note=say("solo.oracle.note"))


def _oracle_chart(maker: TableMaker) -> Chart:
    say, oracle = maker.words.say, maker.book.solo.oracle

    def percent(faces: int) -> str:
        return say("common.percent", n=round(100 * faces / oracle.sides, 2))

    def line(odds: str) -> ChartRow:
        found = {
            answer: f"{span(low, high)} ({percent(high - low + 1)})"
            for answer, low, high in spans(oracle.odds[odds])
        }
        answers = (found.get(answer, NOTHING) for answer in ANSWERS)
        return maker.line(say(f"solo.oracle.odds.{odds}"), *answers, percent(oracle.yes_faces(odds)))

    columns = ("likelihood", *(f"answers.{answer}" for answer in ANSWERS), "any_yes")
    return Chart(
        title=say("solo.oracle.name"),
        columns=tuple(say(f"solo.oracle.{column}") for column in columns),
        rows=tuple(map(line, oracle.odds)),
        note=say("solo.oracle.note"),
        origin="addition",
    )


def _living(maker: TableMaker) -> Chart:
    book, words = maker.book, maker.words
    stats = ("hit_dice", "ac", "thac0", "damage", "saves", "morale", "xp")
    rows = []
    for foe_id, foe in book.solo.living.items():
        figures = monster_figures(foe, book, words)
        rows.append(maker.line(words.say(f"solo.living.{foe_id}"), *(figures[stat] for stat in stats)))
    return Chart(
        title=words.say("solo.foes.living"),
        columns=tuple(maker.say(f"monsters.columns.{column}") for column in ("name", *stats)),
        rows=tuple(rows),
        note=words.say("solo.foes.living_note"),
        origin="addition",
    )
