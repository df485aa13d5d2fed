"""What a room's own words say: the text to read aloud, and a line for each of its bold things."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, get_args

from circumrules.dungeon.describe.story import StoryText
from circumrules.dungeon.model import Dungeon, Room
from circumrules.language.wording import Wording
from circumrules.rules.references import is_of_a_story
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.rooms import FixtureKind

_SQUARE_CORNERED = ("cell", "chamber", "hall", "gallery")


class Words(NamedTuple):
    """A stretch of the text that is read aloud."""

    text: str
    bold: bool = False


def with_bold(text: str) -> list[Words]:
    """Wording marks its bold words `*like this*`."""
    return [Words(part, index % 2 == 1) for index, part in enumerate(text.split("*")) if part]


def plain(stretches: list[Words]) -> str:
    return "".join(stretch.text for stretch in stretches)


class Thing(NamedTuple):
    """A clue or a key lies in its `nook`, and treasure in its `cache`, if it has them."""

    name: str
    text: str
    nook: str = ""
    cache: str = ""


@dataclass(frozen=True)
class Scene:
    room: Room
    dungeon: Dungeon
    book: Rulebook
    words: Wording

    @cached_property
    def story(self) -> StoryText:
        return StoryText(self.dungeon, self.words)

    def label(self, key: str, **values: object) -> str:
        """One of the key's fixed phrases."""
        return self.words.say(f"packet.key.{key}", **values)

    def phrase(self, pool: str, id_: str, part: str = "", **values: object) -> str:
        """A phrase of the wording `rooms.*`, or the story's own in its place. Empty if there is none."""
        key = id_ if is_of_a_story(id_) else f"rooms.{pool}.{id_}"
        return self.words.say_if_any(f"{key}.{part}" if part else key, **(self.story.blanks | values))

    @property
    def name(self) -> str:
        if self.room.own and self.room.has_own_words:
            return self.room.own.name or self.words.say("own_map.unnamed")
        return self.phrase("purposes", self.room.purpose, "name")

    def say(self, part: str, **values: object) -> str:
        """A part of the room's own words. Empty if it has none."""
        return self.words.say_if_any(f"{self._key}.{part}", **self.story.blanks, **self._spots, **values)

    @cached_property
    def things(self) -> list[Thing]:
        ids = self.words.ids(f"{self._key}.things")
        return [Thing(*(self.say(f"things.{id_}.{part}") for part in Thing._fields)) for id_ in ids]

    def spot(self, kind: str) -> str:
        """Where the map draws a fixture."""
        spot = next((fixture.spot for fixture in self.room.fixtures if fixture.kind == kind), "anywhere")
        cornerless = "-" in spot and self.room.shape not in _SQUARE_CORNERED
        return self.label(f"round_spots.{spot}" if cornerless else f"spots.{spot}")

    @property
    def _key(self) -> str:
        room = self.room
        return room.purpose if room.signature else f"rooms.purposes.{room.purpose}.scenes.{room.scene}"

    @cached_property
    def _spots(self) -> dict[str, str]:
        return {} if self.room.signature else {kind: self.spot(kind) for kind in get_args(FixtureKind)}
