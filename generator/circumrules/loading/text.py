"""Reading a user's file, however it was saved: the size limit, encodings and line ends."""

import codecs
import re
import stat
from pathlib import Path

from circumrules.errors import InputError, Problem

LARGEST_FILE = 10_000_000

# The UTF-32 marks come first, because one of them starts with a UTF-16 mark.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_RUSSIAN_ENCODINGS = ("cp1251", "koi8-r", "cp866", "mac-cyrillic")
_SAMPLE = 100_000
_WORD = re.compile(r"[^\W\d_]+")
_RUSSIAN_WORD = re.compile(r"[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+")
_COMMON_RUSSIAN_LETTERS = frozenset("оеаинтсрвлкмдпу")
_CONTROL_BYTES = re.compile(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_SAVE_AS_UTF8 = "Save it as UTF-8 text."


def read_text(path: Path, name: str | None = None) -> str:
    """A file's text, with every line ending in `\\n`. Errors call it `name`, or else by its path."""
    name = name or str(path)
    return decode(read_bytes(path, name), name)


def read_bytes(path: Path, name: str | None = None) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
            if len(data) <= LARGEST_FILE:
                return data
            cause = "this file is larger than the limit of 10 MB. Split it."
        else:
            cause = "this is a folder, not a file." if stat.S_ISDIR(mode) else "this is not an ordinary file."
    except FileNotFoundError:
        cause = "there is no such file."
    except OSError as error:
        cause = f"this file cannot be read: {error.strerror}."
    raise InputError(Problem(name or str(path), None, cause))


def as_typed(argument: str) -> str:
    """Under the C locale, Python hands over Cyrillic arguments and file names as undecoded bytes."""
    return argument.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def decode(data: bytes, name: str) -> str:
    encoding = _declared_encoding(data) or _guess_encoding(data, name)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"the file is in {encoding.upper()}, but this line is not. {_SAVE_AS_UTF8}"
        raise InputError(Problem(name, line, cause)) from None
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff"))


def _declared_encoding(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def _guess_encoding(data: bytes, name: str) -> str:
    sample = data[:_SAMPLE]
    # In UTF-16 every other byte of Latin text is 0, and of Cyrillic text 4.
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if len(high_bytes) > 1 and high_bytes.count(0) + high_bytes.count(4) > 0.8 * len(high_bytes):
            return encoding
    if len(_CONTROL_BYTES.findall(sample)) > 2 + len(sample) / 100:
        raise InputError(Problem(name, None, f"this is not a text file. {_SAVE_AS_UTF8}"))
    if _is_mostly_utf8(data):
        return "utf-8"
    scores = {encoding: _russianness(sample.decode(encoding, "replace")) for encoding in _RUSSIAN_ENCODINGS}
    best = max(scores, key=scores.__getitem__)
    # A few short words can look Russian in any of them, so a rare encoding has to win clearly.
    if scores[best] > 1.5 * max(scores["cp1251"], 0) + 4:
        return best
    return "cp1251" if scores["cp1251"] > 0 else "cp1252"


def _is_mostly_utf8(data: bytes) -> bool:
    """A damaged UTF-8 file must be reported, not read as gibberish in another encoding."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    return len(text) - len(text.encode("ascii", "ignore")) >= 2 * damaged


def _russianness(text: str) -> float:
    """Above 0 if the letters beyond ASCII make Russian words, rather than accents in Latin ones."""
    score = 0.0
    # The к of 2к6 is doubled, to count as a word.
    for word in _WORD.findall(re.sub(r"(?<![^\W\d])[кд](?=[\d%])", "кк", text)):
        if word.isascii() or len(word) == 1:
            continue
        if _RUSSIAN_WORD.fullmatch(word):
            common = sum(letter in _COMMON_RUSSIAN_LETTERS for letter in word.lower())
            score += common * (0.9 if word.isupper() else 1) + 0.1
        else:
            score -= 2
    return score
