"""The public functions. Their arguments are the commands' options, and they call the same pipeline."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from circumrules import pipeline
from circumrules.bundled import DEFAULT_LANGUAGE, LANGUAGES
from circumrules.characters.model import Characters
from circumrules.dice.seeds import SEED_ADVICE, fresh_seed, is_seed
from circumrules.dungeon.model import Key
from circumrules.dungeon.own_map.reading import read_map
from circumrules.errors import CircumrulesError as CircumrulesError
from circumrules.errors import RequestError
from circumrules.files import own_path_in, write_files
from circumrules.kinds import CHARACTERS, PACKET, ROSTER, TOWN, AnyResult, Kind
from circumrules.loading.project.settings import Paper
from circumrules.loading.text import LOG
from circumrules.loading.validation import faults
from circumrules.packet.model import Packet
from circumrules.pipeline import reroll as reroll
from circumrules.printing.edition import TEXT_AREA
from circumrules.request import PartyFiles, PeopleFiles, Request
from circumrules.result import Result
from circumrules.roster.model import Roster
from circumrules.rules.record import Language
from circumrules.rules.setting.fitting import Difficulty
from circumrules.rules.stocking import Pace
from circumrules.rules.wounds import WoundTableId
from circumrules.saves import reading
from circumrules.saves.replacing import refuse_to_replace
from circumrules.saves.writing import save_file
from circumrules.town.model import TownResult

Folder = str | os.PathLike[str]
_FORMATS = ("pdf", "html", "md", "csv")


class _Usual(int):
    """A default that gives way to what a referee's own party has, as the same number would not if passed."""


_ONE, _FIVE, _SIX, _TWENTY = _Usual(1), _Usual(5), _Usual(6), _Usual(20)


def roll_packet(
    seed: str | int | None = None,
    *,
    rooms: int | None = None,
    pace: Pace = "one-shot",
    level: int | Literal["auto"] = _SIX,
    party: int = _FIVE,
    key: Key = "rooms",
    story: str | None = None,
    difficulty: Difficulty | None = None,
    hours: float | None = None,
    map: Folder | None = None,
    origins: bool = False,
    town: bool = False,
    characters: Folder | None = None,
    after: Folder | None = None,
    wounds: WoundTableId | None = None,
    project: Folder | None = None,
) -> Packet:
    """A dungeon, a party for it and a forecast."""
    options: dict[str, Any] = {"rooms": rooms, "pace": pace, "level": level, "party": party, "key": key}
    options |= {"story": story, "origins": origins, "town": town}
    options |= {"difficulty": difficulty, "hours": hours}
    options["map"] = None if map is None else read_map(Path(map))
    return _roll(PACKET, options, seed, wounds, project, _party_files(characters, after, level, party))


def roll_characters(
    seed: str | int | None = None,
    *,
    count: int = _SIX,
    level: int = _ONE,
    race: str | None = None,
    class_: str | None = None,
    origins: bool = False,
    characters: Folder | None = None,
    wounds: WoundTableId | None = None,
    project: Folder | None = None,
) -> Characters:
    """Characters, each with a name, gear and spells."""
    options = {"count": count, "level": level, "race": race, "class": class_, "origins": origins}
    return _roll(CHARACTERS, options, seed, wounds, project, _party_files(characters, None, level, count))


def roll_roster(
    seed: str | int | None = None,
    *,
    count: int = _TWENTY,
    type: str = "mixed",
    race: str | None = None,
    class_: str | None = None,
    levels: tuple[int, int] | None = None,
    people: Folder | None = None,
    from_: Folder | None = None,
    wounds: WoundTableId | None = None,
    project: Folder | None = None,
) -> Roster:
    """A cast of people, tied to one another."""
    options = {"count": count, "type": type, "race": race, "class": class_, "levels": levels}
    own, source = (None if path is None else Path(path) for path in (people, from_))
    files = PeopleFiles(own, source, not isinstance(count, _Usual)) if own or source else None
    return _roll(ROSTER, options, seed, wounds, project, people_files=files)


def roll_town(
    seed: str | int | None = None,
    *,
    size: Literal["small", "middling", "large"] = "middling",
    wounds: WoundTableId | None = None,
    project: Folder | None = None,
) -> TownResult:
    """A town of the Tsardom, with its map and its people."""
    return _roll(TOWN, {"size": size}, seed, wounds, project)


def _party_files(
    characters: Folder | None, after: Folder | None, level: object, size: int
) -> PartyFiles | None:
    if characters is None and after is None:
        return None
    first, second = (None if path is None else Path(path) for path in (characters, after))
    return PartyFiles(first, second, not isinstance(level, _Usual), not isinstance(size, _Usual))


def _roll(
    kind: Kind[AnyResult],
    given: dict[str, Any],
    seed: str | int | None,
    wounds: WoundTableId | None,
    project: Folder | None,
    party_files: PartyFiles | None = None,
    people_files: PeopleFiles | None = None,
) -> AnyResult:
    seed = fresh_seed() if seed is None else str(seed)
    if not is_seed(seed):
        raise RequestError(f"That cannot be a seed: {SEED_ADVICE}")
    content = pipeline.load(Request(project=None if project is None else Path(project)))
    given = {**given, "wounds": wounds or content.book.wounds_in_use}
    try:
        options = kind.options.model_validate(given)
    except ValidationError as error:
        raise RequestError(" ".join(fault.cause for fault in faults(error, kind.options, given))) from None
    request = Request(wounds=wounds, party_files=party_files, people_files=people_files)
    return pipeline.roll(
        kind, seed, *pipeline.with_own_party(options, content.with_wounds(options.wounds), request)
    )


def save(result: Result, folder: Folder = "output", *, force: bool = False) -> Path:
    """Write `KIND-SEED.json`. A save that was edited is replaced only with `force`."""
    file = save_file(result)
    if not force:
        refuse_to_replace(own_path_in(Path(folder), file.name))
    return write_files(Path(folder), [file])[0]


def open_save(path: Folder) -> Result:
    """Read and check a save. Nothing is rolled."""
    return reading.open_save(Path(path))


def render(
    result: Result,
    folder: Folder = "output",
    *,
    language: Language = DEFAULT_LANGUAGE,
    paper: Paper = "a4",
    formats: Collection[str] = ("pdf", "html"),
    tagged: bool = False,
) -> list[Path]:
    """Write a result's documents, and give their paths."""
    formats = formats.split(",") if isinstance(formats, str) else formats
    asked = [
        ("language", language, LANGUAGES),
        ("paper", paper, TEXT_AREA),
        *(("format", f, _FORMATS) for f in formats),
    ]
    for what, given, allowed in asked:
        if given not in allowed:
            raise RequestError(f'There is no {what} "{given}"; the choices are {", ".join(allowed)}.')
    output = pipeline.render_saved(result, Request(formats, language, paper, tagged=tagged)).lay_out_pdfs()
    for warning in output.warnings:
        LOG.warning("%s", warning)
    paths = write_files(Path(folder), output.files)
    if output.failure:
        raise output.failure
    return paths
