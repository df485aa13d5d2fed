import json
import subprocess
import sys

import pytest

from circumrules.errors import InputError
from circumrules.loading.text import decode, read_text
from tests.projects import write_project
from tests.saved import read, sample

RUSSIAN = "2к6;Погода\n2;Метель\n3;Дождь и ёлки\n"
ENGLISH = "d6,Result\n1-4,Rats\n5-6,Bats\n"
PHRASE = "Старая дорога через тёмный лес ведёт к заброшенной мельнице"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read_without_a_word(encoding, caplog):
    assert decode(RUSSIAN.encode(encoding), "t") == RUSSIAN
    assert not caplog.messages


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((RUSSIAN, each) for each in ("cp1251", "koi8-r", "cp866", "mac-cyrillic")),
        *((ENGLISH, each) for each in ("utf-16-le", "utf-16-be")),
        ("1,A café token\n2,Naïve ½ — “sure”\n", "cp1252"),
        ("1–2,Rats’ nest…\n3,2×4\n", "cp1252"),
    ],
)
def test_a_guess_is_named(text, encoding, caplog):
    assert decode(text.encode(encoding), "t") == text
    assert f"t: read as {encoding.upper()}." in caplog.text


@pytest.mark.parametrize("data", [RUSSIAN.encode() + b"\xff", "1;Яд\n2;Меч\n".encode("cp1251")])
def test_what_may_be_misread_is_never_read_in_silence(data, caplog):
    decode(data, "t")
    assert "t: read as " in caplog.text


@pytest.mark.parametrize(
    ("file", "text", "command"),
    [
        ("content/tables/road.csv", f"1-2;{PHRASE}\n3-6;Метель", "roll road"),
        ("content/rules/classes.yaml", f"thief: {{text: {PHRASE}}}", "screen --format html"),
        ("circumrules.toml", f'title = "{PHRASE}"', "screen --format html"),
        ("content/pages/road.md", f"# Дорога\n\n{PHRASE}", "check"),
        ("templates/extra.css", f"/* {PHRASE} */", "screen --format html"),
        (
            "old.json",
            json.dumps(read(sample("screen")) | {"seed": PHRASE}, ensure_ascii=False),
            "render old.json --format html",
        ),
    ],
)
def test_a_command_warns_once_of_each_file(run, tmp_path, file, text, command):
    write_project(tmp_path, {file: ""})
    (tmp_path / file).write_bytes(text.encode("cp1251"))
    result = run(*command.split())
    assert result.exit_code == 0, result.output
    assert result.stderr.count(f"Warning: {file}: read as CP1251.") == 1


def test_a_plain_save_needs_no_guess(caplog):
    decode(json.dumps(read(sample("characters-casters"))).encode("ascii"), "t")
    assert not caplog.messages


def test_a_program_is_told_nothing(tmp_path):
    (tmp_path / "circumrules.toml").write_bytes(f'title = "{PHRASE}"'.encode("cp1251"))
    program = "import circumrules; circumrules.roll_characters(1, project='.')"
    result = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, check=True)
    assert (result.stdout, result.stderr) == (b"", b"")


@pytest.mark.parametrize("text", ["", "a", "é", "я", "да\n", "1–2", "’", "# coding: koi8-r\nящер"])
def test_a_tiny_utf8_file_is_read_as_utf8(text, caplog):
    assert (decode(text.encode(), "t"), caplog.messages) == (text, [])


@pytest.mark.parametrize("start", ["BM", "MZ", "ID3"])
def test_text_may_start_as_a_binary_file_does(start):
    text = f"{start};ящер\n"
    assert decode(text.encode(), "t") == text


def test_a_binary_file_is_refused():
    with pytest.raises(InputError, match="t: this is not a text file"):
        decode(bytes(range(256)), "t")


def test_every_line_end_becomes_one_kind():
    assert decode(b"a\r\nb\rc\nd\r\r\n", "t") == "a\nb\nc\nd\n"


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_text(tmp_path / "none.csv")
    with pytest.raises(InputError, match="a folder"):
        read_text(tmp_path)
