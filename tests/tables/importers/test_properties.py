"""Seeded property tests of the table readers."""

import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from circumrules.errors import InputError
from circumrules.tables.importers import read_tables
from circumrules.tables.table import Table
from tests.tables.importers.helpers import shapes

SAMPLES = sorted((Path(__file__).parent / "samples").iterdir())
WORDS = (
    *("Rats", "a key", "Соль", "café", "2d6 gp", "3 monks"),
    *("wet,", "old;", '"Hush"', "1-4", "d6", "No", "(x)"),
)
SCRAPS = (
    *("1", "2", "3", "00", "1-2", "3–4", "11+", "2-Jan", "d6", "2к6", "d66", "From", "To", "Weight", "50%"),
    *(
        "Rats",
        "rows",
        ",",
        ";",
        "\t",
        "|",
        "|-|-|",
        '"',
        "\n",
        "\n",
        "\n\n",
        " ",
        "  ",
        ". ",
        ": ",
        "- ",
        "# ",
    ),
    *("**", "[[", "]]", "---", "```", "> ", "^id", "`dice: ", "`", "<table>", "<tr>", "<td>", "<ol>", "<li>"),
)

texts = st.lists(st.sampled_from(WORDS), max_size=4).map(lambda words: " ".join(["Some", *words]))


@st.composite
def tables(draw):
    dice, low, high = draw(
        st.sampled_from([("1d6", 1, 6), ("1d20", 1, 20), ("2d6", 2, 12), ("1d100", 1, 100)])
    )
    starts = [low, *sorted(draw(st.sets(st.integers(low + 1, high), min_size=1, max_size=9)))]
    ends = [start - 1 for start in starts[1:]] + [high]
    return dice, [(start, end, draw(texts)) for start, end in zip(starts, ends, strict=True)]


def as_csv(dice, rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([(dice, "Find"), *rows])
    return text.getvalue()


WRITERS = {
    "commas.csv": lambda dice, rows: as_csv(dice, rows, ","),
    "semicolons.csv": lambda dice, rows: as_csv(dice, rows, ";"),
    "tabs.txt": lambda dice, rows: as_csv(dice, rows, "\t"),
    "table.md": lambda dice, rows: f"|{dice}|Find|\n|-|-|\n" + "".join(f"|{a}|{b}|\n" for a, b in rows),
    "dots.txt": lambda dice, rows: f"Finds ({dice})\n" + "".join(f"{a}. {b}\n" for a, b in rows),
    "spaces.txt": lambda dice, rows: f"{dice} Find\n" + "".join(f"{a} {b}\n" for a, b in rows),
    "table.yaml": lambda dice, rows: json.dumps({"dice": dice, "rows": dict(rows)}, ensure_ascii=False),
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")

    def read(name, data):
        (folder / name).write_bytes(data)
        return read_tables(folder / name)

    return read


def written(name, dice, rows):
    return WRITERS[name](
        dice, [(f"{low}–{high}" if low < high else str(low), text) for low, high, text in rows]
    )


@pytest.mark.parametrize("name", WRITERS)
@settings(max_examples=20)
@given(tables(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_a_table_comes_back_from_any_format(read, name, table, encoding):
    assert shapes(read(name, written(name, *table).encode(encoding))) == [table]


@pytest.mark.parametrize("name", WRITERS)
@settings(max_examples=20)
@given(tables(), st.integers(0, 9))
def test_a_lost_row_never_goes_unnoticed(read, name, table, lost):
    dice, rows = table
    del rows[lost % len(rows)]
    with pytest.raises(InputError):
        read(name, written(name, dice, rows).encode())


def is_read_or_refused(read, name, data):
    try:
        found = read(name, data).tables
    except InputError as error:
        return all(problem.cause for problem in error.problems)
    return all(Table.model_validate_json(table.model_dump_json()) == table for table in found)


@pytest.mark.parametrize("name", ["t.csv", "t.txt", "t.md", "t.html", "t.yaml"])
@settings(max_examples=60)
@given(st.lists(st.sampled_from(SCRAPS), max_size=40))
def test_any_text_is_read_or_refused(read, name, scraps):
    assert is_read_or_refused(read, name, "".join(scraps).encode())


@settings(max_examples=60)
@given(st.sampled_from(SAMPLES), st.integers(0, 6000), st.integers(0, 4), st.binary(max_size=4))
def test_a_damaged_file_is_read_or_refused(read, sample, place, lost, noise):
    data = sample.read_bytes()
    place %= len(data)
    assert is_read_or_refused(read, sample.name, data[:place] + noise + data[place + lost :])
