"""What a referee is told before play: the totals, who can harm what, and a grim forecast."""

from circumrules.characters.supplies import can_harm
from circumrules.dungeon.describe.story import StoryText
from circumrules.dungeon.totals import monsters_in, totals
from circumrules.language.wording import Wording
from circumrules.packet.difficulty.options import patrons_rules
from circumrules.packet.model import Packet
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.classes import gendered_name
from circumrules.rules_text.items import describe_item
from circumrules.rules_text.monsters import monster_name

# Twelve rooms take about three hours.
_MOST_ROOMS_IN_AN_EVENING = 20


def kicker(packet: Packet, words: Wording) -> str:
    """The line above the title. A temple at the one-shot pace may still be too long for one evening."""
    dungeon = packet.dungeon
    is_long = dungeon.pace == "one-shot" and len(dungeon.rooms) > _MOST_ROOMS_IN_AN_EVENING
    kind = "long" if is_long else dungeon.pace
    level: object = packet.options.level
    if packet.options.own_party:
        levels = [member.level for member in packet.party]
        level = f"{min(levels)}–{max(levels)}" if len(set(levels)) > 1 else levels[0]
    return words.say(f"packet.kicker.{kind}", party=len(packet.party), level=level)


def headline_figures(packet: Packet, book: Rulebook, words: Wording) -> list[tuple[str, str]]:
    """Each figure with its caption."""
    found, forecast = totals(book, packet.dungeon), packet.forecast
    figures: dict[str, float] = {"rooms": found.rooms}
    is_stocked = packet.options.key != "live"
    if found.levels > 1 or not is_stocked:
        figures["levels"] = found.levels
    if is_stocked:
        figures |= {"fights": found.fights, "pits": found.pits, "gold": found.gold, "items": found.items}
        figures["items"] += StoryText(packet.dungeon, words).relic is not None
    if forecast:
        figures["hours"] = forecast.hours if forecast.hours % 1 else int(forecast.hours)
    return [(words.text(n), words.say(f"packet.overview.totals.{key}", n=n)) for key, n in figures.items()]


def preparations(packet: Packet, book: Rulebook, words: Wording) -> list[str]:
    """The patron's gifts, and who can harm a monster that not everyone can."""
    book = patrons_rules(book, packet)
    supplies = book.outfitting.supplies
    given = "guests.supplies" if packet.options.own_party else "packet.overview.supplies"
    lines = [words.say(given, n=supplies.potions_each)] if supplies.potions_each else []
    for needs in ("silver", "magic"):
        ids = [id_ for id_ in monsters_in(book, packet.dungeon) if book.monsters[id_].harmed_by == needs]
        armed = [one for one in packet.party if ids and can_harm(book, one, book.monsters[ids[0]])]
        if ids and len(armed) < len(packet.party):
            boss = packet.dungeon.boss and packet.dungeon.boss.monster
            monsters = words.listed(monster_name(id_, words, 1 if id_ == boss else 2) for id_ in ids)
            who = words.listed(words.text(one.name) for one in armed) or words.say("packet.overview.nobody")
            needed = words.say(f"traits.monster.needs.{needs}")
            lines.append(words.say("packet.overview.means", monsters=monsters, needs=needed, who=who))
    lines += [
        words.say(
            "packet.overview.scrolls",
            name=one.name,
            scroll=describe_item(item, book, words).name,
            n=item.count,
        )
        for one in packet.party
        for item in one.gear
        if item.id == supplies.scroll
    ]
    if packet.forecast:
        lines += [
            words.say(
                "guests.played",
                name=one.name,
                gender=one.gender,
                calling=gendered_name(f"classes.{one.class_}", one.gender, words),
            )
            for one in packet.party
            if one.guest
        ]
    return lines


def grim_forecast(packet: Packet, words: Wording) -> str:
    if not (packet.forecast and packet.forecast.is_grim):
        return ""
    goal = words.say(f"packet.overview.goals.{'boss' if packet.dungeon.finale else 'other'}")
    return words.say("packet.overview.grim", goal=goal, chance=packet.forecast.win_percent)


def deadly_rooms(packet: Packet, book: Rulebook) -> set[int]:
    dangers = packet.forecast.deadliest if packet.forecast else ()
    return {danger.room for danger in dangers if danger.deaths >= book.adventure.deadly_deaths}
