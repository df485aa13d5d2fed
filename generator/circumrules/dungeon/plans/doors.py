"""What hangs in each doorway, and where the keys of the locked doors lie."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.plans.ground import Level, Passage
from circumrules.dungeon.plans.model import Door

ROOMS_TO_A_LOCK = 8


class Doorway(NamedTuple):
    passage: Passage
    door: Door
    key_in: int | None = None


def hang_doors(site: Level, order: Sequence[int], stream: Stream) -> list[Doorway]:
    """Doorways between the level's own rooms. Twin doorways were built alike."""
    keys = _lock(site, order, stream)
    hung: dict[tuple[object, ...], Door] = {}
    doorways = [Doorway(passage, "secret") for passage in site.secrets]
    for passage in site.passages:
        if passage in keys:
            doorways.append(Doorway(passage, "locked", keys[passage]))
        elif _has_no_frame(site, passage):
            doorways.append(Doorway(passage, "open"))
        else:
            hung[passage.line] = hung.get(passage.mirrored_line()) or stream.weighted(site.doors)
            doorways.append(Doorway(passage, hung[passage.line]))
    return doorways


def _has_no_frame(site: Level, passage: Passage) -> bool:
    """No door hangs in raw rock, nor across a street."""
    shapes = {site.blocks[room].shape for room in (passage.start, passage.end or 0)}
    return bool(shapes & {"cave", "stope"}) or ("street" in shapes and site.is_outdoors(passage))


def _lock(site: Level, order: Sequence[int], stream: Stream) -> dict[Passage, int]:
    """Locks that shut off a room or two if they can. No key, nor the way down, is behind any lock."""
    wanted = round(len(order) / ROOMS_TO_A_LOCK + stream.uniform(-0.2, 0.2))
    needed = {site.stairs_down.start} if site.stairs_down else set()
    built = stream.shuffled(passage for passage in site.passages if not _has_no_frame(site, passage))
    keys: dict[Passage, int] = {}
    for passage in sorted(built, key=lambda way: len(_free_rooms(site, [way])) == len(order)):
        if len(keys) == wanted:
            break
        free = _free_rooms(site, [*keys, passage])
        near, far = sorted((passage.start, passage.end or 0), key=order.index)
        places = [room for room in order[: order.index(far)] if room in free and room not in keys.values()]
        places = [room for room in places if room not in (0, near)]
        if places and near in free and {*needed, *keys.values()} <= free and 3 * len(free) >= 2 * len(order):
            keys[passage] = stream.choice(places)
    return keys


def _free_rooms(site: Level, locked: Collection[Passage]) -> set[int]:
    unlocked = [passage for passage in site.passages if passage not in locked]
    return set(Level(passages=unlocked).distances(0))
