"""Maps outside any handout: a packet's levels for a virtual tabletop, and many seeds on one picture."""

from functools import partial
from pathlib import Path

from circumrules.dungeon.drawing.level import draw_level
from circumrules.dungeon.uvtt import universal_vtt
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


def uvtt_files(save: Path) -> list[File]:
    """A Universal VTT file for each level of a saved packet's map."""
    packet = open_save(save)
    if not isinstance(packet, Packet):
        raise RequestError(f"{save} is a {packet.kind} save; only a packet has a map to export.")
    if not packet.dungeon.is_to_scale:
        raise RequestError(
            f"{save} was made from a list of rooms, which has no walls or sizes for a tabletop to use. "
            "Load your own picture into the tabletop, or give --map a One Page Dungeon file."
        )
    levels = packet.dungeon.levels.items()
    return [
        File(f"{stem(packet)}-level-{n}.dd2vtt", universal_vtt(rooms, packet.dungeon.plan))
        for n, rooms in levels
    ]


def contact_sheet_file(
    kind: str, seeds: range, rooms: int | None, content: Content, language: Language
) -> File:
    """A PNG of the map of each seed. `kind` is "temple" or "town"."""
    draw = _town_map if kind == "town" else partial(_temple_map, rooms=rooms)
    words = content.wording(language)
    maps = [
        (words.say("map.labels.seed", seed=seed), draw(content.book, seed, words)) for seed in map(str, seeds)
    ]
    return File(f"{kind}s-{seeds[0]}-{seeds[-1]}{language_mark(language)}.png", contact_sheet(maps))


def _temple_map(book: Rulebook, seed: str, words: Wording, rooms: int | None) -> str:
    """The referee's map of the top level, as `packet` rolls it."""
    dungeon = roll_packet(book, seed, PacketOptions(rooms=rooms)).dungeon
    return draw_level(
        dungeon.levels[1], players=False, width=_WIDTH, height=_HEIGHT, words=words, family=dungeon.plan
    )


def _town_map(book: Rulebook, seed: str, words: Wording) -> str:
    return draw_town(roll_town_result(book, seed, TownOptions()).town.plan, words, _WIDTH)
