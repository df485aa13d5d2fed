"""Who goes on which chart, and where each sits so that the lines are short and seldom cross."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from math import exp
from typing import NamedTuple

from circumrules.dice import Stream

MOST_SEATS = 14
_SWAPS_EACH = 350
# What a crossing costs, and a line that must bend round somebody, where a line to a neighbour costs 1.
_CROSSING, _DETOUR = 4, 7
# An upright line has least room for its label.
_UPRIGHT = 0.4


def steady(value: float) -> float:
    """Less its last digits, which differ between builds of Python and must not decide between equals."""
    return round(value, 6)


def pages(people: Sequence[int], tied: Mapping[int, Sequence[int]]) -> list[list[int]]:
    """Divides people who are too many for one chart, keeping together those who are tied."""
    if len(people) <= MOST_SEATS:
        return [list(people)]
    size = -(-len(people) // -(-len(people) // (MOST_SEATS - 2)))
    found: list[list[int]] = []
    for island in sorted(_islands(people, tied), key=len, reverse=True):
        step = size if len(island) > MOST_SEATS else MOST_SEATS
        for part in (island[start : start + step] for start in range(0, len(island), step)):
            if roomy := next((page for page in found if len(page) + len(part) <= MOST_SEATS), None):
                roomy += part
            else:
                found.append(part)
    return sorted(map(sorted, found))


def _islands(people: Sequence[int], tied: Mapping[int, Sequence[int]]) -> Iterator[list[int]]:
    """Each is in depth-first order, so that a run of it is mostly connected."""
    unseen = set(people)
    for first in people:
        island, waiting = [], [first]
        while waiting:
            if (person := waiting.pop()) in unseen:
                unseen.remove(person)
                island.append(person)
                waiting += tied[person]
        if island:
            yield island


def rows_for(count: int) -> int:
    """Seats are in three columns. The middle one is a seat short, and lies between the rows of the others."""
    return max(2, -(-(count + 1) // 3))


def seats(rows: int) -> list[complex]:
    """Each as its column and its row."""
    return [complex(column, row + column % 2 / 2) for column in range(3) for row in range(rows - column % 2)]


class _Span(NamedTuple):
    """A line between seats. `crosses` has the `bit` of each line that it crosses; `passes`, of each seat."""

    bit: int
    length: float
    crosses: int
    passes: int


@cache
def _spans(rows: int) -> dict[tuple[int, int], _Span]:
    spots = seats(rows)
    pairs = list(combinations(range(len(spots)), 2))
    spans = {}
    for index, (a, b) in enumerate(pairs):
        start, end = spots[a], spots[b]
        crosses = sum(1 << n for n, (c, d) in enumerate(pairs) if cross(start, end, spots[c], spots[d]))
        shares = ((spot - start) / (end - start) for spot in spots)
        passes = sum(
            1 << n
            for n, share in enumerate(shares)
            if 0.1 < share.real < 0.9 and abs(share.imag * (end - start)) < 0.4
        )
        spans[a, b] = spans[b, a] = _Span(
            1 << index, abs(end - start) ** 1.5 + _UPRIGHT * (start.real == end.real), crosses, passes
        )
    return spans


def cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether the line from a to b crosses that from c to d. Touching is not crossing."""

    def parts(start: complex, end: complex, one: complex, other: complex) -> bool:
        way = (end - start).conjugate()
        return ((one - start) * way).imag * ((other - start) * way).imag < -1e-9

    return parts(a, b, c, d) and parts(c, d, a, b)


def seated(count: int, ties: Sequence[tuple[int, int]], attempt: int = 0) -> list[complex]:
    """A seat for each person, who are numbered from 0. It is found by annealing, alike for each `attempt`."""
    rows = rows_for(count)
    spots, spans, pairs = seats(rows), _spans(rows), sorted({(min(tie), max(tie)) for tie in ties})

    def cost(order: list[int]) -> float:
        lines = [spans[order[a], order[b]] for a, b in pairs]
        drawn, taken = sum(line.bit for line in lines), sum(1 << seat for seat in order[:count])
        total = sum(
            line.length
            + _CROSSING / 2 * (line.crosses & drawn).bit_count()
            + _DETOUR * (line.passes & taken).bit_count()
            for line in lines
        )
        return steady(total)

    stream, order, swaps = Stream("seating", attempt), list(range(len(spots))), _SWAPS_EACH * count
    now = cost(order)
    best = now, order.copy()
    for swap in range(swaps):
        a, b = stream.between(0, count - 1), stream.between(0, len(spots) - 1)
        order[a], order[b] = order[b], order[a]
        new, heat = cost(order), 0.2 + 2.5 * (1 - swap / swaps)
        if new <= now or stream.chance(exp((now - new) / heat)):
            now, best = new, min(best, (new, order.copy()))
        else:
            order[a], order[b] = order[b], order[a]
    chosen = [spots[seat] for seat in best[1][:count]]
    # Rows that are left empty at the top or the bottom are shared out.
    top, bottom = min(spot.imag for spot in chosen), max(spot.imag for spot in chosen)
    return [complex(spot.real, (spot.imag - top) * (rows - 1) / (bottom - top or 1)) for spot in chosen]
