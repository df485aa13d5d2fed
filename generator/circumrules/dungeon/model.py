"""A dungeon as it is saved. Text fields that are not notes are ids of wording."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, ValidationInfo, model_validator

from circumrules.dungeon.own_map.model import OwnMap
from circumrules.dungeon.plans.geometry import edges
from circumrules.dungeon.plans.model import OUTSIDE, WIDEST_LEVEL, RoomPlan
from circumrules.dungeon.story_model import DungeonStory
from circumrules.rules.equipment import Item
from circumrules.rules.monsters import Band
from circumrules.rules.record import Record, Roll
from circumrules.rules.references import (
    KeyedError,
    MonsterId,
    is_of_a_story,
    or_of_a_story,
    or_own_words,
    refers_to,
    worded_in,
)
from circumrules.rules.setting.rooms import Plan
from circumrules.rules.setting.stories import Camp
from circumrules.rules.stocking import (
    Ending,
    Entry,
    Pace,
    PitKind,
    RewardRoll,
    ThreatRoll,
)
from circumrules.rules.treasure import Loot

# The purpose of a room that has only the referee's own words.
OWN_PURPOSE = "own"

Piece = Annotated[str, worded_in("rooms.jewellery")]


class Patrol(Record):
    """It comes from the room `source`, if that is known in advance."""

    sign: Annotated[str, worded_in("rooms.patrols")]
    after_rounds: PositiveInt
    source: NonNegativeInt | None
    surprises: bool


class Monsters(Band):
    """Guards, who are `doing` something, or a patrol."""

    doing: Annotated[str, worded_in("rooms.doings")] | None = None
    patrol: Patrol | None = None


class Pit(Record):
    """A pit that was scaled to the party does its `harm`, in place of what its kind does."""

    kind: PitKind
    sprung_by: Literal["lid", "object"]
    tell: Annotated[str, or_of_a_story(worded_in("rooms.pits.{sprung_by}"))]
    in_corridor: bool = False
    below: Band | None = None
    harm: Roll | None = None


class Riches(Loot):
    """`pieces` say what each of the `jewellery` is."""

    pieces: tuple[Piece, ...] = ()


class Reward(Riches):
    """`hide` is where it lies: an id, a referee's own words, or nothing."""

    container: Literal["open", "chest", "coffins", "sarcophagus"] = "open"
    hide: Annotated[str, or_own_words(or_of_a_story(worded_in("rooms.hides.{container}")))] = ""


class Link(Record):
    """One end of something that ties two rooms together."""

    id: Annotated[str, worded_in("rooms.links")]
    end: Literal["here", "there"]
    room: PositiveInt


class Rolls(Record):
    threat: ThreatRoll
    reward: RewardRoll


class Room(RoomPlan):
    """A `signature` room is the story's own, and has no `scene`. Monsters met here belong to its `camp`.

    `rerolled` holds the rolls that replaced those in the dungeon's `stocking`.
    """

    purpose: Annotated[str, or_of_a_story(refers_to("rooms", besides=(OWN_PURPOSE,)))]
    signature: bool = False
    scene: Annotated[str, worded_in("rooms.purposes.{purpose}.scenes")] | None
    sense: Annotated[str, worded_in("rooms")] | None
    camp: Camp | None = None
    monsters: Monsters | None = None
    pit: Pit | None = None
    reward: Reward | None = None
    links: tuple[Link, ...] = ()
    rerolled: Rolls | None = None
    note: str = ""

    @model_validator(mode="after")
    def _can_be_drawn_and_described(self) -> Self:
        if not self.exits:
            raise KeyedError('a room needs at least one of "exits"', "exits")
        if any(corner == following for corner, following in edges(self.outline)):
            raise KeyedError('two neighbouring corners of its "outline" are the same point', "outline")
        if self.signature != is_of_a_story(self.purpose):
            raise KeyedError(
                '"signature" must be true for a room of the story, and only for one', "signature"
            )
        if not self.signature and self.scene is None and self.purpose != OWN_PURPOSE:
            raise KeyedError('a room that is not the story’s own needs a "scene"', "scene")
        return self

    @property
    def story_room(self) -> str:
        """A signature room's id within its story."""
        return self.purpose.rpartition(".")[2]


class Lock(Record):
    id: Annotated[str, worded_in("rooms.locks")]
    between: tuple[NonNegativeInt, PositiveInt]


class SecretDoor(Record):
    id: Annotated[str, or_of_a_story(worded_in("rooms.secret_doors"))]
    between: tuple[NonNegativeInt, PositiveInt]


class RulerForm(Record):
    """A lesser or greater form, which makes the monster's attacks so many times a round."""

    id: Annotated[str, refers_to("fitting.forms")]
    hit_dice: int = Field(ge=1, le=100)
    attacks: int = Field(ge=1, le=10)


class Ruler(Record):
    monster: MonsterId
    health: PositiveInt
    form: RulerForm | None = None


class Boss(Ruler):
    hoard: Riches


class Stash(Record):
    """Treasure rolled in advance, for rooms that are stocked at the table."""

    potions: tuple[Item, ...]
    scrolls: tuple[Item, ...]
    magic_items: tuple[Item, ...]


