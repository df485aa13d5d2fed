"""Treasure in words, and the numbered slips that go with a temple."""

from collections import Counter
from typing import NamedTuple

from circumrules.language.items import ItemText, describe_item
from circumrules.language.story import Telling
from circumrules.language.wording import Wording
from circumrules.rules.equipment import Item
from circumrules.rules.rulebook import Rulebook
from circumrules.world.temple.dungeon import Dungeon, Riches


class Find(NamedTuple):
    text: ItemText
    slip: int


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
    story = Telling(dungeon.story, words)
    texts = [("", story.say(f"{inscription.id}.inscription")) for inscription in dungeon.story.inscriptions]
    for item in (item for riches in dungeon.riches for item in riches.items):
        text = describe_item(item, book, words)
        texts.append((text.seems or text)[:2])
    return [Slip(number, *text) for number, text in enumerate(texts, 1)]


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
    earlier: list[Item] = []
    for other in dungeon.riches:
        if other is riches:
            break
        earlier += other.items
    first = len(dungeon.story.inscriptions) + len(earlier) + 1
    finds = [Find(describe_item(item, book, words), slip) for slip, item in enumerate(riches.items, first)]
    return RichesText(valuables, finds)
