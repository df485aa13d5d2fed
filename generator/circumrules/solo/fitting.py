"""Fitting the kit's tables to a party of a low level, by the means that fit a packet."""

from statistics import median_low

from circumrules.characters.party import Party
from circumrules.dice import Dice, Stream
from circumrules.dungeon.model import Pit, Ruler
from circumrules.dungeon.ruler import mean_health, with_ruler
from circumrules.packet.difficulty.bands import count_of, fit_band
from circumrules.packet.difficulty.model import Headcount
from circumrules.packet.difficulty.ruler import fit_ruler
from circumrules.packet.difficulty.strength import Strength
from circumrules.packet.difficulty.way import allowances, arrivals, finale_aim
from circumrules.packet.forecast.expedition import Stop
from circumrules.packet.forecast.fight import Enemy
from circumrules.rules.combat import roll_band
from circumrules.rules.monsters import Band
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.stocking import Entry, enter_room
from circumrules.solo.model import Foes

_TEMPLES = 45
# The share of a temple's rooms that hold monsters, about.
_OCCUPIED = 0.4


def fit_foes(book: Rulebook, party: Party, level: int, stream: Stream) -> Foes:
    """Nobody knows yet what the temple holds, so the party is played through many."""
    strength, odds = Strength(book, party), book.fitting.difficulties["fair"]
    fights = max(1, median_low(book.solo.lengths) * _OCCUPIED)
    for attempt, allowance in enumerate(allowances(odds)):
        bands = {
            band.monster: count_of(fit_band(book, strength, band, allowance.wear / fights, stream))
            for band in _average_bands(book)
        }
        ways = [roll_way(book, bands, level, stream.part("temple", number)) for number in range(_TEMPLES)]
        if arrived := arrivals(book, strength, ways, allowance.lost, stream.part("way", attempt)):
            break
    aim = finale_aim(odds, arrived)
    bosses = (
        fit_ruler(book, strength, Ruler(monster=id_, health=1), arrived, aim, stream.part(id_))
        for id_ in book.solo.bosses
    )
    return Foes(bands=bands, bosses=tuple(bosses))


def _average_bands(book: Rulebook) -> list[Band]:
    numbers: dict[str, Dice | None] = dict.fromkeys(book.stocking.chamber)
    numbers |= {row.monster: row.number for row in book.stocking.threats if row.monster}
    return [
        Band(
            monster=id_,
            health=(mean_health(book, book.monsters[id_].hit_dice),)
            * max(1, round((number or book.monsters[id_].number).mean)),
        )
        for id_, number in numbers.items()
    ]


def roll_way(book: Rulebook, bands: dict[str, Headcount], level: int, stream: Stream) -> list[Stop]:
    """The threats before the finale of a middling temple, rolled room by room as the kit has it."""
    rules, rooms, stops = book.stocking, median_low(book.solo.lengths), []

    def enemy(rolled: str) -> Enemy:
        return Enemy(book, roll_band(book, bands[rolled].monster, bands[rolled].number, stream))

    entry: Entry | None = None
    for room in range(1, rooms):
        entry = enter_room(rules, entry, rules.tide(rooms), stream)
        row, pit = rules.threat(entry.threat), None
        if row.pit:
            harm = book.fitting.scale(level).pits.get(row.pit)
            pit = Pit(kind=row.pit, sprung_by="lid", tell="", harm=harm)
        below = enemy(stream.choice(rules.chamber)) if row.pit == "chamber" else None
        surprises = stream.die(6) <= book.combat.surprise_in_6
        stops.append(Stop(room, enemy(row.monster) if row.monster else None, surprises, pit, below))
        if rules.ending(entry.threat_counter, entry.reward_counter) == "boss":
            break
        entry = entry.but(
            threat_counter=max(rules.one_shot.floor, entry.threat_counter),
            reward_counter=max(rules.one_shot.floor, entry.reward_counter),
        )
    return stops


def with_foes(book: Rulebook, foes: Foes) -> Rulebook:
    """The rules as a fitted kit prints them: its threat table, and its bosses in their forms."""
    threats = tuple(
        row.but(monster=band.monster, number=Dice((), band.number))
        if (band := foes.bands.get(row.monster or ""))
        else row
        for row in book.stocking.threats
    )
    chamber = tuple(foes.bands[id_].monster if id_ in foes.bands else id_ for id_ in book.stocking.chamber)
    for boss in foes.bosses:
        book = with_ruler(book, boss)
    return book.but(stocking=book.stocking.but(threats=threats, chamber=chamber), unchanged=None)
