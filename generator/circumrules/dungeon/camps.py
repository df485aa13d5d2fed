"""Where a story's two camps have their homes, their speakers and their sentries."""

from circumrules.dungeon.model import Dungeon
from circumrules.dungeon.routes import Routes
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.stories import CAMPS, Camp, Role

HOMES: dict[Camp, Role] = {"first": "first-camp", "second": "second-camp"}


def speakers_rooms(dungeon: Dungeon, book: Rulebook) -> dict[Camp, int]:
    """Each camp's speaker is with the band nearest its home. A camp that rolled no band is left out."""
    routes, found = Routes(dungeon.rooms), {}
    for camp in CAMPS:
        from_home = routes.distances([room_with(HOMES[camp], dungeon, book)])
        if bands := [room.number for room in dungeon.rooms if room.camp == camp and room.monsters]:
            found[camp] = min(bands, key=lambda number: from_home.get(number, len(dungeon.rooms)))
    return found


def voices_rooms(dungeon: Dungeon, book: Rulebook) -> dict[int, Camp]:
    """The homes of the camps that rolled no band, where only the speaker's voice is heard."""
    with_bands = speakers_rooms(dungeon, book)
    return {room_with(HOMES[camp], dungeon, book): camp for camp in CAMPS if camp not in with_bands}


def sentries_rooms(dungeon: Dungeon, book: Rulebook) -> set[int]:
    """Each camp's deepest band takes no toll, so that a party must choose a side or fight.

    It does take one if it stands in the way of anyone or anything that an alliance needs.
    """
    routes, sentries = Routes(dungeon.rooms), set[int]()
    needed = {*speakers_rooms(dungeon, book).values()}
    needed |= {room_with(role, dungeon, book) for role in ("entrance", "figure", *HOMES.values())}
    needed |= {way.key_in for room in dungeon.rooms for way in room.exits if way.key_in}
    # A patrol is away when the party comes, and could bar nothing.
    guarded = [room for room in dungeon.rooms if room.monsters and not room.monsters.patrol]
    for number in {room.camp: room.number for room in guarded if room.camp}.values():
        if needed <= routes.distances([routes.first], {*sentries, number, routes.last}).keys():
            sentries.add(number)
    return sentries


def room_with(role: Role, dungeon: Dungeon, book: Rulebook) -> int:
    return dungeon.story_rooms[book.stories[dungeon.story.id].room_with(role)]
