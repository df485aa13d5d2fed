"""A dungeon's story as it is saved."""

from typing import Annotated, Self

from pydantic import NonNegativeInt, PositiveInt, ValidationInfo, model_validator

from circumrules.rules.record import Name, Record
from circumrules.rules.references import refers_to, worded_in


class Rumour(Record):
    """`id` is a key within the story, such as `falls.flood.rumour`."""

    id: str
    true: bool


class Inscription(Record):
    """`id` is a key within the story. A clue leads to the ruler's weakness, or to the secret."""

    id: str
    room: PositiveInt
    clue: bool


class DungeonStory(Record):
    """A project's story may leave any part out. A referee may type a `title` to replace the name.

    Without a `prize_room`, the prize is in the last room.
    """

    id: Annotated[str, refers_to("stories")]
    title: Name | None = None
    name: Annotated[str, worded_in("stories.{id}.names")] | None
    approach: Annotated[str, worded_in("stories.{id}.approaches")] | None
    builder: Annotated[str, worded_in("stories.{id}.builders")] | None
    fall: Annotated[str, worded_in("stories.{id}.falls")] | None
    hook: Annotated[str, worded_in("stories.{id}.hooks")] | None
    ruler: Annotated[str, worded_in("stories.{id}.rulers")] | None
    secret: Annotated[str, worded_in("stories.{id}.secrets")] | None
    fee: NonNegativeInt
    prize_room: PositiveInt | None = None
    rumours: tuple[Rumour, ...] = ()
    inscriptions: tuple[Inscription, ...] = ()

    @model_validator(mode="after")
    def _has_words_for_its_traces(self, info: ValidationInfo) -> Self:
        for field, traces in (("rumours", self.rumours), ("inscriptions", self.inscriptions)):
            for trace in traces:
                group, _, last = f"stories.{self.id}.{trace.id}".rpartition(".")
                if info.context and last not in info.context.phrases.ids(group):
                    raise ValueError(f'"{field}" has "{trace.id}", which is not in stories.{self.id}')
        return self
