"""What fitting did, in words."""

from typing import NamedTuple

from circumrules.dungeon.model import Dungeon, RulerForm
from circumrules.dungeon.ruler import with_ruler
from circumrules.dungeon.totals import monsters_in
from circumrules.language.wording import Wording
from circumrules.packet.difficulty.hours import NEAR_ENOUGH, hours_over, rooms_to_cut
from circumrules.packet.difficulty.model import Change, Headcount
from circumrules.packet.difficulty.options import odds_for
from circumrules.packet.model import Packet
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.monsters import StatBlock, monster_name, stat_block


class FittingText(NamedTuple):
    """`rooms` has a few characters for each changed room's column of the log; `changes` spell them out."""

    line: str
    hazards: str
    rooms: dict[int, str]
    changes: list[str]


def describe_fitting(packet: Packet, book: Rulebook, words: Wording) -> FittingText | None:
    if not (fitting := packet.fitting):
        return None
    dungeon, scale = packet.dungeon, book.fitting.scale(fitting.level)
    rooms = {room.number: words.text(room.pit.harm) for room in dungeon.rooms if room.pit and room.pit.harm}
    changes = [_change(change, dungeon, words) for change in fitting.changes]
    if rooms:
        changes.append(words.say("fitting.log.pits"))
    rooms |= {change.room: f"×{change.fitted.number}" for change in fitting.changes}
    if (boss := dungeon.boss) and boss.form:
        changes.append(words.say("fitting.log.ruler", ruler=form_name(boss.monster, boss.form, words)))
    if scale.coin_percent != 100:
        changes.append(words.say("fitting.log.coin", n=scale.coin_percent))
    return FittingText(
        words.say(f"fitting.line.{packet.options.difficulty}") if fitting.changes else "",
        words.say("fitting.hazards") if scale.hazards else "",
        rooms,
        changes,
    )


def _change(change: Change, dungeon: Dungeon, words: Wording) -> str:
    def band(count: Headcount) -> str:
        name = monster_name(count.monster, words, count.number)
        return words.say("fitting.log.band", monsters=name, n=count.number)

    roll = dungeon.room(change.room).rerolled or dungeon.entry(change.room)
    threat = roll.threat if roll else 0
    return words.say(
        "fitting.log.change",
        room=change.room,
        roll=threat,
        rolled=band(change.rolled),
        fitted=band(change.fitted),
    )


def form_name(monster_id: str, form: RulerForm, words: Wording) -> str:
    """A project's own form need not have words."""
    key = f"fitting.forms.{form.id}"
    return words.say(
        key if words.has(key) else "fitting.forms.other", monster=monster_name(monster_id, words)
    )


def bestiary(dungeon: Dungeon, book: Rulebook, words: Wording) -> dict[str, StatBlock]:
    """By the monsters' ids. The ruler's id gives its form; a band of its kind then has a block of its own."""
    blocks = {id_: stat_block(id_, book, words) for id_ in monsters_in(book, dungeon)}
    if (boss := dungeon.boss) and boss.form:
        if is_shared := any(band.monster == boss.monster for band in dungeon.bands):
            blocks[f"{boss.monster}.band"] = blocks[boss.monster]
        blocks[boss.monster] = stat_block(boss.monster, with_ruler(book, boss), words)._replace(
            id=f"{boss.monster}-ruler" if is_shared else boss.monster,
            name=form_name(boss.monster, boss.form, words),
            health=words.say("common.origins.addition"),
        )
    return blocks


def cuts(packet: Packet, book: Rulebook, words: Wording) -> str:
    """What to leave out if time runs short."""
    if not (packet.fitting or packet.options.hours):
        return ""
    rooms = rooms_to_cut(book, packet.dungeon)
    if not rooms:
        return words.say("fitting.cuts.none")
    return words.say(f"fitting.cuts.{'many' if rooms[1:] else 'one'}", rooms=words.listed(map(str, rooms)))


def shortfalls(packet: Packet, book: Rulebook, words: Wording) -> list[str]:
    """For the terminal: where the packet is not, or may not be, what was asked for."""
    rules, odds, forecast, lines = book.fitting, odds_for(book, packet.options), packet.forecast, []
    if forecast and odds:
        (fewest, most), top = rules.party_sizes, rules.top_level
        if not fewest <= len(packet.party) <= most or any(one.level > top for one in packet.party):
            lines.append(
                words.say("fitting.unusual_party", chance=forecast.win_percent, fewest=fewest, most=most)
            )
        if not odds.holds(forecast.win_percent / 100):
            lines.append(
                words.say("fitting.missed", chance=forecast.win_percent, least=odds.least, most=odds.most)
            )
    if forecast and abs(hours_over(packet)) > NEAR_ENOUGH:
        lines.append(
            words.say("fitting.hours_missed", hours=f"{forecast.hours:g}", asked=f"{packet.options.hours:g}")
        )
    return lines
