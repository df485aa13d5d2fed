"""A temple: an axis from the porch to the sanctuary, mirrored wings, and crypts below."""

from math import sqrt

from circumrules.dice import Stream
from circumrules.dungeon.plans.ground import PAGE, Brief, Level
from circumrules.dungeon.plans.model import Side
from circumrules.dungeon.plans.temple.axis import raise_axis
from circumrules.dungeon.plans.temple.styles import CRYPTS, TEMPLES
from circumrules.dungeon.plans.temple.wings import Wings


def draft(brief: Brief, stream: Stream) -> Level:
    ground = _ground(brief.rooms)
    style = stream.choice(list((TEMPLES if brief.level == 1 else CRYPTS).values()))
    site = raise_axis(brief.rooms, sqrt(ground / brief.proportion), style, stream)
    fallen = stream.uniform(0.04, 0.24) if brief.level == 1 else stream.uniform(0.2, 0.4)
    Wings(site, sqrt(ground * brief.proportion), style, stream).spread(
        brief.rooms, min(round(fallen * brief.rooms), brief.rooms - len(site.blocks))
    )
    return site


def way_in(rooms: int, stream: Stream) -> Side:
    """A church faces east, and so does a temple whose axis is short enough to lie across the page."""
    breadth = sqrt(_ground(rooms) * PAGE)
    trial = raise_axis(rooms, breadth, stream.choice(list(TEMPLES.values())), stream)
    fits = trial.bounds.height <= breadth + 1
    return stream.weighted({"north": 6, "south": 1, "east": 6 * fits, "west": 1 * fits})


def _ground(rooms: int) -> int:
    """The squares that a level needs, walls and all."""
    return 100 + 40 * rooms
