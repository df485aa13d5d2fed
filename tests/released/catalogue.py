"""What a few seeds roll. `python -m tests.released.catalogue` renews catalogue.txt."""

import json
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

CATALOGUE = Path(__file__).with_name("catalogue.txt")
RENEW = "python -m tests.released.catalogue"
_HEADING = f"# What each command rolls, with a digest of each part of its save. To renew: {RENEW}"
COMMANDS = [
    "packet --seed 1",
    "packet --seed 2 --rooms 30 --level 12 --party 6 --wounds original",
    "packet --seed 3 --rooms 6 --level 10 --key entry --origins",
    "packet --seed 7 --rooms 14 --party 2 --pace as-written",
    "packet --seed храм --rooms 5 --party 1 --key live",
    "characters --seed 1 --count 3",
    "characters --seed 2 --count 2 --level 7 --class magic-user --origins",
    "characters --seed 3 --count 2 --level 3 --race kenku",
    "roster --seed 1 --count 6",
    "roster --seed 2 --count 4 --type rivals --level 2-4",
    "roster --seed 3 --count 4 --type cult",
    "town --seed 1 --size small",
    "town --seed 2",
    "solo --seed 1 --party 2",
    "solo --seed 2 --party 1 --level 3",
    "tables threat reward",
]


def arguments(command):
    return [*command.split(), "--format", "json", "--out", "-"]


def entry(command, text):
    """A command, then a line for each part of its save that holds game content."""
    lines = [command]
    for field, part in json.loads(text).items():
        if part and field in _SUMMARIES:
            digest = sha256(json.dumps(part, sort_keys=True).encode()).hexdigest()[:10]
            lines.append(f"  {field:8} {digest}  {_SUMMARIES[field](part)}")
    return "\n".join(lines)


def kept_entries():
    """The entries of catalogue.txt, by command."""
    _, *entries = CATALOGUE.read_text("utf-8").strip().split("\n\n")
    return {each.splitlines()[0]: each for each in entries}


def _people(people):
    return ", ".join(f"{who['name']['en']} ({who.get('class') or who['trade']})" for who in people)


def _dungeon(dungeon):
    rooms = dungeon["rooms"]
    monsters = sum(len(room["monsters"]["health"]) for room in rooms if room["monsters"])
    ending = dungeon["boss"]["monster"] if dungeon["finale"] else dungeon["ending"]
    return f"{dungeon['story']['id']}, {len(rooms)} rooms, {monsters} monsters, ending: {ending}"


_SUMMARIES = {
    "party": _people,
    "people": _people,
    "company": lambda company: company["name"],
    "dungeon": _dungeon,
    "forecast": lambda forecast: f"wins {forecast['win_chance']:.1%}, {forecast['deaths']} deaths",
    "town": lambda town: f"{town['name']}, {len(town['places'])} places, trouble: {town['trouble']['id']}",
    "errand": lambda errand: ", ".join(map(str, errand.values())),
    "tables": lambda tables: ", ".join(table["title"] for table in tables),
}

if __name__ == "__main__":
    entries = []
    for command in COMMANDS:
        program = [sys.executable, "-m", "circumrules", *arguments(command)]
        entries.append(entry(command, subprocess.run(program, capture_output=True, check=True).stdout))
    CATALOGUE.write_text("\n\n".join([_HEADING, *entries]) + "\n", "utf-8")
