"""The phases in order, level by level, and the finished rooms."""

from collections.abc import Iterator
from itertools import count, islice
from math import ceil, sqrt
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.plans.axis import raise_axis
from circumrules.dungeon.plans.geometry import heading, is_upright
from circumrules.dungeon.plans.ground import Level
from circumrules.dungeon.plans.loops import open_loops
from circumrules.dungeon.plans.model import RoomPlan, Side
from circumrules.dungeon.plans.styles import CRYPTS, TEMPLES, Style
from circumrules.dungeon.plans.survey import Placing, survey
from circumrules.dungeon.plans.ways_out import open_side_entrance, sink_stairs
from circumrules.dungeon.plans.wings import Wings

LEVEL_ROOMS = 25
ROOMS_TO_A_LOOP = 6
CHOICES_FROM = 10
PAGE = 6 / 7
_DRAFTS = 4
_GOOD_ENOUGH = 0.63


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
    placing = Placing(1, 1, _way_in(min(rooms, LEVEL_ROOMS), stream), None)
    plans: list[RoomPlan] = []
    for level in range(1, levels + 1):
        own = stream.part("level", level)
        style = _style(level, stream)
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


def _style(level: int, stream: Stream) -> Style:
    return stream.part("style", level).choice(list((TEMPLES if level == 1 else CRYPTS).values()))


def _way_in(rooms: int, stream: Stream) -> Side:
    """A church faces east, and so does a temple whose axis is short enough to lie across the page."""
    breadth = sqrt(_ground(rooms) * PAGE)
    fits = raise_axis(rooms, breadth, _style(1, stream), stream.part("trial")).bounds.height <= breadth + 1
    return stream.part("way-in").weighted({"north": 6, "south": 1, "east": 6 * fits, "west": 1 * fits})


def _ground(rooms: int) -> int:
    """The squares that a level needs, walls and all."""
    return 100 + 40 * rooms


def _best_draft(brief: Brief, finale: bool, stream: Stream) -> Level:
    """The first draft that fills its page well, or else the best of a few."""
    drafts = []
    for site in islice(_sound_drafts(brief, finale and brief.is_last, stream), _DRAFTS):
        drafts.append((_merit(site, brief), site))
        if drafts[-1][0] >= _GOOD_ENOUGH:
            break
    return max(drafts, key=lambda draft: draft[0])[1]


def _sound_drafts(brief: Brief, finale: bool, stream: Stream) -> Iterator[Level]:
    for attempt in count():
        site = _draft(brief, stream.part("draft", attempt))
        if (
            len(site.passages) - brief.rooms + 1 >= brief.loops
            and len(site.entrances) >= brief.entrances
            and (brief.is_last or site.stairs_down)
            and (not finale or _sanctuary_is_far(site))
        ):
            yield site


def _draft(brief: Brief, stream: Stream) -> Level:
    ground = _ground(brief.rooms)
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


def _sanctuary_is_far(site: Level) -> bool:
    distances = site.distances(0)
    return distances[site.sanctuary] >= 0.6 * max(distances.values())


def _merit(site: Level, brief: Brief) -> float:
    """How closely it is packed and how near the page's shape it is, and a little more for a secret door."""
    bounds = site.bounds
    page = max(bounds.width, bounds.height * brief.proportion) ** 2 / brief.proportion
    # Insisting on one in the smallest temples would make them all alike.
    has_secret = bool(site.secrets) or brief.rooms <= ROOMS_TO_A_LOOP
    return site.floors.bit_count() / page * bounds.width * bounds.height / page + 0.2 * has_secret
