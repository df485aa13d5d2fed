"""Why Pango, the system library that WeasyPrint sets text with, did not load, and what to do about it."""

import os
import sys
from pathlib import Path

from circumrules.errors import OutputError

_INSTALL = {
    "darwin": "run: brew install pango",
    "win32": "install MSYS2, and in its UCRT64 shell run: pacman -S mingw-w64-ucrt-x86_64-pango",
    "linux": "run: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 "
    "(Fedora: sudo dnf install pango; Arch: sudo pacman -S pango)",
}
# Where Homebrew, MacPorts and MSYS2 put it.
_FILES = {
    "darwin": [f"{root}/lib/libpango-1.0.dylib" for root in ("/opt/homebrew", "/usr/local", "/opt/local")],
    "win32": [rf"C:\msys64\{kind}\bin\libpango-1.0-0.dll" for kind in ("ucrt64", "mingw64")],
}
ON_LINUX = "libpangoft2-1.0.so.0"
_WINDOWS_FOLDERS = "WEASYPRINT_DLL_DIRECTORIES"


class PangoError(OutputError):
    """`cause` is a clause, such as "Pango is not installed", and `cure` is a sentence."""

    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(cause, cure)
        self.cause, self.cure = cause, cure

    def __str__(self) -> str:
        return (
            f"No PDF was made, because {self.cause}, and no Edge, Chrome or Chromium was found. {self.cure}"
        )


def diagnosis(failure: Exception, system: str = sys.platform) -> PangoError:
    """WeasyPrint tries several names for a library and reports only that the first is missing, which hides
    any other fault. So the real file is loaded here.
    """
    install = _INSTALL.get(system, _INSTALL["linux"])
    file = next(filter(os.path.exists, _FILES[system]), None) if system in _FILES else ON_LINUX
    fault = _fault_in_loading(file) if file else None
    if not file or (fault and fault.startswith(f"{ON_LINUX}: cannot open")):
        return PangoError("Pango is not installed", f"To install Pango, {install}")
    if not fault and isinstance(failure, OSError) and (cure := _how_to_show(Path(file).parent, system)):
        return PangoError(f"Python does not look for Pango in {Path(file).parent}", cure)
    said = " ".join((fault or str(failure)).partition("  Additionally")[0].split()).rstrip(".")
    what = "Pango" if fault or isinstance(failure, OSError) else "WeasyPrint"
    cure = f"To install Pango afresh, {install}" if what == "Pango" else "Install Circumrules afresh."
    return PangoError(f"{what} is installed but did not load ({said})", cure)


def _fault_in_loading(file: str) -> str | None:
    import ctypes

    try:
        ctypes.CDLL(file)
    except OSError as error:
        return str(error)
    return None


def _how_to_show(folder: Path, system: str) -> str | None:
    if system == "darwin":
        return f"To use it, run: export DYLD_FALLBACK_LIBRARY_PATH={folder}"
    if system == "win32" and _WINDOWS_FOLDERS in os.environ:
        return f"To use it, remove the environment variable {_WINDOWS_FOLDERS}."
    return None
