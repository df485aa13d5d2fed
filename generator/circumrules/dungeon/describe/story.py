"""A dungeon's story, in words."""

from dataclasses import dataclass
from functools import cached_property

from circumrules.dungeon.model import Dungeon
from circumrules.dungeon.story_model import DungeonStory
from circumrules.language.wording import Wording


@dataclass(frozen=True)
class StoryText:
    """Whatever a project's story leaves out is empty."""

    dungeon: Dungeon
    words: Wording

    @property
    def legend(self) -> DungeonStory:
        return self.dungeon.story

    @cached_property
    def blanks(self) -> dict[str, object]:
        """What any of a story's phrases may quote: `{fee}`, `{noise}`, and a room's number as `{room.ID}`."""
        noise = self.words.say("packet.clock.noise") if self.dungeon.story_rooms else ""
        return {"fee": self.legend.fee, "noise": noise, "room": self.dungeon.story_rooms}

    def say(self, key: str, **values: object) -> str:
        """A phrase by its key within the story."""
        return self.words.say_if_any(f"stories.{self.legend.id}.{key}", **self.blanks, **values)

    def quotable(self, sentence: str) -> str:
        """Ready to stand within quotation marks, inside another sentence."""
        return sentence.translate(str.maketrans(*self.words.conventions.nested_quotes)).removesuffix(".")

    @property
    def title(self) -> str:
        if self.legend.title:
            return self.words.text(self.legend.title)
        return self.say(f"names.{self.legend.name}") or self.words.say("packet.untitled")

    @property
    def approach(self) -> str:
        return self.say(f"approaches.{self.legend.approach}")

    @property
    def history(self) -> str:
        parts = (f"builders.{self.legend.builder}", f"falls.{self.legend.fall}")
        return " ".join(filter(None, (self.say(f"{part}.text") for part in parts)))

    def hook(self, part: str) -> str:
        return self.say(f"hooks.{self.legend.hook}.{part}")

    def ruler(self, part: str) -> str:
        return self.say(f"rulers.{self.legend.ruler}.{part}")

    @property
    def coffins_room(self) -> int | None:
        """The room that the ruler's `coffin` names, if it names one."""
        key = f"stories.{self.legend.id}.rulers.{self.legend.ruler}.coffin"
        phrase = str(self.words.entry(key)) if self.words.has(key) else ""
        return next((n for id_, n in self.dungeon.story_rooms.items() if f"{{room.{id_}}}" in phrase), None)

    def of_ruler(self, key: str, **values: object) -> str:
        """A rule that holds for every ruler, with this one's pronouns."""
        return self.words.say(f"packet.finale.{key}", gender=self.ruler("gender") or "n", **values)

    @property
    def secret(self) -> str:
        return self.say(f"secrets.{self.legend.secret}.text")

    @property
    def rumours(self) -> list[tuple[str, bool]]:
        return [(text, rumour.true) for rumour in self.legend.rumours if (text := self.say(rumour.id))]

    @property
    def clue_rooms(self) -> list[int]:
        return [inscription.room for inscription in self.legend.inscriptions if inscription.clue]

    @property
    def relic(self) -> tuple[str, str] | None:
        """The name and the power of the story's own treasure, which lies in the last room's cache."""
        name = self.say("relic.name") if self.dungeon.story_rooms else ""
        return (name, self.say("relic.text")) if name else None
