"""A one-shot packet: a temple, a party supplied for it, and the forecast of how they will fare."""

from functools import partial

from circumrules.characters.party import (
    HeroOptions,
    Party,
    check_party_size,
    replacement_level,
    roll_party,
    roll_replacement,
)
from circumrules.characters.supplies import (
    can_harm,
    has_scrolls,
    with_means,
    with_potions,
    with_scrolls,
)
from circumrules.dice import Stream
from circumrules.dungeon.generate import DungeonOrder, reroll_room, roll_dungeon
from circumrules.dungeon.model import Dungeon
from circumrules.dungeon.own_map.generate import stock_own_map
from circumrules.dungeon.totals import monsters_in
from circumrules.errors import RequestError
from circumrules.packet.difficulty.fit import best_fitted, fit, party_level, with_room_fitted
from circumrules.packet.difficulty.hours import lasting_the_hours, likely_rooms
from circumrules.packet.difficulty.options import odds_for, patrons_rules, with_difficulty
from circumrules.packet.difficulty.scaling import with_scaled_supplies
from circumrules.packet.forecast.summary import forecast
from circumrules.packet.model import Packet, PacketOptions
from circumrules.packet.sequel import as_sequel, with_unplayed_story
from circumrules.rules.rulebook import Rulebook
from circumrules.town.generate import roll_town

SAFE_ENOUGH = 2 / 3


def roll_packet(book: Rulebook, seed: str, options: PacketOptions) -> Packet:
    check_party_size(options.party)
    options = with_unplayed_story(book, seed, options)
    options = with_difficulty(options)
    level = _lowest_safe_level(book, seed, options) if options.level == "auto" else options.level
    packet = lasting_the_hours(book, options, lambda sized: _at_level(book, seed, sized, level))
    if options.before:
        return as_sequel(book, packet)
    return packet.but(town=roll_town(book, seed, "middling")) if options.town else packet


def _at_level(book: Rulebook, seed: str, options: PacketOptions, level: int) -> Packet:
    stream, heroes = Stream(seed), HeroOptions(level, options.origins)
    party_of = partial(roll_party, book, stream.part("party"), options.party, own=options.brought)
    level = party_level(party_of(heroes))
    options = options.but(level=level, brought=None)
    order = DungeonOrder(options.rooms, options.pace, options.key, options.story, level, options.party)
    order = order._replace(seen=options.before.sequel.rooms if options.before else ())
    if options.map:
        dungeon = stock_own_map(book, stream.part("dungeon"), order, options.map)
        options = options.but(map=None)
    else:
        dungeon = roll_dungeon(book, stream.part("dungeon"), order)
    if options.pace == "one-shot":
        options = options.but(rooms=len(dungeon.rooms))
    # The same party, but with no namesake of anyone in the story.
    party = party_of(heroes._replace(names_in_use=book.stories[dungeon.story.id].cast))
    return assemble_packet(book, seed, options, party, dungeon)


def assemble_packet(
    book: Rulebook, seed: str, options: PacketOptions, party: Party, dungeon: Dungeon
) -> Packet:
    """Supply any party, fit the dungeon to it, and forecast how they will fare."""
    options, fitting = with_difficulty(options), None
    odds = odds_for(book, options) if dungeon.finale else None
    patron = with_scaled_supplies(book, party_level(party)) if odds else book
    party = tuple(with_potions(patron, character) for character in party)
    if odds and dungeon.boss:
        party = with_scrolls(patron, party, dungeon.boss.monster)
        dungeon, fitting = fit(book, party, dungeon, odds, Stream(seed, "fitting"))
    packet = Packet(seed=seed, options=options, party=party, dungeon=dungeon, forecast=None, fitting=fitting)
    return _settled(book, packet)


def _lowest_safe_level(book: Rulebook, seed: str, options: PacketOptions) -> int:
    """For the dungeon as rolled. If no level wins two times in three, the one that does best."""
    if options.key == "live":
        raise RequestError("A live packet has no forecast to choose a level by; give --level a number.")
    tried: list[tuple[float, int]] = []
    options = options.but(difficulty="as-rolled", rooms=likely_rooms(book, options))
    for level in range(1, max(class_.top_level for class_ in book.classes.values()) + 1):
        packet = _at_level(book, seed, options, level)
        tried.append((packet.forecast.win_chance if packet.forecast else 0, level))
        if tried[-1][0] >= round(SAFE_ENOUGH, 3):
            break
    return max(tried, key=lambda attempt: attempt[0])[1]


def _settled(book: Rulebook, packet: Packet, before: Packet | None = None) -> Packet:
    """What follows from the party and the temple together: the patron's gifts, then the forecast.

    A gift that a referee had taken away `before` a part was rolled again is not given back.
    """
    dungeon, old_party = packet.dungeon, before.party if before else ()
    patron = patrons_rules(book, packet)
    unmet = [
        id_
        for id_ in (monsters_in(book, before.dungeon) if before else ())
        if not any(can_harm(book, member, patron.monsters[id_]) for member in old_party)
    ]
    party = with_means(patron, packet.party, [id_ for id_ in monsters_in(book, dungeon) if id_ not in unmet])
    if not before or (has_scrolls(book, old_party) and not has_scrolls(book, party)):
        party = with_scrolls(patron, party, dungeon.boss.monster if dungeon.boss else None)
    if packet.options.key == "live":
        return packet.but(party=party)
    return packet.but(party=party, forecast=forecast(book, party, dungeon, Stream(packet.seed, "forecast")))


def reroll_member(packet: Packet, number: int, book: Rulebook, stream: Stream) -> Packet:
    return best_fitted(book, partial(_with_new_member, packet, number, book), stream)


def reroll_packet_room(packet: Packet, number: int, book: Rulebook, stream: Stream) -> Packet:
    return best_fitted(book, partial(_with_new_room, packet, number, book), stream)


def _with_new_member(packet: Packet, number: int, book: Rulebook, stream: Stream) -> Packet:
    level = packet.options.level if packet.options.level != "auto" else packet.party[number - 1].level
    if packet.options.own_party:
        level = replacement_level(book, packet.party[number - 1])
    party = list(packet.party)
    heroes = HeroOptions(
        level, packet.options.origins, names_in_use=book.stories[packet.dungeon.story.id].cast
    )
    party[number - 1] = with_potions(
        patrons_rules(book, packet),
        roll_replacement(book, stream, packet.party, number, heroes),
    )
    return _settled(book, packet.but(party=tuple(party)), packet)


def _with_new_room(packet: Packet, number: int, book: Rulebook, stream: Stream) -> Packet:
    seen = packet.sequel.rooms if packet.sequel else ()
    dungeon = reroll_room(book, packet.dungeon, number, stream, key=packet.options.key, seen=seen)
    fitted = with_room_fitted(book, packet.but(dungeon=dungeon), number, stream.part("fitting"))
    return _settled(book, fitted, packet)
