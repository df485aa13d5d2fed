import pytest

from circumrules.errors import InputError
from circumrules.loading.text import decode, read_text

RUSSIAN = "2к6;Погода\n2;Метель\n3;Дождь и ёлки\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((RUSSIAN, each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *((RUSSIAN, each) for each in ("cp1251", "koi8-r", "cp866")),
        ("1;Яд\n2;Меч\n", "cp1251"),
        ("1;ЯД\n2;МЕЧ\n", "cp1251"),
        ("1;вода\n2;еда\n", "cp1251"),
        ("2к6;Rats\n", "cp1251"),
        ("1,A café token\n2,Naïve ½ — “sure”\n", "cp1252"),
        ("1,À la carte\n2,déjà vu\n3,Größe\n", "cp1252"),
        ("1–2,Rats’ nest…\n3,2×4\n", "cp1252"),
    ],
)
def test_encodings(text, encoding):
    assert decode(text.encode(encoding), "t") == text


def test_every_line_end_becomes_one_kind():
    assert decode(b"a\r\nb\rc\nd\r\r\n", "t") == "a\nb\nc\nd\n"


def test_damaged_utf8_is_reported_with_its_line():
    with pytest.raises(InputError, match="t, line 4: the file is in UTF-8"):
        decode(RUSSIAN.encode() + b"\xff", "t")


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_text(tmp_path / "none.csv")
    with pytest.raises(InputError, match="a folder"):
        read_text(tmp_path)
