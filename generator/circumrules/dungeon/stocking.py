"""What a room's two rolls come to, with the referee's choices made in advance."""

from dataclasses import dataclass
from typing import Literal

from circumrules.dice import Dice, Stream
from circumrules.dice.deck import Deck
from circumrules.dungeon.model import Boss, Monsters, Patrol, Pit, Reward, Riches, Stash
from circumrules.dungeon.plans.model import OUTSIDE, RoomPlan
from circumrules.rules.combat import roll_band, roll_health
from circumrules.rules.equipment import Item
from circumrules.rules.monsters import Band
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.rooms import FixtureKind
from circumrules.rules.stocking import RewardRow, ThreatRow
from circumrules.rules.treasure import Loot
from circumrules.rules.treasure_rolls import roll_hoard, roll_item, roll_magic_item

_CONTAINERS: tuple[Literal["sarcophagus", "coffins"], ...] = ("sarcophagus", "coffins")


@dataclass(frozen=True)
class Stocker:
    """With `on_map`, contents belong to the map's rooms, and may rely on their doors and furniture."""

    book: Rulebook
    deck: Deck
    on_map: bool

    def phrase(self, pool: str, stream: Stream, unfit: tuple[str, ...] = ()) -> str:
        """An id from a pool of the wording `rooms.*`, not yet used in this temple if that can be helped."""
        ids = self.book.phrases.ids(f"rooms.{pool}")
        keys = [f"{pool}.{id_}" for id_ in [id_ for id_ in ids if id_ not in unfit] or ids]
        return self.deck.draw_far_apart(keys, stream).removeprefix(f"{pool}.")

    def monsters(self, row: ThreatRow, room: RoomPlan, stream: Stream) -> Monsters | None:
        if row.monster is None:
            return None
        band, choices = self._band(row.monster, row.number, stream), self.book.stocking.choices
        if stream.die(6) > choices.patrol_in_6:
            pool = row.monster if self.book.phrases.ids(f"rooms.doings.{row.monster}") else "any"
            return Monsters(**dict(band), doing=f"{pool}.{self.phrase(f'doings.{pool}', stream)}")
        ways = [way.to for way in room.exits if way.door not in ("secret", "locked") and way.to != OUTSIDE]
        deeper = [to for to in ways if to > room.number] or ways
        patrol = Patrol(
            sign=self.phrase("patrols", stream),
            after_rounds=max(1, stream.roll(choices.patrol_rounds)),
            source=stream.choice(deeper) if deeper and self.on_map else None,
            surprises=stream.die(6) <= self.book.combat.surprise_in_6,
        )
        return Monsters(**dict(band), patrol=patrol)

    def pit(self, row: ThreatRow, room: RoomPlan, stream: Stream, *, in_corridor: bool) -> Pit | None:
        if row.pit is None:
            return None
        rules = self.book.stocking
        by_object = not in_corridor and stream.die(6) <= rules.choices.object_pit_in_6
        sprung_by: Literal["lid", "object"] = "object" if by_object else "lid"
        below = None
        if row.pit == "chamber":
            monster = stream.choice(rules.chamber)
            number = next((other.number for other in rules.threats if other.monster == monster), None)
            below = self._band(monster, number, stream)
        # Off the map, any room may turn out to be a cave.
        unfit = rules.choices.paved_tells if room.shape == "cave" or not self.on_map else ()
        unfit += () if in_corridor else rules.choices.corridor_tells
        tell = self.phrase(f"pits.{sprung_by}", stream, () if by_object else unfit)
        return Pit(kind=row.pit, sprung_by=sprung_by, tell=tell, in_corridor=in_corridor, below=below)

    def reward(self, row: RewardRow, fixtures: tuple[FixtureKind, ...], stream: Stream) -> Reward | None:
        if row.is_nothing:
            return None

        def amount(dice: Dice | None) -> int:
            return max(0, stream.roll(dice)) if dice else 0

        items = [roll_item(self.book, "potion", stream) for _ in range(amount(row.potions))]
        items += [roll_item(self.book, "scroll", stream) for _ in range(amount(row.scrolls))]
        items += [self._magic_item(stream) for _ in range(amount(row.magic_items))]
        jewellery = (amount(row.jewellery),) if row.jewellery else ()
        riches = self._riches(Loot(gold=amount(row.gold), jewellery=jewellery, items=tuple(items)), stream)
        container: Literal["open", "chest", "coffins", "sarcophagus"] = "open"
        if stream.die(6) <= self.book.stocking.choices.hidden_in_6:
            container = next((kind for kind in _CONTAINERS if kind in fixtures and self.on_map), "chest")
        return Reward(**dict(riches), container=container, hide=self.phrase(f"hides.{container}", stream))

    def boss(self, monster_id: str, stream: Stream) -> Boss:
        monster = self.book.monsters[monster_id]
        if monster.hoard:
            hoard = roll_hoard(self.book, monster.hoard, stream.part("hoard"))
        else:
            hoard = Loot(items=(self._magic_item(stream.part("hoard")),))
        health = roll_health(self.book, monster.hit_dice, stream.part("health"), monster.extra_health)
        return Boss(monster=monster_id, health=health, hoard=self._riches(hoard, stream.part("pieces")))

    def stash(self, stream: Stream) -> Stash:
        each = range(self.book.stocking.choices.stashed)
        return Stash(
            potions=tuple(roll_item(self.book, "potion", stream) for _ in each),
            scrolls=tuple(roll_item(self.book, "scroll", stream) for _ in each),
            magic_items=tuple(self._magic_item(stream) for _ in each),
        )

    def _band(self, monster: str, number: Dice | None, stream: Stream) -> Band:
        return roll_band(
            self.book, monster, stream.roll(number or self.book.monsters[monster].number), stream
        )

    def _magic_item(self, stream: Stream) -> Item:
        kept = self.book.treasure.potions_and_scrolls_are_magic_items
        return roll_magic_item(self.book, stream, potions_and_scrolls=kept)

    def _riches(self, loot: Loot, stream: Stream) -> Riches:
        return Riches(**dict(loot), pieces=tuple(self.phrase("jewellery", stream) for _ in loot.jewellery))
