"""The results that a site prints: a project's saves, and our samples.

Only a build that has some imports this, since it brings in every kind of handout.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from circumrules.characters.model import CharactersOptions
from circumrules.errors import InputError, Problem, collecting
from circumrules.kinds import CHARACTERS, KINDS, PACKET, SOLO
from circumrules.loading.content import Content
from circumrules.loading.project.folders import inside
from circumrules.packet.model import PacketOptions
from circumrules.pipeline import attach_content, roll
from circumrules.printing.edition import Document, Edition
from circumrules.result import Result
from circumrules.saves.reading import content_of, open_save
from circumrules.screen.model import Screen
from circumrules.site.selection import hides
from circumrules.solo.model import SoloOptions

_SAMPLE_SEED = "sample"


def open_saves(root: Path, files: Iterable[str]) -> dict[str, Result]:
    saves: dict[str, Result] = {}
    problems: list[Problem] = []
    for file in files:
        with collecting(problems):
            saves[Path(file).stem] = open_save(inside(root, file), file)
    if problems:
        raise InputError(*problems)
    return saves


def edition_of(save: Result, of_site: Edition) -> Edition:
    """A save has its own rules and wording."""
    return replace(of_site, content=replace(content_of(save), project=of_site.content.project))


def documents(result: Result, edition: Edition) -> list[Document]:
    return list(KINDS[result.kind].documents(result, edition))


def samples(content: Content) -> dict[str, Result]:
    """The results that the downloads page offers beside the rulebook."""
    sheets = roll(CHARACTERS, "", CharactersOptions(blank=True), content)
    if content.settings.players_only:
        return {"sheets": sheets}
    samples: dict[str, Result] = {
        "screen": attach_content(Screen(), content),
        "sheets": sheets,
        "packet": roll(PACKET, _SAMPLE_SEED, PacketOptions(), content),
    }
    if not hides(content.settings, "solo"):
        samples["solo"] = roll(SOLO, _SAMPLE_SEED, SoloOptions(), content)
    return samples
