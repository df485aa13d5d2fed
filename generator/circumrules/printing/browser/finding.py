"""Where Chrome, Edge and Chromium are installed on each system."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_CHOSEN = "CIRCUMRULES_BROWSER"
# None of them is on PATH in Windows or macOS.
_WINDOWS_ROOTS = ("ProgramFiles", "ProgramFiles(x86)", "ProgramW6432", "LocalAppData")
_ON_WINDOWS = {
    "Google Chrome": "Google/Chrome/Application/chrome.exe",
    "Microsoft Edge": "Microsoft/Edge/Application/msedge.exe",
    "Chromium": "Chromium/Application/chrome.exe",
}
_MAC_FOLDERS = ("/Applications", "~/Applications")
# Ubuntu's chromium-browser only starts the snap, which has to be known for one.
_ON_LINUX = {
    "Google Chrome": ("google-chrome", "google-chrome-stable"),
    "Microsoft Edge": ("microsoft-edge", "microsoft-edge-stable"),
    "Chromium": ("chromium", "/snap/bin/chromium", "chromium-browser"),
}


class Browser(NamedTuple):
    name: str
    path: Path


def installed_browsers(system: str = sys.platform) -> list[Browser]:
    """One of each make, or only the one that the environment names."""
    if chosen := os.environ.get(_CHOSEN):
        return [Browser(f"the browser in {_CHOSEN}", Path(shutil.which(chosen) or chosen).absolute())]
    found = ((name, next(filter(os.path.isfile, _places(name, system)), None)) for name in _ON_WINDOWS)
    return [Browser(name, path) for name, path in found if path]


def _places(name: str, system: str) -> Iterator[Path]:
    if system == "win32":
        yield from (Path(root, _ON_WINDOWS[name]) for root in map(os.getenv, _WINDOWS_ROOTS) if root)
    elif system == "darwin":
        yield from (Path(root, f"{name}.app/Contents/MacOS/{name}").expanduser() for root in _MAC_FOLDERS)
    else:
        yield from (Path(path).absolute() for path in map(shutil.which, _ON_LINUX[name]) if path)
