"""The keys that each release had, and what has become of them. They start with `rules` or `wording`."""

from functools import cache
from itertools import product

from circumrules.bundled import CONTENT
from circumrules.loading.key_paths import KeyPath
from circumrules.loading.project.sections import matches
from circumrules.loading.yaml_file import read_yaml

FOLDER = CONTENT / "releases"
# Its saves do not name it, and any project may date from it.
FIRST_RELEASE = "0.1.0"


@cache
def listed_releases() -> list[str]:
    """Oldest first. One that is not listed is newer than them all."""
    return sorted((file.stem for file in FOLDER.glob("*.txt")), key=lambda v: [*map(int, v.split("."))])


@cache
def released_keys(release: str = FIRST_RELEASE) -> set[KeyPath]:
    """The keys of a listed release and those before it, by today's names."""
    text = "".join((FOLDER / f"{each}.txt").read_text("utf-8") for each in _up_to(release))
    paths = (path for line in text.split() for path in product(*(s.split("|") for s in line.split("."))))
    return {now for path in paths if (now := key_today(path))}


def key_today(path: KeyPath, release: str = FIRST_RELEASE) -> KeyPath | None:
    """What a release's key is called now; None if it is retired."""
    for old, new in changes_since(release):
        if matches(path[: (end := old.count(".") + 1)], (old,)):
            if new is None:
                return None
            path = (*path[: end - 1], new, *path[end:])
    return path


def id_today(place: str, id_: str) -> str:
    """What an id in a dotted place, such as `rules.monsters`, is called now."""
    steps = place.split(".")
    now = key_today((*steps, *id_.split(".")))
    return ".".join(map(str, now[len(steps) :])) if now else id_


@cache
def changes_since(release: str) -> list[tuple[str, str | None]]:
    changes = read_yaml((FOLDER / "changes.yaml").read_text("utf-8"), "changes.yaml").data or {}
    return [change for when in changes if when not in _up_to(release) for change in changes[when].items()]


def _up_to(release: str) -> list[str]:
    return listed_releases()[: listed_releases().index(release) + 1]
