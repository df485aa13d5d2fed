"""The released saves, and the wording of their ids, read without importing the product."""

import json
from functools import cache
from pathlib import Path

import yaml

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
SAVES = {path.stem: path for path in sorted((HERE / "format-1").glob("*.json"))}


def read(path):
    return json.loads(Path(path).read_text("utf-8"))


def phrases(save, language):
    """The built-in phrases and the save’s own, by dotted key. An own phrase in one language serves both."""
    own = {each: dict(_flat(save.get("content", {}).get(each, {}))) for each in ("en", "ru")}
    return own["en"] | own["ru"] | _built_in(language) | own[language]


@cache
def _built_in(language):
    folder, found = ROOT / "content" / language, {}
    for path in folder.rglob("*.yaml"):
        tree = yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
        found.update(_flat(tree, path.relative_to(folder).with_suffix("").parts))
    return found


def _flat(tree, keys=()):
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield from _flat(branch, (*keys, key))
    else:
        yield ".".join(keys), tree
