"""Bringing a referee's people, and those of a town or a packet, into the options of a roster."""

from dataclasses import replace
from pathlib import Path

from circumrules.errors import InputError, Problem, RequestError
from circumrules.loading.content import Content
from circumrules.loading.text import read_text
from circumrules.own_party.bringing import content_for, warned
from circumrules.own_party.people import read_people
from circumrules.packet.model import Packet
from circumrules.packet.residents import with_patron
from circumrules.request import PeopleFiles, Request
from circumrules.result import Options
from circumrules.roster.circles import LARGEST_CIRCLE, SMALLEST_CIRCLE
from circumrules.roster.model import MOST_PEOPLE, Circle, RosterOptions
from circumrules.roster.own.model import OptionsWithPeople
from circumrules.roster.roles import roster_type
from circumrules.saves.reading import content_of, open_save
from circumrules.town.model import TownResult
from circumrules.town.residents import Residents, residents_of


def bring_people(options: Options, content: Content, request: Request) -> tuple[RosterOptions, Content]:
    """The options with the people in them, and the content to roll with, which may be a save's."""
    files = request.people_files
    assert files and isinstance(options, RosterOptions)
    residents = Residents()
    if files.source:
        residents, content = _read_residents(files.source, content, request)
        if roster_type(content.book, options).leader:
            raise RequestError(f"A town is not one company, so --from cannot go with --type {options.type}.")
    needed = list(residents.needed)
    if files.people:
        names = [person.name for person in needed]
        own, warnings = read_people(read_text(files.people), str(files.people), content, names)
        needed += own
        content = replace(content, warnings=(*content.warnings, *warnings))
    count = _count(options.count, len(needed), len(residents.others), files)
    people = (*needed, *residents.others)[:count]
    keepers, officials = (
        range(1, residents.keepers + 1),
        range(len(needed) + 1, len(people) + 1)[: residents.officials],
    )
    brought = OptionsWithPeople.model_construct(
        **dict(options.but(count=count)),
        people=people,
        plots=residents.plots,
        town=residents.town,
        circles=_circles(residents.keepers, len(people)),
        printed=(*((place, "want") for place in keepers), *((place, "secret") for place in officials)),
        homes=residents.homes,
        hearsay=residents.hearsay,
    )
    return brought, content


def _read_residents(path: Path, content: Content, request: Request) -> tuple[Residents, Content]:
    saved = open_save(path)
    if not isinstance(saved, TownResult | Packet):
        cause = f"this {saved.kind} save has no town and no patron. Use a save of a town or of a packet."
        raise InputError(Problem(str(path), None, cause))
    theirs = content_of(saved)
    content = content_for(saved, [saved.town], path, content).with_wounds(
        request.wounds or saved.options.wounds
    )
    if not saved.town:
        content = warned(content, path, "this packet has no town, so nobody has a home. --town adds one.")
    residents = residents_of(saved.town, saved.seed, content) if saved.town else Residents()
    return with_patron(residents, saved, theirs, content) if isinstance(saved, Packet) else residents, content


def _circles(keepers: int, settled: int) -> tuple[Circle, ...]:
    """The keepers, and then the others who are known already, if they are enough for a circle."""
    if not keepers:
        return ()
    first = Circle(name="keepers", people=tuple(range(1, keepers + 1)))
    if not SMALLEST_CIRCLE <= settled - keepers <= LARGEST_CIRCLE - SMALLEST_CIRCLE:
        return (first,)
    return first, Circle(name="rulers-and-guests", people=tuple(range(keepers + 1, settled + 1)))


def _count(asked: int, needed: int, others: int, files: PeopleFiles) -> int:
    """A count that was not asked for grows to hold everyone."""
    sources = " and ".join(str(path) for path in (files.source, files.people) if path)
    if needed > MOST_PEOPLE:
        raise InputError(Problem(sources, None, f"there are {needed:,} people; the most is {MOST_PEOPLE:,}."))
    if files.count_asked and asked < needed:
        raise RequestError(
            f"{needed} people come from {sources}, so --count cannot be {asked}. It includes them."
        )
    return asked if files.count_asked else min(MOST_PEOPLE, max(asked, needed + others))
