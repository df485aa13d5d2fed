"""Sums of money, which the rules count in copper."""

from circumrules.language.wording import Wording
from circumrules.rules.rulebook import Rulebook

_COINS = ("gp", "sp", "cp")
_NBSP = "\N{NO-BREAK SPACE}"


def coins(copper: int, book: Rulebook, words: Wording) -> str:
    """In as few coins as can be: "12 gp 5 cp"."""
    parts = []
    for coin in _COINS:
        count, copper = divmod(copper, book.equipment.coins[coin])
        if count:
            parts.append(_amount(count, coin, words))
    return " ".join(parts)


def in_one_coin(copper: int, book: Rulebook, words: Wording) -> str:
    """In the largest coin that leaves no change: "15 sp"."""
    worth = book.equipment.coins
    coin = next((coin for coin in _COINS if copper % worth[coin] == 0), "cp")
    return _amount(copper // worth[coin], coin, words)


def _amount(count: int, coin: str, words: Wording) -> str:
    return f"{words.text(count)}{_NBSP}{words.say(f'common.coins.{coin}')}"
