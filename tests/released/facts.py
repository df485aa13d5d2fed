"""The facts of a save that its pages must print, worked out from its JSON and the wording of its ids."""

import re

from tests.released.kept import phrases
from tests.released.pages import figures, said


class Facts:
    """Each method gives a regular expression, or a list of them, for one part of a save."""

    def __init__(self, save, language):
        self.language = language
        self.phrases = phrases(save, language)

    def phrase(self, *keys):
        """Matches the wording of any of these keys, or its name, feminine or plural."""
        forms = [f"{key}{form}" for key in keys for form in ("", ".name", ".female", ".plural")]
        found = [self.phrases[form] for form in forms if form in self.phrases]
        assert found, f"no wording for {keys}"
        return said(*found)

    def name(self, name):
        return said(name if isinstance(name, str) else name[self.language])

    def character(self, who):
        return [
            self.name(who["name"]),
            self.phrase(f"races.{who['race']}"),
            self.phrase(f"classes.{who['class']}"),
            *(figures(n) for n in (who["health"], who["ac"], who["xp"], *who["abilities"].values())),
            *(fact for item in who["gear"] for fact in self.item(item)),
            *_note(who),
        ]

    def person(self, who):
        return [
            self.name(who["name"]),
            self.phrase(f"people.trades.{who['trade']}"),
            self.phrase(f"people.manners.{who['manner']}"),
            self.phrase(f"people.wants.{who['want']}"),
            self.phrase(f"people.secrets.{who['secret']}"),
            *(figures(who[field]) for field in ("age", "health", "ac", "thac0")),
            *(figures(score) for score in who["abilities"].values()),
        ]

    def item(self, item):
        """For a scroll, its spells; for magic armour, its type; for anything else, its name."""
        if armour := item.get("picks", {}).get("armour"):
            return [self.phrase(f"equipment.{armour}")]
        spells = [self.phrase(f"spells.{spell}") for spell in item.get("spells", ())]
        return spells or [self.phrase(f"items.{item['id']}", f"equipment.{item['id']}")]

    def seen(self, room):
        return self.phrase(f"rooms.purposes.{room['purpose']}.scenes.{room['scene']}.seen")

    def room(self, room):
        handle = f"rooms.purposes.{room['purpose']}.scenes.{room['scene']}.handle"
        return [
            self.seen(room),
            self.phrase(f"rooms.purposes.{room['purpose']}"),
            self.phrase(f"rooms.{room['sense']}"),
            figures(room["number"]),
            *([self.phrase(handle)] if handle in self.phrases else []),
            *(self.phrase(f"rooms.links.{link['id']}.{link['end']}") for link in room["links"]),
            *_note(room),
        ]

    def contents(self, room):
        found = self.band(room["monsters"]) if room["monsters"] else []
        if pit := room["pit"]:
            tell = f"rooms.pits.{pit['sprung_by']}.{pit['tell']}"
            found += [self.phrase(f"rules.pits.{pit['kind']}"), self.phrase(tell, f"{tell}.tell")]
            found += self.band(pit["below"]) if pit["below"] else []
        if reward := room["reward"]:
            found += [self.phrase(f"rooms.hides.{reward['container']}.{reward['hide']}")]
            found += self.treasure(reward)
        return found

    def band(self, band):
        return [self.phrase(f"monsters.{band['monster']}"), figures(*band["health"])]

    def treasure(self, riches):
        return [
            *(figures(worth) for worth in (riches["gold"], *riches["gems"], *riches["jewellery"]) if worth),
            *(self.phrase(f"rooms.jewellery.{piece}") for piece in riches["pieces"]),
            *(fact for item in riches["items"] for fact in self.item(item)),
        ]

    def story(self, story):
        def told(key):
            return self.phrase(f"stories.{story['id']}.{key}")

        parts = {
            "approach": ["approaches.{}"],
            "builder": ["builders.{}.text"],
            "fall": ["falls.{}.text"],
            "hook": ["hooks.{}.text", "hooks.{}.prize"],
            "ruler": ["rulers.{}.name", "rulers.{}.weakness"],
            "secret": ["secrets.{}.text"],
        }
        return [
            self.name(story["title"]) if story["title"] else told(f"names.{story['name']}"),
            figures(story["fee"]),
            *(told(key.format(story[part])) for part, keys in parts.items() if story[part] for key in keys),
            *(told(rumour["id"]) for rumour in story["rumours"]),
            *(told(f"{writing['id']}.inscription") for writing in story["inscriptions"]),
        ]

    def town(self, town):
        people = [each["person"] for each in (*town["officials"], *town["hirelings"])]
        return [
            self.phrase(f"town.names.{town['name']}"),
            self.phrase(f"town.troubles.{town['trouble']['id']}.truth"),
            *(self.name(person["name"]) for person in people),
            *(self.name(place["keeper"]["name"]) for place in town["places"]),
            *(self.phrase(f"town.places.{place['kind']}") for place in town["places"]),
            *(figures(place["cash"]) for place in town["places"] if place["cash"]),
            *(self.phrase(f"town.rumours.{each['kind']}.{each['id']}.text") for each in town["rumours"]),
        ]


def _note(holder):
    return [said(holder["note"])] if holder["note"] else []


def check_dungeon(page, save, language):
    """Each room is printed in one piece, with its contents unless they are listed in order of entry."""
    facts, dungeon = Facts(save, language), save["dungeon"]
    assert page.lacks(facts.story(dungeon["story"])) == []
    for room in dungeon["rooms"]:
        contents = facts.contents(room)
        passage = page.passage(facts.room(room) + (contents if save["options"]["key"] == "rooms" else []))
        others = {facts.seen(other) for other in dungeon["rooms"]} - {facts.seen(room)}
        assert not any(re.search(other, passage) for other in others), f"room {room['number']} is scattered"
        assert page.lacks(contents) == []
    if boss := dungeon["boss"]:
        band = {"monster": boss["monster"], "health": [boss["health"]]}
        assert page.lacks(facts.band(band) + facts.treasure(boss["hoard"])) == []
    for items in (dungeon["stash"] or {}).values():
        assert page.lacks(fact for item in items for fact in facts.item(item)) == []
