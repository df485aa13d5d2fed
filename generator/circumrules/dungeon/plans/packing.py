"""Growing a level room by room from a recipe: a trunk that leads to the finale, then the rooms along it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, cycle, islice
from math import ceil, sqrt
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.plans.geometry import SIDES, Box, is_upright, opposite
from circumrules.dungeon.plans.ground import STEPS, Block, Brief, Form, Level, Passage, squares, straight
from circumrules.dungeon.plans.model import Door, Side
from circumrules.dungeon.plans.ways import party_door

Forms = tuple[Form, ...]


class Recipe(NamedTuple):
    """`trunk` and `rooms` are dealt in turn, one form from each group, so that every level has a mix."""

    entrances: Forms
    trunk: tuple[Forms, ...]
    rooms: tuple[Forms, ...]
    finales: Forms
    trunk_share: float
    # The lengths of corridors. With none but 0, rooms stand wall to wall.
    gaps: tuple[int, ...]
    # The least rock between any two rooms.
    spacing: int
    # How much of the page's ground the rooms take, each with its spacing.
    density: float
    doors: Mapping[Door, float]
    # How often the ground is widened before a room may open off one that is not of the trunk.
    patience: int = 0
    # The squares that the trunk leaves free at the edge of the ground.
    frontage: int = 0
    # What the family likes in a room's place, given the room that it opens off.
    taste: Callable[[Block, Block], float] = lambda block, host: 0


class _Place(NamedTuple):
    block: Block
    host: int
    lane: int
    gap: int


def grow(recipe: Recipe, brief: Brief, stream: Stream) -> Level:
    finale = stream.choice(recipe.finales)
    entrance = stream.choice(recipe.entrances) if brief.rooms > 1 else finale
    between = max(0, brief.rooms - 2)
    in_trunk = min(between, max(1, int(brief.rooms * recipe.trunk_share + stream.fraction())))
    trunk, rooms = _deal(recipe.trunk, in_trunk, stream), _deal(recipe.rooms, between - in_trunk, stream)
    forms = (entrance, finale, *trunk, *rooms)
    ground = sum((form.across + recipe.spacing) * (form.deep + recipe.spacing) for form in forms)
    packer = _Packer(recipe, ground / recipe.density, brief.proportion, stream)
    packer.begin(entrance)
    if brief.rooms > 1:
        packer.reach(finale, trunk, rooms)
    for form in trunk:
        packer.branch(form)
    for form in sorted(rooms, key=lambda form: -form.across * form.deep * stream.uniform(1, 2)):
        packer.fill(form)
    return packer.site


def _deal(groups: Sequence[Forms], number: int, stream: Stream) -> list[Form]:
    return [stream.choice(group) for group in islice(cycle(groups), number)]


def _smaller(form: Form) -> Form:
    """A long room is shortened."""
    if form.across - form.deep > 2:
        return form._replace(across=form.across - 1)
    return form._replace(deep=form.deep - 1) if form.deep - form.across > 2 else form


class _Packer:
    def __init__(self, recipe: Recipe, ground: float, proportion: float, stream: Stream) -> None:
        self.recipe = recipe
        self.stream = stream
        self.site = Level(spacing=recipe.spacing, doors=recipe.doors)
        self.proportion = proportion
        width, depth = (ceil(sqrt(ground * ratio)) - recipe.spacing for ratio in (proportion, 1 / proportion))
        left = -round(width * stream.uniform(0.3, 0.7))
        self.frame = Box(left, STEPS, left + width, STEPS + depth)
        self.trunk: list[int] = []

    def begin(self, form: Form) -> None:
        self.site.build(Block(form.shape, -(form.across // 2), STEPS, form.across, form.deep))
        self.site.open_main_entrance()

    def reach(self, finale: Form, trunk: list[Form], rooms: list[Form]) -> None:
        """Lay rooms end to end, taking them from the lists, until the finale fits at the far side."""
        site = self.site

        # Streets all come before the finale, and turn more than they press on.
        is_street = self.recipe.frontage > 0

        def onward(place: _Place) -> float:
            return (0.12 if is_street else 0.5) * place.block.box.bottom + 2.5 * self.stream.fraction()

        def is_short() -> bool:
            reached = site.blocks[last].box.bottom + self.recipe.spacing + finale.deep
            return len(self.trunk) < (3 if is_street else 1) or reached + 3 < self.frame.bottom

        last = 0
        spare = [] if is_street else rooms
        while (trunk or spare) and is_short():
            is_trunk = bool(trunk)
            last = self._add((trunk or spare).pop(0), [last], onward, self.recipe.frontage, patience=3)
            self.trunk += [last] * is_trunk
        site.finale = self._add(
            finale, [last], lambda place: onward(place) + self._snugness(place), patience=4
        )

    def branch(self, form: Form) -> None:
        """More of the trunk, where it has most free ground beside it."""

        def merit(place: _Place) -> float:
            crowding = (place.block.squares(3) & self.site.floors).bit_count()
            return self.stream.fraction() - 0.1 * crowding

        self.trunk.append(self._add(form, self.trunk, merit, self.recipe.frontage, self.recipe.patience))

    def fill(self, form: Form) -> None:
        self._add(form, self.trunk if self.recipe.patience else [], self._snugness, 0, self.recipe.patience)

    def _snugness(self, place: _Place) -> float:
        block, reach = place.block, self.recipe.spacing + 1
        contact = (block.squares(reach) & self.site.floors).bit_count() / (block.width + block.height)
        return contact + 0.6 * self.stream.fraction()

    def _add(
        self,
        form: Form,
        hosts: Sequence[int],
        merit: Callable[[_Place], float],
        inset: int = 0,
        patience: int = 0,
    ) -> int:
        """Build in the best place beside one of the `hosts`, or failing that beside any room."""
        site, taste = self.site, self.recipe.taste
        anywhere = [room for room in range(len(site.blocks)) if room != site.finale or not room]
        tries = count()
        while True:
            failures = next(tries)
            frame = self.frame._replace(left=self.frame.left + inset, right=self.frame.right - inset)
            # A draft that has to build off its finale is thrown away when it is routed.
            tiers = (hosts, anywhere, [site.finale])[: 1 + (failures >= patience) + (failures > patience + 8)]
            for among in tiers:
                places = list(self._places(form, among, frame))
                places.sort(key=lambda place: -merit(place) - taste(place.block, site.blocks[place.host]))
                if way := next(filter(None, map(self._way_to, places)), None):
                    block, passage = way
                    site.plan(passage)
                    return site.build(block)
            if failures > patience:
                # Widening alone never helps a room that is boxed in.
                form = _smaller(form)
            self._widen()

    def _places(self, form: Form, hosts: Sequence[int], frame: Box) -> Iterator[_Place]:
        site, recipe = self.site, self.recipe
        approach = squares(-1, -4, 3, 4 + STEPS)
        for host in hosts:
            for side in SIDES:
                found = beside(
                    site.blocks[host], side, form, frame, site.floors | approach, recipe.gaps, recipe.spacing
                )
                for block, lane, gap in found:
                    if not (recipe.spacing and block.squares(1) & site.corridors):
                        yield _Place(block, host, lane, gap)

    def _way_to(self, place: _Place) -> tuple[Block, Passage] | None:
        block, host, lane, gap = place
        site = self.site
        start = site.blocks[host]
        line = (
            straight(start.threshold(block.head, lane), block.head, gap) if gap else party_door(start, block)
        )
        if line and site.can_dig(Passage(host, None, line)):
            return block, Passage(host, len(site.blocks), line)
        return None

    def _widen(self) -> None:
        left, top, right, bottom = frame = self.frame
        if frame.width > frame.height * self.proportion:
            self.frame = Box(left, top, right, bottom + 1)
        else:
            self.frame = (
                Box(left - 1, top, right, bottom) if frame.width % 2 else Box(left, top, right + 1, bottom)
            )


def beside(
    host: Block, side: Side, form: Form, frame: Box, taken: int, gaps: Sequence[int], spacing: int
) -> Iterator[tuple[Block, int, int]]:
    """Rooms within the frame that face one wall, each with the lane and the length of its corridor."""
    upright = is_upright(side)
    width, height = (form.across, form.deep) if upright else (form.deep, form.across)
    own = Block(form.shape, 0, 0, width, height, side).doorways(opposite(side))
    lanes = host.doorways(side)
    if not lanes:
        return
    left, top, right, bottom = frame
    for gap in gaps:
        out = {
            "north": host.y - gap - height,
            "south": host.y + host.height + gap,
            "west": host.x - gap - width,
            "east": host.x + host.width + gap,
        }[side]
        for along in range(lanes[0] - own[-1], lanes[-1] - own[0] + 1):
            x, y = (along, out) if upright else (out, along)
            fits = left <= x <= right - width and top <= y <= bottom - height
            if fits and not squares(x, y, width, height, spacing) & taken:
                first, last = max(lanes[0], along + own[0]), min(lanes[-1], along + own[-1])
                lane = min(max(along + form.across // 2, first), last)
                yield Block(form.shape, x, y, width, height, side), lane, gap
