"""Maps outside any handout: a packet's levels for a virtual tabletop, and many seeds on one picture."""

from pathlib import Path

from circumrules.dungeon.drawing.level import draw_level
from circumrules.dungeon.uvtt import DisguisedDoor, universal_vtt
from circumrules.errors import RequestError
from circumrules.files import File, language_mark
from circumrules.language.wording import Wording
from circumrules.loading.content import Content
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import Packet, PacketOptions
from circumrules.printing.contact_sheet import contact_sheet
from circumrules.rules.record import Language
from circumrules.rules.rulebook import Rulebook
from circumrules.saves.reading import open_save
from circumrules.saves.writing import stem
from circumrules.town.drawing.map import draw_town
from circumrules.town.generate import roll_town_result
from circumrules.town.model import TownOptions

# A contact sheet's maps are drawn as for A4, in millimetres, and then shrunk.
_WIDTH, _HEIGHT = 186, 215


def uvtt_files(save: Path) -> tuple[list[File], list[str]]:
    """A Universal VTT file for each level of a saved packet's map, and a line on each one's secret doors."""
    packet = open_save(save)
    if not isinstance(packet, Packet):
        raise RequestError(f"{save} is a {packet.kind} save; only a packet has a map to export.")
    if not packet.dungeon.is_to_scale:
        raise RequestError(
            f"{save} was made from a list of rooms, which has no walls or sizes for a tabletop to use. "
            "Load your own picture into the tabletop, or give --map a One Page Dungeon file."
        )
    files, notes = [], []
    for level, rooms in packet.dungeon.levels.items():
        scene = universal_vtt(rooms, packet.dungeon.plan)
        files.append(File(f"{stem(packet)}-level-{level}.dd2vtt", scene.data))
        if scene.secret_doors:
            notes.append(_where_to_find(scene.secret_doors, level))
    return files, notes


def _where_to_find(doors: list[DisguisedDoor], level: int) -> str:
    places = (f"room {room}, {side} side (column {column}, row {row})" for room, side, column, row in doors)
    return (
        f"Level {level} has secret doors, exported as short walls so that the players cannot see them. "
        f"Make each a secret door in your tabletop: {'; '.join(places)}."
    )


def contact_sheet_file(
    kind: str | None, seeds: range, rooms: int | None, content: Content, language: Language
) -> File:
    """A PNG of the map of each seed. `kind` is "dungeon", which is the default, "temple" or "town"."""
    book, words, maps = content.book, content.wording(language), []
    for seed in seeds:
        story = _temple_story(book, seed) if kind == "temple" else None
        caption = " · ".join(filter(None, (words.say("map.labels.seed", seed=str(seed)), story)))
        if kind == "town":
            maps.append((caption, _town_map(book, str(seed), words)))
        else:
            maps.append(
                (caption, _dungeon_map(book, str(seed), words, PacketOptions(rooms=rooms, story=story)))
            )
    # Without a kind, the file keeps the name that scripts have relied on since the first release.
    name = f"{kind or 'temple'}s-{seeds[0]}-{seeds[-1]}{language_mark(language)}.png"
    return File(name, contact_sheet(maps))


def _temple_story(book: Rulebook, seed: int) -> str:
    """Consecutive seeds take the stories that are set in a temple in turn."""
    if not (stories := sorted(id_ for id_, story in book.stories.items() if story.plan == "temple")):
        raise RequestError("No story of this project is set in a temple. Use --kind dungeon.")
    return stories[seed % len(stories)]


def _dungeon_map(book: Rulebook, seed: str, words: Wording, options: PacketOptions) -> str:
    """The referee's map of the top level, as `packet` rolls it."""
    dungeon = roll_packet(book, seed, options).dungeon
    return draw_level(
        dungeon.levels[1], players=False, width=_WIDTH, height=_HEIGHT, words=words, family=dungeon.plan
    )


def _town_map(book: Rulebook, seed: str, words: Wording) -> str:
    return draw_town(roll_town_result(book, seed, TownOptions()).town.plan, words, _WIDTH)
