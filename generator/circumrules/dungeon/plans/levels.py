"""The phases in order, level by level, and the finished rooms."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from math import ceil
from typing import Literal, NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.plans.geometry import heading
from circumrules.dungeon.plans.ground import Brief, Level
from circumrules.dungeon.plans.model import RoomPlan, Side
from circumrules.dungeon.plans.routes import Router
from circumrules.dungeon.plans.survey import Placing, survey

LEVEL_ROOMS = 25
_DRAFTS = 3
_ROUTINGS = 3
_GOOD_ENOUGH = 0.86
# After this many drafts that cannot be routed, the way to the finale may be one door shorter.
_DRAFTS_TO_A_DETOUR = 4

Draft = Callable[[Brief, Stream], Level]
LookName = Literal["masonry", "ramparts", "timbering", "burrows", "mounds", "logs", "streets"]


def _any_way_in(rooms: int, stream: Stream) -> Side:
    return stream.weighted({"north": 5, "south": 1, "east": 1, "west": 1})


class Family(NamedTuple):
    """How the top level's rooms are placed and drawn, and how those of deeper levels are."""

    draft: Draft
    look: LookName
    draft_below: Draft
    look_below: LookName
    way_in: Callable[[int, Stream], Side] = _any_way_in


def lay_out_levels(family: Family, rooms: int, stream: Stream, *, finale: bool) -> tuple[RoomPlan, ...]:
    levels = ceil(rooms / LEVEL_ROOMS)
    placing = Placing(1, 1, family.way_in(min(rooms, LEVEL_ROOMS), stream.part("way-in")), None)
    plans: list[RoomPlan] = []
    for level in range(1, levels + 1):
        own = stream.part("level", level)
        size = (rooms + levels - level) // levels
        brief = Brief(level, size, placing.inward, level == levels, finale and level == levels)
        site = _best_draft(family.draft if level == 1 else family.draft_below, brief, own)
        plans += survey(site, placing, own.part("survey"))
        for room in plans[-size:]:
            for way in room.exits:
                if way.to > len(plans):
                    placing = Placing(
                        level + 1, way.to, heading(way.at, way.corridor[0]), (room.number, way.at)
                    )
    return tuple(plans)


def _best_draft(draft: Draft, brief: Brief, stream: Stream) -> Level:
    """The first draft that fills its page well, or else the best of a few."""
    drafts = []
    for site in islice(_sound_drafts(draft, brief, stream), _DRAFTS):
        drafts.append((_merit(site, brief), site))
        if drafts[-1][0] >= _GOOD_ENOUGH:
            break
    return max(drafts, key=lambda draft: draft[0])[1]


def _sound_drafts(draft: Draft, brief: Brief, stream: Stream) -> Iterator[Level]:
    # The detour is rolled once, or the drafts that are easiest to route would always win.
    detour = stream.between(0, min(3, brief.rooms // 4)) if brief.has_finale else 0
    for attempt in count():
        own = stream.part("draft", attempt)
        router = Router(draft(brief, own), brief, own)
        routed = (router.route(max(0, detour - attempt // _DRAFTS_TO_A_DETOUR)) for _ in range(_ROUTINGS))
        if site := next(filter(None, routed), None):
            yield site


def _merit(site: Level, brief: Brief) -> float:
    """How closely it is packed and how near the page's shape it is, and more for a secret door."""
    bounds = site.bounds.grown(site.spacing / 2)
    page = max(bounds.width, bounds.height * brief.proportion) ** 2 / brief.proportion
    covered = sum((block.width + site.spacing) * (block.height + site.spacing) for block in site.blocks)
    # Insisting on one in the smallest places would make them all alike.
    has_secret = bool(site.secrets) or brief.rooms <= 6
    return min(covered / page * bounds.width * bounds.height / page, 0.7) + 0.3 * has_secret
