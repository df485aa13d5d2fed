"""Where a chart's people, lines and labels lie, in points from its top left corner.

Nothing is ever placed over anything else. A tie that finds no room is left out, for the page to list.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import fsum
from typing import NamedTuple

from circumrules.portraits.drawing import TALLNESS
from circumrules.printing.type_widths import Type
from circumrules.roster.chart.seating import cross, rows_for, seated, steady

LEADING = 1.12
BADGE = 13
_BENDS = (0, *(bend * side for bend in (18, 34, 52, 72, 95, 125) for side in (1, -1)))
_APART = 20
_SEATINGS = 3
# A line is tested at points this far apart.
_STEP = 3
# The room that a label and an arrow need between two rows.
_ROW_GAP = 42
_SMALLEST_PORTRAIT, _LARGEST_PORTRAIT, _TALLEST_ROW = 35, 92, 230


class Patch(NamedTuple):
    """A rectangle, by its middle."""

    centre: complex
    width: float
    height: float

    def holds(self, point: complex, margin: float = 0) -> bool:
        away = point - self.centre
        return abs(away.real) < self.width / 2 + margin and abs(away.imag) < self.height / 2 + margin

    def meets(self, other: "Patch", margin: float = 0) -> bool:
        return Patch(self.centre, self.width + other.width, self.height + other.height).holds(
            other.centre, margin
        )

    @property
    def corner(self) -> complex:
        return self.centre - complex(self.width, self.height) / 2


class Member(NamedTuple):
    """`plots` are the letters of those that the person is in."""

    name: str
    trade: str
    plots: str


class Join(NamedTuple):
    """A tie between two places among the members. With an `arrow`, the words read from `start` to `end`."""

    start: int
    end: int
    words: str
    arrow: bool


class Lettering(NamedTuple):
    """Lines of text, each with its type, that fill a patch."""

    patch: Patch
    lines: Sequence[tuple[str, Type]]


class Station(NamedTuple):
    """A member in place. Lines aim at `centre`."""

    centre: complex
    portrait: Patch | None
    caption: Lettering
    badge: Patch | None

    @property
    def patches(self) -> list[Patch]:
        return [patch for patch in (self.portrait, self.caption.patch, self.badge) if patch]


class Thread(NamedTuple):
    """A tie as drawn. Unless the label is `whole`, it ends in an ellipsis."""

    join: Join
    points: list[complex]
    label: Lettering
    whole: bool


class ChartLayout(NamedTuple):
    width: float
    height: float
    stations: list[Station]
    threads: list[Thread]


def lay_out_chart(
    members: Sequence[Member], joins: Sequence[Join], width: float, height: float, portraits: bool
) -> ChartLayout:
    """If a tie is left out, other seatings are tried, and the one that shows most is taken."""
    layouts = []
    for attempt in range(_SEATINGS):
        spots = seated(len(members), [(join.start, join.end) for join in joins], attempt)
        layouts.append(_with_seats(members, joins, spots, width, height, portraits))
        if len(layouts[-1].threads) == len(joins):
            break
    return max(layouts, key=lambda layout: len(layout.threads))


def _with_seats(
    members: Sequence[Member],
    joins: Sequence[Join],
    spots: Sequence[complex],
    width: float,
    height: float,
    portraits: bool,
) -> ChartLayout:
    size = 8.6 if width > 400 else 7
    height = min(height, rows_for(len(members)) * _TALLEST_ROW)
    stations = _stations(members, spots, Patch(complex(width, height) / 2, width, height), size, portraits)
    page = Patch(complex(width, height) / 2, width - 2, height - 2)
    routes: dict[Join, list[complex]] = {}
    lengths = {join: steady(abs(stations[join.start].centre - stations[join.end].centre)) for join in joins}
    for join in sorted(joins, key=lengths.__getitem__):
        twins = [each for each in joins if {each.start, each.end} == {join.start, join.end}]
        if route := _route(join, twins, stations, page, routes):
            routes[join] = route
    taken = [patch for station in stations for patch in station.patches]
    threads = []
    for join, route in list(routes.items()):
        others = [point for other, points in routes.items() if other != join for point in points]
        if thread := _labelled(join, route, Type("Alegreya-Italic", size + 1), page, taken, others):
            threads.append(thread)
            taken.append(thread.label.patch)
        else:
            del routes[join]
    return ChartLayout(width, height, stations, threads)


def _lettering(lines: Sequence[tuple[str, Type]], padding: float) -> Lettering:
    width = max((type_.width(text) for text, type_ in lines), default=0)
    height = fsum(LEADING * type_.size for _, type_ in lines)
    return Lettering(Patch(0, width + 2 * padding, height + padding), lines)


def _moved(lettering: Lettering, centre: complex) -> Lettering:
    return lettering._replace(patch=lettering.patch._replace(centre=centre))


def _stations(
    members: Sequence[Member], spots: Sequence[complex], page: Patch, size: float, portraits: bool
) -> list[Station]:
    rows, widest = rows_for(len(members)), 0.21 * page.width
    bold, plain = Type("FiraSansCondensed-SemiBold", size), Type("FiraSansCondensed-Regular", size - 0.4)
    texts = [
        [(line, bold) for line in bold.wrapped(member.name, widest - 6, 2)]
        + [(line, plain) for line in plain.wrapped(member.trade, widest - 6, 1)]
        for member in members
    ]
    spare = (
        (page.height + _ROW_GAP) / rows - _ROW_GAP - max(_lettering(text, 2).patch.height for text in texts)
    )
    face = min(spare, _LARGEST_PORTRAIT) if portraits and spare >= _SMALLEST_PORTRAIT else 0
    captions = [_lettering(text, 2 if face else 3) for text in texts]
    tallest = (face or BADGE) + 5 + max(caption.patch.height for caption in captions)
    margin = 1 + max(widest / 2, face / TALLNESS / 2 + 3 + BADGE)
    across, down = page.width / 2 - margin, (page.height - tallest - 3) / (rows - 1)
    stations = []
    for member, caption, seat in zip(members, captions, spots, strict=True):
        top = complex(margin + across * seat.real, 3 + down * seat.imag)
        portrait = Patch(top + 0.5j * face, face / TALLNESS, face) if face else None
        caption = _moved(caption, top + 1j * ((face + 3.5 if face else BADGE) + caption.patch.height / 2))
        beside = top + complex(face / TALLNESS / 2 + 3 + BADGE / 2 if face else 0, BADGE / 2 - 1)
        badge = Patch(beside, BADGE, BADGE) if member.plots else None
        stations.append(Station((portrait or caption.patch).centre, portrait, caption, badge))
    return stations


def _route(
    join: Join, twins: list[Join], stations: Sequence[Station], page: Patch, routes: dict[Join, list[complex]]
) -> list[complex] | None:
    """The straightest way that passes through nobody and crosses the fewest lines."""
    ends = stations[join.start], stations[join.end]
    own = [patch for station in ends for patch in station.patches]
    in_the_way = [patch for station in stations if station not in ends for patch in station.patches]
    # Two ties between the same people bow apart. Upright ones have no room to, and run side by side.
    side = (-1, 1)[twins.index(join)] if len(twins) == 2 else 0
    is_upright = ends[0].centre.real == ends[1].centre.real
    shift = 7 * side if is_upright else 0
    apart = 0 if is_upright else _APART * side * (1 if join.start < join.end else -1)
    best: tuple[float, list[complex]] | None = None
    for bend in _BENDS:
        if best and best[0] <= abs(bend):
            break
        points = _clear_of(own, _bowed(ends[0].centre + shift, ends[1].centre + shift, bend + apart))
        if len(points) < 5 or not all(map(page.holds, points)):
            continue
        if any(patch.holds(point, 5) for patch in in_the_way for point in points):
            continue
        if not any(_runs_along(points, other) for other in routes.values()):
            cost = abs(bend) + 45 * sum(_crosses(points, other) for other in routes.values())
            best = (cost, points) if not best or cost < best[0] else best
    return best[1] if best else None


def _bowed(start: complex, end: complex, bend: float) -> list[complex]:
    run = end - start
    steps = round(steady((abs(run) + 2 * abs(bend)) / _STEP))
    shares = (step / steps for step in range(steps + 1))
    return [start + run * share + 4j * share * (1 - share) * bend * run / abs(run) for share in shares]


def _clear_of(patches: Sequence[Patch], points: list[complex]) -> list[complex]:
    """The longest run of the points that is outside the patches."""
    inside = [n for n, point in enumerate(points) if any(patch.holds(point, 3) for patch in patches)]
    before, after = max(pairwise(inside), key=lambda gap: gap[1] - gap[0])
    return points[before + 1 : after]


def _coarse(points: list[complex]) -> list[complex]:
    return [*points[: -1 : max(1, len(points) // 5)], points[-1]]


def _crosses(one: list[complex], other: list[complex]) -> bool:
    return any(cross(*a, *b) for a in pairwise(_coarse(one)) for b in pairwise(_coarse(other)))


def _runs_along(one: list[complex], other: list[complex]) -> bool:
    """Whether the eye could slip from one line to the other, or mistake whose end is whose."""
    near = [any(abs(point - spot) < 5 for spot in other) for point in one[::2]]
    return sum(near) > 3 or near[0] or near[-1]


def _labelled(
    join: Join, points: list[complex], type_: Type, page: Patch, taken: list[Patch], others: list[complex]
) -> Thread | None:
    """The label sits on its line, or beside a short upright one, clear of the arrow and of other lines."""
    middle = points[len(points) // 2]
    places = sorted(points, key=lambda point: steady(abs(point - middle)))

    def is_free(patch: Patch) -> bool:
        return (
            page.holds(patch.corner)
            and page.holds(2 * patch.centre - patch.corner)
            and not (patch.holds(points[0], 2) or patch.holds(points[-1], 7 if join.arrow else 2))
            and not any(patch.meets(each, 2) for each in taken)
            and not any(patch.holds(point, 3) for point in others)
        )

    for lines in _wrappings(join.words, type_):
        lettering = _lettering([(line, type_) for line in lines], 2)
        aside = lettering.patch.width / 2 + 2.5
        is_upright = abs((points[0] - points[-1]).real) < 1
        for place in (*places, *(middle + side * aside for side in (1, -1) if is_upright)):
            if is_free((label := _moved(lettering, place)).patch):
                return Thread(
                    join, points, label, "".join(join.words.split()) == "".join("".join(lines).split())
                )
    return None


def _wrappings(words: str, type_: Type) -> Iterator[list[str]]:
    """The whole words on one line or several, and then less and less of them."""
    longest = max(map(type_.width, words.split()), default=0)
    for ems, most in ((9, 3), (6, 3), (13, 2), (9, 1)):
        if ems * type_.size >= longest or most == 1:
            yield type_.wrapped(words, ems * type_.size, most)
    yield type_.wrapped(words, 4 * type_.size, 1)
