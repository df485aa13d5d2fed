"""A fort: ranges of casemates round one or two yards, with a gate tower, a keep and works at the corners."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import sqrt
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.plans.geometry import SIDES, is_upright
from circumrules.dungeon.plans.ground import BUILT_DOORS, Block, Brief, Level, forms
from circumrules.dungeon.plans.model import Side
from circumrules.dungeon.plans.packing import Recipe, grow
from circumrules.dungeon.plans.ways import plan_doors_on_open_ground
from circumrules.rules.setting.rooms import Shape

# The depth of a range, in squares.
_RANGE = 3
_ENCLOSED_FROM = 8

# Too few rooms to go round a yard stand along its sides.
_OUTPOST = Recipe(
    entrances=forms("chamber", (3, 4), (5, 3)),
    trunk=(forms("yard", (7, 7), (9, 6)),),
    rooms=(forms("casemate", (5, 3), (6, 3)), forms("octagon", (5, 5)), forms("cell", (3, 3))),
    finales=forms("hall", (7, 6)) + forms("octagon", (7, 7)),
    trunk_share=0,
    gaps=(0,),
    spacing=0,
    density=0.65,
    doors=BUILT_DOORS,
    patience=6,
    frontage=2,
)


class _Range(NamedTuple):
    """A strip to be cut into rooms. It starts at `x`, `y`, and `outward` is the side of its outer wall."""

    x: int
    y: int
    length: int
    outward: Side
    is_inner: bool = False


def draft(brief: Brief, stream: Stream) -> Level:
    site = grow(_OUTPOST, brief, stream) if brief.rooms < _ENCLOSED_FROM else _Fort(brief, stream).build()
    plan_doors_on_open_ground(site)
    return site


class _Fort:
    """The walls enclose `width` by `depth` squares. A side with no range is the yard's own wall."""

    def __init__(self, brief: Brief, stream: Stream) -> None:
        self.stream = stream
        self.rooms = rooms = brief.rooms
        ground = (100 + 19 * rooms) * stream.uniform(0.95, 1.1)
        # A smaller fort needs its second yard to keep the keep far off; in a larger, one would be vast.
        self.has_two_yards = not 13 <= rooms <= 15 or stream.chance(0.6)
        self.has_inner_keep = self.has_two_yards and stream.chance(0.7)
        # The gate tower, and a keep on the rear wall, add to the depth.
        proportion = brief.proportion * (1 if self.has_inner_keep else 1.15)
        self.width = max(17, round(sqrt(ground * proportion)))
        self.depth = max(17 if self.has_two_yards else 13, round(sqrt(ground / proportion)))
        # Each is known by the side that runs clockwise from it: "north" is the north-west corner.
        pairs: list[tuple[Side, ...]] = [("north", "east"), ("north", "south"), ("east", "west")]
        self.corners = SIDES if rooms >= 11 else stream.choice(pairs)
        self.site = Level(spacing=0)
        self.ranges: list[_Range] = []

    def build(self) -> Level:
        spare = self.rooms - 5 - len(self.corners) - self.has_two_yards
        has_front = spare >= 4 and self.stream.chance(0.4 + 0.1 * spare)
        spare -= 2 * has_front
        has_rear = spare >= (2 if self.has_inner_keep else 4) and self.stream.chance(0.2 + 0.1 * spare)
        spare -= 2 * has_rear
        self._gate(has_front)
        self._court(_RANGE * has_front, self.depth - _RANGE * has_rear, has_cross_range=spare >= 5)
        self._rear(has_rear)
        self._flanks()
        self._cut_ranges()
        self.site.open_main_entrance()
        return self.site

    def _gate(self, in_range: bool) -> None:
        wide = self.stream.choice((3, 5))
        x = (self.width - wide) // 2 + self.stream.between(-1, 1) * (self.width > 18)
        self.site.build(Block("chamber", x, -2 if in_range else -3, wide, 5 if in_range else 3))
        if in_range:
            self._either_side(x, wide, 0, "north")

    def _either_side(self, x: int, wide: int, y: int, outward: Side) -> None:
        self.ranges.append(_Range(_RANGE, y, x - _RANGE, outward))
        self.ranges.append(_Range(x + wide, y, self.width - _RANGE - x - wide, outward))

    def _court(self, top: int, bottom: int, *, has_cross_range: bool) -> None:
        site, wide = self.site, self.width - 2 * _RANGE
        if not self.has_two_yards:
            site.build(Block("yard", _RANGE, top, wide, bottom - top))
            return
        has_cross_range &= bottom - top >= 14
        back = max(6, (bottom - top - _RANGE * has_cross_range) // 2 + self.stream.between(-1, 0))
        y = bottom - back
        site.build(Block("yard", _RANGE, top, wide, y - top - _RANGE * has_cross_range))
        if has_cross_range:
            self.ranges.append(_Range(_RANGE, y - _RANGE, wide, "north", is_inner=True))
        keep = min(8, max(6, wide // 2)) * self.has_inner_keep
        on_left = self.stream.chance(0.5)
        site.build(Block("yard", _RANGE + keep * on_left, y, wide - keep, back))
        if keep:
            site.finale = site.build(Block("hall", _RANGE + (wide - keep) * (not on_left), y, keep, back))

    def _rear(self, has_range: bool) -> None:
        y = self.depth - _RANGE * has_range
        if not self.has_inner_keep:
            x = (self.width - 7) // 2
            is_tower = not has_range and self.stream.chance(0.4)
            self.site.finale = self.site.build(
                Block("octagon" if is_tower else "hall", x, y, 7, 6 + is_tower)
            )
            if has_range:
                self._either_side(x, 7, y, "south")
        elif has_range:
            self.ranges.append(_Range(_RANGE, y, self.width - 2 * _RANGE, "south"))

    def _flanks(self) -> None:
        shape: Shape = self.stream.choice(("bastion", "tower"))
        size = 6 if shape == "bastion" else 5
        west, north, east, south = _RANGE - size, _RANGE - size, self.width - _RANGE, self.depth - _RANGE
        places = zip(SIDES, ((west, north), (east, north), (east, south), (west, south)), strict=True)
        for corner, (x, y) in places:
            if corner in self.corners:
                self.site.build(Block(shape, x, y, size, size, corner))
        flanks: list[tuple[int, Side, Side, Side]] = [
            (0, "west", "north", "west"),
            (east, "east", "east", "south"),
        ]
        for x, outward, front, rear in flanks:
            top, bottom = _RANGE * (front in self.corners), self.depth - _RANGE * (rear in self.corners)
            self.ranges.append(_Range(x, top, bottom - top, outward))

    def _cut_ranges(self) -> None:
        pieces = dict.fromkeys(self.ranges, 1)
        for _ in range(self.rooms - len(self.site.blocks) - len(pieces)):
            pieces[max(pieces, key=lambda strip: strip.length / (pieces[strip] + 1))] += 1
        for strip, number in pieces.items():
            for block in self._cut(strip, number):
                self.site.build(block)

    def _cut(self, strip: _Range, pieces: int) -> Iterator[Block]:
        least = min(3, strip.length // pieces)
        lengths, greed = [least] * pieces, [self.stream.fraction() ** 2 + 0.05 for _ in range(pieces)]
        for _ in range(strip.length - least * pieces):
            lengths[self.stream.weighted(dict(enumerate(greed)))] += 1
        for start, end in pairwise(accumulate(lengths, initial=0)):
            long = end - start
            # A short room away from the corners may stand out from the wall, as a tower.
            out = int(long in (4, 5) and not strip.is_inner and start > 0 and end < strip.length)
            shape: Shape = (
                "chamber" if out else "cell" if long <= 3 else "casemate" if long <= 8 else "gallery"
            )
            back = out * (strip.outward in ("north", "west"))
            if is_upright(strip.outward):
                yield Block(shape, strip.x + start, strip.y - back, long, _RANGE + out)
            else:
                yield Block(shape, strip.x - back, strip.y + start, _RANGE + out, long)
