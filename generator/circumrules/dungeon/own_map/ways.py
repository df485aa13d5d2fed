"""What follows from a map's doors alone: the finale, the order of play, and where keys lie."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.own_map.model import FEWEST_OWN_ROOMS
from circumrules.dungeon.plans.model import OUTSIDE, Door, RoomPlan


class Joint(NamedTuple):
    """A way between two rooms, or between a room and the outside."""

    low: int
    high: int
    door: Door


def doors_from_outside(joints: Collection[Joint], avoiding: int | None = None) -> dict[int, int]:
    """For each room that can be reached, nearest first."""
    found, queue = {OUTSIDE: 0}, [OUTSIDE]
    for room in queue:
        for other in sorted(_beyond([room], joints) - {avoiding, *found}):
            found[other] = found[room] + 1
            queue.append(other)
    del found[OUTSIDE]
    return found


def farthest_room(joints: Collection[Joint]) -> int:
    """Secret doors are left out, unless most of the adventure lies behind them."""
    doors = doors_from_outside([joint for joint in joints if joint.door != "secret"])
    if len(doors) < FEWEST_OWN_ROOMS:
        doors = doors_from_outside(joints)
    return max(doors, key=lambda room: (doors[room], room))


def order_of_play(joints: Collection[Joint], finale: int) -> list[int]:
    """Always the lowest number that the party can walk to next. The finale waits until the end."""
    plain = [joint for joint in joints if joint.door != "secret"]
    seen = [OUTSIDE]
    while ahead := (
        _beyond(seen, plain) - {finale} or _beyond(seen, joints) - {finale} or _beyond(seen, joints)
    ):
        seen.append(min(ahead))
    return [*(room for room in seen[1:] if room != finale), finale]


def _beyond(rooms: Iterable[int], joints: Iterable[Joint]) -> set[int]:
    within = set(rooms)
    return {end for low, high, _ in joints if low in within or high in within for end in (low, high)} - within


def with_keys(rooms: Sequence[RoomPlan], stream: Stream) -> list[RoomPlan]:
    """Each key lies where the party can get before its door. With no such room, the patron has it."""
    joints = {Joint(*_ends(room, way.to), way.door) for room in rooms for way in room.exits}
    locked = sorted(joint for joint in joints if joint.door == "locked")
    usable = {joint for joint in joints if joint.door not in ("locked", "secret")}
    keys: dict[tuple[int, int], int | None] = {}
    finale: int | None = rooms[-1].number
    while locked:
        reached = doors_from_outside(usable, finale)
        if lock := next((each for each in locked if {each.low, each.high} & {OUTSIDE, *reached}), None):
            held = Counter(keys.values())
            costs = {room: held[room] + 2 * (room in lock[:2]) + stream.fraction() for room in reached}
            keys[lock[:2]] = min(costs, key=costs.__getitem__, default=None)
            locked.remove(lock)
            usable.add(lock)
        elif secrets := {joint for joint in joints - usable if joint.door == "secret"}:
            usable |= secrets
        else:
            finale = None
    return [
        room.but(
            exits=tuple(
                way.but(key_in=keys[_ends(room, way.to)]) if way.door == "locked" else way
                for way in room.exits
            )
        )
        for room in rooms
    ]


def _ends(room: RoomPlan, to: int) -> tuple[int, int]:
    return min(room.number, to), max(room.number, to)
