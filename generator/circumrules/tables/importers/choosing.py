"""Which of the things found in a file are its tables, and which are passed over."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from circumrules.errors import InputError, Problem
from circumrules.tables.importers.assembly import TableInFile, assemble, title_of
from circumrules.tables.importers.headings import kind_of
from circumrules.tables.importers.numbering import count_rolls, named_dice, suggested_dice
from circumrules.tables.importers.raw_table import RawTable, Report, Standing, quoted
from circumrules.tables.table import Table, table_id

_MOST_PROBLEMS = 50
_MOST_NAMED = 6


@dataclass(frozen=True)
class TableFile:
    """Every table has an id: the file's name if it is alone there, and otherwise its title.

    What is `passed_over` can still be asked for by name, and `notices` say what it is.
    `faults` has, by id, what is wrong with the rest of it.
    A file that `is_prose` has no dice table, and more than its lists.
    """

    found: tuple[TableInFile, ...]
    warnings: tuple[Problem, ...]
    passed_over: tuple[TableInFile, ...]
    notices: tuple[Problem, ...]
    faults: dict[str, list[Problem]]
    is_prose: bool

    @property
    def tables(self) -> tuple[Table, ...]:
        return tuple(found.table for found in self.found)


def choose(candidates: list[RawTable], file_id: str, report: Report) -> TableFile:
    """A file's dice tables or, if it has none, whatever in it is most like one."""
    trials = [(raw, assemble(raw)) for raw in candidates]
    for raw, found in trials:
        if found and _fills_its_dice(raw, found.table):
            raw.standing = Standing.SURE
    bar = min(Standing.LIKELY, max((raw.standing for raw in candidates), default=Standing.SURE))
    # Beside a sound table, only what is surely a table can make the file fail.
    has_sound = any(found and raw.standing >= Standing.LIKELY for raw, found in trials)
    bar_if_faulty = Standing.SURE if has_sound else bar
    chosen = [(raw, found) for raw, found in trials if raw.standing >= (bar if found else bar_if_faulty)]
    passed = [(raw, found) for raw, found in trials if raw.standing < (bar if found else bar_if_faulty)]
    errors = report.errors + [error for raw, _ in chosen for error in raw.report.errors]
    if errors:
        raise InputError(*_first(errors))
    if not chosen:
        report.fail(None, "there is no table in this file. Give each result a line, such as: 1-2, Rats")
    tables = _identified(chosen + passed, file_id if len(chosen) == 1 else "")
    return TableFile(
        found=tables[: len(chosen)],
        warnings=_first([warning for raw, _ in chosen for warning in raw.report.warnings] + report.warnings),
        passed_over=tables[len(chosen) :],
        notices=_first(_notices([raw for raw, _ in passed])),
        faults={_id_of(raw): raw.report.errors for raw, found in passed if not found},
        is_prose=bar < Standing.LIKELY and any(raw.above or passed or raw.columns[1:] for raw in candidates),
    )


def _fills_its_dice(raw: RawTable, table: Table) -> bool:
    """Six bullets under "Roll d6" are a table. Six levels are not."""
    counts = map(count_rolls, named_dice(raw) or suggested_dice(raw))
    is_possible = raw.standing > Standing.CODE and kind_of(raw.roll_heading) != "level"
    return is_possible and count_rolls(str(table.dice)) in counts


def _identified(trials: list[tuple[RawTable, TableInFile | None]], first_id: str) -> tuple[TableInFile, ...]:
    tables: dict[str, TableInFile] = {}
    for position, (raw, found) in enumerate(trials, 1):
        id_ = first_id if first_id and position == 1 and not raw.id else _id_of(raw)
        while id_ in tables:
            id_ += f"-{position}"
        if found:
            tables[id_] = replace(found, table=found.table.but(id=id_))
    return tuple(tables.values())


def _id_of(raw: RawTable) -> str:
    return table_id(raw.id or re.sub(r"\(.*?\)", "", title_of(raw))) or "table"


def _notices(passed: list[RawTable]) -> list[Problem]:
    """One line for each file or sheet, and one more for each likely table that has a fault."""
    notices = []
    for place, group in groupby(passed, lambda raw: raw.report.place):
        names = []
        for raw in group:
            name = "code" if raw.standing is Standing.CODE else quoted(title_of(raw))
            if raw.standing is Standing.LIKELY:
                fault = raw.report.errors[0]
                notices.append(Problem(place, fault.line, f"{name} is passed over, since {fault.cause}"))
            else:
                names.append(f"{name} (line {raw.line})")
        rest = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
        cause = f"passed over, for having no dice: {', '.join(names[:_MOST_NAMED])}{rest}."
        notices += [Problem(place, None, f"{cause} To use a list, name it as FILE#TITLE.")] if names else []
    return notices


def _first(problems: list[Problem]) -> tuple[Problem, ...]:
    unique = list(dict.fromkeys(problems))
    rest = unique[_MOST_PROBLEMS:]
    more = [Problem(rest[0].file, None, f"and {len(rest):,} more like these.")] if rest else []
    return (*unique[:_MOST_PROBLEMS], *more)
