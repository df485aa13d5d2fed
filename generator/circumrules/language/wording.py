"""One language's words, found by dotted key: `monsters.ghoul.name` is in `content/en/monsters.yaml`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from circumrules.bundled import LANGUAGES
from circumrules.errors import CircumrulesError
from circumrules.language.conventions import conventions
from circumrules.language.phrase import BlankError, as_text, fill
from circumrules.rules.record import Language


class WordingError(CircumrulesError):
    """A phrase is missing, or cannot be filled."""


class Wording:
    languages = LANGUAGES

    def __init__(
        self, language: Language, section: Callable[[str], Mapping[str, Any]], rules: object = None
    ) -> None:
        """`section` gives a file's phrases by name, so that only the files in use are read."""
        self.language = language
        self.conventions = conventions(language)
        self._section = section
        self._rules = rules
        self._found: dict[str, Any] = {}

    def with_rules(self, rules: object) -> "Wording":
        """The same phrases, quoting other figures."""
        return Wording(self.language, self._section, rules)

    def say(self, key: str, /, **values: object) -> str:
        """The phrase under a key, its blanks filled as `language.phrase` describes."""
        phrase = self.entry(key)
        # Most phrases have no blank.
        if isinstance(phrase, str) and "{" not in phrase:
            return phrase
        if isinstance(phrase, dict):
            phrase = self.entry(f"{key}.name")
        try:
            return fill(str(phrase), {"rules": self._rules, **values}, self.language)
        except BlankError as error:
            raise WordingError(f'The wording "{key}" ({self.language}) cannot be used: {error}.') from None

    def say_if_any(self, key: str, /, **values: object) -> str:
        """Nothing, if the phrase has been left out."""
        return self.say(key, **values) if self.has(key) else ""

    def entry(self, key: str) -> Any:
        """What stands under a key, unfilled: a phrase, a noun with its forms, or a group of them."""
        found = self._find(key)
        if found is None:
            raise WordingError(f'There is no wording for "{key}" ({self.language}).')
        return found

    def has(self, key: str) -> bool:
        return self._find(key) is not None

    def ids(self, key: str) -> tuple[str, ...]:
        found = self._find(key)
        return tuple(found) if isinstance(found, dict) else ()

    def text(self, value: object) -> str:
        """A name, noun, number or dice, as this language prints it."""
        return as_text(value, self.language)

    def listed(self, parts: Iterable[str]) -> str:
        """As in "ghouls, wights and wraiths"."""
        *others, last = list(parts) or [""]
        return self.say("common.and", others=", ".join(others), last=last) if others else last

    def _find(self, key: str) -> Any:
        if key in self._found:
            return self._found[key]
        name, *steps = key.split(".")
        found: Any = self._section(name)
        for step in steps:
            found = found.get(step) if isinstance(found, dict) else None
        self._found[key] = found
        return found
