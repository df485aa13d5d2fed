"""The way to the finale: how much it may cost, and in what state parties arrive."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.packet.difficulty.strength import Strength
from circumrules.packet.forecast.expedition import Expedition, Stop
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.fitting import WinBand

# Expeditions as far as the finale's door. Losses among the first few are judged as if there had been more.
_APPROACHES, _FEW = 90, 30
_THINNINGS = (1, 0.6, 0.35, 0.15)
# The share of all defeats that may come before the finale.
_LOST_ON_THE_WAY = 0.35
_SUREST_FINALE = 0.985


class Allowance(NamedTuple):
    """The `wear` that all the bands may cause, and the share of expeditions that may be `lost` to them."""

    wear: float
    lost: float = 1


def allowances(odds: WinBand) -> Iterator[Allowance]:
    """Ever smaller, to be tried in turn. The last is taken however many are lost."""
    *first, last = (odds.wear / 100 * thinning for thinning in _THINNINGS)
    yield from (Allowance(wear, (1 - odds.aim / 100) * _LOST_ON_THE_WAY) for wear in first)
    yield Allowance(last)


def arrivals(
    book: Rulebook, strength: Strength, ways: Sequence[list[Stop]], most_lost: float, stream: Stream
) -> list[Expedition]:
    """The parties that get through one of the `ways`; none if more than `most_lost` of them do not."""
    arrived: list[Expedition] = []
    for tried, way in zip(range(1, _APPROACHES + 1), cycle(ways)):
        expedition = Expedition(book, strength.party, stream)
        if expedition.play(way).won:
            arrived.append(expedition)
        if tried - len(arrived) > 1 + most_lost * max(tried, _FEW):
            return []
    return arrived


def finale_aim(odds: WinBand, arrived: Sequence[Expedition]) -> float:
    """How often those who arrive must win, to make up for those who do not."""
    return min(_SUREST_FINALE, odds.aim / 100 * _APPROACHES / max(1, len(arrived)))
