"""Rolling one part of a result again."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.rules.rulebook import Rulebook
from circumrules.saves.reading import content_of
from circumrules.world.characters import Characters, reroll_character
from circumrules.world.packet import Packet, reroll_member, reroll_packet_room
from circumrules.world.result import Result
from circumrules.world.roster import Roster, reroll_person


class _Parts(NamedTuple):
    how_many: int
    reroll: Callable[[int, Rulebook, Stream], Result]


def reroll(result: Result, part: str, seed: str | int | None = None) -> Result:
    """Replace `party/2`, `people/7` or `room/5`. Each call gives something new; `seed` chooses what."""
    groups = {name: parts for name, parts in _parts_of(result).items() if parts.how_many}
    if not groups:
        raise RequestError(f"This {result.kind} save has no parts to roll again.")
    name, _, number = part.strip().lower().partition("/")
    name = "room" if name == "rooms" else name
    if (
        name not in groups
        or not re.fullmatch("[0-9]{1,9}", number)
        or not 1 <= int(number) <= groups[name].how_many
    ):
        choices = " and ".join(_span(group, parts.how_many) for group, parts in groups.items())
        raise RequestError(f'This {result.kind} save has no part "{part}"; it has {choices}.')
    part = f"{name}/{int(number)}"
    stream = Stream(result.seed, "reroll", part, len(result.rerolled) if seed is None else f"seed {seed}")
    content = content_of(result)
    with content.answerable():
        changed = groups[name].reroll(int(number), content.book, stream)
    return changed.but(rerolled=(*result.rerolled, part))


def _span(group: str, how_many: int) -> str:
    return f"{group}/1 to {group}/{how_many}" if how_many > 1 else f"only {group}/1"


def _parts_of(result: Result) -> dict[str, _Parts]:
    match result:
        case Packet():
            return {
                "party": _Parts(len(result.party), partial(reroll_member, result)),
                "room": _Parts(len(result.dungeon.rooms), partial(reroll_packet_room, result)),
            }
        case Characters():
            return {"party": _Parts(len(result.party), partial(reroll_character, result))}
        case Roster():
            return {"people": _Parts(len(result.people), partial(reroll_person, result))}
        case _:
            return {}
