"""The log of a temple's dice and counters."""

from typing import NamedTuple

from circumrules.language import numbers
from circumrules.language.wording import Wording
from circumrules.rules.stocking import Entry


class LogLine(NamedTuple):
    """For the threat and then the reward: the die and its roll, how the counter moved, and where it stood."""

    room: int
    cells: tuple[str, ...]


def log_line(entry: Entry, tide: int, words: Wording) -> LogLine:
    def side(die: int, roll: int, gain: int, loss: int, counter: int) -> tuple[str, ...]:
        moves = " ".join(numbers.signed(move) for move in (gain, -loss, tide) if move)
        return f"{numbers.dice(f'd{die}', words.language)}: {roll}", moves or "0", words.text(counter)

    threat = side(entry.threat_die, entry.threat, entry.threat_gain, entry.threat_loss, entry.threat_counter)
    reward = side(entry.reward_die, entry.reward, entry.reward_gain, entry.reward_loss, entry.reward_counter)
    return LogLine(entry.room, threat + reward)
