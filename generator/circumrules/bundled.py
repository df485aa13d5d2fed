"""Where the built-in templates and content are: inside the wheel, or at the root of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent.parent

TEMPLATES = _ROOT / "templates"
CONTENT = _ROOT / "content"
# This file is in the browser's copy of the content, whose YAML is written as JSON to be read quickly.
WRITTEN_AS_JSON = CONTENT / "written-as-json"

# The default language is also the model: its ids are the ones that the dice choose among.
DEFAULT_LANGUAGE = "en"
_DESCRIBED = sorted(file.parent.name for file in CONTENT.glob("??/language.toml"))
LANGUAGES = tuple(dict.fromkeys([DEFAULT_LANGUAGE, *_DESCRIBED]))
