"""What a room's two rolls come to, with the referee's choices made in advance."""

from dataclasses import dataclass, field
from typing import Literal

from circumrules.dice import Dice, Stream
from circumrules.dice.deck import Deck
from circumrules.dungeon.model import Boss, Monsters, Patrol, Pit, Reward, Riches, Stash
from circumrules.dungeon.plans.model import OUTSIDE, RoomPlan
from circumrules.dungeon.routes import Routes
from circumrules.rules.combat import roll_band, roll_health
from circumrules.rules.equipment import Item
from circumrules.rules.monsters import Band
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.rooms import FixtureKind
from circumrules.rules.setting.stories import Story
from circumrules.rules.stocking import RewardRow, ThreatRow
from circumrules.rules.treasure import Loot
from circumrules.rules.treasure_rolls import is_rolled_again, roll_hoard, roll_item, roll_magic_item

_CONTAINERS: tuple[Literal["sarcophagus", "coffins"], ...] = ("sarcophagus", "coffins")

# A long dungeon may use up a whole table.
_ITEM_TRIES = 50


@dataclass(frozen=True)
class Stocker:
    """With `on_map`, contents belong to the map's rooms, and may rely on their doors and furniture.

    A story that is `in_motion` has its own rooms here. `held` are the magic items rolled so far.
    """

    book: Rulebook
    story_id: str
    in_motion: bool
    routes: Routes
    on_map: bool
    deck: Deck = field(default_factory=Deck)
    held: list[Item] = field(default_factory=list)

    @property
    def story(self) -> Story:
        return self.book.stories[self.story_id]

    def own_phrase(self, pool: str, stream: Stream) -> str | None:
        """The whole key of a phrase from a pool of the story's wording, if it has that pool."""
        key = f"stories.{self.story_id}.{pool}"
        ids = self.book.phrases.ids(key) if self.in_motion else ()
        return self.deck.draw_far_apart([f"{key}.{id_}" for id_ in ids], stream) if ids else None

    def phrase(self, pool: str, stream: Stream, unfit: tuple[str, ...] = ()) -> str:
        """An id from a pool of the wording `rooms.*`, not yet used in this dungeon if that can be helped."""
        ids = self.book.phrases.ids(f"rooms.{pool}")
        keys = [f"{pool}.{id_}" for id_ in [id_ for id_ in ids if id_ not in unfit] or ids]
        return self.deck.draw_far_apart(keys, stream).removeprefix(f"{pool}.")

    def monsters(
        self, row: ThreatRow, room: RoomPlan, stream: Stream, *, may_patrol: bool
    ) -> Monsters | None:
        if row.monster is None:
            return None
        band, choices = self._band(row.monster, row.number, stream), self.book.stocking.choices
        # A patrol comes from farther in, where the party has not yet been.
        depths = self.routes.depths
        ways = [way.to for way in room.exits if way.door not in ("secret", "locked") and way.to != OUTSIDE]
        deeper = [to for to in ways if depths[to] > depths[room.number] and to != self.routes.last]
        if stream.die(6) > choices.patrol_in_6 or (self.on_map and not (may_patrol and deeper)):
            pool = row.monster if self.book.phrases.ids(f"rooms.doings.{row.monster}") else "any"
            return Monsters(**dict(band), doing=f"{pool}.{self.phrase(f'doings.{pool}', stream)}")
        patrol = Patrol(
            sign=self.phrase("patrols", stream),
            after_rounds=max(1, stream.roll(choices.patrol_rounds)),
            source=stream.choice(deeper) if self.on_map else None,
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
        pool = f"pits.{sprung_by}"
        tell = self.own_phrase(pool, stream) or self.phrase(pool, stream, () if by_object else unfit)
        return Pit(kind=row.pit, sprung_by=sprung_by, tell=tell, in_corridor=in_corridor, below=below)

    def reward(self, row: RewardRow, fixtures: tuple[FixtureKind, ...], stream: Stream) -> Reward | None:
        if row.is_nothing:
            return None

        def amount(dice: Dice | None) -> int:
            return max(0, stream.roll(dice)) if dice else 0

        items = [self._item("potion", stream) for _ in range(amount(row.potions))]
        items += [self._item("scroll", stream) for _ in range(amount(row.scrolls))]
        items += [self._item(None, stream) for _ in range(amount(row.magic_items))]
        jewellery = (amount(row.jewellery),) if row.jewellery else ()
        riches = self._riches(Loot(gold=amount(row.gold), jewellery=jewellery, items=tuple(items)), stream)
        if wrapping := self.own_phrase(f"wrappings.{_wrapping_for(row)}", stream):
            return Reward(**dict(riches), container="open", hide=wrapping)
        container: Literal["open", "chest", "coffins", "sarcophagus"] = "open"
        # A few coins or a potion would look lost in a chest.
        if _wrapping_for(row) == "chest" and stream.die(6) <= self.book.stocking.choices.hidden_in_6:
            container = next((kind for kind in _CONTAINERS if kind in fixtures and self.on_map), "chest")
        return Reward(**dict(riches), container=container, hide=self.phrase(f"hides.{container}", stream))

    def boss(self, monster_id: str, stream: Stream) -> Boss:
        monster = self.book.monsters[monster_id]
        if monster.hoard:
            hoard = roll_hoard(self.book, monster.hoard, stream.part("hoard"))
            again = stream.part("again")
            items = (self._worth_finding(item, self.book.items[item.id].kind, again) for item in hoard.items)
            hoard = hoard.but(items=tuple(items))
        else:
            hoard = Loot(items=(self._item(None, stream.part("hoard")),))
        health = roll_health(self.book, monster.hit_dice, stream.part("health"), monster.extra_health)
        return Boss(monster=monster_id, health=health, hoard=self._riches(hoard, stream.part("pieces")))

    def stash(self, stream: Stream) -> Stash:
        each = range(self.book.stocking.choices.stashed)
        return Stash(
            potions=tuple(self._item("potion", stream) for _ in each),
            scrolls=tuple(self._item("scroll", stream) for _ in each),
            magic_items=tuple(self._item(None, stream) for _ in each),
        )

    def _band(self, monster: str, number: Dice | None, stream: Stream) -> Band:
        return roll_band(
            self.book, monster, stream.roll(number or self.book.monsters[monster].number), stream
        )

    def _item(self, kind: str | None, stream: Stream) -> Item:
        """Of a kind or, with none, "a magic item"."""
        return self._worth_finding(self._roll_item(kind, stream), kind, stream)

    def _roll_item(self, kind: str | None, stream: Stream) -> Item:
        kept = self.book.treasure.potions_and_scrolls_are_magic_items
        return (
            roll_item(self.book, kind, stream)
            if kind
            else roll_magic_item(self.book, stream, potions_and_scrolls=kept)
        )

    def _worth_finding(self, item: Item, kind: str | None, stream: Stream) -> Item:
        """The item, or another of its kind if it is one to be rolled again."""
        for _ in range(_ITEM_TRIES):
            if not is_rolled_again(self.book, item, self.held):
                break
            item = self._roll_item(kind, stream)
        self.held.append(item)
        return item

    def _riches(self, loot: Loot, stream: Stream) -> Riches:
        return Riches(**dict(loot), pieces=tuple(self.phrase("jewellery", stream) for _ in loot.jewellery))


def _wrapping_for(row: RewardRow) -> str:
    """What suits a reward: one sort of thing has a small container of its own, and a mix has a chest."""
    sorts = {"coins": row.gold, "jewel": row.jewellery, "potions": row.potions, "scrolls": row.scrolls}
    present = [name for name, dice in sorts.items() if dice]
    return present[0] if len(present) == 1 and not row.magic_items else "chest"
