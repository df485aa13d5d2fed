"""What the words over a table say: its dice, its title, and which column holds the rolls."""

import re

from circumrules.dice import Dice, DiceError, parse_dice
from circumrules.tables.importers.markup import tidy


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DIE = r"[0-9]{0,4}[dкд](?:[0-9]{1,7}|%)"
_DICE = re.compile(rf"(?<!\w){_DIE}(?:(?: ?[+*×] ?|[-−])(?:{_DIE}|[0-9]{{1,4}}))*(?!\w)", re.IGNORECASE)
# Russian typed with a Latin k, and dice typed with spaces.
_LOOSE_DIE = re.compile(r"([0-9]{0,4}) ?[dkкд] ?([0-9]{1,7}|%)", re.IGNORECASE)
_ROLL_WORDS = _words(
    "roll rolls die dice range # № n no nr num number id percentile "
    "бросок броски брось бросьте кубик кубики куб кость кости дайс диапазон номер выпало п/п"
)
_FILLER_WORDS = _words("result total of on a the результат значение на броска кубика кубике")
_INVITATION = re.compile(r"\b(?:roll|throw|dic?e|брос|кин[ьу]|кида|кубик|кост)", re.IGNORECASE)

FROM_WORDS = _words("from min minimum low lo start lower от с мин минимум начало")
TO_WORDS = _words("to max maximum high hi end upper до по макс максимум конец")
TOTAL_WORDS = _words("total sum итого всего сумма")
WEIGHT_WORDS = _words(
    "weight weights weighting chance odds probability frequency freq % percent "
    "вес шанс шансы вероятность частота"
)
RESULT_WORDS = _words(
    "result results entry entries text value outcome description item items name names "
    "результат результаты текст значение описание название имя имена предмет"
)
_LONGEST_HEADING = 100


def words_of(heading: str) -> set[str]:
    """A short heading's words, without its dice."""
    if len(heading) > _LONGEST_HEADING:
        return set()
    return set(re.findall(r"п/п|[^\W_]+|[#№%]", _DICE.sub(" ", tidy(heading)).lower()))


def is_one_of(heading: str, words: frozenset[str]) -> bool:
    """Whether a heading is such a word, perhaps with dice or "roll" beside it: `From`, `d100 min`."""
    found = words_of(heading) - _ROLL_WORDS
    return bool(found) and found <= words


def dice_in(text: str) -> Dice | None:
    try:
        return named_dice(text)
    except DiceError:
        return None


def named_dice(text: str) -> Dice | None:
    """The dice that a heading names, if any. Raises `DiceError` if they are over the limits."""
    text = tidy(text[:1000])
    loose = _LOOSE_DIE.fullmatch(text)
    found = _DICE.search(f"{loose[1]}d{loose[2]}" if loose else text)
    return parse_dice(found[0]) if found else None


def invited_dice(prose: str) -> Dice | None:
    """The dice of a sentence such as "Roll 2d6 at dawn"."""
    found = _INVITATION.search(prose)
    return dice_in(prose[found.start() : found.start() + 40]) if found else None


def heads_rolls(heading: str) -> bool:
    """Whether this heads a column of rolls: `d6`, `Roll`, `Бросок (2к6)`, `#`."""
    if not 0 < len(heading) <= _LONGEST_HEADING:
        return False
    if _LOOSE_DIE.fullmatch(tidy(heading)):
        return True
    words = words_of(heading) - _FILLER_WORDS
    return words <= _ROLL_WORDS and bool(words or _DICE.search(heading))


def split_header(line: str) -> tuple[str, str] | None:
    """A line of text such as `d6 Rumour` or `Roll  Result`, as the rolls' heading and the rest."""
    words = list(re.finditer(r"[^\s|]+", line[:_LONGEST_HEADING]))
    for word in reversed(words[:3]):
        if heads_rolls(line[: word.end()]) and not words_of(word[0]) & _FILLER_WORDS:
            return line[: word.end()], line[word.end() :].strip(" \t|:-–—")
    return None


def looks_like_title(text: str) -> bool:
    text = tidy(text)
    is_detail = re.match(r"[^:]{1,20}: \S*\d|https?:|//", text)
    return 0 < len(text) <= _LONGEST_HEADING and not text.endswith((".", ",", ";")) and not is_detail
