"""The generator's page in one site: what it embeds, and the files that it loads."""

import json
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Any

from circumrules import pipeline
from circumrules.bundled import TEMPLATES
from circumrules.errors import InputError, Problem
from circumrules.files import File
from circumrules.kinds import PACKET, TOWN
from circumrules.loading.content import Content
from circumrules.packet.model import PacketOptions
from circumrules.printing import fonts
from circumrules.printing.edition import TEXT_AREA
from circumrules.printing.formats import font_style
from circumrules.printing.templating import fill_template
from circumrules.request import Request
from circumrules.result import Result
from circumrules.rules.record import Language
from circumrules.site.generator import fetching
from circumrules.site.generator.archive import compress
from circumrules.site.generator.form import Defaults, fields
from circumrules.site.generator.games import game
from circumrules.site.generator.program import program_archive
from circumrules.site.generator.runtime import Runtime
from circumrules.site.render import Site
from circumrules.site.selection import hides
from circumrules.site.sources import GENERATOR, find_sources
from circumrules.town.model import TownOptions

_FOLDER = TEMPLATES / "site" / "generator"
_SCRIPTS = ("loading", "python", "form", "viewer", "parts", "main")
_LICENCES = "assets/roll/licences.txt"
_EXAMPLE = "example"
_EXAMPLE_SEED = "sample"
_TOWN_SEEDS = {"small": "ford", "middling": "fair", "large": "kremlin"}


def is_left_out(site: Site) -> bool:
    return hides(site.content.settings, GENERATOR)


class GeneratorPage:
    """`embeds` has each language's HTML. Any of the `files` that may change has its checksum in its name."""

    def __init__(self, site: Site, runtime: Runtime, defaults: Defaults) -> None:
        _refuse_a_namesake(site)
        self.files = [File(_LICENCES, _licences(runtime))]
        content, results = site.content, _ready_made(site.content)
        games = {
            language: {
                name: game(each, content, Request(language=language)) for name, each in results.items()
            }
            for language in site.editions
        }
        archives = {"python": runtime.archive, "circumrules": program_archive(runtime, content, defaults)}
        addresses = {
            "archives": {
                self._add(f"assets/roll/{name}.bin", data): len(data) for name, data in archives.items()
            },
            "fonts": self._add("assets/roll/fonts.bin", compress(font_style().encode())),
            "faces": [f"../assets/fonts/{path.name}" for path in sorted(fonts.FOLDER.glob("*.ttf"))],
            "languages": [self._add_language(*each) for each in games.items()],
        }
        script = "\n".join((_FOLDER / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
        shared = {
            "addresses": json.dumps(addresses),
            "script": self._add("assets/roll.js", f'"use strict";\n{{\n{script}}}\n'.encode()),
            "style": self._add("assets/roll.css", (_FOLDER / "style.css").read_bytes()),
            "licences": f"../{_LICENCES}",
            "papers": list(TEXT_AREA),
        }
        self.embeds: dict[Language, str] = {}
        for language, edition in site.editions.items():
            towns = {size: games[language][size]["title"] for size in _TOWN_SEEDS}
            context = {**shared, "kinds": fields(edition, defaults), "towns": towns}
            self.embeds[language] = fill_template("site/embeds/generator.html", edition, context)

    def _add_language(self, language: Language, games: dict[str, Any]) -> dict[str, object]:
        # These lie beside the page, since the service worker sees only addresses that start with "roll.".
        beside = f"{language}/{GENERATOR}"
        for name in ("frame.html", "offline.js"):
            self.files.append(File(f"{beside}.{name}", (_FOLDER / name).read_bytes()))
        worker = self._add(f"{beside}.worker.js", (_FOLDER / "worker.js").read_bytes())
        places = {
            name: self._add(
                f"assets/roll/{name}-{language}.bin", compress(json.dumps(each, ensure_ascii=False).encode())
            )
            for name, each in games.items()
        }
        return {"language": language, "worker": worker, "example": places.pop(_EXAMPLE), "towns": places}

    def _add(self, name: str, data: bytes) -> str:
        """Gives the file's address from the page."""
        path = PurePosixPath(name)
        name = str(path.with_stem(f"{path.stem}-{sha256(data).hexdigest()[:12]}"))
        self.files.append(File(name, data))
        return f"../{name}"


def _refuse_a_namesake(site: Site) -> None:
    project = site.content.project
    for language in site.editions:
        source = find_sources(language, project.root if project else None, [])[GENERATOR]
        if source.project:
            cause = f"the generator’s page is {GENERATOR}.html too. Give this page another name."
            raise InputError(Problem(source.file, None, cause))


def _ready_made(content: Content) -> dict[str, Result]:
    results: dict[str, Result] = {_EXAMPLE: pipeline.roll(PACKET, _EXAMPLE_SEED, PacketOptions(), content)}
    for size, seed in _TOWN_SEEDS.items():
        results[size] = pipeline.roll(TOWN, seed, TownOptions.model_validate({"size": size}), content)
    return results


def _licences(runtime: Runtime) -> bytes:
    texts = {
        path.stem: path.read_bytes() for path in sorted((_FOLDER / "licences").iterdir())
    } | runtime.licences
    opening = (
        f"This is Pyodide {fetching.PYODIDE}, whose source is at https://github.com/pyodide/pyodide.\n"
        "Python and the libraries below are compiled to bytecode, less the parts that are not used.\n"
    )
    # The mark at the start tells a browser the encoding.
    return opening.encode("utf-8-sig") + b"".join(
        f"\n\n===== {name} =====\n\n".encode() + text for name, text in texts.items()
    )
