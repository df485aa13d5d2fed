"""The wings. Rooms are added in mirrored pairs and then singly, each where it packs best."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.plans.geometry import SIDES, Box, is_upright
from circumrules.dungeon.plans.ground import REACH, Block, Form, Level, Passage, squares, straight
from circumrules.dungeon.plans.model import Point
from circumrules.dungeon.plans.packing import beside
from circumrules.dungeon.plans.temple.styles import WING_FORMS, Style
from circumrules.rules.setting.rooms import Shape

_SMALL_SHAPES: tuple[Shape, ...] = ("chamber", "gallery", "cell")


class Annex(NamedTuple):
    block: Block
    host: int
    line: tuple[Point, ...]


class Wings:
    def __init__(self, site: Level, breadth: float, style: Style, stream: Stream) -> None:
        self.site = site
        self.axis = len(site.blocks)
        self.style = style
        self.stream = stream
        self.half = round((breadth - 1) / 2)
        self.built = site.bounds
        self.depth = int(self.built.bottom)
        self.fault = (stream.choice((-1, 1)) * self.half, stream.uniform(0.15, 1) * self.depth)

    def spread(self, rooms: int, caves: int) -> None:
        """Build until there are `rooms`, of which about `caves` have fallen in around one fault."""
        paired = self.axis + (rooms - self.axis - caves) * self.stream.uniform(0.6, 1.1)
        while (left := rooms - len(self.site.blocks)) > 0:
            caves_left = caves - sum(block.shape == "cave" for block in self.site.blocks[self.axis :])
            in_pairs = left - caves_left >= 2 and len(self.site.blocks) + 1 < paired
            if in_pairs and self._add(self._shapes(), in_pairs=True):
                continue
            if not self._add(["cave"] if caves_left > 0 else self._shapes(), in_pairs=False):
                self._widen()

    def _widen(self) -> None:
        if self.half < REACH - 2 and self.stream.chance(0.5):
            self.half += 1
        else:
            self.depth += 1

    def _shapes(self) -> list[Shape]:
        """A shape that the style favours and the level lacks, then smaller ones in case it does not fit."""
        built = [block.shape for block in self.site.blocks]
        weights = {shape: weight / (1 + built.count(shape)) for shape, weight in self.style.wings.items()}
        cells_allowed = built.count("cell") <= len(built) // 6
        small = [shape for shape in _SMALL_SHAPES if shape != "cell" or cells_allowed]
        return list(dict.fromkeys([self.stream.weighted(weights), self.stream.weighted(weights), *small]))

    def _add(self, shapes: list[Shape], *, in_pairs: bool) -> bool:
        for shape in shapes:
            forms = self.stream.shuffled(WING_FORMS[shape])[:3]
            annexes = [annex for form in forms for annex in self._annexes(form, in_pairs)]
            for annex in sorted(annexes, key=self._merit, reverse=True):
                if self._build([annex, self._twin(annex)] if in_pairs else [annex]):
                    return True
        return False

    def _build(self, annexes: list[Annex]) -> bool:
        site = self.site
        if not all(site.can_dig(Passage(host, None, line)) for _, host, line in annexes):
            return False
        for block, host, line in annexes:
            site.plan(Passage(host, site.build(block), line))
        self.built = site.bounds
        return True

    def _twin(self, annex: Annex) -> Annex:
        host = self.site.blocks.index(self.site.blocks[annex.host].mirrored())
        return Annex(annex.block.mirrored(), host, tuple((1 - x, y) for x, y in annex.line))

    def _annexes(self, form: Form, in_pairs: bool) -> Iterator[Annex]:
        """Every free place for a room that opens off one already built."""
        site = self.site
        taken = site.floors | site.corridors | squares(-1, -4, 3, 4)
        left = 1 if in_pairs else -self.half
        frame = Box(left, 0, self.half + 1, self.depth)
        for host, block in enumerate(site.blocks):
            if host == site.finale or not site.has_wall_to_spare(host):
                continue
            if in_pairs and block.mirrored() not in site.blocks:
                continue
            for side in SIDES:
                for annex, lane, gap in beside(block, side, form, frame, taken, (1, 2), 1):
                    if not (in_pairs and annex.mirrored().squares(1) & taken):
                        yield Annex(annex, host, straight(block.threshold(side, lane), side, gap))

    def _merit(self, annex: Annex) -> float:
        """Close neighbours, a short corridor, doors in the middle of walls, and a cave near the fault."""
        block, host, (start, end) = annex
        side = block.head
        lane = int((start[0] if is_upright(side) else start[1]) // 1)
        contact = (block.squares(2) & self.site.floors).bit_count() / (block.width + block.height)
        askew = min(block.off_centre(side, lane), 1) + min(self.site.blocks[host].off_centre(side, lane), 1)
        merit = 2 * contact - 0.3 * askew - 0.15 * dist(start, end) + 0.5 * self.stream.fraction()
        merit += 0.02 * block.width * block.height
        # Reaching towards the edges of the page counts for a little.
        merit += 0.22 * min(4, max(0, self.built.left - block.x, block.x + block.width - self.built.right))
        if block.shape == "cave":
            merit += 1.5 * (self.site.blocks[host].shape == "cave") - 0.15 * dist(
                block.box.centre, self.fault
            )
        return merit
