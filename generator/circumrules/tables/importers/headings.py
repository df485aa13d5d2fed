"""What the words over a table say: its dice, its title, and what each column holds."""

import re
from functools import lru_cache

from circumrules.tables.importers.markup import tidy

_DIE = r"[0-9]{0,4}[dкд](?:[0-9]{1,7}|%)"
_DICE = re.compile(rf"(?<!\w){_DIE}(?:(?: ?[+*×] ?|[-−])(?:{_DIE}|[0-9]{{1,4}}))*(?!\w)", re.IGNORECASE)
# Russian typed with a Latin k, and dice typed with spaces.
_LOOSE_DIE = re.compile(r"([0-9]{0,4}) ?[dkкд] ?([0-9]{1,7}|%)", re.IGNORECASE)
_OTHER_USE = re.compile(r" (?:damage|dmg|hp|hd|hit d|урон|хп)", re.IGNORECASE)
_INVITATION = re.compile(r"\b(?:roll|throw|(?<!hit )dic?e|брос|кин[ьу]|кида|кубик|кост)", re.IGNORECASE)
STAT_LINE = re.compile(r"\d+ ?(?:HP|HD|AC|STR|DEX|WIL|[Aa]rmou?r|hp|ОЗ|ХП|хп|КД|СИЛ|ЛОВ)[,;] ")
_LEVEL = re.compile(r"\b(?:level|lvl?|tier|rank|уровень|ур|ранг)\b", re.IGNORECASE)

_VOCABULARY = {
    "roll": "roll rolls die dice range # № n no nr num number id percentile "
    "бросок броски брось бросьте кубик кубики куб кость кости дайс диапазон номер выпало п/п",
    "filler": "result total of on a the результат значение на броска кубика кубике",
    "from": "from min minimum low lo start lower от с мин минимум начало",
    "to": "to max maximum high hi end upper до по макс максимум конец",
    "total": "total sum итого всего сумма",
    "weight": "weight weights weighting chance odds probability frequency freq % percent "
    "вес шанс шансы вероятность частота",
    "result": "result results entry entries text value outcome description item items name names "
    "результат результаты текст значение описание название имя имена предмет",
}
_KINDS = {kind: set(words.split()) for kind, words in _VOCABULARY.items()}
_ROLL_WORDS, _FILLER_WORDS, TOTAL_WORDS = _KINDS.pop("roll"), _KINDS.pop("filler"), _KINDS["total"]
_LONGEST_HEADING = 100


def _words_of(heading: str) -> set[str]:
    """A short heading's words, without its dice."""
    text = _DICE.sub(" ", tidy(heading)).lower() if len(heading) <= _LONGEST_HEADING else ""
    return set(re.findall(r"п/п|[^\W_]+|[#№%]", text))


@lru_cache(maxsize=1024)
def kind_of(heading: str) -> str | None:
    """One of `_KINDS`, or "level". Dice or "roll" may stand beside the word, as in `d100 min`."""
    found = _words_of(heading) - _ROLL_WORDS
    kinds = (kind for kind, words in _KINDS.items() if found <= words)
    return next(kinds, "level" if _LEVEL.search(heading) else None) if found else None


def dice_in(text: str) -> list[str]:
    """The dice that a heading names, apart from those of damage or health."""
    text = tidy(text[:1000])
    if loose := _LOOSE_DIE.fullmatch(text):
        return [f"{loose[1]}d{loose[2]}"]
    return [found[0] for found in _DICE.finditer(text) if not _OTHER_USE.match(text, found.end())]


def invited_dice(prose: str) -> list[str]:
    """The dice of a sentence such as "Roll 2d6 at dawn"."""
    found = _INVITATION.search(prose)
    return dice_in(prose[found.start() : found.start() + 40])[:1] if found else []


def heads_rolls(heading: str) -> bool:
    """Whether this heads a column of rolls: `d6`, `Roll`, `Бросок (2к6)`, `#`."""
    if not 0 < len(heading) <= _LONGEST_HEADING:
        return False
    words = _words_of(heading) - _FILLER_WORDS
    return bool(_LOOSE_DIE.fullmatch(tidy(heading)) or (words <= _ROLL_WORDS and (words or dice_in(heading))))


def split_header(line: str) -> tuple[str, str] | None:
    """A line of text such as `d6 Rumour` or `Roll  Result`, as the rolls' heading and the rest."""
    words = list(re.finditer(r"[^\s|]+", line[:_LONGEST_HEADING]))
    for word in reversed(words[:3]):
        if heads_rolls(line[: word.end()]) and not _words_of(word[0]) & _FILLER_WORDS:
            return line[: word.end()], line[word.end() :].strip(" \t|:-–—")
    return None


def looks_like_title(text: str) -> bool:
    text = tidy(text)
    is_detail = re.match(r"[^:]{1,20}: \S*\d|https?:|//", text) or STAT_LINE.search(text[:_LONGEST_HEADING])
    return 0 < len(text) <= _LONGEST_HEADING and not text.endswith((".", ",", ";")) and not is_detail
