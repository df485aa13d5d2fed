"""What is wrong with a table file, or had to be guessed, is said with its line."""

import pytest

from circumrules.errors import InputError


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("t.csv", "d6,x\n1-2,A\n3-4,B\n", 3, "nothing is listed for a roll of 5-6 on 1d6"),
        ("t.csv", "d6,x\n2-6,A\n", 2, "roll of 1 "),
        ("t.csv", "d6,x\n1-6,A\n7,B\n", 3, '"7" does not fit 1d6'),
        ("t.csv", "d4,x\n1-2,A\n2,B\n3-4,C\n", 3, "listed twice"),
        ("t.csv", "d66,x\n11-18,A\n21-66,B\n", 2, "digits of 1 to 6"),
        ("t.csv", "d666,x\n111-170,A\n211-666,B\n", 2, "digits of 1 to 6"),
        ("t.csv", "d6,x\n1-3,A\n6-4,B\n", 3, "backwards"),
        ("t.csv", "Roll,x\n1,A\n2,B\nthree,C\n", 4, '"three" is not a roll'),
        ("t.csv", "Roll,x\nl,A\n2-12,B\n", 2, '"l" is not a roll'),
        ("t.csv", "1,A\n2,B\n3x,C\n", 3, '"3x" is not a roll'),
        ("t.csv", "From,To,x\n1,1,A\n2,n/a,B\n", 3, "is not a roll"),
        ("t.csv", "d2,x\none,A\ntwo,B\n", 2, "is not a roll"),
        ("t.csv", "d2,x\n1,A\n2,\n", 3, "no result"),
        ("t.csv", "1,A\n2,B\n3,\n", 3, "no result"),
        ("t.csv", "d2,x,y\n1,A,B\n2,C,D,E\n", 3, "more cells"),
        ("t.csv", "d8,x\n2-Jan,A\n8-Jul,B\n", 2, "dates"),
        ("t.csv", "2026-03-01,A\n2026-04-06,B\n2026-01-02,C\n", 1, "dates"),
        ("t.csv", "2 or less,A\n3-10,B\n11+,C\n", 3, "which dice"),
        ("t.csv", "Chance,x\n25%,A\n70%,B\n", 2, "95%"),
        ("t.csv", "x,Weight\nA,1\nB,heavy\n", 3, "not a weight"),
        ("t.csv", "5000d6,x\n1,A\n2,B\n", 2, "too many dice"),
        ("t.csv", "1d6*10,x\n10-30,A\n40-60,B\n", 2, "cannot be rolled"),
        ("t.txt", "1. A\n2. B\n4. C\n", 3, "roll of 3 "),
        ("t.txt", "1 Rats\n3 Bats\n5 Cats\n", 2, "roll of 2 "),
        ("t.txt", "1 rats\n2 bats\n4 cats\n5 dogs\n", 3, "roll of 3 "),
        ("t.txt", "1. A\n2. B\n2. C\n3. D\n", 3, "listed twice"),
        ("t.txt", "1. A\n2.\n3. D\n", 2, "no result"),
        ("t.txt", "d3\tResult\n1\t\n2\t\n3\t\n", 2, "no result"),
        ("t.txt", "d3\tResult\n1\n2\n3\n", 2, "no result"),
        ("t.txt", "1-2\t\n3-4\t\n5-6\t\n", 1, "no result"),
        ("t.tsv", "Loot\n1\t\n2\t\n3\t\n", 2, "no result"),
        ("t.txt", "5. A\n6. B\n7. C\n", 1, "roll of 1-4 "),
        ("t.txt", "d6 Rumours\n1. A\n2. B\n", 3, "roll of 3-6 "),
        ("t.txt", "Names (d6)\nA\nB\nC\n", 2, "has 3 entries"),
        ("t.txt", "1 Rats in   3 Cats\n  a sack\n2 Bats      4 Dogs\n", 1, "one column at a time"),
        ("t.md", "# Rumours (d8)\n\n1. A\n2. B\n", 4, "roll of 3-8 "),
        ("t.yaml", "title: x\ndise: d6\nrows: [A, B]\n", 2, 'Did you mean "dice"?'),
        ("t.yaml", "1-2: A\nthree: B\n", 2, "three"),
        ("t.yaml", "1: A\n1: B\n", 2, "already given"),
        ("t.yaml", "- !!python/object/apply:os.getcwd []\n", 1, "tags"),
        ("t.csv", "", None, "no table"),
        ("t.csv", "d6,Beast\n", None, "no table"),
        ("t.md", "|d6|Beast|\n|-|-|\n", None, "no table"),
        ("t.md", "# Notes\n\nThere is only a sentence here.\n", None, "no table"),
        ("t.xlsx", "d6,x\n1-6,A\n", None, "not an XLSX"),
        ("t.xls", b"\xd0\xcf\x11\xe0\xa1\xb1", None, "Save it as XLSX"),
        ("t.pdf", "%PDF-1.7\n1 0 obj\n2 0 obj\n", None, "paste it"),
        ("t.csv", bytes(range(256)) * 4, None, "not a text file"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_cause(read, name, text, line, cause):
    with pytest.raises(InputError) as caught:
        read(name, text)
    problem = caught.value.problems[0]
    assert (problem.file, problem.line) == (name, line)
    assert cause in problem.cause


@pytest.mark.parametrize("text", ["1\n2\n3\n", "10\t\n50\t\n100\t\n"])
def test_a_list_of_figures_is_not_taken_for_rolls_without_results(read, text):
    assert [row.cells[0] for row in read("t.txt", text).tables[0].rows] == text.split()


def test_every_problem_is_reported_at_once(read):
    with pytest.raises(InputError) as caught:
        read("t.md", "# A\n1. a\n3. b\n3. c\n\n# B (d4)\n1. a\n2. b\n")
    assert [problem.line for problem in caught.value.problems] == [3, 4, 8]


@pytest.mark.parametrize(
    ("name", "text", "line", "guess"),
    [
        ("t.csv", "d4,x\n2-Jan,A\n4-Mar,B\n", 2, "read as 1-2, 3-4"),
        ("t.csv", "2-6,A\n7-12,B\n", 1, "read as 2d6"),
        ("t.csv", "Name,Trade\nIvan,Baker\nAnna,Spy\n", 1, "read as a header"),
        ("t.csv", "Beasts\nRats\nBats\n", 1, "read as an entry"),
        ("t.csv", "d2,x\n1,A\n2,B\n\nBy Ivan\n", 5, "left out"),
        ("t.txt", "1 Rats   3 Cats\n2 Bats   4 Dogs\n", 1, "several rows"),
        ("t.txt", "1. Rats\n2. Bats\nShare this\n", 3, "part of the row above"),
        ("t.txt", "1. Rats\n17\n2. Bats\n", 2, "left out"),
    ],
)
def test_a_guess_is_a_warning(read, name, text, line, guess):
    (warning,) = read(name, text).warnings
    assert (warning.file, warning.line) == (name, line)
    assert guess in warning.cause


def test_a_table_may_have_ten_thousand_rows_and_no_more(read):
    rows = [f"{number},A\n" for number in range(1, 10_002)]
    assert len(read("t.csv", "".join(rows[:-1])).tables[0].rows) == 10_000
    with pytest.raises(InputError, match="limit of 10,000 rows"):
        read("t.csv", "".join(rows))


def nested_aliases():
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        ("t.csv", lambda: "x" * 10_000_001, "10 MB"),
        ("t.txt", lambda: "x\n" * 200_000, "100,000 lines"),
        ("t.csv", lambda: "," * 9_000_000, "400,000 cells"),
        ("t.csv", lambda: "1,A\n2," + "x" * 10_001, "10,000 characters"),
        ("t.csv", lambda: "1" + ",x" * 31, "30 results"),
        ("t.csv", lambda: "1" + ",x" * 200, "200 columns"),
        ("t.yaml", nested_aliases, "10 MB"),
    ],
)
def test_the_other_limits(read, name, text, limit):
    with pytest.raises(InputError, match=limit):
        read(name, text())
