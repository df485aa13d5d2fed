"""What a referee is told before play: the totals, who can harm what, and a grim forecast."""

from circumrules.characters.supplies import can_harm
from circumrules.dungeon.totals import monsters_in, totals
from circumrules.language.wording import Wording
from circumrules.packet.model import Packet
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.items import describe_item
from circumrules.rules_text.monsters import monster_name

# Twelve rooms take about three hours.
_MOST_ROOMS_IN_AN_EVENING = 20


def kicker(packet: Packet, words: Wording) -> str:
    """The line above the title. A temple at the one-shot pace may still be too long for one evening."""
    dungeon = packet.dungeon
    is_long = dungeon.pace == "one-shot" and len(dungeon.rooms) > _MOST_ROOMS_IN_AN_EVENING
    kind = "long" if is_long else dungeon.pace
    return words.say(f"packet.kicker.{kind}", party=len(packet.party), level=packet.options.level)


def headline_figures(packet: Packet, book: Rulebook, words: Wording) -> list[tuple[str, str]]:
    """Each figure with its caption."""
    found, forecast = totals(book, packet.dungeon), packet.forecast
    figures: dict[str, float] = {"rooms": found.rooms}
    if found.levels > 1 or not forecast:
        figures["levels"] = found.levels
    if forecast:
        figures |= {"fights": found.fights, "pits": found.pits, "gold": found.gold, "items": found.items}
        figures["hours"] = forecast.hours if forecast.hours % 1 else int(forecast.hours)
    shown = [(words.text(n), words.say(f"packet.overview.totals.{key}", n=n)) for key, n in figures.items()]
    if forecast:
        caption = words.say(f"packet.overview.totals.{'wins' if packet.dungeon.finale else 'through'}")
        shown.append((words.say("common.percent", n=forecast.win_percent), caption))
    return shown


def preparations(packet: Packet, book: Rulebook, words: Wording) -> list[str]:
    supplies = book.outfitting.supplies
    lines = [words.say("packet.overview.supplies", n=supplies.potions_each)] if supplies.potions_each else []
    for needs in ("silver", "magic"):
        ids = [id_ for id_ in monsters_in(book, packet.dungeon) if book.monsters[id_].harmed_by == needs]
        if ids:
            boss = packet.dungeon.boss and packet.dungeon.boss.monster
            monsters = words.listed(monster_name(id_, words, 1 if id_ == boss else 2) for id_ in ids)
            who = _who_can_harm(packet, ids[0], book, words)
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
    return lines


def _who_can_harm(packet: Packet, monster_id: str, book: Rulebook, words: Wording) -> str:
    armed = [one for one in packet.party if can_harm(book, one, book.monsters[monster_id])]
    if len(armed) == len(packet.party) > 1:
        return words.say("packet.overview.everyone")
    return words.listed(words.text(one.name) for one in armed) or words.say("packet.overview.nobody")


def grim_forecast(packet: Packet, words: Wording) -> str:
    if not (packet.forecast and packet.forecast.is_grim):
        return ""
    goal = words.say(f"packet.overview.goals.{'boss' if packet.dungeon.finale else 'other'}")
    return words.say("packet.overview.grim", goal=goal, chance=packet.forecast.win_percent)
