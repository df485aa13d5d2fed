"""Whether a stored forecast still holds. Opening a save never rolls, so it is not worked out again."""

from typing import Literal

from circumrules.dungeon.model import Dungeon, Room
from circumrules.packet.forecast.summary import basis
from circumrules.packet.model import Packet
from circumrules.rules.rulebook import Rulebook

Standing = Literal["current", "doubtful", "outdated"]


def standing(packet: Packet, book: Rulebook, *, has_edited_figures: bool) -> Standing:
    """A forecast of the first release has no `basis`. In an edited save it is doubtful at best."""
    forecast, dungeon = packet.forecast, packet.dungeon
    if not (forecast and packet.edited):
        return "current"
    if forecast.basis:
        return "current" if forecast.basis == basis(book, packet.party, dungeon) else "outdated"
    same_party = len(packet.party) == packet.options.party and not has_edited_figures
    same_bands = all(_has_its_rolled_band(book, dungeon, room) for room in dungeon.rooms)
    return "doubtful" if same_party and same_bands else "outdated"


def _has_its_rolled_band(book: Rulebook, dungeon: Dungeon, room: Room) -> bool:
    rolls = room.rerolled or dungeon.entry(room.number)
    rolled = book.stocking.threat(rolls.threat).monster if rolls else None
    return rolled == (room.monsters.monster if room.monsters else None)
