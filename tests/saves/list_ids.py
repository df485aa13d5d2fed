"""`python -m tests.saves.list_ids` lists the keys that are new in this version. Run it at each release."""

from circumrules.bundled import LANGUAGES
from circumrules.loading import built_in, releases
from circumrules.loading.layers import stack
from circumrules.version import __version__


def built_in_keys():
    keys = set(_keys(stack(built_in.rule_layers()), ("rules",)))
    for language in LANGUAGES:
        sections = {name: built_in.wording_section(language, name) for name in built_in.section_names()}
        keys.update(_keys(sections, ("wording",)))
    return keys


def _keys(node, path):
    for key, value in node.items() if isinstance(node, dict) else ():
        if "." not in key:  # Nobody else can write such a key.
            yield (*path, key)
            yield from _keys(value, (*path, key))


def compact(keys):
    """Lines that differ in one step become one, with `a|b` for that step."""
    for place in reversed(range(max(map(len, keys), default=0))):
        steps = {}
        for key in keys:
            if len(key) > place:
                steps.setdefault((key[:place], key[place + 1 :]), []).append(key[place])
        keys = [key for key in keys if len(key) <= place]
        keys += [(*start, "|".join(sorted(each)), *end) for (start, end), each in steps.items()]
    return "".join(sorted(".".join(key) + "\n" for key in keys))


def list_ids(release):
    listed = releases.listed_releases()
    if release in listed:
        raise SystemExit(f"{release} is already listed. Raise the version first.")
    new = built_in_keys() - (releases.released_keys(listed[-1]) if listed else set())
    (releases.FOLDER / f"{release}.txt").write_text(compact(new), "utf-8", newline="\n")


if __name__ == "__main__":
    list_ids(__version__)
