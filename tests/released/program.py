"""A referee's script, written against commit 72a920b. It takes a project's folder, and prints JSON."""

import json
import sys

import circumrules
from circumrules import CircumrulesError, open_save, render, reroll, save

project, told = sys.argv[1], {"version": circumrules.__version__}


def refusal(function, *arguments, **keywords):
    try:
        function(*arguments, **keywords)
    except CircumrulesError as error:
        return str(error)


party = circumrules.roll_characters("42", count=2, level=3, race="kenku", class_="thief", origins=True)
told["party"] = [
    [who.name["en"], who.race, who.class_, who.level, who.abilities["dex"], who.health, who.origin]
    for who in party.party
]
path = save(party, "saves")
told["path"] = path.as_posix()
told["printed"] = [each.as_posix() for each in render(party, "print", language="ru", paper="a5")]
again = reroll(open_save(path), "party/2")
told["kept"] = [new == old for new, old in zip(again.party, party.party, strict=True)]
save(again, "saves")
told["not replaced"] = refusal(save, party, "saves")
save(party, folder="saves", force=True)

packet = circumrules.roll_packet(
    seed=7,
    rooms=6,
    pace="one-shot",
    level=4,
    party=2,
    key="entry",
    origins=False,
    town=False,
    wounds="original",
    project=project,
)
dungeon = packet.dungeon
told["packet"] = {
    "seed": packet.seed,
    "kind": packet.kind,
    "options": [packet.options.key, packet.options.wounds],
    "boss": [dungeon.boss.monster, dungeon.boss.health, dungeon.finale, dungeon.ending, dungeon.story.id],
    "exits": [[way.to for way in room.exits] for room in dungeon.rooms],
    "health": [room.monsters and list(room.monsters.health) for room in dungeon.rooms],
    "counters": [entry.threat_counter for entry in dungeon.stocking],
    "win": packet.forecast.win_chance,
}
save(packet)
told["rerolled"] = list(reroll(result=packet, part="room/2", seed="again").rerolled)

roster = circumrules.roll_roster(
    "crew", count=3, type="rivals", race="human", class_="fighter", levels=(2, 4)
)
told["roster"] = [[who.race, who.class_, who.level] for who in roster.people]
told["lists"] = [each.name for each in render(roster, folder="lists", formats=("md", "csv"))]

town = circumrules.roll_town("42", size="small")
told["town"] = [town.town.size, len(town.town.places)]
told["chosen seed"] = circumrules.roll_characters(count=1).seed
told["too few rooms"] = refusal(circumrules.roll_packet, rooms=2)
told["no such save"] = refusal(open_save, path="missing.json")
print(json.dumps(told))
