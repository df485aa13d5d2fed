"""What the packet's tests and benchmarks share."""

import re
from itertools import combinations
from statistics import fmean

from circumrules.dice import Stream
from circumrules.dungeon.describe.key import RoomEntry
from circumrules.dungeon.describe.story import StoryText
from circumrules.rules.abilities import ABILITIES
from circumrules.rules.character_creation import roll_character
from circumrules.rules.characters import armour_class, figures_at

SENTENCE_END = re.compile(r"(?<=[.!?”»])\s+")


def plain(book, class_, level, *gear, health=None):
    """A human with no modifiers, who rolled 3 for health at every level: easy to work out by hand."""
    one = roll_character(book, Stream("plain"), level, "human", class_)
    one = one.but(abilities=dict.fromkeys(ABILITIES, 10), gear=gear, health_rolls=(3,) * (level - 1))
    figures = figures_at(book, one, level)
    return one.but(health=health or figures.health, saves=figures.saves, ac=armour_class(book, one))


def with_expeditions(book, count):
    return book.but(forecast=book.forecast.but(expeditions=count))


def sentences(packet, book, words):
    """The prose of the overview, the finale and the room key, without rules, figures and exits."""
    story = StoryText(packet.dungeon, words)
    texts = [story.approach, story.history, story.hook("text"), *(text for text, _ in story.rumours)]
    texts += [story.ruler(part) for part in ("text", "look", "desire", "tactics", "weakness")]
    for room in packet.dungeon.rooms:
        entry = RoomEntry(room, packet.dungeon, book, words)
        texts += [entry.seen, entry.handle, entry.hide, *(line.text for line in entry.lines)]
        # A patrol's arrival and a pit's effect are rules, the same in every packet.
        texts += [SENTENCE_END.split(entry.doing.text)[0]] if entry.doing else []
        texts.append(entry.tell)
    found = (each for text in texts for each in SENTENCE_END.split(re.sub(r"\d+", "#", text)))
    return {each for each in found if each}


def shared_sentences(packets, book, words):
    pairs = combinations([sentences(packet, book, words) for packet in packets], 2)
    return fmean(len(one & other) / min(len(one), len(other)) for one, other in pairs)
