"""A packet's three documents: the referee's book, the players' sheets and the handouts."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from circumrules.characters import documents as characters
from circumrules.characters.describe import Sheet
from circumrules.dungeon.describe.key import RoomEntry
from circumrules.dungeon.describe.log import log_line
from circumrules.dungeon.describe.riches import Slip, describe_riches, finds, rulings_on_finds, slips
from circumrules.dungeon.describe.situation import Situation, describe_situation
from circumrules.dungeon.describe.story import StoryText
from circumrules.dungeon.drawing.covers import draw_cover
from circumrules.dungeon.drawing.rolls_chart import Bar, draw_rolls
from circumrules.dungeon.model import Dungeon
from circumrules.dungeon.ruler import ruler_of
from circumrules.dungeon.totals import totals
from circumrules.language.numbers import signed, span
from circumrules.packet.describe import (
    deadly_rooms,
    grim_forecast,
    headline_figures,
    kicker,
    preparations,
)
from circumrules.packet.difficulty.describe import bestiary, cuts, describe_fitting, shortfalls
from circumrules.packet.forecast.standing import Standing, standing
from circumrules.packet.maps import patrons_sketch, players_maps, referee_maps
from circumrules.packet.model import Packet
from circumrules.packet.sequel_text import describe_sequel
from circumrules.printing.edition import Document, Edition, LateContext
from circumrules.printing.svg import described
from circumrules.rules.record import steps
from circumrules.rules_text.combat import reaction_bands, wound_rows
from circumrules.rules_text.items import describe_item

# The cover's width in millimetres. It narrows when page 1 has more text than fits under it.
_COVER = {"a4": 186, "letter": 166, "a5": 128}
_LETTERS_UNDER_COVER = 2300
_LETTERS_TO_A_MILLIMETRE = 13
# Between the columns, as in templates/print.css.
_GUTTER = 7
# In characters.
_LONG_SLIP = 280
_SHORT_TITLE = 19


def documents(packet: Packet, edition: Edition) -> list[Document]:
    say, edition = edition.words.say, _with_scaled_hazards(packet, edition)
    return [
        _referee(packet, edition),
        characters.sheets("players", say("packet.titles.players"), packet.party, edition),
        _handouts(packet, edition),
    ]


def warnings(packet: Packet, edition: Edition) -> list[str]:
    lines = characters.party_warnings(packet.party, edition)
    if (state := _standing(packet, edition)) != "current":
        return [*lines, edition.words.say("packet.forecast.stale")] if state == "outdated" else lines
    if not packet.fitting and (grim := grim_forecast(packet, edition.words)):
        lines.append(f"{grim} {edition.words.say('packet.forecast.advice')}")
    return lines + shortfalls(packet, edition.book, edition.words)


def _with_scaled_hazards(packet: Packet, edition: Edition) -> Edition:
    hazards = packet.fitting and edition.book.fitting.scale(packet.fitting.level).hazards
    if not hazards:
        return edition
    return replace(edition, content=replace(edition.content, book=edition.book.but(hazards=hazards)))


def _standing(packet: Packet, edition: Edition) -> Standing:
    has_edited_figures = bool(characters.party_warnings(packet.party, edition))
    return standing(packet, edition.book, has_edited_figures=has_edited_figures)


def _referee(packet: Packet, edition: Edition) -> Document:
    title = edition.words.say("packet.titles.referee", name=StoryText(packet.dungeon, edition.words).title)
    return Document("referee", title, "packet/referee.html", LateContext(partial(_book, packet, edition)))


def _book(packet: Packet, edition: Edition) -> dict[str, object]:
    book, words, dungeon = edition.book, edition.words, packet.dungeon
    # Only the appendix may print a forecast that is not current, and it says so.
    state, stored = _standing(packet, edition), packet.forecast
    packet = packet if state == "current" else packet.but(forecast=None)
    story = StoryText(dungeon, words)
    on_map, deadly = packet.options.key == "rooms", deadly_rooms(packet, book)
    situation = describe_situation(dungeon, book, words, on_map=on_map)
    return {
        "packet": packet,
        "dungeon": dungeon,
        "story": story,
        "kicker": kicker(packet, words),
        "title_lines": _in_even_lines(story.title),
        "frontispiece": _cover(packet, story, situation, edition),
        "situation": situation,
        "sequel": describe_sequel(packet, words),
        "figures": headline_figures(packet, book, words),
        "preparations": preparations(packet, book, words),
        "grim": grim_forecast(packet, words),
        "totals": totals(book, dungeon),
        "maps": referee_maps(dungeon, edition, deadly, on_map=on_map),
        "entries": [RoomEntry(room, dungeon, book, words, deadly, on_map) for room in dungeon.rooms],
        "ruler_attacks": dungeon.boss and len(ruler_of(book, dungeon.boss).attacks),
        "hoard": dungeon.boss and describe_riches(dungeon.boss.hoard, dungeon, book, words),
        "finds": finds(dungeon, book, words),
        "rulings_on_finds": rulings_on_finds(dungeon, book, words),
        "bestiary": bestiary(dungeon, book, words),
        "forecast_standing": state,
        "stored_forecast": stored,
        "fitted": describe_fitting(packet, book, words),
        "cuts": cuts(packet, book, words),
        "sheets": [Sheet(character, book, words) for character in packet.party],
        "chart": _chart(dungeon, edition),
        "log": [log_line(entry, dungeon.tide, words) for entry in dungeon.stocking],
        "reactions": reaction_bands(book, words),
        "modifiers": ", ".join(
            f"{span(low, high)}\xa0({signed(modifier)})"
            for low, high, modifier in steps(book.abilities.modifiers)
        ),
        "wound_rows": wound_rows(book, words),
        "town": _town(packet, story, edition),
        **_for_dice(dungeon, edition),
    }


def _handouts(packet: Packet, edition: Edition) -> Document:
    book, words, dungeon = edition.book, edition.words, packet.dungeon
    context = {
        "story": StoryText(dungeon, words),
        "maps": players_maps(dungeon, edition),
        "sequel": describe_sequel(packet, words),
        "sketch": patrons_sketch(dungeon, edition),
        "slip_rows": _in_rows(slips(dungeon, book, words)),
    }
    # Not `for_players`: the referee gives it out piece by piece, and its slips hold the clues.
    return Document("handouts", words.say("packet.titles.handouts"), "packet/handouts.html", context)


def _cover(packet: Packet, story: StoryText, situation: Situation | None, edition: Edition) -> Markup:
    rules = edition.book.stories[packet.dungeon.story.id]
    cover = rules.cover or ("wilds" if rules.kind == "other" else "church")
    texts = [
        story.approach,
        story.history,
        story.ruler("text"),
        story.hook("text"),
        situation.summary if situation else "",
    ]
    # A rumour leaves part of its last line empty.
    letters = sum(map(len, texts)) + sum(len(text) + 30 for text, _ in story.rumours)
    if sequel := describe_sequel(packet, edition.words):
        letters += len(sequel.text)
    # On A5 the text is overleaf.
    excess = 0 if edition.paper == "a5" else max(0, letters - _LETTERS_UNDER_COVER)
    width = max(_COVER[edition.paper] - excess // _LETTERS_TO_A_MILLIMETRE, _COVER[edition.paper] // 2)
    description = edition.words.say("map.labels.cover", title=story.title)
    return Markup(described(draw_cover(cover, packet.seed, width), description))


def _in_even_lines(title: str) -> list[str]:
    """WeasyPrint cannot balance a heading's lines, and would leave one word alone on the second."""
    spaces = [index for index, letter in enumerate(title) if letter == " "]
    if len(title) <= _SHORT_TITLE or not spaces:
        return [title]
    middle = min(spaces, key=lambda index: abs(2 * index - len(title)))
    return [title[:middle], title[middle + 1 :]]


