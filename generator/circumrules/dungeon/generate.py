"""A whole dungeon, in phases: roll the procedure, lay out the plan, dress the rooms, tie them together."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.dungeon.model import OWN_PURPOSE, Dungeon, Key, Link, Lock, Rolls, Room, SecretDoor
from circumrules.dungeon.placing import divide_between_camps, place_story
from circumrules.dungeon.plans.families import lay_out
from circumrules.dungeon.plans.model import RoomPlan
from circumrules.dungeon.rooms import RoomBrief, dress_room, phrases_in
from circumrules.dungeon.routes import Routes
from circumrules.dungeon.stocking import Stocker
from circumrules.dungeon.story import choose_story, hide_story, roll_story
from circumrules.errors import RequestError
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.stories import ROLES
from circumrules.rules.stocking import Pace, Run, roll_one_shot, roll_run

ONE_SHOT_ROOMS = 12
LIVE_ROOMS_AS_WRITTEN = 25
MOST_ROOMS = 400
_ROOMS_TO_A_LINK = 4


class DungeonOrder(NamedTuple):
    """What is asked for. The party's `level` sets the fee, and each of the `players` hears a rumour.

    The party has `seen` these plain rooms on earlier adventures, so others are preferred.
    """

    rooms: int | None
    pace: Pace
    key: Key
    story: str | None
    level: int
    players: int
    seen: tuple[str, ...] = ()


class Procedure(NamedTuple):
    """What the threat/reward procedure rolled, and how many rooms that calls for."""

    run: Run
    rooms: int
    tide: int

    @property
    def has_heart(self) -> bool:
        """Whether the last room is built for a finale, as it is in all but the smallest dungeons."""
        return self.run.ending == "boss" or self.rooms >= len(ROLES)


def roll_dungeon(book: Rulebook, stream: Stream, order: DungeonOrder) -> Dungeon:
    rolled = roll_procedure(book, stream.part("stocking"), order.rooms, order.pace, order.key)
    story, boss = choose_story(book, order.story, stream.part("legend"))
    plans = lay_out(book.stories[story].plan, rolled.rooms, stream.part("plan"), finale=rolled.has_heart)
    return stock(book, plans, rolled, story, boss, order, stream)


def stock(
    book: Rulebook,
    plans: Sequence[RoomPlan],
    rolled: Procedure,
    story_id: str,
    boss: str,
    order: DungeonOrder,
    stream: Stream,
) -> Dungeon:
    """Fill any floor plan with what the procedure rolled, dressed as one story."""
    run, routes = rolled.run, Routes(plans)
    briefs = _briefs(book, plans, rolled, story_id, order, stream.part("placing"))
    in_motion = any(brief.story_room for brief in briefs)
    stocker = Stocker(book, story_id, in_motion, routes, on_map=order.key == "rooms", deck=Deck(order.seen))
    rooms = [
        dress_room(stocker, plan, brief, stream.part("room", plan.number))
        for plan, brief in zip(plans, briefs, strict=True)
    ]
    finale = routes.last if run.ending == "boss" else None
    # Rolling on as written all but never reaches a finale, so such a dungeon has a secret instead.
    ruler = boss if finale or order.pace == "one-shot" else None
    story = roll_story(
        book,
        story_id,
        stream.part("legend"),
        boss=ruler,
        level=order.level,
        players=order.players,
        in_motion=in_motion,
    )
    story = hide_story(book, story, rooms, stream.part("hiding"))
    return Dungeon(
        plan="own" if plans[0].own else book.stories[story_id].plan,
        pace=order.pace,
        tide=rolled.tide,
        ending=run.ending,
        finale=finale,
        story=story,
        boss=stocker.boss(boss, stream.part("finale")) if run.ending != "wind" else None,
        # A story's own rooms are tied together already.
        rooms=tuple(rooms) if in_motion else _with_links(stocker, rooms, stream.part("links")),
        locks=tuple(
            Lock(id=stocker.phrase("locks", stream.part("lock", *pair)), between=pair)
            for pair in _doors(rooms, "locked")
        ),
        secret_doors=tuple(
            SecretDoor(id=_secret_door(stocker, stream.part("secret", *pair)), between=pair)
            for pair in _doors(rooms, "secret")
        ),
        stocking=run.entries,
        stash=stocker.stash(stream.part("stash")) if run.ending == "open" else None,
        sketched=_sketched(rooms, routes, story.prize_room, book.adventure.sketched_rooms),
    )


def _briefs(
    book: Rulebook,
    plans: Sequence[RoomPlan],
    rolled: Procedure,
    story_id: str,
    order: DungeonOrder,
    stream: Stream,
) -> list[RoomBrief]:
    story, on_map = book.stories[story_id], order.key == "rooms"
    rolls = {entry.room: Rolls(threat=entry.threat, reward=entry.reward) for entry in rolled.run.entries}
    occupied = [
        number for number, roll in rolls.items() if on_map and book.stocking.threat(roll.threat).monster
    ]
    # A project may have replaced all the words of one of our stories, and so left its rooms with none.
    if not book.phrases.ids(f"stories.{story_id}.rooms"):
        story = story.but(rooms={})
    placed = place_story(story, plans, occupied, book.adventure.story_rooms_percent, stream)
    camps = divide_between_camps(story, placed, Routes(plans), occupied)
    return [
        RoomBrief(
            rolls.get(plan.number),
            placed.get(plan.number),
            camps.get(plan.number),
            grand=rolled.has_heart and plan is plans[-1],
            draughty=on_map and rolled.run.ending == "wind" and plan.number not in rolls,
        )
        for plan in plans
    ]


def _secret_door(stocker: Stocker, stream: Stream) -> str:
    return stocker.own_phrase("secret_doors", stream) or stocker.phrase("secret_doors", stream)


def _sketched(rooms: Sequence[Room], routes: Routes, prize_room: int | None, most: int) -> tuple[int, ...]:
    """The rooms nearest the way in. The patron knows nothing of the prize's room, or of the last doors."""
    unknown = {prize_room or routes.last, routes.last, *routes.neighbours[routes.last]}
    places = {room.number: place for place, room in enumerate(rooms)}
    locked = ((room.number, way.to) for room in rooms for way in room.exits if way.door == "locked")
    unknown |= {far for near, far in locked if places.get(far, 0) > places[near]}
    unknown |= {room.number for room in rooms if room.level != rooms[0].level}
    return tuple(routes.distances([routes.first], unknown - {routes.first}))[
        : min(most, max(2, len(rooms) // 3))
    ]


def roll_procedure(book: Rulebook, stream: Stream, rooms: int | None, pace: Pace, key: Key) -> Procedure:
    rules, unrolled = book.stocking, Run((), "open")
    if pace == "one-shot":
        rooms = ONE_SHOT_ROOMS if rooms is None else rooms
        fewest, most = rules.one_shot.fewest_rooms, rules.one_shot.most_rooms
        if not fewest <= rooms <= most:
            raise RequestError(f"A one-shot cannot have {rooms} rooms; it needs from {fewest} to {most}.")
        return Procedure(
            unrolled if key == "live" else roll_one_shot(rules, rooms, stream), rooms, rules.tide(rooms)
        )
    if rooms is not None and not 1 <= rooms <= MOST_ROOMS:
        raise RequestError(f"A dungeon cannot have {rooms} rooms; it needs from 1 to {MOST_ROOMS}.")
    if key == "live":
        return Procedure(unrolled, rooms or LIVE_ROOMS_AS_WRITTEN, 0)
    most = rooms or MOST_ROOMS
    run = roll_run(rules, most, 0, stream)
    after = {"boss": 1, "wind": max(0, stream.roll(rules.choices.draughty_rooms)), "open": 0}[run.ending]
    if run.ending == "boss" and len(run.entries) == most:
        run = run._replace(ending="open")
    return Procedure(run, min(most, len(run.entries) + after), 0)


def _doors(rooms: list[Room], door: str) -> list[tuple[int, int]]:
    return [
        (way.to, room.number)
        for room in rooms
        for way in room.exits
        if way.door == door and way.to < room.number
    ]


def _with_links(stocker: Stocker, rooms: list[Room], stream: Stream) -> tuple[Room, ...]:
    """Pairs of rooms on one level that refer to each other, near enough that the first is remembered."""
    linked = {room.number: room for room in rooms}
    span = 3 * _ROOMS_TO_A_LINK
    levels = [list(level) for _, level in groupby(list(linked)[:-1], lambda number: linked[number].level)]
    for stretch in (level[start : start + span] for level in levels for start in range(0, len(level), span)):
        near = stream.shuffled(stretch)
        for _ in range((len(near) + 1) // _ROOMS_TO_A_LINK):
            here, there = sorted((near.pop(), near.pop()), key=stretch.index)
            id_ = stocker.phrase("links", stream)
            linked[here] = linked[here].but(links=(Link(id=id_, end="here", room=there),))
            linked[there] = linked[there].but(links=(Link(id=id_, end="there", room=here),))
    return tuple(linked.values())


def reroll_room(
    book: Rulebook, dungeon: Dungeon, number: int, stream: Stream, *, key: Key, seen: Sequence[str] = ()
) -> Dungeon:
    """With the dice that it was first entered with. A room of the story stays that room, with new contents.

    Its walls, doors, camp, links, clues, keys and note stay.
    """
    old, entry = dungeon.room(number), dungeon.entry(number)
    is_finale = number == dungeon.finale
    gone = (old.reward, dungeon.boss and is_finale and dungeon.boss.hoard)
    stocker = Stocker(
        book,
        dungeon.story.id,
        bool(dungeon.story_rooms),
        Routes(dungeon.rooms),
        on_map=key == "rooms",
        deck=Deck([*seen, *(phrase for room in dungeon.rooms for phrase in phrases_in(room))]),
        held=[
            item
            for riches in dungeon.riches
            if not any(riches is each for each in gone)
            for item in riches.items
        ],
    )
    rolls = Rolls(threat=stream.die(entry.threat_die), reward=stream.die(entry.reward_die)) if entry else None
    brief = RoomBrief(
        rolls,
        old.story_room if old.signature else None,
        old.camp,
        grand=not old.signature and old.purpose != OWN_PURPOSE and book.rooms[old.purpose].place == "finale",
        draughty=(old.sense or "").startswith("draughts."),
    )
    new = dress_room(stocker, old, brief, stream).but(links=old.links, note=old.note, rerolled=rolls)
    if is_finale and dungeon.boss:
        dungeon = dungeon.but(boss=stocker.boss(dungeon.boss.monster, stream.part("finale")))
    return dungeon.but(rooms=tuple(new if room is old else room for room in dungeon.rooms))
