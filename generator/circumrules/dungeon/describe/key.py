"""A room's entry in the key. Every place that it names is taken from the map."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, get_args

from circumrules.dungeon.describe.riches import RichesText, describe_riches
from circumrules.dungeon.describe.story import StoryText
from circumrules.dungeon.model import Dungeon, Patrol, Room
from circumrules.dungeon.plans.model import FEET_TO_A_SQUARE, OUTSIDE, Exit
from circumrules.language.wording import Wording
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.rooms import FixtureKind
from circumrules.rules_text.monsters import BandText, describe_band, monster_name

_WITHOUT_CORNERS = ("rotunda", "octagon", "cross", "apse", "cave")


class KeyLine(NamedTuple):
    label: str
    text: str


class ExitText(NamedTuple):
    side: str
    text: str
    to: int
    detail: str


@dataclass(frozen=True)
class RoomEntry:
    room: Room
    dungeon: Dungeon
    book: Rulebook
    words: Wording

    @property
    def name(self) -> str:
        return self.words.say(f"rooms.purposes.{self.room.purpose}.name")

    @property
    def size(self) -> str:
        across, down = (FEET_TO_A_SQUARE * squares for squares in self.room.size)
        return self._say("size", shape=self._say(f"shapes.{self.room.shape}"), across=across, down=down)

    @property
    def seen(self) -> str:
        return f"{self._scene('seen')} {self.words.say(f'rooms.{self.room.sense}')}"

    @property
    def handle(self) -> str:
        links = (
            self.words.say(f"rooms.links.{link.id}.{link.end}", room=link.room) for link in self.room.links
        )
        return " ".join([self._scene("handle"), *links]).strip()

    @property
    def lines(self) -> list[KeyLine]:
        """What the room holds of the story, and any key."""
        return [*self._inscriptions(), *self._keys(), *self._prize()]

    @property
    def band(self) -> BandText | None:
        return describe_band(self.room.monsters, self.book, self.words) if self.room.monsters else None

    @property
    def doing(self) -> KeyLine | None:
        if not (monsters := self.room.monsters):
            return None
        count = len(monsters.health)
        if monsters.patrol:
            return self._line("patrol", self._patrol(monsters.patrol, count))
        return self._line(
            "guards", self.words.say(f"rooms.doings.{monsters.doing}", n=count) if monsters.doing else ""
        )

    @property
    def pit(self) -> str:
        if not (pit := self.room.pit):
            return ""
        trigger = f"rooms.pits.object.{pit.tell}.trigger"
        sentences = [
            self._say(
                "pit",
                kind=self.words.say(f"rules.pits.{pit.kind}.name"),
                place=self._pit_place(pit.in_corridor),
            ),
            *([self.words.say(trigger)] if pit.sprung_by == "object" else []),
            self._say(f"sprung_by_{pit.sprung_by}"),
            self.words.say(f"rules.pits.{pit.kind}.effect"),
        ]
        return " ".join(sentences)

    @property
    def tell(self) -> str:
        if not (pit := self.room.pit):
            return ""
        key = f"rooms.pits.{pit.sprung_by}.{pit.tell}"
        return self.words.say(f"{key}.tell" if pit.sprung_by == "object" else key)

    @property
    def below(self) -> BandText | None:
        pit = self.room.pit
        return describe_band(pit.below, self.book, self.words) if pit and pit.below else None

    @property
    def hide(self) -> str:
        if not (reward := self.room.reward):
            return ""
        return self.words.say(
            f"rooms.hides.{reward.container}.{reward.hide}", spot=self._spot(reward.container)
        )

    @property
    def reward(self) -> RichesText | None:
        reward = self.room.reward
        return describe_riches(reward, self.dungeon, self.book, self.words) if reward else None

    @property
    def boss_here(self) -> str:
        if self.room.number != self.dungeon.finale or not self.dungeon.boss:
            return ""
        name = StoryText(self.dungeon.story, self.words).ruler("name")
        return self._say("boss_here", name=name or monster_name(self.dungeon.boss.monster, self.words))

    @property
    def ways(self) -> list[ExitText]:
        return [self._way(way) for way in self.room.exits]

    def _way(self, way: Exit) -> ExitText:
        door: str = way.door
        if (
            way.door == "stairs"
            and way.to != OUTSIDE
            and (other := self.dungeon.room(way.to).level) != self.room.level
        ):
            door = "down" if other > self.room.level else "up"
        text = self._say(
            "exit" if way.to != OUTSIDE else "exit_outside", door=self._say(f"doors.{door}"), room=way.to
        )
        between = (min(way.to, self.room.number), max(way.to, self.room.number))
        details = [
            self._say("lock", lock=self.words.say(f"rooms.locks.{lock.id}.lock"), room=way.key_in)
            for lock in self.dungeon.locks
            if lock.between == between and way.key_in
        ]
        secrets = (secret.id for secret in self.dungeon.secret_doors if secret.between == between)
        details += [self.words.say(f"rooms.secret_doors.{id_}") for id_ in secrets]
        return ExitText(self._say(f"sides.{way.side}"), text, way.to, "; ".join(details))

    def _scene(self, part: str) -> str:
        key = f"rooms.purposes.{self.room.purpose}.scenes.{self.room.scene}.{part}"
        spots = {kind: self._spot(kind) for kind in get_args(FixtureKind)}
        return self.words.say_if_any(key, **spots)

    def _spot(self, kind: str) -> str:
        spot = next((fixture.spot for fixture in self.room.fixtures if fixture.kind == kind), "anywhere")
        cornerless = "-" in spot and self.room.shape in _WITHOUT_CORNERS
        return self._say(f"round_spots.{spot}" if cornerless else f"spots.{spot}")

    def _pit_place(self, in_corridor: bool) -> str:
        drawn = next((fixture for fixture in self.room.fixtures if fixture.kind == "pit"), None)
        if drawn is None:
            return self._say("pit_places.way_out" if in_corridor else "pit_places.anywhere")
        return (
            self._say("pit_places.corridor", room=drawn.corridor_to)
            if drawn.corridor_to
            else self._spot("pit")
        )

    def _patrol(self, patrol: Patrol, count: int) -> str:
        source = self._say("patrol_source", room=patrol.source) if patrol.source else ""
        arrival = self._say("patrol", n=count, rounds=patrol.after_rounds, source=source)
        ending = f" {self._say('surprises', n=count)}" if patrol.surprises else self._say("heard")
        return f"{self.words.say(f'rooms.patrols.{patrol.sign}', n=count)} {arrival}{ending}"

    def _inscriptions(self) -> Iterator[KeyLine]:
        story = StoryText(self.dungeon.story, self.words)
        for slip, inscription in enumerate(self.dungeon.story.inscriptions, 1):
            if inscription.room == self.room.number:
                nested = str.maketrans(*self.words.conventions.nested_quotes)
                words = story.say(f"{inscription.id}.inscription").translate(nested).removesuffix(".")
                quoted = self._say("quoted", text=words, slip=self._say("slip", n=slip))
                text = f"{story.say(f'{inscription.id}.found')} {quoted}"
                yield self._line("clue" if inscription.clue else "writing", text)

    def _keys(self) -> Iterator[KeyLine]:
        for lock in self.dungeon.locks:
            near, far = lock.between
            if any(way.to == near and way.key_in == self.room.number for way in self.dungeon.room(far).exits):
                opens = self._say("key_for" if near != OUTSIDE else "key_for_outside", a=near, b=far)
                yield self._line("key", f"{self.words.say(f'rooms.locks.{lock.id}.key')} {opens}")

    def _prize(self) -> Iterator[KeyLine]:
        prize = StoryText(self.dungeon.story, self.words).hook("prize")
        if prize and self.room.number == len(self.dungeon.rooms):
            yield self._line("prize", prize)

    def _line(self, label: str, text: str) -> KeyLine:
        return KeyLine(self._say(f"labels.{label}"), text)

    def _say(self, key: str, **values: object) -> str:
        return self.words.say(f"packet.key.{key}", **values)
