"""A temple's story, in words."""

from dataclasses import dataclass

from circumrules.dungeon.story_model import DungeonStory
from circumrules.language.wording import Wording


@dataclass(frozen=True)
class StoryText:
    """Whatever a project's story leaves out is empty."""

    legend: DungeonStory
    words: Wording

    def say(self, key: str) -> str:
        """A phrase by its key within the story."""
        return self.words.say_if_any(f"stories.{self.legend.id}.{key}", fee=self.legend.fee)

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
    def secret(self) -> str:
        return self.say(f"secrets.{self.legend.secret}.text")

    @property
    def rumours(self) -> list[tuple[str, bool]]:
        return [(text, rumour.true) for rumour in self.legend.rumours if (text := self.say(rumour.id))]

    @property
    def clue_rooms(self) -> list[int]:
        return [inscription.room for inscription in self.legend.inscriptions if inscription.clue]
