"""Finding someone by the name that a referee typed."""

import re
from collections import defaultdict
from collections.abc import Iterable

from circumrules.characters.names import spellings
from circumrules.errors import suggestion
from circumrules.language.folding import folded
from circumrules.rules.record import Name

_WORD = re.compile(r"[^\W_]+")


def words_in(text: str) -> tuple[str, ...]:
    return tuple(folded(word) for word in _WORD.findall(text))


class NameFinder:
    """A whole name, in any language and letter case, or some of its words if only one person has them."""

    def __init__(self, names: Iterable[Name]) -> None:
        self.names = [spellings(name) for name in names]
        self._whole: dict[tuple[str, ...], set[int]] = defaultdict(set)
        self._by_word: dict[str, set[int]] = defaultdict(set)
        for place, forms in enumerate(self.names, 1):
            for words in map(words_in, forms):
                self._whole[words].add(place)
                for word in words:
                    self._by_word[word].add(place)

    def matches(self, name: str, holder: int) -> list[int]:
        """The places, from 1, that the name could mean. It means the `holder` only if it fits nobody else."""
        words = words_in(name)
        partly = [self._by_word.get(word, set()) for word in words] or [set()]
        places = self._whole.get(words) or set.intersection(*partly)
        return sorted(places - {holder} or places)

    def place_of(self, name: str, holder: int) -> int:
        """Raises ValueError, in a sentence for the referee, unless the name means one other person."""
        places = self.matches(name, holder)
        if not places:
            hint = suggestion(name, (form for forms in self.names for form in forms))
            raise ValueError(f'nobody here is called "{name[:60]}".{hint or " Add them, or remove the tie."}')
        if places == [holder]:
            raise ValueError(f'"{name[:60]}" is the holder of this tie. Name somebody else.')
        if len(places) > 1:
            some = " or ".join(self.names[place - 1][0] for place in places[:3])
            raise ValueError(f'"{name[:60]}" could be {some}. Give a name that only one of them has.')
        return places[0]

    def named_in(self, text: str, holder: int) -> tuple[int, int] | None:
        """Where in a sentence someone else is named. Part of a name counts only if it has its capitals."""
        found = list(_WORD.finditer(text))
        longest = max(map(len, self._whole), default=0)
        for length in range(min(longest, len(found)), 0, -1):
            for first in reversed(range(len(found) - length + 1)):
                start, end = found[first].start(), found[first + length - 1].end()
                name = text[start:end]
                is_name = words_in(name) in self._whole or name.istitle()
                if is_name and self.matches(name, holder) not in ([], [holder]):
                    return start, end
        return None
