import re
import zipfile
from datetime import datetime, time

import pytest
from openpyxl import Workbook

from circumrules.errors import InputError
from circumrules.tables.importers import read_tables
from tests.tables.importers.helpers import shapes

BEASTS = [["d2", "Beast"], [1, "Rats"], [2, "Bats"]]


def book_of(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


@pytest.fixture
def read(tmp_path):
    def read(book, edit=None):
        path = tmp_path / "t.xlsx"
        book.save(path)
        if edit:
            with zipfile.ZipFile(path) as archive:
                parts = {name: archive.read(name) for name in archive.namelist()}
            parts["xl/worksheets/sheet1.xml"] = edit(parts["xl/worksheets/sheet1.xml"])
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
                for name, data in parts.items():
                    archive.writestr(name, data)
        return read_tables(path, "t.xlsx")

    return read


def rows_of(file):
    return [rows for _, rows in shapes(file)]


def test_a_result_merged_over_several_rolls_belongs_to_each(read):
    book = book_of(S=[["Beasts"], ["d3", "Beast"], [1, "Rats"], [2], [3, "Bats"]])
    book["S"].merge_cells("A1:B1")
    book["S"].merge_cells("B3:B4")
    assert rows_of(read(book)) == [[(1, 1, "Rats"), (2, 2, "Rats"), (3, 3, "Bats")]]


def test_a_roll_merged_over_several_lines_is_one_row(read):
    book = book_of(S=[["d2", "Beast"], [1, "Rats"], [None, "in a sack"], [2, "Bats"]])
    book["S"].merge_cells("A2:A3")
    assert rows_of(read(book)) == [[(1, 1, "Rats in a sack"), (2, 2, "Bats")]]


def test_a_formula_gives_its_saved_value(read):
    book = book_of(S=[["d2", "Beast"], [1, "Rats"], ["=A2+1", "Bats"]])
    file = read(book, lambda xml: re.sub(rb"</f><v ?(/|></v)>", b"</f><v>2</v>", xml))
    assert (rows_of(file), file.warnings) == ([[(1, 1, "Rats"), (2, 2, "Bats")]], ())


def test_a_formula_with_no_saved_value_stays_text(read):
    file = read(book_of(S=[["d2", "Beast"], [1, "Rats"], [2, "=1+1"]]))
    assert rows_of(file) == [[(1, 1, "Rats"), (2, 2, "=1+1")]]
    assert "B3 has no saved value" in file.warnings[0].cause


def test_numbers_are_read_as_they_are_shown(read):
    book = book_of(S=[["d%", "Toll"], ["01-99", 0.25], [0, 0.1 + 0.2]])
    book["S"]["B2"].number_format = "0%"
    book["S"]["A3"].number_format = "00"
    assert rows_of(read(book)) == [[(1, 99, "25%"), (100, 100, "0.3")]]


def test_a_roll_is_read_whatever_its_format(read):
    book = book_of(S=[["d1000", "x"], [1, "A"], ["2-999", "B"], [1000, "C"]])
    book["S"]["A2"].number_format, book["S"]["A4"].number_format = "0.00", "#,##0"
    assert rows_of(read(book)) == [[(1, 1, "A"), (2, 999, "B"), (1000, 1000, "C")]]


def test_dates_of_either_order_become_ranges(read):
    rows = [["d12", "x"], [datetime(2026, 2, 1), "A"], [datetime(2026, 3, 12), "B"]]
    assert rows_of(read(book_of(S=rows))) == [[(1, 2, "A"), (3, 12, "B")]]


def test_a_result_that_is_a_date_is_warned_of(read):
    file = read(book_of(S=[["d2", "Number"], [1, datetime(2026, 1, 4)], [2, "Two"]]))
    assert "date" in file.warnings[0].cause


def test_notes_and_hidden_sheets_are_left_out_but_a_list_is_kept(read):
    book = book_of(
        Notes=[["Mine"], ["2019"], ["Ask first"]], Old=BEASTS, Beasts=BEASTS, Names=[["A"], ["B"], ["C"]]
    )
    book["Old"].sheet_state = "hidden"
    file = read(book)
    assert [len(table.rows) for table in file.tables] == [2, 3]
    assert {'t.xlsx, sheet "Notes"', 't.xlsx, sheet "Old"'} <= {
        each.file for each in file.warnings + file.notices
    }


def test_an_error_names_the_sheet_and_its_row(read):
    with pytest.raises(InputError, match=r't\.xlsx, sheet "S", line 3: nothing is listed for a roll of 3-6'):
        read(book_of(S=[["d6", "x"], [1, "A"], [2, "B"]]))


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda xml: xml + b" " * 10_000_000, "10 MB"),
        (lambda xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' + xml, "entities"),
        (lambda xml: xml.replace(b'<row r="3"', b'<row r="999999999"'), "cells"),
        (lambda xml: xml[:-40], "damaged"),
    ],
)
def test_a_hostile_or_damaged_workbook_is_refused(read, edit, cause):
    with pytest.raises(InputError, match=cause):
        read(book_of(S=BEASTS), edit)


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (2 / 3, "0%", "67%"),
        (0.125, "0.0%", "12.5%"),
        (2500, '#,##0 "sp"', "2,500 sp"),
        (2.5, "0", "3"),
        (7, r"0.00\ [$₽-419]", "7.00 ₽"),
        (12, '_("$"* #,##0.00_)', "$12.00"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;[Red]-0;0", "-2"),
        (-3, 'General" ft"', "-3 ft"),
        (1500, "0.00E+00", "1500"),
        (4, "GENERAL", "4"),
        (2.75, "# ?/?", "2 3/4"),
        (time(7, 5), "h:mm", "7:05"),
        (time(19, 5), "h:mm AM/PM", "7:05 PM"),
    ],
)
def test_a_result_is_what_the_cell_shows(read, value, style, shown):
    book = book_of(S=[["d2", "Toll"], ["1-2", value]])
    book["S"]["B2"].number_format = style
    assert rows_of(read(book)) == [[(1, 2, shown)]]
