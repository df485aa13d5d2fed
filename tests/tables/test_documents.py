import re

import pytest

from circumrules.pipeline import Request, render
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.model import gather
from circumrules.tables.table import Table
from tests.pdf_checks import checked_pdfs

# The widest of the built-in tables, and one of each way of setting them.
CHOSEN = ("charisma", "reaction", "races", "monsters", "hoards", "spells-9")


def table_of(*rows, **more):
    numbered = [{"from": n, "to": n, "cells": cells} for n, cells in enumerate(rows, 1)]
    return Table(title="Finds", dice=f"1d{len(rows)}", rows=numbered, **more)


@pytest.mark.parametrize(("language", "paper"), [("en", "letter"), ("ru", "a5")])
def test_built_in_tables_print(content, language, paper):
    tables = built_in_tables(content.book, content.wording(language))
    (pages,) = checked_pdfs(gather([tables[name] for name in CHOSEN]), content, language, paper).values()
    assert "16/36" in "".join(pages)


def test_a_long_table_has_every_row_and_its_header_on_each_page(content):
    table = table_of(*((f"Find {n}.",) for n in range(301)), columns=("In the niche",))
    (pages,) = checked_pdfs(gather([table]), content).values()
    assert all("In the niche" in page for page in pages)
    assert re.findall(r"Find (\d+)\.", "".join(pages)) == [str(n) for n in range(301)]


def test_endless_words_and_many_columns_stay_on_the_page(content):
    tables = [table_of(("W" * 200, "a"), ("b", "c")), table_of(["Thundering"] * 12, ["Whispering"] * 12)]
    (pages,) = checked_pdfs(gather(tables), content, paper="a5").values()
    assert "".join(pages).count("W") >= 200


def test_emphasis_and_references_are_printed_as_such(content):
    row = {
        "from": 1,
        "to": 2,
        "cells": ["A wet [[gems|stone]]"],
        "emphasis": [{"cell": 0, "start": 2, "end": 5, "style": "bold"}],
    }
    result = gather([Table(title="Finds", dice="1d2", rows=[row])])
    html = render(result, content, Request(["html"])).files[0].data.decode()
    assert "A <strong>wet</strong> <em>stone</em>" in html
