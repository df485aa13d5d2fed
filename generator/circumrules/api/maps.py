"""Maps outside any handout: a packet's levels for a virtual tabletop, and many seeds on one picture."""

from functools import partial
from pathlib import Path

from circumrules.errors import RequestError
from circumrules.exports.uvtt import universal_vtt
from circumrules.files import File, language_mark
from circumrules.loading.content import Content
from circumrules.rules.record import Language
from circumrules.saves.reading import blaming_edits, open_save
from circumrules.saves.writing import stem
from circumrules.world.packet import Packet


def uvtt_files(save: Path) -> list[File]:
    packet = open_save(save)
    if not isinstance(packet, Packet):
        raise RequestError(f"{save} is a {packet.kind} save; only a packet has a map to export.")
    with blaming_edits(packet, str(save)):
        levels = packet.dungeon.levels.items()
        return [File(f"{stem(packet)}-level-{n}.dd2vtt", universal_vtt(rooms)) for n, rooms in levels]


def contact_sheet_file(
    kind: str, seeds: range, rooms: int | None, content: Content, language: Language
) -> File:
    """`kind` is "temple" or "town"."""
    from circumrules.rendering.contact_sheet import contact_sheet, temple_map, town_map

    draw = town_map if kind == "town" else partial(temple_map, rooms=rooms)
    words = content.wording(language)
    with content.answerable():
        maps = [
            (words.say("map.labels.seed", seed=seed), draw(content.book, seed, words))
            for seed in map(str, seeds)
        ]
    return File(f"{kind}s-{seeds[0]}-{seeds[-1]}{language_mark(language)}.png", contact_sheet(maps))
