"""Which of the things found in a file are its tables, and which are passed over."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from circumrules.errors import InputError, Problem
from circumrules.tables.importers.assembly import TableInFile, assemble, title_of
from circumrules.tables.importers.headings import dice_in, kind_of
from circumrules.tables.importers.numbering import count_rolls, named_dice, suggested_dice
from circumrules.tables.importers.raw_table import RawTable, RawTables, Report, Standing, quoted
from circumrules.tables.table import Table, table_id

_MOST_PROBLEMS = 50
_MOST_NAMED = 6


@dataclass(frozen=True)
class TableFile:
    """Every table has an id: the file's name if it is alone there, and otherwise its title.

    What is `passed_over` can still be asked for by name, and `notices` say what it is.
    `faults` has, by id, what is wrong with the rest of it.
    A file that `is_prose` has no dice table, and is more than a bare list or two.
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


def choose(candidates: RawTables, file_id: str, report: Report) -> TableFile:
    """A file's dice tables or, if it has none, whatever in it is most like one."""
    trials = [(raw, assemble(raw)) for raw in candidates]
    for raw, found in trials:
        raw.standing = _standing(raw, found)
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
        is_prose=bar < Standing.LIKELY and bool(passed or any(map(_is_text, candidates))),
    )


def _standing(raw: RawTable, found: TableInFile | None) -> Standing:
    """Six bullets under "Roll d6" are a table; six levels are not. In a page, only dice make one sure."""
    named = named_dice(raw)
    fits = found and count_rolls(str(found.table.dice)) in map(count_rolls, named or suggested_dice(raw))
    is_barred = raw.standing is Standing.CODE or kind_of(raw.roll_heading) == "level"
    if (fits or (found and raw.has_roller)) and not is_barred:
        return Standing.SURE
    if not raw.is_in_page or dice_in(raw.roll_heading) or (named and raw.has_rolls):
        return raw.standing
    # A row of saves under "1 2 3" has no heading for its numbers, and no words.
    has_words = any(re.search(r"[^\W\d]", "".join(row.cells)) for row in raw.entries)
    is_numbered = raw.has_rolls and (has_words or raw.roll_heading or not raw.columns)
    return min(raw.standing, Standing.LIKELY if is_numbered or raw.entries[0].weight else Standing.LIST)


def _is_text(raw: RawTable) -> bool:
    """A list with an introduction, a list of sentences, or a chart."""
    return bool(raw.above or raw.columns[1:]) or "".join(raw.entries[0].cells).endswith(".")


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


def _notices(passed: RawTables) -> Iterator[Problem]:
    """A line for each likely table, with its fault, and one for all the rest in a file or a sheet."""
    names: dict[str, list[str]] = {}
    for raw in passed:
        name = "code" if raw.standing is Standing.CODE else quoted(title_of(raw))
        if raw.standing is Standing.LIKELY and (fault := raw.report.errors[0]):
            yield Problem(fault.file, fault.line, f"{name} is passed over, since {fault.cause}")
        else:
            names.setdefault(raw.report.place, []).append(f"{name} (line {raw.line})")
    for place, some in names.items():
        listed = ", ".join(some[:_MOST_NAMED]) + (" and others" if some[_MOST_NAMED:] else "")
        yield Problem(place, None, f"passed over, for having no dice: {listed}. To use a list: FILE#TITLE")


def _first(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    unique = list(dict.fromkeys(problems))
    rest = unique[_MOST_PROBLEMS:]
    more = [Problem(rest[0].file, None, f"and {len(rest):,} more like these.")] if rest else []
    return (*unique[:_MOST_PROBLEMS], *more)
