"""The patterns that the HTML parser scans with. It keeps them under the wrong key, and so makes each anew."""

import re
from collections.abc import Iterable


class Patterns(dict[tuple[Iterable[str], bool], re.Pattern[str]]):
    """For some characters, a pattern for a run of them if `True`, and for a run of any others if `False`."""

    def __missing__(self, key: tuple[Iterable[str], bool]) -> re.Pattern[str]:
        characters, are_wanted = key
        self[key] = re.compile(f"[{'' if are_wanted else '^'}{re.escape(''.join(characters))}]+")
        return self[key]
