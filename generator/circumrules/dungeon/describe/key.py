"""A room's entry in the key. Every place that it names is taken from the map."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from circumrules.dungeon.camps import sentries_rooms, speakers_rooms, voices_rooms
from circumrules.dungeon.describe import threats
from circumrules.dungeon.describe.exits import ExitText, danger_sign, describe_exit, stairs_off_the_map
from circumrules.dungeon.describe.riches import RichesText, describe_riches, relic
from circumrules.dungeon.describe.scene import Scene, Thing, Words, plain, with_bold
from circumrules.dungeon.model import Dungeon, Room
from circumrules.dungeon.plans.geometry import encloses
from circumrules.dungeon.plans.model import FEET_TO_A_SQUARE, OUTSIDE
from circumrules.language.phrase import capitalise
from circumrules.language.wording import Wording
from circumrules.rules.references import is_id, is_of_a_story
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.monsters import BandText, describe_band, monster_name


class KeyLine(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True)
class RoomEntry:
    """`deadly` are the rooms that the forecast finds so. With `on_map`, contents are tied to the map.

    Our templates print `aloud`, `things` and `hidden`. `seen`, `handle` and `lines` give the same as plain
    text, for projects' templates.
    """

    room: Room
    dungeon: Dungeon
    book: Rulebook
    words: Wording
    deadly: Collection[int] = ()
    on_map: bool = True

    @cached_property
    def _scene(self) -> Scene:
        return Scene(self.room, self.dungeon, self.book, self.words)

    @property
    def name(self) -> str:
        return self._scene.name

    @property
    def size(self) -> str:
        if not self.room.is_to_scale:
            return ""
        across, down = (FEET_TO_A_SQUARE * squares for squares in self.room.size)
        if self._scene.things:
            return self._scene.label("feet", across=across, down=down)
        return self._scene.label(
            "size", shape=self._scene.label(f"shapes.{self.room.shape}"), across=across, down=down
        )

    @property
    def aloud(self) -> list[Words]:
        own = self.room.own
        return [Words(own.text)] if own and own.text else [] if self.room.has_own_words else self._told

    @property
    def added(self) -> list[Words]:
        """What the story and the dice put in a room that the referee has worded."""
        return self._told if self.room.has_own_words else []

    @property
    def _told(self) -> list[Words]:
        """What is seen first is said first: the ruler or the monsters, the room, a pit's bait, the prize."""
        scene, room = self._scene, self.room
        is_wet = room.tracing and any(encloses(room.outline, at) for at in room.tracing.water)
        guards = room.monsters if self.on_map and room.monsters and not room.monsters.patrol else None
        # A room's own words lead to its own way round the fight, which sentries do not offer.
        busy = None if self._has_sentries else guards
        occupied = busy and scene.say("occupied", monsters=threats.counted(scene, busy), n=len(busy.health))
        sentences = [
            [Words(scene.story.ruler("look"))] if self.on_map and self.boss_here else [],
            with_bold(threats.guards_aloud(scene, guards, as_sentries=self._has_sentries))
            if guards and not occupied
            else [],
            with_bold(occupied or scene.say("empty")) or [Words(scene.say("seen"))],
            [Words(self.words.say(f"rooms.{room.sense}"))] if room.sense else [],
            [Words(self.words.say("own_map.water"))] if is_wet else [],
            self.pit_seen if self.on_map else [],
            with_bold(scene.story.hook("seen")) if self._holds_prize else [],
        ]
        return [stretch for each in sentences if plain(each) for stretch in (Words(" "), *each)][1:]

    @property
    def seen(self) -> str:
        return f"{plain(self.aloud)} {plain(self.added)}".strip()

    @property
    def things(self) -> list[Thing]:
        """A room without bold things has one, with no name."""
        scene = self._scene
        links = [scene.phrase("links", link.id, link.end, room=link.room) for link in self.room.links]
        loose = " ".join([scene.say("handle"), *links]).strip()
        return [*scene.things, *([Thing("", loose)] if loose else [])]

    @property
    def handle(self) -> str:
        return " ".join(f"{thing.name}. {thing.text}" if thing.name else thing.text for thing in self.things)

    @cached_property
    def hidden(self) -> list[KeyLine]:
        """The writings and keys that lie in the room's nook."""
        return [*self._inscriptions(), *self._keys()]

    @property
    def prize(self) -> Thing | None:
        story = self._scene.story
        if not self._holds_prize:
            return None
        is_elsewhere = self.room is not self.dungeon.rooms[-1] and self.dungeon.story_rooms
        sentences = (
            story.hook("prize"),
            story.hook("catch") if is_elsewhere else "",
            self._scene.label("snatching") if self.boss_here and self.dungeon.story_rooms else "",
            story.hook("answers") if self.dungeon.story_rooms else "",
        )
        return Thing(story.hook("name"), " ".join(filter(None, sentences)))

    @property
    def release(self) -> KeyLine | None:
        """In the last room: how to free a prize that lies elsewhere."""
        story, dungeon = self._scene.story, self.dungeon
        if self.room is not dungeon.rooms[-1] or self._holds_prize or not dungeon.story_rooms:
            return None
        if not (text := story.hook("release")):
            return None
        risk = self._scene.label("releasing") if self.boss_here else ""
        return KeyLine(self._scene.label("prize_in", room=dungeon.prize_room), f"{text} {risk}".strip())

    @property
    def lines(self) -> list[KeyLine]:
        return [*self.hidden, *([self._line("prize", self.prize.text)] if self.prize else [])]

    @property
    def side_way(self) -> str:
        # A referee knows where their own doors lead.
        is_way_in = (
            not self.room.own and self.room.number > 1 and any(way.to == OUTSIDE for way in self.room.exits)
        )
        return self._scene.story.say("side_way") if is_way_in and self.dungeon.story_rooms else ""

    @property
    def camp(self) -> str:
        return self._scene.story.say(f"camps.{self.room.camp}.name")

    @property
    def speaker(self) -> str:
        """Whoever speaks for the camp, if they are in this room's band."""
        if (
            not (self.room.camp and self.room.monsters)
            or speakers_rooms(self.dungeon, self.book).get(self.room.camp) != self.room.number
        ):
            return ""
        speaker = self._scene.story.say(f"camps.{self.room.camp}.speaker")
        return self._scene.label("speaker", speaker=speaker, n=len(self.room.monsters.health))

    @property
    def voice(self) -> str:
        """The speaker of a camp that has no band, if this is its home."""
        if not (self.on_map and self.room.signature):
            return ""
        camp = voices_rooms(self.dungeon, self.book).get(self.room.number)
        return (
            self._scene.label("voice", speaker=self._scene.story.say(f"camps.{camp}.speaker")) if camp else ""
        )

    @property
    def warning(self) -> str:
        """For a deadly room: the sign of it that the players get beforehand."""
        return (
            self._scene.label("warning", sign=danger_sign(self._scene))
            if self.room.number in self.deadly
            else ""
        )

    @property
    def band(self) -> BandText | None:
        return describe_band(self.room.monsters, self.book, self.words) if self.room.monsters else None

    @property
    def doing(self) -> KeyLine | None:
        """What the read-aloud text has not already said of the monsters."""
        if not (monsters := self.room.monsters):
            return None
        if monsters.patrol:
            return self._line(
                "patrol", threats.patrol_text(self._scene, monsters.patrol, len(monsters.health))
            )
        return self._line("guards", "" if self.on_map else threats.doing(self._scene, monsters))

    @property
    def peace(self) -> str:
        monsters = self.room.monsters
        if not (monsters and self.on_map):
            return ""
        n = len(monsters.health)
        if self.room.camp and self._has_sentries:
            speaker = speakers_rooms(self.dungeon, self.book)[self.room.camp]
            return self._scene.label("sentries", room=speaker, n=n)
        return threats.peace(self._scene, n, own_words=not monsters.patrol)

    @property
    def pit_seen(self) -> list[Words]:
        return with_bold(threats.pit_part(self._scene, self.room.pit, "seen")) if self.room.pit else []

    @property
    def pit_name(self) -> str:
        return threats.pit_part(self._scene, self.room.pit, "name") if self.room.pit else ""

    @property
    def pit(self) -> str:
        return threats.pit_text(self._scene, self.room.pit) if self.room.pit else ""

    @property
    def has_tell(self) -> bool:
        """Whether the pit's tell is not in its read-aloud text already."""
        return bool(self.room.pit and threats.pit_tell(self._scene, self.room.pit))

    @property
    def tell(self) -> str:
        return (threats.pit_tell(self._scene, self.room.pit) or plain(self.pit_seen)) if self.room.pit else ""

    @property
    def below(self) -> BandText | None:
        pit = self.room.pit
        return describe_band(pit.below, self.book, self.words) if pit and pit.below else None

    @property
    def cache(self) -> str:
        """Where in the room a treasure would lie."""
        return next((thing.cache for thing in self._scene.things if thing.cache), "")

    @property
    def hide(self) -> str:
        if not (reward := self.room.reward):
            return ""
        if not is_id(reward.hide):
            return reward.hide.strip().rstrip(".:")
        scene = self._scene
        hide = scene.phrase(f"hides.{reward.container}", reward.hide, spot=scene.spot(reward.container))
        if not is_of_a_story(reward.hide):
            return hide
        return f"{self.cache if self.on_map and self.cache else scene.label('any_cache')}, {hide}"

    @property
    def reward(self) -> RichesText | None:
        reward = self.room.reward
        return describe_riches(reward, self.dungeon, self.book, self.words) if reward else None

    @property
    def relic(self) -> RichesText | None:
        """Only where no boss is waiting with it in a hoard."""
        found = (
            relic(self.dungeon, self.words)
            if self.room is self.dungeon.rooms[-1] and not self.dungeon.boss
            else []
        )
        return RichesText([], found) if found else None

    @property
    def boss_here(self) -> str:
        if self.room.number != self.dungeon.finale or not self.dungeon.boss:
            return ""
        name = self._scene.story.ruler("name") or monster_name(self.dungeon.boss.monster, self.words)
        return self._scene.label("boss_here", name=name)

    @property
    def ways(self) -> list[ExitText]:
        deadly = self.deadly if self.on_map else ()
        ways = [describe_exit(self._scene, way, deadly, self.on_map) for way in self.room.exits]
        return ways + stairs_off_the_map(self._scene)

    @cached_property
    def _has_sentries(self) -> bool:
        return self.room.camp is not None and self.room.number in sentries_rooms(self.dungeon, self.book)

    @property
    def _holds_prize(self) -> bool:
        return self.room.number == self.dungeon.prize_room and bool(self._scene.story.hook("prize"))

    def _inscriptions(self) -> Iterator[KeyLine]:
        scene, story = self._scene, self._scene.story
        for slip, inscription in enumerate(self.dungeon.story.inscriptions, 1):
            if inscription.room == self.room.number:
                words = story.quotable(story.say(f"{inscription.id}.inscription"))
                quoted = scene.label("quoted", text=words, slip=scene.label("slip", n=slip))
                found = self._in_nook(
                    story.say(f"{inscription.id}.object"), story.say(f"{inscription.id}.found")
                )
                yield self._line("clue" if inscription.clue else "writing", f"{found} {quoted}".strip())

    def _keys(self) -> Iterator[KeyLine]:
        scene = self._scene
        for lock in self.dungeon.locks:
            near, far = lock.between
            if any(way.to == near and way.key_in == self.room.number for way in self.dungeon.room(far).exits):
                opens = scene.label("key_for" if near != OUTSIDE else "key_for_outside", a=near, b=far)
                told = "" if self._nook else scene.phrase("locks", lock.id, "key")
                found = told or scene.label("key_at", nook=self._nook or scene.label("any_nook"))
                yield self._line("key", f"{found} {opens}")

    @property
    def _nook(self) -> str:
        return next((thing.nook for thing in self._scene.things if thing.nook), "")

    def _in_nook(self, what: str, on_its_own: str) -> str:
        """A small thing in the room's nook or, without one, in the place that its own sentence gives."""
        nook = self._nook
        if not what or (on_its_own and not nook):
            return on_its_own
        return capitalise(self._scene.label("in_nook", nook=nook or self._scene.label("any_nook"), what=what))

    def _line(self, label: str, text: str) -> KeyLine:
        return KeyLine(self._scene.label(f"labels.{label}"), text)