def _in_rows(all_slips: list[Slip]) -> list[list[Slip]]:
    """Two to a row; then the long ones, such as scrolls of several spells, each across the page."""
    short = [slip for slip in all_slips if len(slip.text) <= _LONG_SLIP]
    pairs = [short[start : start + 2] for start in range(0, len(short), 2)]
    return pairs + [[slip] for slip in all_slips if slip not in short]


def _chart(dungeon: Dungeon, edition: Edition) -> Markup | None:
    rules, say = edition.book.stocking, edition.words.say
    rolls = [dungeon.room(entry.room).rerolled or entry for entry in dungeon.stocking]
    bars = [
        (
            Bar(each.threat, not rules.threat(each.threat).is_nothing),
            Bar(each.reward, not rules.reward(each.reward).is_nothing),
        )
        for each in rolls
    ]
    width = edition.text_area[0] if edition.paper == "a5" else (edition.text_area[0] - _GUTTER) / 2
    labels = (say("packet.dice.threat"), say("packet.dice.reward"))
    return (
        Markup(draw_rolls([entry.room for entry in dungeon.stocking], bars, width, labels)) if bars else None
    )


def _for_dice(dungeon: Dungeon, edition: Edition) -> dict[str, object]:
    """What a temple needs if it is to be stocked at the table."""
    if dungeon.stash is None:
        return {"stash": None}
    from circumrules.tables.built_in import built_in_tables

    book, words = edition.book, edition.words
    stash = {kind: [describe_item(item, book, words) for item in items] for kind, items in dungeon.stash}
    return {"stash": stash, "tables": built_in_tables(book, words)}


def _town(packet: Packet, story: StoryText, edition: Edition) -> object:
    if packet.town is None:
        return None
    from circumrules.town.describe.places import Hearsay
    from circumrules.town.documents import town_pages

    hearsay = [Hearsay(text, true) for text, true in story.rumours]
    return town_pages(packet.town, edition, hearsay, totals(edition.book, packet.dungeon).valuables or None)
