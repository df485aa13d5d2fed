"""A dungeon's story as it is saved."""

from typing import Annotated

from pydantic import NonNegativeInt, PositiveInt, ValidationInfo, field_validator

from circumrules.rules.record import Name, Record
from circumrules.rules.references import refers_to, worded_id, worded_in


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

    @field_validator("rumours", "inscriptions")
    @classmethod
    def _has_words(cls, traces: tuple[Rumour | Inscription, ...], info: ValidationInfo) -> tuple[Record, ...]:
        if "id" not in info.data:
            return traces
        story = f"stories.{info.data['id']}"
        ids = {trace.id: worded_id(trace.id, [story], info) for trace in traces}
        if unknown := [id_ for id_, found in ids.items() if not found]:
            raise ValueError(f'"{unknown[0]}" is not in {story}')
        return tuple(trace.but(id=ids[trace.id]) for trace in traces)
