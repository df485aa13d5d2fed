import pytest

from circumrules.bundled import CONTENT
from circumrules.errors import InputError
from circumrules.loading.yaml_file import read_bare_yaml, read_yaml


def problem_in(text):
    with pytest.raises(InputError) as refusal:
        read_yaml(text, "a.yaml")
    return refusal.value.problems[0]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *(("no", "no"), ("1:30", "1:30"), ("010", "010"), ("2024-01-02", "2024-01-02"), ("1e3", "1e3")),
        *(("'12'", "12"), ("-3", -3), ("0.5", 0.5), ("true", True), ("False", False), ("null", None)),
    ],
)
def test_only_plain_numbers_and_three_words_are_not_text(text, value):
    assert read_yaml(f"key: {text}", "a.yaml").data == {"key": value}


def test_every_key_and_item_has_its_line():
    file = read_yaml("# note\na:\n  b:\n    - x\n    - y\n", "a.yaml")
    assert [file.line_of(path) for path in [("a",), ("a", "b", 1), ("a", "b", "gone")]] == [2, 5, 3]


def test_a_forgotten_value_is_told_from_null():
    assert read_yaml("a:\nb: null\nc: ''\n", "a.yaml").blanks == {("a",)}


def test_an_entry_can_start_from_a_copy_of_another():
    file = read_yaml("goblin: &goblin {ac: 7, xp: 10}\nchief: {xp: 20, <<: *goblin}", "a.yaml")
    assert file.data["chief"] == {"ac": 7, "xp": 20}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: 2\na: 3", 3, "already given on line 1"),
        ("a: 1\n\tb: 2", 2, "Indent with spaces"),
        ("a: 1\nb: !!python/object/apply:os.getcwd []", 2, "tags"),
        ("a: &a [*a]", 1, "refers to nothing"),
        ("a: 1\n---\nb: 2", 2, "second document"),
        ("[" * 60, 1, "nested more than"),
    ],
    ids=["repeat", "tab", "tag", "loop", "documents", "depth"],
)
def test_a_fault_names_its_line_and_cause(text, line, cause):
    problem = problem_in(text)
    assert problem.line == line
    assert cause in problem.cause


def test_aliases_cannot_expand_past_ten_megabytes():
    lines = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}' if n else 'x'] * 10)}]" for n in range(12)]
    assert "10 MB" in problem_in("\n".join(lines)).cause


def test_aliases_cannot_nest_without_end():
    lines = [f"k{n}: &k{n} [{f'*k{n - 1}' if n else 'x'}]" for n in range(1200)]
    assert "nested more than" in problem_in("\n".join(lines)).cause


def test_the_quick_reader_reads_our_files_as_the_full_one_does():
    for file in sorted(CONTENT.rglob("*.yaml")):
        text, typed = file.read_text("utf-8"), file.is_relative_to(CONTENT / "rules")
        assert read_bare_yaml(text, "", typed=typed).data == read_yaml(text, "", typed=typed).data, file


@pytest.mark.parametrize("text", ["a: 1\na: 2", "a: [1", "a: *b", "a: 1\n---\nb: 2", "[a]: 1"])
def test_the_quick_reader_reports_a_fault_as_the_full_one_does(text):
    with pytest.raises(InputError) as refusal:
        read_bare_yaml(text, "a.yaml", typed=True)
    assert refusal.value.problems[0] == problem_in(text)
