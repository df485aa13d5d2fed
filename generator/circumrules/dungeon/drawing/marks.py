"""The icons beside a room's number on the referee's map."""

from collections.abc import Mapping, Sequence
from typing import Literal

Mark = Literal["monsters", "deadly", "ruler", "clue", "prize", "figure"]
Marks = Mapping[int, Sequence[Mark]]
NO_MARKS: Marks = {}
