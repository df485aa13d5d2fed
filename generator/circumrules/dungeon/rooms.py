"""Turning a room of the plan into a room of the key: its purpose, its scene and its contents."""

from collections.abc import Iterator
from typing import Literal

from circumrules.dice import Stream
from circumrules.dungeon.model import Rolls, Room
from circumrules.dungeon.plans.furnishing import furnish
from circumrules.dungeon.plans.model import OUTSIDE, RoomPlan
from circumrules.dungeon.stocking import Stocker


def dress_room(
    stocker: Stocker,
    plan: RoomPlan,
    rolls: Rolls | None,
    stream: Stream,
    *,
    grand: bool,
    draughty: bool = False,
) -> Room:
    """The `grand` room is built for a finale. A `draughty` one lies past the temple's end."""
    book = stocker.book
    purpose_id = stocker.deck.draw_far_apart(_purposes_for(stocker, plan, grand), stream.part("purpose"))
    purpose = book.rooms[purpose_id]
    threat = book.stocking.threat(rolls.threat) if rolls else None
    reward = rolls and stocker.reward(
        book.stocking.reward(rolls.reward), purpose.fixtures, stream.part("reward")
    )
    in_corridor = stream.part("pit", "place").die(6) <= book.stocking.choices.corridor_pit_in_6
    kinds = purpose.fixtures
    pit_place: Literal["room", "corridor"] | None = None
    if stocker.on_map and reward and reward.container == "chest" and "chest" not in kinds:
        kinds += ("chest",)
    if stocker.on_map and threat and threat.pit:
        pit_place = "corridor" if in_corridor else "room"
    fixtures = furnish(plan, kinds, stream.part("fixtures"), pit=pit_place)
    if pit_place:
        # With no corridor to lie in, the pit is drawn in the room; its tell must suit where it is.
        in_corridor = fixtures[-1].corridor_to is not None
    senses = "draughts" if draughty else f"senses.{purpose.air}"
    return Room(
        **{field: getattr(plan, field) for field in RoomPlan.model_fields} | {"fixtures": fixtures},
        purpose=purpose_id,
        scene=stocker.phrase(f"purposes.{purpose_id}.scenes", stream.part("scene")),
        sense=f"{senses}.{stocker.phrase(senses, stream.part('sense'))}",
        monsters=threat and stocker.monsters(threat, plan, stream.part("monsters")),
        pit=threat and stocker.pit(threat, plan, stream.part("pit"), in_corridor=in_corridor),
        reward=reward,
    )


def _purposes_for(stocker: Stocker, plan: RoomPlan, grand: bool) -> list[str]:
    """Those that suit the room best; a project's few purposes may not suit every shape."""
    purposes = stocker.book.rooms
    place = "finale" if grand else "entrance" if any(way.to == OUTSIDE for way in plan.exits) else "within"
    # A chest on the map would read as treasure, where the map must show none.
    usable = [id_ for id_, found in purposes.items() if stocker.on_map or "chest" not in found.fixtures]
    shaped = [id_ for id_ in usable if plan.shape in purposes[id_].shapes]
    placed = [id_ for id_ in shaped if purposes[id_].place == place]
    return placed or [id_ for id_ in shaped if purposes[id_].place == "within"] or shaped or list(purposes)


def phrases_in(room: Room) -> Iterator[str]:
    """What a room has used, as `Stocker` deals it."""
    yield from (room.purpose, f"purposes.{room.purpose}.scenes.{room.scene}", room.sense)
    if room.monsters:
        patrol = room.monsters.patrol
        yield f"patrols.{patrol.sign}" if patrol else f"doings.{room.monsters.doing}"
    if room.pit:
        yield f"pits.{room.pit.sprung_by}.{room.pit.tell}"
    if room.reward:
        yield f"hides.{room.reward.container}.{room.reward.hide}"
        yield from (f"jewellery.{piece}" for piece in room.reward.pieces)
