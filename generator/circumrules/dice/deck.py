"""Drawing without repeats."""

from collections import Counter
from collections.abc import Iterable, Sequence

from circumrules.dice.stream import Stream


class Deck:
    """Deals ids so that none comes again while another of those on offer has come less often."""

    def __init__(self, dealt: Iterable[str] = ()) -> None:
        self._dealt = Counter(dealt)

    def draw(self, options: Sequence[str], stream: Stream) -> str:
        fewest = min(self._dealt[option] for option in options)
        card = stream.choice([option for option in options if self._dealt[option] == fewest])
        self._dealt[card] += 1
        return card
