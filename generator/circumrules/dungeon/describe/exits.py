"""A room's exits, each with its lock or its secret, and with what can be sensed beyond it."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from circumrules.dungeon.describe.scene import Scene
from circumrules.dungeon.plans.model import OUTSIDE, Exit


class ExitText(NamedTuple):
    side: str
    text: str
    to: int
    detail: str
    sign: str


def describe_exit(scene: Scene, way: Exit, deadly: Collection[int], on_map: bool) -> ExitText:
    dungeon, room = scene.dungeon, scene.room
    door: str = way.door
    if door == "stairs" and way.to != OUTSIDE and (level := dungeon.room(way.to).level) != room.level:
        door = "down" if level > room.level else "up"
    name = scene.words.say_if_any(f"packet.key.doors_in.{dungeon.plan}.{door}") or scene.label(
        f"doors.{door}"
    )
    text = scene.label("exit" if way.to != OUTSIDE else "exit_outside", door=name, room=way.to)
    between = (min(way.to, room.number), max(way.to, room.number))
    key = "packet.key.lock" if way.key_in else "own_map.patrons_key"
    details = [
        scene.words.say(key, lock=scene.phrase("locks", lock.id, "lock"), room=way.key_in)
        for lock in dungeon.locks
        if lock.between == between and (way.key_in or (door == "locked" and room.own))
    ]
    details += [
        scene.phrase("secret_doors", each.id)
        for each in dungeon.secret_doors
        if each.between == between and door == "secret"
    ]
    signs = filter(None, (_pit_on_the_way(scene, way) if on_map else "", _sign(scene, way, deadly, on_map)))
    side = scene.label(f"sides.{way.side}") if room.is_to_scale else ""
    return ExitText(side, text, way.to, "; ".join(details), "; ".join(signs))


def stairs_off_the_map(scene: Scene) -> list[ExitText]:
    stretches = scene.room.tracing.stretches if scene.room.tracing else ()
    text = scene.words.say("own_map.stairs_off")
    return [
        ExitText(scene.label(f"sides.{each.facing}"), text, OUTSIDE, "", "")
        for each in stretches
        if each.leads == "down"
    ]


def _pit_on_the_way(scene: Scene, way: Exit) -> str:
    """A passage's pit is keyed under one room, and can be met from the other."""
    beyond = scene.dungeon.room(way.to).fixtures if way.to != OUTSIDE else ()
    is_met = any(fixture.kind == "pit" and fixture.corridor_to == scene.room.number for fixture in beyond)
    return scene.label("pit_on_the_way", room=way.to) if is_met else ""


def _sign(scene: Scene, way: Exit, deadly: Collection[int], on_map: bool) -> str:
    if way.to == OUTSIDE or way.door == "secret":
        return ""
    beyond = replace(scene, room=scene.dungeon.room(way.to))
    # Lost levels are as dear as deaths, though the forecast does not count them so.
    drains = beyond.room.monsters and scene.book.monsters[beyond.room.monsters.monster].drains
    if way.to in deadly or (drains and on_map):
        return scene.label("danger_beyond", sign=danger_sign(beyond))
    # The party has most likely come from the rooms that are earlier in the order of play.
    is_ahead = scene.dungeon.place_of(way.to) > scene.dungeon.place_of(scene.room.number)
    return beyond.say("sign") if is_ahead else ""


def danger_sign(scene: Scene) -> str:
    """What the players notice of a deadly room before they enter it."""
    room, boss = scene.room, scene.dungeon.boss
    band = boss if room.number == scene.dungeon.finale else room.monsters
    cause = band.monster if band else "pit"
    pool = f"signs.{cause if scene.words.has(f'packet.key.signs.{cause}') else 'any'}"
    ids = scene.words.ids(f"packet.key.{pool}")
    # Printing rolls nothing: the room's number chooses.
    return scene.label(f"{pool}.{ids[room.number % len(ids)]}")
