"""Fitting a one-shot to the hours at the table: how many rooms it has, and which can be cut."""

from collections.abc import Callable

from circumrules.dungeon.model import Dungeon
from circumrules.errors import RequestError
from circumrules.packet.model import Packet, PacketOptions
from circumrules.rules.rulebook import Rulebook

NEAR_ENOUGH = 0.5
_FEWEST_HOURS, _MOST_HOURS = 1, 12
_TRIES = 8
# Measured averages, for the first guess: the rounds of the finale, and of each other room.
_FINALE_ROUNDS, _ROUNDS_TO_A_ROOM = 8, 1.6


def likely_rooms(book: Rulebook, options: PacketOptions) -> int | None:
    """The rooms that were asked for, or a first guess at those that fill the hours."""
    if options.hours is None:
        return options.rooms
    if options.rooms is not None:
        raise RequestError("--hours chooses the number of rooms, so it cannot go with --rooms.")
    if not _FEWEST_HOURS <= options.hours <= _MOST_HOURS:
        raise RequestError(
            f"A one-shot cannot last {options.hours:g} hours; it takes from {_FEWEST_HOURS} to {_MOST_HOURS}."
        )
    minutes = 60 * options.hours - _FINALE_ROUNDS * book.forecast.minutes_per_round
    return min(_room_counts(book), key=lambda rooms: abs(rooms * _minutes_to_a_room(book) - minutes))


def _room_counts(book: Rulebook) -> range:
    return range(book.stocking.one_shot.fewest_rooms, book.stocking.one_shot.most_rooms + 1)


def _minutes_to_a_room(book: Rulebook) -> float:
    return book.forecast.minutes_per_room + _ROUNDS_TO_A_ROOM * book.forecast.minutes_per_round


def hours_over(packet: Packet) -> float:
    """By how much the estimate exceeds the hours that were asked for."""
    return packet.forecast.hours - packet.options.hours if packet.forecast and packet.options.hours else 0


def lasting_the_hours(
    book: Rulebook, options: PacketOptions, roll: Callable[[PacketOptions], Packet]
) -> Packet:
    """Roll with more or fewer rooms until the estimate is near enough; failing that, give the nearest."""
    rooms = likely_rooms(book, options)
    tried = [roll(options.but(rooms=rooms))]
    untried = [count for count in _room_counts(book) if count != rooms]
    while abs(over := hours_over(tried[-1])) > NEAR_ENOUGH and untried and len(tried) < _TRIES:
        wanted = len(tried[-1].dungeon.rooms) * (options.hours or 0) / ((options.hours or 0) + over)
        untried.sort(key=lambda count: abs(count - wanted))
        tried.append(roll(options.but(rooms=untried.pop(0))))
    return min(tried, key=lambda packet: abs(hours_over(packet)))


def rooms_to_cut(book: Rulebook, dungeon: Dungeon) -> list[int]:
    """Those that the story can do without, the longest to play first: fights, then pits."""
    story = book.stories[dungeon.story.id]
    needed = {dungeon.rooms[0].number, dungeon.finale, dungeon.prize_room}
    needed |= {number for id_, number in dungeon.story_rooms.items() if story.rooms[id_].role}
    needed |= {inscription.room for inscription in dungeon.story.inscriptions if inscription.clue}
    needed |= {way.key_in for room in dungeon.rooms for way in room.exits}
    spare = [room for room in dungeon.rooms if room.number not in needed]
    spare.sort(key=lambda room: (-sum(room.monsters.health) if room.monsters else 0, not room.pit))
    return [room.number for room in spare[: len(dungeon.rooms) // 3]]
