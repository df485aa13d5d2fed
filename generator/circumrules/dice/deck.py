"""Drawing without repeats."""

from collections import Counter
from collections.abc import Iterable, Sequence

from circumrules.dice.stream import Stream


class Deck:
    """Deals ids so that none comes again while another of those on offer has come less often."""

    def __init__(self, dealt: Iterable[str] = ()) -> None:
        self._dealt = Counter(dealt)

    def has_dealt(self, option: str) -> bool:
        return option in self._dealt

    def draw(self, options: Sequence[str], stream: Stream) -> str:
        fewest = min(self._dealt[option] for option in options)
        card = stream.choice([option for option in options if self._dealt[option] == fewest])
        # Put last, so that the cards stay in the order in which they last came.
        self._dealt[card] = self._dealt.pop(card, 0) + 1
        return card

    def draw_far_apart(self, options: Sequence[str], stream: Stream) -> str:
        """Once every option has come, the one that came longest ago: a shuffle could repeat the last."""
        if all(option in self._dealt for option in options):
            options = [next(card for card in self._dealt if card in options)]
        return self.draw(options, stream)
