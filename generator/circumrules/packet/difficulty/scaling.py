"""Scaling the pits' harm, the coin and the patron's supplies to a level."""

from typing import TypeVar

from circumrules.dungeon.model import Boss, Riches, Room
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.fitting import Scale

AnyRiches = TypeVar("AnyRiches", bound=Riches)


def scaled_room(room: Room, scale: Scale) -> Room:
    return room.but(
        pit=room.pit and room.pit.but(harm=scale.pits.get(room.pit.kind)),
        reward=room.reward and _scaled_riches(room.reward, scale),
    )


def with_scaled_hoard(boss: Boss, scale: Scale) -> Boss:
    return boss.but(hoard=_scaled_riches(boss.hoard, scale))


def _scaled_riches(riches: AnyRiches, scale: Scale) -> AnyRiches:
    def scaled(worth: int) -> int:
        return worth and max(1, round(worth * scale.coin_percent / 100))

    return riches.but(
        gold=scaled(riches.gold),
        gems=tuple(map(scaled, riches.gems)),
        jewellery=tuple(map(scaled, riches.jewellery)),
    )


def with_scaled_supplies(book: Rulebook, level: int) -> Rulebook:
    """The rules, with what a patron gives at this level."""
    scale, supplies = book.fitting.scale(level), book.outfitting.supplies
    supplies = supplies.but(
        potions_each=supplies.potions_each and supplies.potions_each + scale.more_potions,
        scrolls_against={boss: spells[: scale.scrolls] for boss, spells in supplies.scrolls_against.items()},
    )
    return book.but(outfitting=book.outfitting.but(supplies=supplies))
