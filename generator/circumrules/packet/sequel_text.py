"""The last adventure in words: as the next one remembers it, and as the next one tells of it."""

from collections.abc import Callable
from typing import NamedTuple

from circumrules.bundled import LANGUAGES
from circumrules.dungeon.describe.story import StoryText
from circumrules.language.wording import Wording
from circumrules.loading.content import Content
from circumrules.packet.model import Packet
from circumrules.packet.sequel_model import Before, LastAdventure, Sequel
from circumrules.result import Result
from circumrules.roster.describe import phrase_text
from circumrules.rules.record import Name
from circumrules.town.describe.places import place_named


class SequelText(NamedTuple):
    """`text` is for the referee, and `postscript` for the patron's letter."""

    text: str
    postscript: str


def what_came_before(last: Result, content: Content) -> Before:
    """A save that is not a packet has no adventure to follow from."""
    if not isinstance(last, Packet):
        return Before(sequel=Sequel(), town=getattr(last, "town", None))

    def named(part: Callable[[StoryText], str]) -> Name:
        names = {each: part(StoryText(last.dungeon, content.wording(each))) for each in LANGUAGES}
        return names if all(names.values()) else ""

    old = last.sequel or Sequel()
    sequel = Sequel(
        last=LastAdventure(
            place=named(lambda story: story.title),
            ruler=named(lambda story: story.ruler("name")) or None,
            signed=named(lambda story: story.hook("signed")) or None,
        ),
        patron_place=old.patron_place,
        stories=_by_last_use(*old.stories, last.dungeon.story.id),
        rooms=_by_last_use(*old.rooms, *(room.purpose for room in last.dungeon.rooms if not room.signature)),
        links=_by_last_use(*old.links, *filter(None, [old.link])),
    )
    return Before(sequel=sequel, town=last.town)


def _by_last_use(*ids: str) -> tuple[str, ...]:
    return tuple(reversed(dict.fromkeys(reversed(ids))))


def describe_sequel(packet: Packet, words: Wording) -> SequelText | None:
    if not (sequel := packet.sequel):
        return None
    text, postscript = [], []
    if sequel.last and sequel.link:
        names = {part: name or "" for part, name in sequel.last}
        text.append(words.say(f"sequel.links.{sequel.link}.text", **names))
        postscript.append(words.say(f"sequel.links.{sequel.link}.letter", **names))
    if town := packet.town:
        name, kind = phrase_text("town.names", town.name, words), town.places[sequel.patron_place - 1].kind
        text.append(words.say("sequel.home", town=name, place=place_named(town, sequel.patron_place, words)))
        postscript.append(words.say("sequel.address", town=name, place=words.say(f"town.places.{kind}")))
    return SequelText(" ".join(text), " ".join(postscript))
