"""Dice notation: `3d4`, `1d6+1`, `3d8*10`, `d%`, `d66`, `d666`, `2к6`."""

import re
from dataclasses import dataclass

from circumrules.errors import RequestError

MOST_DICE = 1000
MOST_SIDES = 1_000_000
_LONGEST = 200

_TERM = re.compile(
    r"""\s*(?P<sign>[-+−–])?\s*
    (?: (?P<count>[0-9]*)[dкд](?P<sides>[0-9]+|%) | (?P<number>[0-9]+) )
    (?: \s*[*x×х]\s*(?P<times>[0-9]+) )?\s*""",
    re.VERBOSE | re.IGNORECASE,
)


class DiceError(RequestError, ValueError):
    """Text that is not dice notation, or asks for too much."""


@dataclass(frozen=True, slots=True)
class Term:
    """Like dice, added up and multiplied. A d66 is two d6 read as digits, and a d666 is three."""

    count: int
    sides: int
    times: int = 1
    d66: bool = False

    def __str__(self) -> str:
        dice = "d" + "6" * self.count if self.d66 else f"{self.count}d{self.sides}"
        return dice if abs(self.times) == 1 else f"{dice}*{abs(self.times)}"

    @property
    def bounds(self) -> tuple[int, int]:
        low = int("1" * self.count) if self.d66 else self.count
        ends = (low * self.times, low * self.sides * self.times)
        return min(ends), max(ends)


@dataclass(frozen=True, slots=True)
class Dice:
    terms: tuple[Term, ...]
    plus: int = 0

    def __str__(self) -> str:
        text = "".join(f"{'-' if term.times < 0 else '+'}{term}" for term in self.terms)
        if self.plus or not text:
            text += f"{self.plus:+}"
        return text.removeprefix("+")

    def __add__(self, bonus: int) -> "Dice":
        return Dice(self.terms, self.plus + bonus)

    @property
    def lowest(self) -> int:
        return self.plus + sum(term.bounds[0] for term in self.terms)

    @property
    def highest(self) -> int:
        return self.plus + sum(term.bounds[1] for term in self.terms)

    @property
    def mean(self) -> float:
        return (self.lowest + self.highest) / 2


def one_die(sides: int) -> Dice:
    return Dice((Term(1, sides),))


def parse_dice(text: str) -> Dice:
    if len(text) > _LONGEST:
        raise DiceError(f"Dice notation may be at most {_LONGEST} characters long.")
    terms: list[Term] = []
    plus = position = 0
    while position == 0 or position < len(text):
        found = _TERM.match(text, position)
        if not found or (position and not found["sign"]):
            raise DiceError(f'"{text}" is not dice notation. Write it like 3d6, 1d8+1, 3d8*10, d% or d66.')
        times = int(found["times"] or 1) * (1 if found["sign"] in (None, "+") else -1)
        if found["number"]:
            plus += int(found["number"]) * times
        else:
            terms.append(_term(found["count"], found["sides"], times, text))
        position = found.end()
    if sum(term.count for term in terms) > MOST_DICE:
        raise DiceError(f'"{text}" has too many dice: one roll may have {MOST_DICE:,}.')
    return Dice(tuple(terms), plus)


def _term(count: str, sides: str, times: int, text: str) -> Term:
    # 1d666 stays one die, as it is in saved lists of 666 entries.
    if f"{count}d{sides}" in ("d66", "1d66", "d666"):
        return Term(len(sides), 6, times, d66=True)
    term = Term(int(count or 1), 100 if sides in ("%", "00") else int(sides), times)
    if term.count < 1 or not 1 <= term.sides <= MOST_SIDES:
        raise DiceError(
            f'"{text}" cannot be rolled: it needs at least one die, of 1 to {MOST_SIDES:,} sides.'
        )
    return term


def dice_if_any(text: str) -> Dice | None:
    """The dice that `text` spells, or None if it is a name. Mistyped dice are still an error."""
    try:
        return parse_dice(text)
    except DiceError:
        if re.fullmatch(r"[-+−\s\d%*x×хdкд]*", text, re.IGNORECASE):
            raise
        return None
