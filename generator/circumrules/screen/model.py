"""The referee's screen. Nothing on it is rolled, so its save holds only the rules that it shows."""

from typing import Literal

from circumrules.result import Options, Result


class Screen(Result):
    kind: Literal["screen"] = "screen"
    options: Options = Options()
