"""What the stocking page shows beyond its tables: the odds, a worked example and the tracker's rules."""

from collections.abc import Mapping
from functools import cached_property

from markupsafe import Markup

from circumrules.dice import Stream
from circumrules.language.phrase import capitalise
from circumrules.language.wording import Wording
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.stocking import Entry, RewardRow, Stocking, ThreatRow, roll_run
from circumrules.rules.stocking_odds import StockingOdds, stocking_odds
from circumrules.rules_text.monsters import monster_name
from circumrules.site.stocking_chart import Curve, draw_stocking_chart
from circumrules.tables.table import Chart, Table

Tables = Mapping[str, Table | Chart]


_ONE_SHOT_ROOMS = 12
_EXAMPLE_ROOMS = 4
_EXAMPLE_TRIES = 200
# The chain is followed only so far. Beyond these limits its cut-off would show in the figures.
_LEFT_OVER = 1e-6
_NEARLY_ALL = 0.9999
_RAREST_SHOWN = 1e-5


class StockingFigures:
    """A usual one-shot's rooms and tide, and the exact odds. Both languages share it: the odds are slow."""

    def __init__(self, rules: Stocking) -> None:
        self.rules = rules
        self.rooms = max(rules.one_shot.fewest_rooms, min(_ONE_SHOT_ROOMS, rules.one_shot.most_rooms))
        self.tide = rules.tide(self.rooms)

    @cached_property
    def odds(self) -> tuple[StockingOdds, StockingOdds]:
        return self.work_out_odds()

    def work_out_odds(self) -> tuple[StockingOdds, StockingOdds]:
        """The odds as written, and with the tide."""
        written, one_shot = (stocking_odds(self.rules, tide=n, negligible=_LEFT_OVER) for n in (0, self.tide))
        return written, one_shot


def chart(stocking: StockingFigures, words: Wording) -> dict[str, object]:
    def say(key: str, **values: object) -> str:
        return words.say(f"site.chart.{key}", **values)

    def percent(n: float) -> str:
        return words.say("common.percent", n=n)

    written, one_shot = stocking.odds
    curves = (
        Curve(written.wind, say("wind"), written.median + 8, dashed=True),
        Curve(written.boss, say("boss"), written.median),
        Curve(one_shot.boss, say("one_shot", tide=stocking.tide), one_shot.median + 6),
    )
    caption = []
    if sum(written.endings) > _NEARLY_ALL:
        caption.append(say("as_written", mean=round(written.mean), median=written.median))
        if _RAREST_SHOWN < written.finale < 0.5:
            caption.append(say("finale", n=int(float(f"{1 / written.finale:.2g}"))))
    if sum(one_shot.endings) > _NEARLY_ALL:
        finale = percent(round(100 * one_shot.finale))
        caption.append(say("tide", rooms=stocking.rooms, median=one_shot.median, finale=finale))
    caption.append(say("exact"))
    return {
        "drawing": Markup(draw_stocking_chart(curves, say("name"), say("axis"), percent)),
        "caption": caption,
    }


def example(stocking: StockingFigures, tables: Tables) -> dict[str, object]:
    """The opening rooms of the first seeded run that shows every way in which a counter moves."""
    for attempt in range(_EXAMPLE_TRIES):
        entries = roll_run(stocking.rules, _EXAMPLE_ROOMS, stocking.tide, Stream("example", attempt)).entries
        if _shows_every_move(entries):
            break

    def text(table: str, roll: int) -> str:
        found = _text(tables[table], roll)
        return found[:1].lower() + found[1:]

    rooms = [(entry, text("threat", entry.threat), text("reward", entry.reward)) for entry in entries]
    return {"entries": rooms, "rooms": stocking.rooms, "tide": stocking.tide}


def _shows_every_move(entries: tuple[Entry, ...]) -> bool:
    moves = [(entry.threat_gain, entry.reward_gain, entry.threat_loss) for entry in entries]
    return all(map(any, zip(*moves, strict=True)))


def tracker_rules(rules: Stocking) -> dict[str, object]:
    """The rules that the tracker script needs, as plain data."""

    def row(rule: ThreatRow | RewardRow) -> dict[str, object]:
        low, high = rule.roll
        return {"from": low, "to": high, "nothing": rule.is_nothing}

    return {
        "dice": sorted(rules.dice.items()),
        "finale_above": rules.finale_above,
        "tide": rules.one_shot.tide,
        "floor": rules.one_shot.floor,
        "threats": [row(rule) for rule in rules.threats],
        "rewards": [row(rule) for rule in rules.rewards],
    }


def threat_links(book: Rulebook, words: Wording) -> dict[str, str]:
    """The names with which a line of a rolled threat may start, and where each is described."""
    rules, links = book.stocking, {}
    numbers = {row.monster: row.number for row in rules.threats}
    bands = [(row.monster, row.number) for row in rules.threats if row.monster]
    for monster, number in (*bands, *((each, numbers.get(each)) for each in rules.chamber)):
        most = (number or book.monsters[monster].number).highest
        links[capitalise(monster_name(monster, words, most))] = f"monsters.html#{monster}"
    for pit in (row.pit for row in rules.threats if row.pit):
        links[capitalise(words.say(f"rules.pits.{pit}.name"))] = "exploration.html#pits"
    return links


def _text(table: Table | Chart, roll: int) -> str:
    rows = table.rows if isinstance(table, Table) else ()
    return next((row.cells[0] for row in rows if row.low <= roll <= row.high), "")
