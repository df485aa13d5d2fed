"""Pyodide and our libraries, cut down and compiled. This is the part of the generator that seldom changes."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path, PurePosixPath

from circumrules.bundled import LANGUAGES
from circumrules.site.generator import fetching
from circumrules.site.generator.archive import Files, pack, unpack, unzipped, zipped
from circumrules.site.generator.bytecode import COMPILER, compiled
from circumrules.site.generator.cache import cache_folder, kept

# An archive's names are paths in the browser's file system. Pyodide's own files have no folder.
LIBRARIES = f"lib/python{fetching.PYTHON}/site-packages/"
_STANDARD_LIBRARY = "python_stdlib.zip"
_NEVER_IMPORTED = {
    *("_pydatetime", "_pyio", "_pyrepl", "argparse", "bdb", "configparser", "doctest", "ftplib", "http"),
    *("imaplib", "mailbox", "modulefinder", "multiprocessing", "optparse", "pdb", "pickletools", "plistlib"),
    *("poplib", "profile", "pstats", "pydoc", "smtplib", "socketserver", "sqlite3", "tarfile", "trace"),
    *("unittest", "wave", "wsgiref", "xml", "xmlrpc"),
}
_UNUSED_FOLDERS = ("pydantic/v1/", "babel/messages/")


class Runtime:
    """Fetched once, with a word to `announce`, and from then on taken from the cache."""

    def __init__(self, announce: Callable[[str], None]) -> None:
        def make() -> bytes:
            announce(
                f"Getting Pyodide {fetching.PYODIDE} with npm and its libraries with pip (about 20 MB), "
                f"to keep in {cache_folder()}."
            )
            return _assemble()

        recipe = [Path(__file__), Path(fetching.__file__), COMPILER, fetching.WHEELS]
        sources = b"".join([*(path.read_bytes() for path in recipe), *map(str.encode, LANGUAGES)])
        self.archive = kept(f"pyodide-{fetching.PYODIDE}", sources, make)

    @cached_property
    def _files(self) -> Files:
        return unpack(self.archive)

    @property
    def pyodide(self) -> Files:
        return {name: data for name, data in self._files.items() if "/" not in name}

    @property
    def licences(self) -> Files:
        """The libraries', each under a name such as `jinja2-3.1.6/LICENSE.txt`."""
        paths = {PurePosixPath(name.removeprefix(LIBRARIES)): data for name, data in self._files.items()}
        return {
            f"{path.parts[0].removesuffix('.dist-info')}/{path.name}": data
            for path, data in paths.items()
            if path.name.startswith("LICENSE")
        }


def _assemble() -> bytes:
    pyodide = fetching.fetch_pyodide()
    libraries = {name: data for name, data in fetching.fetch_libraries().items() if _is_used(name)}
    standard = {
        name: data
        for name, data in unzipped(pyodide[_STANDARD_LIBRARY]).items()
        if name.partition("/")[0].removesuffix(".py") not in _NEVER_IMPORTED
    }
    files = pyodide | {_STANDARD_LIBRARY: zipped(compiled(standard, pyodide))}
    return pack(files | {LIBRARIES + name: data for name, data in compiled(libraries, pyodide).items()})


def _is_used(name: str) -> bool:
    path = PurePosixPath(name)
    if path.name.startswith("LICENSE"):
        return True
    if path.parent.name == "locale-data":
        return path.stem in ("root", *LANGUAGES)
    is_needed = path.suffix in (".py", ".dat", ".bin") or name.endswith("emscripten.so")
    return is_needed and not name.startswith(_UNUSED_FOLDERS)
