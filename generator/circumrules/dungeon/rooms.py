"""Turning a room of the plan into a room of the key: its purpose, its scene and its contents."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from circumrules.dice import Stream
from circumrules.dungeon.model import OWN_PURPOSE, Rolls, Room
from circumrules.dungeon.placing import WRONG_ROOF, misfit
from circumrules.dungeon.plans.furnishing import furnish
from circumrules.dungeon.plans.model import OUTSIDE, RoomPlan
from circumrules.dungeon.stocking import Stocker
from circumrules.rules.setting.rooms import FixtureKind
from circumrules.rules.setting.stories import Camp


class RoomBrief(NamedTuple):
    """What is settled about a room before it is dressed.

    The `grand` room is built for a finale. A `draughty` one lies past the point where the rolls ended.
    """

    rolls: Rolls | None
    story_room: str | None = None
    camp: Camp | None = None
    grand: bool = False
    draughty: bool = False


class _Setting(NamedTuple):
    purpose: str
    fixtures: tuple[FixtureKind, ...]
    scene: str | None = None
    air: str | None = None


def dress_room(stocker: Stocker, plan: RoomPlan, brief: RoomBrief, stream: Stream) -> Room:
    rules, rolls = stocker.book.stocking, brief.rolls
    setting = _setting(stocker, plan, brief, stream)
    threat = rules.threat(rolls.threat) if rolls else None
    reward = rolls and stocker.reward(rules.reward(rolls.reward), setting.fixtures, stream.part("reward"))
    in_corridor = stream.part("pit", "place").die(6) <= rules.choices.corridor_pit_in_6
    # A referee's map may have no corridor there, or one that is full of doors.
    in_corridor = in_corridor and plan.own is None
    kinds = setting.fixtures
    pit_place: Literal["room", "corridor"] | None = None
    if stocker.on_map and reward and reward.container == "chest" and "chest" not in kinds:
        kinds += ("chest",)
    if stocker.on_map and threat and threat.pit:
        pit_place = "corridor" if in_corridor else "room"
    fixtures = furnish(plan, kinds, stream.part("fixtures"), pit=pit_place) if plan.is_to_scale else ()
    if pit_place and in_corridor:
        # With no corridor to lie in, the pit is drawn in the room; its tell must suit where it is.
        in_corridor = fixtures[-1].corridor_to is not None
    senses = "draughts" if brief.draughty else setting.air and f"senses.{setting.air}"
    # A camp is found at home, and whoever is in the first room is seen from outside.
    has_role = brief.story_room and stocker.story.rooms[brief.story_room].role
    may_patrol = plan.number != stocker.routes.first and not has_role
    return Room(
        **{field: getattr(plan, field) for field in RoomPlan.model_fields} | {"fixtures": fixtures},
        purpose=setting.purpose,
        signature=brief.story_room is not None,
        scene=setting.scene,
        sense=senses and f"{senses}.{stocker.phrase(senses, stream.part('sense'))}",
        camp=brief.camp,
        monsters=threat and stocker.monsters(threat, plan, stream.part("monsters"), may_patrol=may_patrol),
        pit=threat and stocker.pit(threat, plan, stream.part("pit"), in_corridor=in_corridor),
        reward=reward,
    )


def _setting(stocker: Stocker, plan: RoomPlan, brief: RoomBrief, stream: Stream) -> _Setting:
    if brief.story_room:
        purpose = f"stories.{stocker.story_id}.rooms.{brief.story_room}"
        return _Setting(purpose, stocker.story.rooms[brief.story_room].fixtures)
    if plan.has_own_words:
        return _Setting(OWN_PURPOSE, ())
    id_ = stocker.deck.draw_far_apart(_purposes_for(stocker, plan, brief.grand), stream.part("purpose"))
    scene, found = stocker.phrase(f"purposes.{id_}.scenes", stream.part("scene")), stocker.book.rooms[id_]
    # A scene that has bold things is whole without a smell or a sound.
    is_whole = stocker.book.phrases.ids(f"rooms.purposes.{id_}.scenes.{scene}.things")
    return _Setting(id_, found.fixtures, scene, None if is_whole else found.air)


def _purposes_for(stocker: Stocker, plan: RoomPlan, grand: bool) -> list[str]:
    """Those that suit the room best. A wish that none of them meets is dropped: a project may have few."""
    purposes = stocker.book.rooms
    is_way_in = any(way.to == OUTSIDE for way in plan.exits) and not stocker.in_motion
    place = "finale" if grand else "entrance" if is_way_in else "within"
    misfits = {id_: misfit(found.size or "middling", plan) for id_, found in purposes.items()}

    def is_new(id_: str) -> bool:
        return not stocker.deck.has_dealt(id_)

    wishes = (
        # A chest on the map would read as treasure, where the map must show none.
        lambda id_: stocker.on_map or "chest" not in purposes[id_].fixtures,
        lambda id_: stocker.story.plan in purposes[id_].plans,
        lambda id_: misfits[id_] < WRONG_ROOF,
        lambda id_: id_ not in stocker.story.without,
        lambda id_: purposes[id_].place in (place, "within"),
        is_new,
        lambda id_: plan.shape in purposes[id_].shapes,
        lambda id_: purposes[id_].place == place,
        lambda id_: not purposes[id_].spare,
        lambda id_: purposes[id_].size is None or misfits[id_] < 1,
    )
    fitting = list(purposes)
    for wish in wishes:
        if wish is is_new and not any(map(is_new, fitting)):
            # Narrowing further would bring the same few round again and again.
            break
        fitting = list(filter(wish, fitting)) or fitting
    return fitting


def phrases_in(room: Room) -> Iterator[str]:
    """What a room has used, as `Stocker` deals it."""
    yield from (room.purpose, f"purposes.{room.purpose}.scenes.{room.scene}", room.sense or "")
    if room.monsters:
        patrol = room.monsters.patrol
        yield f"patrols.{patrol.sign}" if patrol else f"doings.{room.monsters.doing}"
    if room.pit:
        yield from (room.pit.tell, f"pits.{room.pit.sprung_by}.{room.pit.tell}")
    if room.reward:
        yield from (room.reward.hide, f"hides.{room.reward.container}.{room.reward.hide}")
        yield from (f"jewellery.{piece}" for piece in room.reward.pieces)
