"""The ways through a floor plan, for a party that finds no secret door."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from circumrules.dungeon.plans.model import OUTSIDE, RoomPlan


class Routes:
    def __init__(self, rooms: Sequence[RoomPlan]) -> None:
        ways = {room.number: [way.to for way in room.exits if way.door != "secret"] for room in rooms}
        self.entrances = [number for number, others in ways.items() if OUTSIDE in others]
        self.neighbours = {number: [to for to in others if to != OUTSIDE] for number, others in ways.items()}
        self.first, self.last = rooms[0].number, rooms[-1].number
        # Doors from the main entrance. A room behind secret doors only counts as the deepest.
        found = self.distances([self.first])
        self.depths = {number: found.get(number, max(found.values())) for number in ways}
        # The rooms that a party is sure to be able to visit before the last.
        self.on_the_way = set(self.distances([self.first, *self.entrances], {self.last}))

    def distances(self, starts: Iterable[int], avoiding: Collection[int] = ()) -> dict[int, int]:
        """Doors from the nearest start to each room that can be reached without entering `avoiding`."""
        found = {start: 0 for start in starts if start not in avoiding}
        queue = list(found)
        for room in queue:
            for other in self.neighbours[room]:
                if other not in found and other not in avoiding:
                    found[other] = found[room] + 1
                    queue.append(other)
        return found

    def detours(self) -> dict[int, int]:
        """The doors that each room adds to the shortest way from the main entrance to the last room."""
        from_last = self.distances([self.last])
        shortest = from_last.get(self.first, 0)
        return {room: self.depths[room] + doors - shortest for room, doors in from_last.items()}

    def choke_points(self, most: int) -> Iterator[list[int]]:
        """Sets of up to `most` rooms, one of which lies on every way from an entrance to the last room."""
        from_last = self.distances([self.last])
        nearest_entrance = min((from_last[room] for room in self.entrances if room in from_last), default=0)
        for doors in range(1, nearest_entrance + 1):
            ring = [room for room, distance in from_last.items() if distance == doors]
            # A room that only leads to a dead end guards nothing.
            for room in list(ring):
                if self.last not in self.distances(self.entrances, set(ring) - {room}):
                    ring.remove(room)
            if len(ring) <= most:
                yield ring
