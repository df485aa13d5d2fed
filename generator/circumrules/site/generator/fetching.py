"""Getting Pyodide through npm and the libraries through pip, as the user has those clients set up."""

import shutil
import subprocess
import sys
import tarfile
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from circumrules.errors import CircumrulesError
from circumrules.site.generator.archive import Files, unzipped

PYODIDE = "314.0.8"
PYTHON = "3.14"
WHEELS = Path(__file__).with_name("wheels.txt")
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# PyYAML and MarkupSafe have no wheel for the browser, but work without the compiled parts of Linux's.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
_LINES_OF_A_FAILURE = 4


class ToolError(CircumrulesError):
    """npm, pip or Node.js is missing, or has failed."""


def program_called(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise ToolError(
        f"--generator needs {name}, which is not on PATH. Install Node.js, which has both node and npm, "
        "or leave out --generator."
    )


def run_tool(command: list[str], folder: str, failure: str) -> None:
    """`failure` says what went wrong and what to do. The end of the tool's own message follows it."""
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        said = [line.strip()[:200] for line in done.stderr.splitlines() if line.strip()]
        raise ToolError("\n  ".join([failure, *said[-_LINES_OF_A_FAILURE:]]))


def fetch_pyodide() -> Files:
    package = f"pyodide@{PYODIDE}"
    command = [program_called("npm"), "pack", package, "--ignore-scripts", "--fetch-retries=0"]
    with TemporaryDirectory() as folder:
        run_tool([*command, "--loglevel=error"], folder, _cannot_get("npm", package))
        (path,) = Path(folder).glob("*.tgz")
        if sha256(path.read_bytes()).hexdigest() != _PYODIDE_SHA256:
            raise ToolError(f"The {package} that npm gave has the wrong checksum. Check npm’s registry.")
        with tarfile.open(path) as packed:
            opened = {name: packed.extractfile(f"package/{name}") for name in _PYODIDE_FILES}
            return {name: file.read() for name, file in opened.items() if file}


def fetch_libraries() -> Files:
    """Every file of every wheel. pip checks the checksums."""
    if find_spec("pip") is None:
        raise ToolError('--generator needs pip, which this Python lacks. Run "python -m ensurepip".')
    command = [
        sys.executable,
        "-m",
        "pip",
        "download",
        "--quiet",
        "--disable-pip-version-check",
        "--no-input",
    ]
    command += ["--retries=1", "--require-hashes", "--no-deps", "--only-binary=:all:", "-r", str(WHEELS)]
    command += [f"--python-version={PYTHON}", *(f"--platform={platform}" for platform in _PLATFORMS)]
    files: Files = {}
    with TemporaryDirectory() as folder:
        run_tool(command, folder, _cannot_get("pip", "the generator’s libraries"))
        for path in sorted(Path(folder).glob("*.whl")):
            files |= unzipped(path.read_bytes())
    return files


def _cannot_get(client: str, what: str) -> str:
    return (
        f"{client} could not get {what}. The first --generator build needs the network: "
        f"connect and try again, or leave out --generator. {client} said:"
    )
