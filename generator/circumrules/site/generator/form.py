"""The choices that the page's form offers. It checks nothing: the command's own options do."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, get_args

from circumrules.dungeon.model import Key
from circumrules.language.phrase import capitalise
from circumrules.packet.difficulty.options import with_difficulty
from circumrules.packet.model import PacketOptions
from circumrules.printing.edition import Edition
from circumrules.rules.setting.fitting import Difficulty
from circumrules.rules.stocking import Pace

# For each command, its options' defaults as they would be typed, by the options' names on the command line.
Defaults = Mapping[str, Mapping[str, str]]

_HOURS = (2, 3, 4, 5, 6)


class Field(NamedTuple):
    """`control` is `select`, `number`, `flag` or `file`. Left at its `default`, it is not in the address.

    Once it is set, the options that it `overrules` are greyed out. A select says for which choice, in `when`.
    """

    name: str
    control: str
    default: str = ""
    choices: Mapping[str, str] = {}
    is_folded: bool = True
    overrules: str = ""
    when: str = ""


def fields(edition: Edition, defaults: Defaults) -> dict[str, list[Field]]:
    return {
        kind: [field._replace(default=defaults[kind].get(field.name, field.default)) for field in listed]
        for kind, listed in _offered(edition).items()
    }


def _offered(edition: Edition) -> dict[str, list[Field]]:
    book, words = edition.book, edition.words

    def select(name: str, choices: Mapping[str, str], *, is_folded: bool = False) -> Field:
        return Field(name, "select", choices=choices, is_folded=is_folded)

    def named(key: str, ids: Iterable[str]) -> dict[str, str]:
        return {each: capitalise(words.say(f"{key}.{each}")) for each in ids}

    def ours(name: str, ids: Iterable[str]) -> dict[str, str]:
        return {each: words.say(f"generator.choices.{name}.{each or 'any'}") for each in ids}

    def up_to(most: int) -> dict[str, str]:
        return {str(number): str(number) for number in range(1, most + 1)}

    levels, party = up_to(book.fitting.top_level), select("party", up_to(book.fitting.party_sizes[1]))
    hours = {str(each): words.say("generator.choices.hours.some", n=each) for each in _HOURS}
    stories = {
        each: words.say(f"stories.{each}.names.{words.ids(f'stories.{each}.names')[0]}")
        for each in book.stories
    }
    race = select("race", ours("race", [""]) | named("races", book.races))
    class_ = select("class", ours("class", [""]) | named("classes", book.classes))
    count, origins = Field("count", "number", is_folded=False), Field("origins", "flag")
    usual_difficulty = str(with_difficulty(PacketOptions()).difficulty)
    difficulties, fitting = ours("difficulty", get_args(Difficulty)), "hours difficulty"
    return {
        "packet": [
            select("level", levels | ours("level", ["auto"])),
            party,
            select("hours", ours("hours", [""]) | hours),
            select("difficulty", difficulties)._replace(default=usual_difficulty),
            select("story", ours("story", [""]) | dict(sorted(stories.items(), key=lambda each: each[1]))),
            Field("rooms", "number", overrules="hours"),
            Field(
                "pace", "select", choices=ours("pace", get_args(Pace)), overrules=fitting, when="as-written"
            ),
            Field("key", "select", choices=ours("key", get_args(Key)), overrules=fitting, when="live"),
            origins,
            Field("characters", "file", overrules="level party"),
            Field("after", "file", overrules="level party"),
            Field("map", "file", overrules="hours rooms"),
        ],
        "characters": [
            count,
            select("level", levels),
            race,
            class_,
            origins,
            Field("blank", "flag"),
            Field("characters", "file", overrules="level count"),
        ],
        "roster": [
            select("type", named("roster.types", book.people.types)),
            count,
            race,
            class_._replace(is_folded=True),
            select("level", ours("level", [""]) | levels, is_folded=True),
            Field("people", "file"),
            Field("from", "file"),
        ],
        "solo": [select("level", levels), party, origins],
    }
