"""The phases in order, level by level, and the finished rooms."""

from collections.abc import Iterator
from itertools import count
from math import ceil, sqrt
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.world.layout.axis import raise_axis
from circumrules.world.layout.geometry import heading, is_upright
from circumrules.world.layout.loops import open_loops
from circumrules.world.layout.site import Site
from circumrules.world.layout.styles import CRYPTS, TEMPLES, Style
from circumrules.world.layout.survey import Placing, survey
from circumrules.world.layout.ways_out import open_side_entrance, sink_stairs
from circumrules.world.layout.wings import Wings
from circumrules.world.plan import RoomPlan, Side

LEVEL_ROOMS = 25
ROOMS_TO_A_LOOP = 6
CHOICES_FROM = 10
PAGE = 6 / 7
_DRAFTS = 2
_INWARD: dict[Side, float] = {"north": 5, "east": 3, "south": 1, "west": 1}


class Brief(NamedTuple):
    """What a level must be. `inward` is the way that one faces on coming in."""

    level: int
    rooms: int
    inward: Side
    is_last: bool
    style: Style

    @property
    def proportion(self) -> float:
        """The breadth across the axis, for each square along it, that fills a page."""
        return PAGE if is_upright(self.inward) else 1 / PAGE

    @property
    def loops(self) -> int:
        return ceil(self.rooms / ROOMS_TO_A_LOOP) if self.rooms >= CHOICES_FROM else 0

    @property
    def entrances(self) -> int:
        return 2 if self.level == 1 and self.rooms >= CHOICES_FROM else 1


def lay_out(rooms: int, stream: Stream, *, finale: bool) -> tuple[RoomPlan, ...]:
    """A temple and its crypts, numbered in order of exploration. Each level ends in a sanctuary.

    With `finale` the last of them is kept hard to reach; without, it is a room like any other.
    """
    levels = ceil(rooms / LEVEL_ROOMS)
    placing = Placing(1, 1, stream.weighted(_INWARD), None)
    plans: list[RoomPlan] = []
    for level in range(1, levels + 1):
        own = stream.part("level", level)
        style = own.choice(list((TEMPLES if level == 1 else CRYPTS).values()))
        size = (rooms + levels - level) // levels
        site = _best_draft(Brief(level, size, placing.inward, level == levels, style), finale, own)
        plans += survey(site, placing, own.part("survey"))
        for room in plans[-size:]:
            for way in room.exits:
                if way.to > len(plans):
                    placing = Placing(
                        level + 1, way.to, heading(way.at, way.corridor[0]), (room.number, way.at)
                    )
    return tuple(plans)


def _best_draft(brief: Brief, finale: bool, stream: Stream) -> Site:
    drafts = _sound_drafts(brief, finale and brief.is_last, stream)
    return max((next(drafts) for _ in range(_DRAFTS)), key=lambda site: _merit(site, brief))


def _sound_drafts(brief: Brief, finale: bool, stream: Stream) -> Iterator[Site]:
    for attempt in count():
        site = _draft(brief, stream.part("draft", attempt))
        if (
            len(site.passages) - brief.rooms + 1 >= brief.loops
            and len(site.entrances) >= brief.entrances
            and (brief.is_last or site.stairs_down)
            and (not finale or _sanctuary_is_far(site))
        ):
            yield site


def _draft(brief: Brief, stream: Stream) -> Site:
    ground = 90 + 42 * brief.rooms
    site = raise_axis(brief.rooms, sqrt(ground / brief.proportion), brief.style, stream)
    fallen = stream.uniform(0.04, 0.24) if brief.level == 1 else stream.uniform(0.2, 0.4)
    Wings(site, sqrt(ground * brief.proportion), brief.style, stream).spread(
        brief.rooms, min(round(fallen * brief.rooms), brief.rooms - site.axis)
    )
    loops = max(brief.loops, brief.rooms // 6) + stream.between(0, brief.rooms // 10)
    open_loops(site, loops, 1 + brief.rooms // 14, stream)
    if brief.level == 1:
        for _ in range(brief.entrances - 1 + (brief.rooms > 18)):
            open_side_entrance(site, stream)
    if not brief.is_last:
        sink_stairs(site, stream)
    return site


def _sanctuary_is_far(site: Site) -> bool:
    distances = site.distances(0)
    return 2 * distances[site.sanctuary] >= max(distances.values())


def _merit(site: Site, brief: Brief) -> float:
    """The share of its page that is floor, and a little more for having a secret door."""
    bounds = site.bounds
    page = max(bounds.width, bounds.height * brief.proportion) ** 2 / brief.proportion
    return site.floors.bit_count() / page + 0.2 * bool(site.secrets)
