"""Compiling Python for the browser, which would otherwise spend most of its start doing so.

Bytecode belongs to one release of Python, so Pyodide itself compiles it, under Node.js.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from circumrules.site.generator.archive import Files, unzipped, zipped
from circumrules.site.generator.fetching import program_called, run_tool

COMPILER = Path(__file__).with_name("bytecode.mjs")


def compiled(files: Files, pyodide: Files) -> Files:
    """The same files, with a `.pyc` in place of each `.py`."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    failure = "Node.js could not run Pyodide. Version 18 and later can; check node --version. It said:"
    with TemporaryDirectory() as folder:
        for name, data in (pyodide | {"sources.zip": zipped(sources)}).items():
            Path(folder, name).write_bytes(data)
        run_tool([program_called("node"), str(COMPILER)], folder, failure)
        bytecode = unzipped(Path(folder, "bytecode.zip").read_bytes())
    return bytecode | {name: data for name, data in files.items() if name not in sources}
