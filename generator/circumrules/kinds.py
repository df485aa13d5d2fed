"""The kinds of result. Each is named for its command, and says how it is rolled and printed."""

from collections.abc import Callable, Iterable, Mapping, Sized
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar, cast

from circumrules.characters import documents as characters_documents
from circumrules.characters.generate import reroll_character, roll_characters
from circumrules.characters.model import Characters
from circumrules.dice import Stream
from circumrules.loading.content import Content
from circumrules.loading.validation import Fault
from circumrules.packet import documents as packet_documents
from circumrules.packet.generate import reroll_member, reroll_packet_room, roll_packet
from circumrules.packet.model import Packet
from circumrules.printing.edition import Document, Edition
from circumrules.result import Options, Result
from circumrules.roster import documents as roster_documents
from circumrules.roster.model import Roster
from circumrules.roster.own.editing import mended
from circumrules.roster.own.generate import reroll_anyone, roll_whole_roster
from circumrules.roster.own.model import SavedRoster
from circumrules.rules.rulebook import Rulebook
from circumrules.screen import documents as screen_documents
from circumrules.screen.model import Screen
from circumrules.solo import documents as solo_documents
from circumrules.solo.generate import roll_solo
from circumrules.solo.model import SoloKit
from circumrules.tables import documents as tables_documents
from circumrules.tables.model import Tables
from circumrules.town import documents as town_documents
from circumrules.town.generate import roll_town_result
from circumrules.town.model import TownResult
from circumrules.town.rerolling import GROUPS, people_of, reroll_resident

AnyResult = TypeVar("AnyResult", bound=Result)


class Parts(NamedTuple):
    """A list in a result, such as its party, and how to roll one of its members again."""

    members: Callable[[Any], Sized]
    reroll: Callable[[Any, int, Rulebook, Stream], Result]
    # For members that have numbers of their own, which need not count up from 1.
    numbered_by: Callable[[Any], list[int]] | None = None

    def numbers(self, result: Result) -> list[int]:
        own = self.numbered_by
        return sorted(own(result) if own else range(1, len(self.members(result)) + 1))


class Edited(NamedTuple):
    """A looser model for a kind's saves, and what turns that into a result or says why it cannot."""

    model: type[Result]
    mend: Callable[[Any, Content], Result | list[Fault]]


@dataclass(frozen=True)
class Kind(Generic[AnyResult]):
    """`roll` takes a Rulebook, a seed and the model's options. A kind saved as text has `translate`."""

    model: type[AnyResult]
    documents: Callable[[AnyResult, Edition], Iterable[Document]]
    roll: Callable[[Rulebook, str, Any], AnyResult] | None = None
    reroll: Mapping[str, Parts] = field(default_factory=dict)
    warnings: Callable[[AnyResult, Edition], Iterable[str]] | None = None
    translate: Callable[[AnyResult, Edition], AnyResult] | None = None
    edited: Edited | None = None

    @property
    def saved_model(self) -> type[Result]:
        return self.edited.model if self.edited else self.model

    @property
    def name(self) -> str:
        return str(self.model.model_fields["kind"].default)

    @property
    def options(self) -> type[Options]:
        return cast(type[Options], self.model.model_fields["options"].annotation)


def _party_warnings(result: Characters | SoloKit, edition: Edition) -> list[str]:
    return characters_documents.party_warnings(result.party, edition)


_TOWNSPEOPLE = {group: Parts(partial(people_of, group), partial(reroll_resident, group)) for group in GROUPS}

PACKET = Kind(
    Packet,
    packet_documents.documents,
    roll_packet,
    reroll={
        "party": Parts(attrgetter("party"), reroll_member),
        "room": Parts(attrgetter("dungeon.rooms"), reroll_packet_room, attrgetter("dungeon.numbers")),
        **_TOWNSPEOPLE,
    },
    warnings=packet_documents.warnings,
)
CHARACTERS = Kind(
    Characters,
    characters_documents.documents,
    roll_characters,
    reroll={"party": Parts(attrgetter("party"), reroll_character)},
    warnings=_party_warnings,
)
ROSTER = Kind(
    Roster,
    roster_documents.documents,
    roll_whole_roster,
    reroll={"people": Parts(attrgetter("people"), reroll_anyone)},
    warnings=roster_documents.warnings,
    edited=Edited(SavedRoster, mended),
)
TABLES = Kind(Tables, tables_documents.documents, translate=tables_documents.translated)
TOWN = Kind(TownResult, town_documents.documents, roll_town_result, reroll=_TOWNSPEOPLE)
SOLO = Kind(SoloKit, solo_documents.documents, roll_solo, warnings=_party_warnings)
SCREEN = Kind(Screen, screen_documents.documents)

_ALL: tuple[Kind[Any], ...] = (PACKET, CHARACTERS, ROSTER, TABLES, TOWN, SOLO, SCREEN)
KINDS = {kind.name: kind for kind in _ALL}
