"""Stocking a referee's own map."""

from circumrules.dice import Stream
from circumrules.dungeon.generate import DungeonOrder, roll_procedure, stock
from circumrules.dungeon.model import Dungeon
from circumrules.dungeon.own_map.model import MapFile
from circumrules.dungeon.own_map.ways import with_keys
from circumrules.dungeon.story import choose_story
from circumrules.errors import RequestError
from circumrules.rules.rulebook import Rulebook


def stock_own_map(book: Rulebook, stream: Stream, order: DungeonOrder, file: MapFile) -> Dungeon:
    """The procedure is rolled for the rooms in order of play. Rooms that it never reaches stay empty."""
    if order.rooms is not None:
        raise RequestError("A map has its own number of rooms; leave out --rooms and --hours.")
    plans = with_keys(file.rooms, stream.part("keys"))
    rolled = roll_procedure(book, stream.part("stocking"), len(plans), order.pace, order.key)
    entries = tuple(entry.but(room=plans[entry.room - 1].number) for entry in rolled.run.entries)
    rolled = rolled._replace(run=rolled.run._replace(entries=entries), rooms=len(plans))
    story_id, boss = choose_story(book if order.story else _indoors(book), order.story, stream.part("legend"))
    dungeon = stock(book, plans, rolled, story_id, boss, order, stream)
    # The story's approach ends at its own front door, which is not the referee's.
    approach = None if plans[0].has_own_words or file.map.picture else dungeon.story.approach
    return dungeon.but(
        own_map=file.map,
        story=dungeon.story.but(title=file.title or None, approach=approach),
        rooms=tuple(room.but(note=file.notes.get(room.number, "")) for room in dungeon.rooms),
    )


def _indoors(book: Rulebook) -> Rulebook:
    """Without the stories that cannot do without a room under the open sky."""
    stories = {
        id_: story
        for id_, story in book.stories.items()
        if not any(room.role and room.size == "open" for room in story.rooms.values())
    }
    return book.but(stories=stories or book.stories)
