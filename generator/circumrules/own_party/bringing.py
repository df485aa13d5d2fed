"""Bringing a referee's party, and its last adventure, into the options of what is to be rolled."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from circumrules.bundled import DEFAULT_LANGUAGE
from circumrules.characters.given import GivenCharacter
from circumrules.characters.model import MOST_CHARACTERS, CharactersOptions, PartyOptions
from circumrules.characters.party import LARGEST_PARTY, OwnParty, mean_level
from circumrules.errors import InputError, Problem, RequestError
from circumrules.loading.content import Content
from circumrules.loading.text import read_text
from circumrules.own_party.typed import read_characters
from circumrules.packet.model import PacketOptions
from circumrules.packet.sequel_text import what_came_before
from circumrules.request import PartyFiles, Request
from circumrules.result import Options, Result
from circumrules.rules.characters import Character
from circumrules.rules.record import Record
from circumrules.saves.reading import content_of, open_save
from circumrules.tables.importers.records import YAML_SUFFIXES

Members = tuple[Character | GivenCharacter, ...]


def bring_party(options: Options, content: Content, request: Request) -> tuple[PartyOptions, Content]:
    """The options with the party in them, and the content to roll with, which may be a save's."""
    files = request.party_files
    assert files and isinstance(options, PacketOptions | CharactersOptions)
    members: Members = ()
    if files.after:
        assert isinstance(options, PacketOptions)
        last = open_save(files.after)
        before = what_came_before(last, content_of(last))
        party = () if files.characters else _party_of(last, files.after)
        content = content_for(last, [*party, before.town], files.after, content)
        content = content.with_wounds(request.wounds or last.options.wounds)
        if options.story in before.sequel.stories:
            content = warned(content, files.after, f'this party has already played "{options.story}".')
        members, options = party, options.but(before=before)
    if files.characters:
        members, content = _read_party(files.characters, content, may_change=not files.after)
    return _sized(options, members, files, content)


def _sized(
    options: PacketOptions | CharactersOptions, members: Members, files: PartyFiles, content: Content
) -> tuple[PartyOptions, Content]:
    """Settle how many there are, and the level of whoever has none."""
    source = files.characters or files.after
    assert source
    size_field = "party" if isinstance(options, PacketOptions) else "count"
    size = getattr(options, size_field) if files.size_asked else len(members)
    if size < len(members):
        raise RequestError(
            f"{source} has {len(members)} characters, so --{size_field} cannot be {size}. "
            "Take out of the file those who stay at home."
        )
    most = LARGEST_PARTY if isinstance(options, PacketOptions) else MOST_CHARACTERS
    if len(members) > most:
        raise InputError(
            Problem(str(source), None, f"it has {len(members)} characters; the most is {most:,}.")
        )
    own = OwnParty(members, advances=bool(files.after) and files.level_asked)
    levels = [member.level for member in members if member.level]
    level = options.level
    if levels and not files.level_asked:
        level = min(mean_level(levels), max(class_.top_level for class_ in content.book.classes.values()))
    elif not own.advances and len(levels) == size:
        if set(levels) != {level}:
            content = warned(content, source, "everyone has a level here, so --level changes nothing.")
        level = mean_level(levels)
    elif own.advances and isinstance(level, int):
        content = warned(content, source, *_level_warnings(members, level, content))
    return options.but(brought=own, own_party=True, level=level, **{size_field: size}), content


def _read_party(path: Path, content: Content, *, may_change: bool) -> tuple[Members, Content]:
    """A save may bring its own content, unless the last adventure has already settled that."""
    text, suffix = read_text(path), path.suffix.lower()
    if suffix == ".json" or (text.lstrip().startswith("{") and suffix not in YAML_SUFFIXES):
        saved = open_save(path)
        party = _party_of(saved, path)
        if may_change:
            return party, content_for(saved, party, path, content)
        if lack := _lack(party, content):
            raise InputError(
                Problem(str(path), None, f"this party does not fit the adventure’s rules: {lack}")
            )
        return party, content
    characters, warnings = read_characters(text, str(path), content)
    return tuple(characters), replace(content, warnings=(*content.warnings, *warnings))


def _party_of(saved: Result, path: Path) -> tuple[Character, ...]:
    if party := getattr(saved, "party", ()):
        return tuple(party)
    cause = f"this {saved.kind} save has no party. Use a save of a packet, of characters or of a solo kit."
    raise InputError(Problem(str(path), None, cause))


def content_for(saved: Result, kept: Iterable[Record | None], path: Path, current: Content) -> Content:
    """The current project's, if there is one and it has all that is `kept`; or else the save's."""
    if saved.content == current.own:
        return current
    theirs = content_of(saved).with_wounds(current.book.wounds_in_use)
    theirs = replace(theirs, project=current.project, warnings=current.warnings)
    if current.project is None:
        return theirs
    if lack := _lack(kept, current):
        return warned(theirs, path, f"the save’s own rules are used, not the project’s, in which {lack}")
    return warned(
        current, path, "the project’s rules or wording differ from this save’s. The project’s are used."
    )


def _lack(kept: Iterable[Record | None], content: Content) -> str:
    """The first id that the content does not have, in a sentence."""
    try:
        for part in filter(None, kept):
            type(part).model_validate_json(part.model_dump_json(), context=content.book)
    except ValidationError as error:
        return error.errors()[0]["msg"].removeprefix("Value error, ")
    return ""


def _level_warnings(members: Members, level: int, content: Content) -> list[str]:
    causes = []
    for member in members:
        if not isinstance(member, Character):
            continue
        name, top = (
            content.wording(DEFAULT_LANGUAGE).text(member.name),
            content.book.classes[member.class_].top_level,
        )
        if member.level > level:
            causes.append(f"{name} stays at level {member.level}: nobody is lowered.")
        elif top < level:
            causes.append(
                f"{name} goes no higher than level {max(top, member.level)}, a {member.class_}’s top."
            )
        elif member.guest and member.level < level:
            causes.append(
                f"{name} is a guest, advanced by our rules. Check the figures against their own game."
            )
    return causes


def warned(content: Content, path: Path, *causes: str) -> Content:
    return replace(
        content, warnings=(*content.warnings, *(Problem(str(path), None, each) for each in causes))
    )
