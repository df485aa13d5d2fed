"""Fitting a dungeon to a party: first the way to the finale, and then its ruler."""

from collections.abc import Callable

from circumrules.characters.party import Party, mean_level
from circumrules.dice import Stream
from circumrules.dungeon.model import Dungeon
from circumrules.packet.difficulty.bands import fit_bands, fit_room, most_wear
from circumrules.packet.difficulty.model import Fitting
from circumrules.packet.difficulty.options import odds_for
from circumrules.packet.difficulty.ruler import fit_ruler
from circumrules.packet.difficulty.scaling import scaled_room, with_scaled_hoard
from circumrules.packet.difficulty.strength import Strength
from circumrules.packet.difficulty.way import allowances, arrivals, finale_aim
from circumrules.packet.forecast.expedition import route
from circumrules.packet.model import Packet
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.fitting import WinBand

_REROLLS = 4


def party_level(party: Party) -> int:
    return mean_level([character.level for character in party])


def fit(
    book: Rulebook, party: Party, dungeon: Dungeon, odds: WinBand, stream: Stream
) -> tuple[Dungeon, Fitting]:
    """Change a dungeon that has a finale, until this party wins as often as the `odds` ask."""
    assert dungeon.boss
    level = party_level(party)
    strength, scale = Strength(book, party), book.fitting.scale(level)
    boss = with_scaled_hoard(dungeon.boss, scale)
    rolled = dungeon.but(rooms=tuple(scaled_room(room, scale) for room in dungeon.rooms))
    for attempt, allowance in enumerate(allowances(odds)):
        most = round(most_wear(book, strength, rolled.bands, allowance.wear), 4)
        dungeon, changes = fit_bands(book, strength, rolled, most, stream.part("bands"))
        way = route(book, dungeon)[:-1]
        if arrived := arrivals(book, strength, [way], allowance.lost, stream.part("way", attempt)):
            break
    boss = fit_ruler(book, strength, boss, arrived, finale_aim(odds, arrived), stream.part("finale"))
    return dungeon.but(boss=boss), Fitting(level=level, most_wear=most, changes=changes)


def with_room_fitted(book: Rulebook, packet: Packet, number: int, stream: Stream) -> Packet:
    """Fit a room that was rolled again, and no other. A band keeps to the limit that the others have."""
    dungeon, fitting, odds = packet.dungeon, packet.fitting, odds_for(book, packet.options)
    if not (fitting and odds):
        return packet
    strength, scale = Strength(book, packet.party), book.fitting.scale(fitting.level)
    room = scaled_room(dungeon.room(number), scale)
    dungeon, changes = fit_room(book, strength, dungeon, room, fitting.most_wear, stream)
    if number == dungeon.finale and dungeon.boss:
        arrived = arrivals(book, strength, [route(book, dungeon)[:-1]], 1, stream)
        boss = with_scaled_hoard(dungeon.boss, scale)
        dungeon = dungeon.but(
            boss=fit_ruler(book, strength, boss, arrived, finale_aim(odds, arrived), stream)
        )
    changes += [change for change in fitting.changes if change.room != number]
    changes.sort(key=lambda change: change.room)
    return packet.but(dungeon=dungeon, fitting=fitting.but(changes=tuple(changes)))


def best_fitted(book: Rulebook, reroll: Callable[[Stream], Packet], stream: Stream) -> Packet:
    """Roll a part again, a few times if need be, until the packet keeps its odds or comes nearest to them."""
    tried = [reroll(stream)]
    if not (odds := odds_for(book, tried[0].options)):
        return tried[0]

    def wins(packet: Packet) -> float:
        return packet.forecast.win_chance if packet.forecast else odds.aim / 100

    while not odds.holds(wins(tried[-1])):
        if len(tried) == _REROLLS:
            return min(tried, key=lambda packet: abs(wins(packet) - odds.aim / 100))
        tried.append(reroll(stream.part("again", len(tried))))
    return tried[-1]
