"""Rolling one telling of a story, and hiding its clues and its prize in the rooms."""

from collections import Counter
from collections.abc import Sequence

from circumrules.characters.supplies import roll_fee
from circumrules.dice import Stream
from circumrules.dungeon.model import Room
from circumrules.dungeon.routes import Routes
from circumrules.dungeon.story_model import DungeonStory, Inscription, Rumour
from circumrules.errors import RequestError, suggestion
from circumrules.rules.rulebook import Rulebook

_RUMOURS_TO_A_LIE = 3


def choose_story(book: Rulebook, asked: str | None, stream: Stream) -> tuple[str, str]:
    """A story, and a boss that can rule it. A story that names no rulers suits any boss."""
    if asked is not None and asked not in book.stories:
        known = ", ".join(book.stories)
        raise RequestError(
            f'There is no story "{asked}"; the choices are {known}.{suggestion(asked, book.stories)}'
        )
    bosses = book.stocking.bosses
    if asked is not None:
        able = [boss for boss in bosses if boss in book.stories[asked].rulers.values()]
        return asked, stream.part("boss").choice(able or bosses)
    boss = stream.part("boss").choice(bosses)
    fitting = [
        id_
        for id_, story in book.stories.items()
        if boss in story.rulers.values() or (story.origin == "project" and not story.rulers)
    ]
    return stream.part("story").choice(fitting or list(book.stories)), boss


def roll_story(
    book: Rulebook, id_: str, stream: Stream, *, boss: str | None, level: int, players: int, in_motion: bool
) -> DungeonStory:
    """With no `boss` there is a secret instead. Only a story `in_motion` has camps and a clock to tell of."""

    def pick(part: str) -> str | None:
        ids = book.phrases.ids(f"stories.{id_}.{part}")
        return stream.part(part).choice(ids) if ids else None

    rulers = [ruler for ruler, monster in book.stories[id_].rulers.items() if monster == boss]
    story = DungeonStory(
        id=id_,
        name=pick("names"),
        approach=pick("approaches"),
        builder=pick("builders"),
        fall=pick("falls"),
        hook=pick("hooks"),
        ruler=stream.part("rulers").choice(rulers) if rulers else None,
        secret=None if rulers else pick("secrets"),
        fee=roll_fee(book, level, stream.part("fee")),
    )
    count = max(players, book.adventure.fewest_rumours)
    return story.but(rumours=_rumours(book, story, count, in_motion, stream.part("rumours")))


def _parts_with(book: Rulebook, story: DungeonStory, key: str) -> list[str]:
    rolled = {"builders": story.builder, "falls": story.fall, "rulers": story.ruler, "secrets": story.secret}
    parts = [f"{pool}.{id_}" for pool, id_ in rolled.items() if id_]
    return [part for part in parts if key in book.phrases.ids(f"stories.{story.id}.{part}")]


def _rumours(
    book: Rulebook, story: DungeonStory, count: int, in_motion: bool, stream: Stream
) -> tuple[Rumour, ...]:
    def pool(name: str) -> list[str]:
        return [f"{name}.{id_}" for id_ in stream.shuffled(book.phrases.ids(f"stories.{story.id}.{name}"))]

    # The ruler's comes first, then those of use tonight, and the old history last.
    of_parts = [f"{part}.rumour" for part in reversed(_parts_with(book, story, "rumour"))]
    true = [*of_parts[:1], *(pool("true_rumours") if in_motion else ()), *of_parts[1:]]
    true = true[: count - count // _RUMOURS_TO_A_LIE]
    lies = pool("false_rumours")[: count - len(true)]
    return tuple(stream.shuffled(Rumour(id=id_, true=id_ in true) for id_ in (*true, *lies)))


def hide_story(book: Rulebook, story: DungeonStory, rooms: Sequence[Room], stream: Stream) -> DungeonStory:
    """Give the prize, the clues and the old writings their rooms, sparing those that already hold much."""
    routes = Routes(rooms)
    load = Counter({room.number: stream.fraction() + bool(room.pit) + bool(room.reward) for room in rooms})
    load.update(way.key_in for room in rooms for way in room.exits if way.key_in)
    rules = book.stories[story.id].rooms
    load.update(room.number for room in rooms if room.signature and rules[room.story_room].role)

    prize_room = routes.last
    if stream.die(6) <= book.adventure.prize_elsewhere_in_6:
        prize_room = _deep_room(routes, load)
        load[prize_room] += 2
    clues = [
        f"{part}.clues.{clue}"
        for part in _parts_with(book, story, "clues")
        for clue in book.phrases.ids(f"stories.{story.id}.{part}.clues")
    ]
    clue_rooms = _clue_rooms(routes, len(clues), load)
    found = [Inscription(id=id_, room=room, clue=True) for id_, room in zip(clues, clue_rooms, strict=True)]

    # A story's own rooms tell its history themselves, so the writings go in the others, the oldest first.
    history = _parts_with(book, story, "inscription")
    free = [
        room.number for room in rooms[:-1] if not (room.signature or room.number in (*clue_rooms, prize_room))
    ]
    places = sorted(sorted(free, key=load.__getitem__)[: len(history)], key=free.index)
    found += [Inscription(id=id_, room=room, clue=False) for id_, room in zip(history, places, strict=False)]
    return story.but(prize_room=prize_room, inscriptions=tuple(sorted(found, key=lambda each: each.room)))


def _deep_room(routes: Routes, load: Counter[int]) -> int:
    """Not the last one, and at least half as far from any entrance as the farthest is."""
    from_outside = {
        room: doors for room, doors in routes.distances(routes.entrances).items() if room != routes.last
    }
    farthest = max(from_outside.values(), default=0)
    deep = [room for room, doors in from_outside.items() if doors >= min(farthest, max(2, farthest / 2))]
    return min(deep, key=load.__getitem__, default=routes.last)


def _clue_rooms(routes: Routes, count: int, load: Counter[int]) -> list[int]:
    """One lies on every way to the last room, and the rest are spread along the rooms before it."""

    def burden(ring: list[int]) -> float:
        return sum(1 + load[room] + 3 * (room in routes.entrances) for room in ring)

    chosen = min(routes.choke_points(count), key=burden, default=[])
    others = [room for room in routes.neighbours if room in routes.on_the_way and room not in chosen]
    others, left = others or list(routes.neighbours), count - len(chosen)
    for index in range(left):
        start, end = (len(others) * step // left for step in (index, index + 1))
        chosen.append(min(others[start : max(end, start + 1)], key=lambda room: burden([room])))
    return sorted(chosen)
