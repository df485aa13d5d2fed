"""Fitting the bands: how many monsters a threat roll brings, and which."""

from collections.abc import Iterator, Sequence

from circumrules.dice import Stream
from circumrules.dungeon.model import Dungeon, Room
from circumrules.packet.difficulty.model import Change, Headcount
from circumrules.packet.difficulty.strength import Strength
from circumrules.rules.combat import roll_band
from circumrules.rules.monsters import Band
from circumrules.rules.rulebook import Rulebook

# However few the bands, none takes more than this share of the wear that all may cause.
_LARGEST_SHARE = 0.3
# A band is made greater if it would cause less than this share of the wear that it may.
_TRIFLING = 0.08
# A crowd that is cut to under this share of its number gives way to a lesser monster, if there is one.
_THINNEST = 0.3


def most_wear(book: Rulebook, strength: Strength, bands: Sequence[Band], total: float) -> float:
    """The limit for one band that keeps them all within `total`. What weak bands leave, the rest may use."""
    wears = sorted(strength.wear(book.monsters[band.monster], band.health) for band in bands)
    left = total
    for done, wear in enumerate(wears):
        if wear > (even_share := left / (len(wears) - done)):
            return min(even_share, total * _LARGEST_SHARE)
        left -= wear
    return total * _LARGEST_SHARE


def fit_bands(
    book: Rulebook, strength: Strength, dungeon: Dungeon, most: float, stream: Stream
) -> tuple[Dungeon, tuple[Change, ...]]:
    changes: list[Change] = []
    for room in dungeon.rooms:
        dungeon, more = fit_room(book, strength, dungeon, room, most, stream.part(room.number))
        changes += more
    return dungeon, tuple(changes)


def fit_room(
    book: Rulebook, strength: Strength, dungeon: Dungeon, room: Room, most: float, stream: Stream
) -> tuple[Dungeon, list[Change]]:
    """The dungeon with this room in its place, and the room's bands fitted."""
    pairs: list[tuple[Band, Band]] = []
    if monsters := room.monsters:
        band = fit_band(book, strength, monsters, most, stream)
        doing = monsters.doing
        if doing and band.monster != monsters.monster:
            doing = _new_doing(book, dungeon, room.number, band.monster, stream)
        room = room.but(monsters=monsters.but(monster=band.monster, health=band.health, doing=doing))
        pairs.append((monsters, band))
    if room.pit and room.pit.below:
        band = fit_band(book, strength, room.pit.below, most, stream)
        pairs.append((room.pit.below, band))
        room = room.but(pit=room.pit.but(below=band))
    counts = ((count_of(rolled), count_of(fitted)) for rolled, fitted in pairs)
    changes = [Change(room=room.number, rolled=old, fitted=new) for old, new in counts if old != new]
    return dungeon.but(
        rooms=tuple(room if old.number == room.number else old for old in dungeon.rooms)
    ), changes


def _new_doing(book: Rulebook, dungeon: Dungeon, number: int, monster_id: str, stream: Stream) -> str:
    """Something that no other band is doing or, failing that, only one far from this room."""
    pool = monster_id if book.phrases.ids(f"rooms.doings.{monster_id}") else "any"
    farthest_first = sorted(dungeon.rooms, key=lambda room: -abs(room.number - number))
    used = [room.monsters.doing for room in farthest_first if room.monsters]
    last_use = {doing: place for place, doing in enumerate(used)}
    doings = stream.shuffled(f"{pool}.{id_}" for id_ in book.phrases.ids(f"rooms.doings.{pool}"))
    return min(doings, key=lambda doing: last_use.get(doing, -1))


def count_of(band: Band) -> Headcount:
    return Headcount(monster=band.monster, number=len(band.health))


def fit_band(book: Rulebook, strength: Strength, rolled: Band, most: float, stream: Stream) -> Band:
    """The band as rolled if it will do, and otherwise the nearest one that will. It is never emptied."""

    def wear(band: Band) -> float:
        return strength.wear(book.monsters[band.monster], band.health)

    def thinned(kinds: Sequence[str]) -> Iterator[Band]:
        """Each kind that the party can face, in the greatest number that it can bear."""
        for kind in kinds:
            if strength.can_face(book.monsters[kind]):
                band = rolled if kind == rolled.monster else roll_band(book, kind, len(rolled.health), stream)
                fewer = (Band(monster=kind, health=band.health[:n]) for n in range(len(band.health), 0, -1))
                if bearable := next((each for each in fewer if wear(each) <= most), None):
                    yield bearable

    ranks = ranked(book, rolled.monster)
    place = ranks.index(rolled.monster)
    if strength.can_face(book.monsters[rolled.monster]) and wear(rolled) < most * _TRIFLING:
        return next((band for band in thinned(ranks[place + 1 :]) if wear(band) >= most * _TRIFLING), rolled)
    choices = list(thinned(ranks[place::-1]))
    crowds = (band for band in choices if len(band.health) >= len(rolled.health) * _THINNEST)
    return next(crowds, choices[0] if choices else roll_band(book, ranks[0], 1, stream))


def ranked(book: Rulebook, monster_id: str) -> list[str]:
    """The monsters of the threat table that may stand in for this one, and itself, from the least."""
    monsters, undead = book.monsters, book.monsters[monster_id].undead
    listed = [row.monster for row in book.stocking.threats if row.monster]
    kin = dict.fromkeys(id_ for id_ in (*listed, monster_id) if monsters[id_].undead == undead)
    return sorted(kin, key=lambda id_: (monsters[id_].hit_dice, monsters[id_].xp))