class Dungeon(Record):
    """One that is played on with dice has a `stash`, and a `boss` but no `finale`.

    `sketched` are the rooms on the patron's sketch; with none, the players get the whole map.
    `rooms` are in order of play, from the way in to the finale. On an `own_map`, their numbers may not be.
    """

    plan: Plan = "temple"
    pace: Pace
    tide: NonNegativeInt
    ending: Ending
    finale: PositiveInt | None
    story: DungeonStory
    boss: Boss | None
    rooms: tuple[Room, ...] = Field(min_length=1)
    locks: tuple[Lock, ...]
    secret_doors: tuple[SecretDoor, ...]
    stocking: tuple[Entry, ...]
    stash: Stash | None = None
    sketched: tuple[PositiveInt, ...] = ()
    own_map: OwnMap | None = None

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        numbers, is_own = self.numbers, self.plan == "own"
        for place, room in enumerate(self.rooms, 1):
            if room.number != place and not is_own:
                raise ValueError(
                    f'room {place} of "rooms" has the "number" {room.number}; they must be in order, '
                    'and none may be deleted. To empty one, make its "monsters", "pit" and "reward" null'
                )
            if numbers.count(room.number) > 1:
                raise ValueError(f'two of "rooms" have the "number" {room.number}')
            if (room.own is not None) != is_own or room.is_to_scale != self.is_to_scale:
                raise ValueError(
                    f'the "own" of room {room.number} does not suit the "plan" or the other rooms'
                )
        for room in self.rooms:
            for to in (way.to for way in room.exits if way.to != OUTSIDE):
                if to not in numbers or all(back.to != room.number for back in self.room(to).exits):
                    raise ValueError(
                        f'the "exits" of room {room.number} lead to {to}, which has no exit back'
                    )
        if self.finale is not None and (self.finale not in numbers or self.boss is None):
            raise ValueError('"finale" must be the number of a room, and needs a "boss"')
        return self

    @model_validator(mode="after")
    def _names_only_its_rooms(self) -> Self:
        numbers = self.numbers
        for field, number in self._references():
            if number and number not in numbers:
                known = ", ".join(map(str, sorted(numbers))) if self.own_map else f"1 to {len(numbers)}"
                raise ValueError(f"{field} names room {number}, but the rooms are {known}")
        return self

    @model_validator(mode="after")
    def _fits_on_a_page(self) -> Self:
        for first, *others in self.levels.values():
            west, north = first.outline[0]
            for room in (first, *others):
                points = [*room.outline, *(at for way in room.exits for at in (way.at, *way.corridor))]
                if tracing := room.tracing:
                    points += [
                        *tracing.water,
                        *(at for each in tracing.stretches for at in (each.at, *each.floor)),
                    ]
                if any(max(abs(x - west), abs(y - north)) > WIDEST_LEVEL for x, y in points):
                    raise ValueError(
                        f'the "outline" or "exits" of room {room.number} lie more than {WIDEST_LEVEL} '
                        f"squares from the first corner of room {first.number}"
                    )
        return self

    @model_validator(mode="after")
    def _has_the_rooms_that_its_story_names(self, info: ValidationInfo) -> Self:
        own = f"stories.{self.story.id}.rooms."
        for room in self.rooms:
            if room.signature and room.purpose != own + room.story_room:
                raise ValueError(f'the "purpose" of room {room.number} is not one of {own[:-1]}')
            if room.camp and not self.story_rooms:
                raise ValueError(f'room {room.number} has a "camp", but no room is the story’s own')
        rules = info.context.stories[self.story.id].rooms if info.context and self.story_rooms else {}
        for id_, room_rules in rules.items():
            if room_rules.role and id_ not in self.story_rooms:
                raise ValueError(f'no room has the "purpose" "{own}{id_}", which the story cannot do without')
        return self

    def _references(self) -> Iterator[tuple[str, int | None]]:
        yield from (('"stocking"', entry.room) for entry in self.stocking)
        yield from (('"inscriptions"', inscription.room) for inscription in self.story.inscriptions)
        yield '"prize_room"', self.story.prize_room
        yield from (('"sketched"', number) for number in self.sketched)
        yield from (('"locks"', end) for lock in self.locks for end in lock.between)
        yield from (('"secret_doors"', end) for door in self.secret_doors for end in door.between)
        for room in self.rooms:
            yield from ((f'"links" in room {room.number}', link.room) for link in room.links)
            yield from ((f'"key_in" in room {room.number}', way.key_in) for way in room.exits)
            if room.monsters and room.monsters.patrol:
                yield f'"source" in room {room.number}', room.monsters.patrol.source

    def room(self, number: int) -> Room:
        return self.rooms[self.place_of(number) - 1]

    def place_of(self, number: int) -> int:
        """Where a room comes in the order of play, from 1."""
        return self.numbers.index(number) + 1 if self.plan == "own" else number

    @property
    def numbers(self) -> list[int]:
        return [room.number for room in self.rooms]

    @property
    def is_to_scale(self) -> bool:
        return self.rooms[0].is_to_scale

    def entry(self, number: int) -> Entry | None:
        return next((entry for entry in self.stocking if entry.room == number), None)

    @property
    def story_rooms(self) -> dict[str, int]:
        """The number of each of the story's own rooms. With none, it has no camps, figure or clock."""
        return {room.story_room: room.number for room in self.rooms if room.signature}

    @property
    def prize_room(self) -> int:
        return self.story.prize_room or self.rooms[-1].number

    @property
    def levels(self) -> dict[int, list[Room]]:
        levels: dict[int, list[Room]] = {}
        for room in self.rooms:
            levels.setdefault(room.level, []).append(room)
        return levels

    @property
    def bands(self) -> list[Band]:
        found = (band for room in self.rooms for band in (room.monsters, room.pit and room.pit.below))
        return [band for band in found if band]

    @property
    def riches(self) -> list[Riches]:
        hoard = [self.boss.hoard] if self.boss else []
        return [*(room.reward for room in self.rooms if room.reward), *hoard]


Key = Literal["rooms", "entry", "live"]
