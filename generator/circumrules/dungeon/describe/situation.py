"""A story in motion, in words: its camps, its figure, its clock, its what-ifs and its endings."""

from typing import NamedTuple

from circumrules.dungeon.camps import HOMES, room_with, speakers_rooms
from circumrules.dungeon.describe.story import StoryText
from circumrules.dungeon.model import Dungeon
from circumrules.dungeon.routes import Routes
from circumrules.language.wording import Wording
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.stories import CAMPS, Camp

# A camp's custom agrees with the size of a band. Of the whole camp it is told in the plural.
_MANY = 5
# No fight outlasts so many bands.
_MOST_CALLED = 12


class LabelledText(NamedTuple):
    """A named paragraph, and labelled lines under it."""

    name: str
    where: str
    text: str
    lines: dict[str, str]


class ClockText(NamedTuple):
    """Each step is what is read aloud, and the rule that holds from then on."""

    name: str
    text: str
    how: str
    boxes: int
    steps: list[tuple[str, str]]


class Situation(NamedTuple):
    """`called` are the rooms whose bands answer the ruler's call, in order."""

    summary: str
    camps: list[LabelledText]
    figure: LabelledText
    clock: ClockText
    called: list[int]
    what_ifs: dict[str, str]
    endings: dict[str, str]
    afterwards: dict[str, str]


def describe_situation(dungeon: Dungeon, book: Rulebook, words: Wording, *, on_map: bool) -> Situation | None:
    """None for a story that has no rooms of its own here. `on_map` says that each band has its room."""
    if not dungeon.story_rooms:
        return None
    story = StoryText(dungeon, words)
    endings = {
        "slain": story.ruler("slain"),
        "bargain": story.ruler("bargain"),
        "slipped": story.say("slipped"),
        "fled" if dungeon.story.ruler else "left": story.say("fled"),
        "delivered": story.hook("delivered"),
    }
    afterwards = {
        words.say("packet.situation.allied", camp=story.say(f"camps.{camp}.name")): story.say(
            f"camps.{camp}.ending"
        )
        for camp in CAMPS
    }
    afterwards[words.say("packet.situation.helped", name=story.say("figure.name"))] = story.say(
        "figure.ending"
    )
    return Situation(
        story.say("situation"),
        [_camp(camp, story, book, on_map) for camp in CAMPS],
        _figure(story, book),
        _clock(story, book),
        _called(dungeon) if on_map else [],
        _what_ifs(story),
        _labelled(words, "endings", endings),
        {label: text for label, text in afterwards.items() if text},
    )


def _camp(camp: Camp, story: StoryText, book: Rulebook, on_map: bool) -> LabelledText:
    dungeon, words = story.dungeon, story.words
    home, with_band = room_with(HOMES[camp], dungeon, book), speakers_rooms(dungeon, book).get(camp)
    where = {None: "voice", home: "with_band"}.get(with_band, "away") if on_map else "first_met"
    speaker = story.say(f"camps.{camp}.speaker")
    lines = {
        "speaker": words.say(
            f"packet.situation.speaker.{where}", speaker=speaker, room=with_band or home, home=home
        )
    }
    lines |= {part: story.say(f"camps.{camp}.{part}") for part in ("wants", "asks", "gives")}
    lines["peace"] = story.say(f"camps.{camp}.peace", n=_MANY)
    bands = [str(room.number) for room in dungeon.rooms if room.camp == camp and room.monsters and on_map]
    return LabelledText(
        story.say(f"camps.{camp}.name"),
        words.say("packet.situation.bands", rooms=words.listed(bands), n=len(bands)) if bands else "",
        story.say(f"camps.{camp}.text"),
        _labelled(words, "camp", lines),
    )


def _figure(story: StoryText, book: Rulebook) -> LabelledText:
    dungeon, words = story.dungeon, story.words
    hint = story.quotable(story.ruler("hint") or story.say(f"secrets.{dungeon.story.secret}.hint"))
    once_helped = [
        story.say("figure.offers"),
        words.say("packet.situation.tells_prize", room=dungeon.prize_room),
        words.say("packet.situation.tells_hint", hint=hint) if hint else "",
    ]
    lines = {part: story.say(f"figure.{part}") for part in ("voice", "knows", "wants")}
    if story.ruler("weakness"):
        lines["knows"] += f" {words.say('packet.situation.tells_of_force')} {story.ruler('warning')}".rstrip()
    return LabelledText(
        story.say("figure.name"),
        words.say("packet.situation.room", room=room_with("figure", dungeon, book)),
        story.say("figure.text"),
        _labelled(words, "figure", lines | {"offers": " ".join(once_helped).strip()}),
    )


def _clock(story: StoryText, book: Rulebook) -> ClockText:
    words = story.words
    ids = words.ids(f"stories.{story.legend.id}.clock.steps")
    steps = [(story.say(f"clock.steps.{id_}.seen"), story.say(f"clock.steps.{id_}.text")) for id_ in ids]
    boxes, turns = book.adventure.clock.boxes(len(story.dungeon.rooms), max(1, len(steps)))
    how = words.say("packet.clock.each_turn" if turns == 1 else "packet.clock.every_few_turns", turns=turns)
    return ClockText(
        story.say("clock.name"),
        story.say("clock.text"),
        f"{how} {words.say('packet.clock.how')}",
        boxes,
        steps,
    )


def _called(dungeon: Dungeon) -> list[int]:
    doors = Routes(dungeon.rooms).distances([dungeon.rooms[-1].number])
    bands = [room.number for room in reversed(dungeon.rooms) if room.monsters]
    return sorted(bands, key=lambda number: doors.get(number, len(dungeon.rooms)))[:_MOST_CALLED]


def _what_ifs(story: StoryText) -> dict[str, str]:
    """What players are likely to try, and what comes of it."""
    legend = story.legend
    pools = ("what_ifs", f"rulers.{legend.ruler}.what_ifs")
    keys = [f"{pool}.{id_}" for pool in pools for id_ in story.words.ids(f"stories.{legend.id}.{pool}")]
    return {story.say(f"{key}.plan"): story.say(f"{key}.text") for key in keys}


def _labelled(words: Wording, group: str, lines: dict[str, str]) -> dict[str, str]:
    return {words.say(f"packet.situation.{group}.{label}"): text for label, text in lines.items() if text}
