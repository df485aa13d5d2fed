"""Fitting a dungeon to a party: first the way to the finale, and then its ruler."""

from collections.abc import Sequence

from circumrules.characters.party import mean_level
from circumrules.dice import Stream
from circumrules.dungeon.model import Dungeon
from circumrules.packet.difficulty.bands import fit_bands, fit_room, most_wear
from circumrules.packet.difficulty.model import Fitting
from circumrules.packet.difficulty.ruler import fit_ruler
from circumrules.packet.difficulty.scaling import scaled_room, with_scaled_hoard
from circumrules.packet.difficulty.strength import Strength
from circumrules.packet.forecast.expedition import Expedition, route
from circumrules.packet.forecast.heroes import Profile
from circumrules.rules.characters import Character
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.fitting import Odds

# Expeditions as far as the finale's door. If too many of the first few are lost, the bands are thinned.
_FIRST_APPROACHES, _APPROACHES = 30, 90
_THINNINGS = (1, 0.6, 0.35, 0.15)
# The share of all defeats that may come before the finale.
_LOST_ON_THE_WAY = 0.35
_SUREST_FINALE = 0.985


def party_level(party: Sequence[Character]) -> int:
    return mean_level([character.level for character in party])


def fit(
    book: Rulebook, party: Sequence[Character], dungeon: Dungeon, odds: Odds, stream: Stream
) -> tuple[Dungeon, Fitting]:
    """Change a dungeon that has a finale, until this party wins as often as the `odds` ask."""
    assert dungeon.boss
    level, aim = party_level(party), odds.aim / 100
    strength, scale = _strength(book, party), book.fitting.scale(level)
    boss = with_scaled_hoard(dungeon.boss, scale)
    rolled = dungeon.but(rooms=tuple(scaled_room(room, scale) for room in dungeon.rooms))
    for thinning in _THINNINGS:
        most = round(most_wear(book, strength, rolled.bands, odds.wear / 100 * thinning), 4)
        dungeon, changes = fit_bands(book, strength, rolled, most, stream.part("bands"))
        bearable = 1 if thinning == _THINNINGS[-1] else (1 - aim) * _LOST_ON_THE_WAY
        arrivals = _arrivals(book, strength, dungeon, bearable, stream.part("way", str(thinning)))
        if arrivals:
            break
    finale_aim = min(_SUREST_FINALE, aim * _APPROACHES / max(1, len(arrivals)))
    boss = fit_ruler(book, strength, boss, arrivals, finale_aim, stream.part("finale"))
    return dungeon.but(boss=boss), Fitting(level=level, most_wear=most, changes=changes)


def _strength(book: Rulebook, party: Sequence[Character]) -> Strength:
    return Strength(book, [Profile(book, character) for character in party])


def _arrivals(
    book: Rulebook, strength: Strength, dungeon: Dungeon, bearable: float, stream: Stream
) -> list[Expedition]:
    """The parties that reach the finale; none if more than a `bearable` share is lost on the way."""
    way, arrivals = route(book, dungeon)[:-1], []
    for tried in range(1, _APPROACHES + 1):
        expedition = Expedition(book, strength.party, stream)
        if expedition.play(way).won:
            arrivals.append(expedition)
        if tried - len(arrivals) > 1 + bearable * max(tried, _FIRST_APPROACHES):
            return []
    return arrivals


def refit_room(
    book: Rulebook,
    party: Sequence[Character],
    dungeon: Dungeon,
    before: Dungeon,
    number: int,
    fitting: Fitting,
    stream: Stream,
) -> tuple[Dungeon, Fitting]:
    """Fit a room that was rolled again, within the limits that the others keep. A ruler stays as fitted."""
    scale = book.fitting.scale(fitting.level)
    rolled = scaled_room(dungeon.room(number), scale)
    room, changes = fit_room(book, _strength(book, party), rolled, fitting.most_wear, stream)
    if number == dungeon.finale and dungeon.boss and before.boss:
        dungeon = dungeon.but(boss=before.boss.but(hoard=with_scaled_hoard(dungeon.boss, scale).hoard))
    changes += [change for change in fitting.changes if change.room != number]
    return (
        dungeon.but(rooms=tuple(room if old.number == number else old for old in dungeon.rooms)),
        fitting.but(changes=tuple(sorted(changes, key=lambda change: change.room))),
    )
