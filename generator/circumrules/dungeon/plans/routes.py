"""Choosing the doors: the way to the finale, a way to every other room, ways out, loops and secret doors."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from circumrules.dice import Stream
from circumrules.dungeon.plans.ground import Brief, Level, Passage
from circumrules.dungeon.plans.ways import possible_ways
from circumrules.dungeon.plans.ways_out import open_side_entrance, sink_stairs

# A secret door joins rooms that are otherwise at least this many doors apart.
SHORT_CUT = 3
_FINALE_DOORS = 2
_SEARCH_STEPS = 250


class Router:
    """Tries sets of doors on one draft, preferring those that the draft planned."""

    def __init__(self, draft: Level, brief: Brief, stream: Stream) -> None:
        self.draft = replace(draft, corridors=draft.entrances[0].squares())
        self.site = self.draft
        self.brief = brief
        self.stream = stream
        planned = {frozenset(way[:2]) for way in draft.planned}
        others = [way for way in possible_ways(self.draft) if frozenset(way[:2]) not in planned]
        self.ways = [*draft.planned, *others]
        # Planned doors are free; the longer another's corridor, the more it costs.
        self.prices = dict.fromkeys(draft.planned, 0.0) | {way: 1 + 0.2 * way.length for way in others}
        self.to_finale = Level(passages=self.ways).distances(draft.finale)
        self.costs = self.prices
        self.depth = 0

    def route(self, detour: int) -> Level | None:
        """The draft with its doors, if it can have all that the brief asks for."""
        brief, stream, draft = self.brief, self.stream, self.draft
        if len(self.to_finale) < brief.rooms:
            return None
        site = self.site = replace(draft, passages=[], secrets=[], entrances=[*draft.entrances], route=[0])
        self.costs = {way: price + 0.8 * stream.fraction() for way, price in self.prices.items()}
        self.ways.sort(key=self.costs.__getitem__)
        if not (self._lay_route(detour) and self._join_the_rest()):
            return None
        if brief.level == 1:
            for _ in range(brief.entrances - 1 + (brief.rooms > 18)):
                open_side_entrance(site, brief.remoteness, stream)
        if not brief.is_last:
            sink_stairs(site, stream)
        if len(site.entrances) < brief.entrances or not (brief.is_last or site.stairs_down):
            return None
        self._open_loops()
        from_porch = site.distances(0)
        is_far = not brief.has_finale or from_porch[site.finale] >= 0.6 * max(from_porch.values())
        return site if is_far and self._loops() >= brief.loops else None

    def _loops(self) -> int:
        return len(self.site.passages) - self.brief.rooms + 1

    def _lay_route(self, detour: int) -> bool:
        """The cheapest way of just the right length, beginning with the first door that was planned."""
        site = self.site
        if self.brief.rooms == 1:
            return True
        first = self.draft.planned[0]
        shortest = 1 + self.to_finale[first.beyond(0)]
        length = max(self.brief.remoteness, shortest) + detour
        length = max(shortest, min(length, self.brief.rooms * 3 // 5 + 1 - (self.brief.rooms > 5)))
        self.depth = length if self.brief.has_finale else 0
        for way in self._search(first, max(length, self.brief.remoteness)):
            if not self._dig(way):
                return False
            site.route.append(way.beyond(site.route[-1]))
        return site.route[-1] == site.finale

    def _search(self, first: Passage, length: int) -> list[Passage]:
        finale = self.site.finale
        doors = [[way for way in self.ways if room in way[:2]] for room in range(self.brief.rooms)]
        best: tuple[float, list[Passage]] = inf, []
        stack = [(0.0, [first], [0, first.beyond(0)])]
        for _ in range(_SEARCH_STEPS):
            if not stack:
                break
            cost, ways, rooms = stack.pop()
            if cost >= best[0]:
                continue
            if rooms[-1] == finale:
                best = (cost, ways) if len(ways) == length else best
                continue
            for way in reversed(doors[rooms[-1]]):
                room = way.beyond(rooms[-1])
                if room not in rooms and len(ways) + self.to_finale[room] < length:
                    stack.append((cost + self.costs[way], [*ways, way], [*rooms, room]))
        return best[1]

    def _join_the_rest(self) -> bool:
        """No room is reached only through the finale."""
        joined = set(self.site.route)
        ways = [way for way in self.ways if self.site.finale not in way[:2]]
        while len(joined) < self.brief.rooms:
            onward = (way for way in ways if (way.start in joined) != (way.end in joined))
            if (way := next(filter(self._dig, onward), None)) is None:
                return False
            joined |= {way.start, way.end or 0}
        return True

    def _dig(self, way: Passage, *, secret: bool = False) -> bool:
        site = self.site
        if site.can_dig(way) and site.has_wall_to_spare(way.start) and site.has_wall_to_spare(way.end or 0):
            site.dig(way, site.secrets if secret else site.passages)
            return True
        return False

    def _open_loops(self) -> None:
        """A secret door comes first, as it needs the best place."""
        rooms = self.brief.rooms
        self._open_one(secret=True)
        loops = max(self.brief.loops, rooms // 6) + self.stream.between(0, rooms // 10)
        if not self.site.spacing:
            # Where rooms share walls, a door costs the builders little.
            loops += rooms // 8
        while self._loops() < loops and self._open_one(secret=False):
            pass
        for _ in range(rooms // 14):
            self._open_one(secret=True)

    def _open_one(self, *, secret: bool) -> bool:
        site = self.site
        for way in self._short_cuts(secret):
            corridors = site.corridors
            if self._dig(way, secret=secret):
                if self._keeps_its_promises():
                    return True
                (site.secrets if secret else site.passages).pop()
                site.corridors = corridors
        return False

    def _short_cuts(self, secret: bool) -> Iterator[Passage]:
        """The best first: those that save most doors, and for a plain door one planned or mirrored."""
        site = self.site
        distances = site.all_distances(range(len(site.blocks)), secretly=True)
        mirrors = [sorted(passage.mirrored_line()) for passage in site.passages]

        def saved(way: Passage) -> int:
            return distances[way.start][way.end or 0]

        def merit(way: Passage) -> float:
            if secret:
                return min(saved(way), 5) - 0.7 * way.length + 3 * min(1, self.prices[way])
            return min(saved(way), 4) + 2 * (sorted(way.line) in mirrors) - 3 * self.costs[way]

        useful = [way for way in self.ways if saved(way) >= (SHORT_CUT if secret else 2)]
        if secret:
            useful = [way for way in useful if not site.is_outdoors(way)]
        return iter(sorted(useful, key=merit, reverse=True))

    def _keeps_its_promises(self) -> bool:
        site = self.site
        if self.brief.has_finale:
            secretly = site.distances(site.finale, secretly=True)
            if (
                len(list(site.neighbours(site.finale))) > _FINALE_DOORS
                or min(secretly[way.start] for way in site.entrances) < self.brief.remoteness
                or site.distances(0)[site.finale] < self.depth
            ):
                return False
        return all(site.distances(start)[end or 0] >= SHORT_CUT for start, end, _ in site.secrets)
