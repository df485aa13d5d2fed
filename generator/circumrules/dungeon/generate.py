"""A whole temple, in phases: roll the procedure, lay out the plan, dress the rooms, tie them together."""

from itertools import groupby
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.dungeon.model import Dungeon, Key, Link, Lock, Rolls, Room, SecretDoor
from circumrules.dungeon.plans.families import lay_out
from circumrules.dungeon.rooms import dress_room, phrases_in
from circumrules.dungeon.stocking import Stocker
from circumrules.dungeon.story import roll_legend
from circumrules.errors import RequestError
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.stocking import Pace, Run, roll_one_shot, roll_run

ONE_SHOT_ROOMS = 12
LIVE_ROOMS_AS_WRITTEN = 25
MOST_ROOMS = 400
_ROOMS_TO_A_LINK = 4


class _Stocked(NamedTuple):
    run: Run
    rooms: int
    tide: int


def roll_dungeon(
    book: Rulebook, stream: Stream, *, rooms: int | None, pace: Pace, key: Key, level: int
) -> Dungeon:
    run, count, tide = _stock(book, stream.part("stocking"), rooms, pace, key)
    finale = count if run.ending == "boss" else None
    grand = count if finale or (key == "live" and count > 4) else None
    stocker = Stocker(book, Deck(), on_map=key == "rooms")
    rolls = {entry.room: Rolls(threat=entry.threat, reward=entry.reward) for entry in run.entries}
    dressed = [
        dress_room(
            stocker,
            plan,
            rolls.get(plan.number),
            stream.part("room", plan.number),
            grand=plan.number == grand,
            draughty=run.ending == "wind" and plan.number not in rolls and stocker.on_map,
        )
        for plan in lay_out("temple", count, stream.part("plan"), finale=grand is not None)
    ]
    # Rolling on as written all but never reaches a finale, so such a temple has a secret instead.
    boss = stream.part("boss").choice(book.stocking.bosses) if run.ending != "wind" else None
    ruled = finale or pace == "one-shot"
    on_the_way = [room.number for room in dressed if room.number != grand]
    return Dungeon(
        pace=pace,
        tide=tide,
        ending=run.ending,
        finale=finale,
        story=roll_legend(
            book, stream.part("legend"), boss=boss if ruled else None, rooms=on_the_way, level=level
        ),
        boss=stocker.boss(boss, stream.part("finale")) if boss else None,
        rooms=_with_links(stocker, dressed, on_the_way, stream.part("links")),
        locks=tuple(
            Lock(id=stocker.phrase("locks", stream.part("lock", *pair)), between=pair)
            for pair in _doors(dressed, "locked")
        ),
        secret_doors=tuple(
            SecretDoor(id=stocker.phrase("secret_doors", stream.part("secret", *pair)), between=pair)
            for pair in _doors(dressed, "secret")
        ),
        stocking=run.entries,
        stash=stocker.stash(stream.part("stash")) if run.ending == "open" else None,
    )


def _stock(book: Rulebook, stream: Stream, rooms: int | None, pace: Pace, key: Key) -> _Stocked:
    rules, unrolled = book.stocking, Run((), "open")
    if pace == "one-shot":
        rooms = ONE_SHOT_ROOMS if rooms is None else rooms
        fewest, most = rules.one_shot.fewest_rooms, rules.one_shot.most_rooms
        if not fewest <= rooms <= most:
            raise RequestError(f"A one-shot cannot have {rooms} rooms; it needs from {fewest} to {most}.")
        return _Stocked(
            unrolled if key == "live" else roll_one_shot(rules, rooms, stream), rooms, rules.tide(rooms)
        )
    if rooms is not None and not 1 <= rooms <= MOST_ROOMS:
        raise RequestError(f"A temple cannot have {rooms} rooms; it needs from 1 to {MOST_ROOMS}.")
    if key == "live":
        return _Stocked(unrolled, rooms or LIVE_ROOMS_AS_WRITTEN, 0)
    most = rooms or MOST_ROOMS
    run = roll_run(rules, most, 0, stream)
    after = {"boss": 1, "wind": max(0, stream.roll(rules.choices.draughty_rooms)), "open": 0}[run.ending]
    if run.ending == "boss" and len(run.entries) == most:
        run = run._replace(ending="open")
    return _Stocked(run, min(most, len(run.entries) + after), 0)


def _doors(rooms: list[Room], door: str) -> list[tuple[int, int]]:
    return [
        (way.to, room.number)
        for room in rooms
        for way in room.exits
        if way.door == door and way.to < room.number
    ]


def _with_links(stocker: Stocker, rooms: list[Room], numbers: list[int], stream: Stream) -> tuple[Room, ...]:
    """Pairs of rooms on one level that refer to each other, near enough that the first is remembered."""
    linked = {room.number: room for room in rooms}
    span = 3 * _ROOMS_TO_A_LINK
    levels = [list(level) for _, level in groupby(numbers, lambda number: linked[number].level)]
    for stretch in (level[start : start + span] for level in levels for start in range(0, len(level), span)):
        near = stream.shuffled(stretch)
        for _ in range((len(near) + 1) // _ROOMS_TO_A_LINK):
            here, there = sorted((near.pop(), near.pop()))
            id_ = stocker.phrase("links", stream)
            linked[here] = linked[here].but(links=(Link(id=id_, end="here", room=there),))
            linked[there] = linked[there].but(links=(Link(id=id_, end="there", room=here),))
    return tuple(linked.values())


def reroll_room(book: Rulebook, dungeon: Dungeon, number: int, stream: Stream, *, key: Key) -> Dungeon:
    """With the dice that it was first entered with. Its walls, doors, links, clues, keys and note stay."""
    old, entry = dungeon.room(number), dungeon.entry(number)
    deck = Deck(phrase for room in dungeon.rooms for phrase in phrases_in(room))
    stocker = Stocker(book, deck, on_map=key == "rooms")
    rolls = Rolls(threat=stream.die(entry.threat_die), reward=stream.die(entry.reward_die)) if entry else None
    was = book.rooms[old.purpose]
    new = dress_room(
        stocker, old, rolls, stream, grand=was.place == "finale", draughty=old.sense.startswith("draughts.")
    ).but(links=old.links, note=old.note, rerolled=rolls)
    if number == dungeon.finale and dungeon.boss:
        dungeon = dungeon.but(boss=stocker.boss(dungeon.boss.monster, stream.part("finale")))
    return dungeon.but(rooms=tuple(new if room is old else room for room in dungeon.rooms))
