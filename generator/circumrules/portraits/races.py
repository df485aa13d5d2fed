"""What a race does to a likeness."""

from circumrules.dice import Stream
from circumrules.portraits.looks import Changes

# Those after the rules' four are for guests, and for a project's races.
RACES = ("human", "elf", "dwarf", "small", "hobgoblin", "half-hobgoblin", "kenku", "horned")


def pick(stream: Stream, options: str) -> str:
    """One of the words. A "-" is none."""
    return stream.choice(options.split()).strip("-")


def of_race(race: str, female: bool, stream: Stream) -> Changes:
    match race:
        case "human":
            return {}
        case "kenku":
            crest = pick(stream, "shock swept sleek")
            return {"stock": "bird", "turn": 6, "jaw": 1, "chin": 0, "length": 1, "hair": crest}
        case "hobgoblin":
            return _hobgoblin(female, stream)
        case "half-hobgoblin":
            nose, jaw = pick(stream, "flat snub potato"), stream.uniform(1, 1.15)
            return {
                "stock": "half-goblin",
                "ears": "pointed",
                "nose": nose,
                "mouth": "wide",
                "jaw": jaw,
                "moustache": "",
            }
        case "elf":
            return {
                "ears": "long",
                "nose": "fine",
                "width": 0.92,
                "jaw": 0.86,
                "hair": "long",
                "beard": "",
                "moustache": "",
            }
        case "dwarf":
            beard = (
                {} if female else {"beard": pick(stream, "spade forked long plaited"), "moustache": "walrus"}
            )
            return {
                "nose": "potato",
                "brows": "thick",
                "width": 1.12,
                "length": 0.9,
                "shoulders": 1.25,
                **beard,
            }
        case "small":
            return {
                "ears": "pointed",
                "nose": "button",
                "width": 1.08,
                "length": 0.86,
                "hair": "curls",
                "beard": "",
            }
        case "horned":
            return {"ears": "pointed", "hat": "horned", "eyes": "sly", "beard": "" if female else "goat"}
    # Everyone of an unknown race has the same ears and nose.
    kin = Stream(race, "race")
    return {"ears": pick(kin, "pointed long lop big"), "nose": pick(kin, "snub long flat hawk")}


def _hobgoblin(female: bool, stream: Stream) -> Changes:
    return {
        "stock": "goblin",
        "ears": pick(stream, "long long lop"),
        "nose": pick(stream, "flat flat snub potato"),
        "eyes": pick(stream, "sly narrow round almond"),
        "brows": pick(stream, "thick bushy"),
        "frown": stream.uniform(0.5, 1.2),
        "mouth": "wide",
        "smile": stream.uniform(-1, 0.4),
        "jaw": stream.uniform(1.08, 1.25),
        "moustache": "",
        "beard": "" if female else pick(stream, "- - goat short stubble"),
        "hair": pick(stream, "plaits mane topknot" if female else "topknot shock shaven mane swept"),
    }
