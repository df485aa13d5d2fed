"""Rolling one telling of a temple's story, and scattering its traces through the rooms."""

from circumrules.characters.supplies import roll_fee
from circumrules.dice import Stream
from circumrules.dungeon.story_model import DungeonStory, Inscription, Rumour
from circumrules.rules.rulebook import Rulebook

_FALSE_RUMOURS = 3


def roll_legend(
    book: Rulebook, stream: Stream, *, boss: str | None, rooms: list[int], level: int
) -> DungeonStory:
    """`rooms` are those that may hold an inscription. With no `boss`, the temple has a secret instead."""
    wanted = [boss] if boss else book.stocking.bosses
    # A project's story that names no rulers suits any boss.
    fitting = [
        id_
        for id_, story in book.stories.items()
        if any(m in wanted for m in story.rulers.values()) or (story.origin == "project" and not story.rulers)
    ]
    story = stream.part("story").choice(fitting or list(book.stories))

    def pick(part: str) -> str | None:
        ids = book.phrases.ids(f"stories.{story}.{part}")
        return stream.part(part).choice(ids) if ids else None

    rulers = [id_ for id_, monster in book.stories[story].rulers.items() if monster == boss]
    legend = DungeonStory(
        id=story,
        name=pick("names"),
        approach=pick("approaches"),
        builder=pick("builders"),
        fall=pick("falls"),
        hook=pick("hooks"),
        ruler=stream.part("rulers").choice(rulers) if rulers else None,
        secret=None if rulers else pick("secrets"),
        fee=roll_fee(book, level, stream.part("fee")),
    )
    return legend.but(
        rumours=_rumours(book, legend, stream.part("rumours")),
        inscriptions=_inscriptions(book, legend, rooms, stream.part("inscriptions")),
    )


def _parts_with(book: Rulebook, legend: DungeonStory, key: str) -> list[str]:
    rolled = {
        "builders": legend.builder,
        "falls": legend.fall,
        "rulers": legend.ruler,
        "secrets": legend.secret,
    }
    parts = [f"{pool}.{id_}" for pool, id_ in rolled.items() if id_]
    return [part for part in parts if key in book.phrases.ids(f"stories.{legend.id}.{part}")]


def _rumours(book: Rulebook, legend: DungeonStory, stream: Stream) -> tuple[Rumour, ...]:
    true = [Rumour(id=f"{part}.rumour", true=True) for part in _parts_with(book, legend, "rumour")]
    lies = stream.shuffled(book.phrases.ids(f"stories.{legend.id}.false_rumours"))[:_FALSE_RUMOURS]
    return tuple(stream.shuffled([*true, *(Rumour(id=f"false_rumours.{lie}", true=False) for lie in lies)]))


def _inscriptions(
    book: Rulebook, legend: DungeonStory, rooms: list[int], stream: Stream
) -> tuple[Inscription, ...]:
    """Clues are spread evenly along the way; the temple's history goes in other rooms, the oldest first."""
    clues = [
        f"{part}.clues.{clue}"
        for part in _parts_with(book, legend, "clues")
        for clue in book.phrases.ids(f"stories.{legend.id}.{part}.clues")
    ]
    found = []
    for index, clue in enumerate(clues):
        start, end = (len(rooms) * step // len(clues) for step in (index, index + 1))
        found.append(Inscription(id=clue, room=stream.choice(rooms[start : max(end, start + 1)]), clue=True))
    history = _parts_with(book, legend, "inscription")
    free = [room for room in rooms if all(clue.room != room for clue in found)]
    places = sorted((stream.shuffled(free) + stream.shuffled(rooms))[: len(history)])
    found += [
        Inscription(id=part, room=room, clue=False) for part, room in zip(history, places, strict=False)
    ]
    return tuple(sorted(found, key=lambda inscription: inscription.room))
