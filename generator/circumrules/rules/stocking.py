"""The threat/reward procedure: two counters, their dice, and the rolls that move them."""

from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, ValidationInfo, model_validator

from circumrules.dice import Stream
from circumrules.errors import RequestError
from circumrules.rules.bounds import InSix, RolledCount
from circumrules.rules.record import Record, Roll, at_least
from circumrules.rules.references import KeyedError, MonsterId

Pace = Literal["one-shot", "as-written"]
Ending = Literal["boss", "wind", "open"]
PitKind = Literal["plain", "spiked", "chamber", "bottomless"]

# The built-in tables need about a hundred at worst; a project's own may never get there.
_MOST_RUNS = 5000


def _read_span(value: Any) -> Any:
    if isinstance(value, int | str):
        low, _, high = str(value).replace("–", "-").partition("-")
        return (low.strip(), high.strip() or low.strip())
    return value


class StockingRow(Record):
    """`roll` is written `3` or `1-2`."""

    roll: Annotated[tuple[PositiveInt, PositiveInt], BeforeValidator(_read_span)]


class ThreatRow(StockingRow):
    monster: MonsterId | None = None
    number: RolledCount | None = None
    pit: PitKind | None = None

    @property
    def is_nothing(self) -> bool:
        return self.monster is None and self.pit is None


class RewardRow(StockingRow):
    gold: Roll | None = None
    jewellery: Roll | None = None
    potions: RolledCount | None = None
    scrolls: RolledCount | None = None
    magic_items: RolledCount | None = None

    @property
    def is_nothing(self) -> bool:
        return not (self.gold or self.jewellery or self.potions or self.scrolls or self.magic_items)


AnyRow = TypeVar("AnyRow", bound=StockingRow)


class OneShot(Record):
    """In live play, a counter that would fall below `floor` stops there."""

    tide: PositiveInt
    floor: int = Field(default=0, ge=0)
    fewest_rooms: int = Field(ge=2)
    most_rooms: int = Field(le=400)


class Choices(Record):
    patrol_in_6: InSix
    patrol_rounds: Roll
    corridor_pit_in_6: InSix
    object_pit_in_6: InSix
    paved_tells: tuple[str, ...]
    corridor_tells: tuple[str, ...]
    hidden_in_6: InSix
    draughty_rooms: RolledCount
    stashed: int = Field(ge=1, le=100)


class Stocking(Record):
    dice: dict[int, Annotated[int, Field(ge=1, le=100)]] = Field(min_length=1)
    finale_above: int = Field(ge=1, le=1000)
    threats: tuple[ThreatRow, ...]
    rewards: tuple[RewardRow, ...]
    chamber: tuple[MonsterId, ...] = Field(min_length=1)
    bosses: tuple[MonsterId, ...] = Field(min_length=1)
    one_shot: OneShot
    choices: Choices

    @model_validator(mode="after")
    def _covers_the_largest_die(self) -> Self:
        sides = max(self.dice.values())
        for name, rows in (("threats", self.threats), ("rewards", self.rewards)):
            for roll in range(1, sides + 1):
                found = sum(row.roll[0] <= roll <= row.roll[1] for row in rows)
                if found != 1:
                    amount = "more than one row" if found else "no row"
                    raise KeyedError(f'"{name}" has {amount} for a roll of {roll} on 1d{sides}', name)
        return self

    def die(self, counter: int) -> int:
        return at_least(self.dice, counter)

    def threat(self, roll: int) -> ThreatRow:
        return _row_for(self.threats, roll)

    def reward(self, roll: int) -> RewardRow:
        return _row_for(self.rewards, roll)

    def tide(self, rooms: int) -> int:
        """For a one-shot of this many rooms, the finale among them."""
        return self.one_shot.tide // (rooms - 1)

    def ending(self, threat_counter: int, reward_counter: int) -> Ending:
        if max(threat_counter, reward_counter) > self.finale_above:
            return "boss"
        return "wind" if min(threat_counter, reward_counter) < 0 else "open"


def _row_for(rows: tuple[AnyRow, ...], roll: int) -> AnyRow:
    return next(row for row in rows if row.roll[0] <= roll <= row.roll[1])


def _on_the_table(table: str) -> AfterValidator:
    def check(roll: int, info: ValidationInfo) -> int:
        if info.context and roll > (top := max(row.roll[1] for row in getattr(info.context.stocking, table))):
            raise ValueError(f"the table of {table} goes up to {top}, not {roll}")
        return roll

    return AfterValidator(check)


ThreatRoll = Annotated[PositiveInt, _on_the_table("threats")]
RewardRoll = Annotated[PositiveInt, _on_the_table("rewards")]


class Entry(Record):
    """One room's rolls. A gain or loss is a fresh roll, or 0 where the rules call for none."""

    room: PositiveInt
    threat_die: ThreatRoll
    reward_die: RewardRoll
    threat: ThreatRoll
    reward: RewardRoll
    threat_gain: int
    reward_gain: int
    threat_loss: int
    reward_loss: int
    threat_counter: int
    reward_counter: int


class Run(NamedTuple):
    entries: tuple[Entry, ...]
    ending: Ending


def enter_room(rules: Stocking, last: Entry | None, tide: int, stream: Stream) -> Entry:
    """Dice are drawn in this order: threat, reward, the gain, the threat's loss, the reward's loss."""
    threat_counter, reward_counter = (last.threat_counter, last.reward_counter) if last else (0, 0)
    threat_die, reward_die = rules.die(threat_counter), rules.die(reward_counter)
    threat, reward = stream.die(threat_die), stream.die(reward_die)
    # Each counter moves by the other's die.
    quiet, rewarded = rules.threat(threat).is_nothing, not rules.reward(reward).is_nothing
    threat_gain = stream.die(reward_die) if quiet else 0
    reward_gain = 0 if quiet else stream.die(threat_die)
    threat_loss = stream.die(reward_die) if rewarded else 0
    reward_loss = stream.die(threat_die) if rewarded else 0
    return Entry(
        room=last.room + 1 if last else 1,
        threat_die=threat_die,
        reward_die=reward_die,
        threat=threat,
        reward=reward,
        threat_gain=threat_gain,
        reward_gain=reward_gain,
        threat_loss=threat_loss,
        reward_loss=reward_loss,
        threat_counter=threat_counter + threat_gain - threat_loss + tide,
        reward_counter=reward_counter + reward_gain - reward_loss + tide,
    )


def roll_run(rules: Stocking, most_rooms: int, tide: int, stream: Stream) -> Run:
    """Roll rooms until the temple ends, or until `most_rooms` are rolled."""
    entries: list[Entry] = []
    ending: Ending = "open"
    while ending == "open" and len(entries) < most_rooms:
        entry = enter_room(rules, entries[-1] if entries else None, tide, stream)
        entries.append(entry)
        ending = rules.ending(entry.threat_counter, entry.reward_counter)
    return Run(tuple(entries), ending)


def roll_one_shot(rules: Stocking, rooms: int, stream: Stream) -> Run:
    """Roll whole runs until one has its finale in the last room. No roll is edited."""
    for _ in range(_MOST_RUNS):
        run = roll_run(rules, rooms - 1, rules.tide(rooms), stream)
        if run.ending == "boss" and len(run.entries) == rooms - 1:
            return run
    raise RequestError(
        f"With these threat and reward tables, none of {_MOST_RUNS:,} runs reached the finale "
        f"in room {rooms}: try another number of rooms, or change stocking.one_shot.tide."
    )
