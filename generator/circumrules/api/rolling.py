"""The public functions that roll a thing. Their arguments are the commands' options."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from pydantic import ValidationError

from circumrules.api.printing import stamp
from circumrules.dice.seeds import SEED_ADVICE, fresh_seed, is_seed
from circumrules.errors import RequestError
from circumrules.loading.content import load_content
from circumrules.loading.validation import faults
from circumrules.rules.rulebook import Rulebook
from circumrules.world.result import Options, Result

if TYPE_CHECKING:
    from circumrules.rules.stocking import Pace
    from circumrules.rules.wounds import WoundTableId
    from circumrules.world.temple.building import Key

Folder = str | os.PathLike[str]
AnyOptions = TypeVar("AnyOptions", bound=Options)


def roll_packet(
    seed: str | int | None = None,
    *,
    rooms: int | None = None,
    pace: "Pace" = "one-shot",
    level: int | Literal["auto"] = 6,
    party: int = 5,
    key: "Key" = "rooms",
    origins: bool = False,
    town: bool = False,
    wounds: "WoundTableId | None" = None,
    project: Folder | None = None,
) -> Result:
    """A temple, a party for it and a forecast."""
    from circumrules.world import packet

    options = {"rooms": rooms, "pace": pace, "level": level, "party": party, "key": key}
    options |= {"origins": origins, "town": town}
    return _roll(packet.roll_packet, packet.PacketOptions, options, seed, wounds, project)


def roll_characters(
    seed: str | int | None = None,
    *,
    count: int = 6,
    level: int = 1,
    race: str | None = None,
    class_: str | None = None,
    origins: bool = False,
    wounds: "WoundTableId | None" = None,
    project: Folder | None = None,
) -> Result:
    """Characters, each with a name, gear and spells."""
    from circumrules.world import characters

    options = {"count": count, "level": level, "race": race, "class": class_, "origins": origins}
    return _roll(characters.roll_characters, characters.CharactersOptions, options, seed, wounds, project)


def roll_roster(
    seed: str | int | None = None,
    *,
    count: int = 20,
    type: str = "mixed",
    race: str | None = None,
    class_: str | None = None,
    levels: tuple[int, int] | None = None,
    wounds: "WoundTableId | None" = None,
    project: Folder | None = None,
) -> Result:
    """A cast of people, tied to one another."""
    from circumrules.world import roster

    options = {"count": count, "type": type, "race": race, "class": class_, "levels": levels}
    return _roll(roster.roll_roster, roster.RosterOptions, options, seed, wounds, project)


def roll_town(
    seed: str | int | None = None,
    *,
    size: Literal["small", "middling", "large"] = "middling",
    wounds: "WoundTableId | None" = None,
    project: Folder | None = None,
) -> Result:
    """A town of the Tsardom, with its map and its people."""
    from circumrules.world import town

    return _roll(town.roll_town_result, town.TownOptions, {"size": size}, seed, wounds, project)


def _roll(
    roll: Callable[[Rulebook, str, AnyOptions], Result],
    model: type[AnyOptions],
    given: dict[str, Any],
    seed: str | int | None,
    wounds: "WoundTableId | None",
    project: Folder | None,
) -> Result:
    seed = fresh_seed() if seed is None else str(seed)
    if not is_seed(seed):
        raise RequestError(f"That cannot be a seed: {SEED_ADVICE}")
    content = load_content(None if project is None else Path(project))
    given = {**given, "wounds": wounds or content.book.wounds_in_use}
    try:
        options = model.model_validate(given)
    except ValidationError as error:
        raise RequestError(" ".join(fault.cause for fault in faults(error, model, given))) from None
    content = content.with_wounds(options.wounds)
    with content.answerable():
        return stamp(roll(content.book, seed, options), content)
