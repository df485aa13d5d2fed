"""Treasure in words, and the numbered slips that go with a temple."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from circumrules.dungeon.describe.story import StoryText
from circumrules.dungeon.model import Dungeon, Riches
from circumrules.language.wording import Wording
from circumrules.rules.equipment import Item
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.items import ItemText, describe_item

# More would push a book of twelve rooms over ten pages.
_MOST_FINDS_IN_FULL = 24


class Find(NamedTuple):
    """`tell` is the warning on a false item's slip. If it is `on_slip`, the book only names it.

    `topics` name the rulings that limit it.
    """

    text: ItemText
    slip: int
    tell: str = ""
    on_slip: bool = False
    topics: tuple[str, ...] = ()


class RichesText(NamedTuple):
    valuables: list[str]
    finds: list[Find]


class Slip(NamedTuple):
    """An inscription has no `name`."""

    number: int
    name: str
    text: str


def slips(dungeon: Dungeon, book: Rulebook, words: Wording) -> list[Slip]:
    """The inscriptions, then the items as their finders see them."""
    story = StoryText(dungeon, words)
    writings = enumerate((story.say(f"{each.id}.inscription") for each in dungeon.story.inscriptions), 1)
    all_slips = [Slip(number, "", text) for number, text in writings]
    for find in finds(dungeon, book, words):
        text = find.text.seems or find.text
        # A slip must not promise what the book forbids.
        rulings = _rulings(find.topics, words) if dungeon.story_rooms else []
        all_slips.append(Slip(find.slip, text.name, " ".join([text.effect, *rulings, find.tell]).strip()))
    return all_slips


def describe_riches(riches: Riches, dungeon: Dungeon, book: Rulebook, words: Wording) -> RichesText:
    valuables = [words.say("common.gp", n=riches.gold)] if riches.gold else []
    for index, worth in enumerate(riches.jewellery):
        piece = (
            f"rooms.jewellery.{riches.pieces[index]}" if index < len(riches.pieces) else "packet.key.jewel"
        )
        valuables.append(words.say("packet.key.piece", piece=words.say(piece), n=worth))
    if riches.gems:
        heaps = sorted(Counter(riches.gems).items(), reverse=True)
        worths = (
            words.say("packet.key.gems_each", n=n, worth=each) if n > 1 else words.text(each)
            for each, n in heaps
        )
        valuables.append(words.say("packet.key.gems", n=len(riches.gems), worth=" + ".join(worths)))
    return RichesText(valuables, _finds_in(riches, dungeon, book, words))


def finds(dungeon: Dungeon, book: Rulebook, words: Wording) -> list[Find]:
    found = [find for riches in dungeon.riches for find in _finds_in(riches, dungeon, book, words)]
    if len(found) > max(_MOST_FINDS_IN_FULL, 2 * len(dungeon.rooms)):
        found = [find if find.tell else find._replace(on_slip=True) for find in found]
    # Without a boss there is no hoard for the relic to be listed in.
    return found if dungeon.boss else [*found, *relic(dungeon, words)]


def rulings_on_finds(dungeon: Dungeon, book: Rulebook, words: Wording) -> list[str]:
    """Only those that this dungeon's items call for."""
    items = [item for riches in dungeon.riches for item in riches.items]
    false_kinds = {row.kind for item in items if (row := book.items.get(item.id)) and row.seems}
    needed = {topic: True for item in items for topic in _ruled_topics(item, book)}
    others = {"curse": bool(false_kinds - {"potion"}), "scrolls": any(item.spells for item in items)}
    return _rulings([topic for topic, is_needed in (needed | others).items() if is_needed], words)


def relic(dungeon: Dungeon, words: Wording) -> list[Find]:
    """The story's relic, if it has one. Its slip is the last."""
    text = StoryText(dungeon, words).relic
    slip = len(dungeon.story.inscriptions) + sum(len(riches.items) for riches in dungeon.riches) + 1
    return [Find(ItemText(*text), slip)] if text else []


def _rulings(topics: Iterable[str], words: Wording) -> list[str]:
    return [words.say(f"packet.finds.rulings.{topic}") for topic in topics]


def _ruled_topics(item: Item, book: Rulebook) -> tuple[str, ...]:
    ruled = book.adventure.ruled_finds
    return tuple(topic for topic, ids in ruled.items() if {item.id, *item.spells} & {*ids})


def _finds_in(riches: Riches, dungeon: Dungeon, book: Rulebook, words: Wording) -> list[Find]:
    earlier = takewhile(lambda other: other is not riches, dungeon.riches)
    first = len(dungeon.story.inscriptions) + sum(len(other.items) for other in earlier) + 1
    found = [_find(item, slip, book, words) for slip, item in enumerate(riches.items, first)]
    return [*found, *relic(dungeon, words)] if dungeon.boss and riches is dungeon.boss.hoard else found


def _find(item: Item, slip: int, book: Rulebook, words: Wording) -> Find:
    text, tells = describe_item(item, book, words), "packet.finds.tells"
    kind = book.items[item.id].kind if text.seems else None
    tell = (words.say_if_any(f"{tells}.{kind}") or words.say(f"{tells}.other")) if kind else ""
    return Find(text, slip, tell, on_slip=len(set(item.spells)) > 1, topics=_ruled_topics(item, book))
