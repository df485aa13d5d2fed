"""One run of a browser: no window, no network, a profile of its own, and nothing left behind."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from circumrules.printing.browser.finding import Browser
from circumrules.printing.formats import font_style

_SECONDS, _SECONDS_PER_MEGABYTE = 90, 30
_LONGEST_SOCKET_FOLDER = 55
_FLAGS = (
    "--headless",
    "--no-pdf-header-footer",
    "--no-first-run",
    "--disable-extensions",
    "--disable-gpu",
    "--disable-breakpad",
    # No name or address resolves, and no proxy can resolve one in its place.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    # Or macOS and Linux ask for the keychain's password.
    "--use-mock-keychain",
    "--password-store=basic",
    # Or, on Windows, it starts a second copy of itself and leaves.
    "--do-not-de-elevate",
    "--edge-skip-compat-layer-relaunch",
)
# This goes ahead of the page, whose own template may be a project's.
_OPENING = (
    '<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:\">"
)
_LOG_PREFIX = re.compile(r"^\[.*?\] ")


class BrowserError(Exception):
    """Its text follows the browser's name in a sentence."""


def print_page(browser: Browser, html: str) -> bytes:
    # On Windows, a browser's helpers hold their files for a moment after it has gone.
    with TemporaryDirectory(
        prefix="circumrules-", dir=_within_reach(browser), ignore_cleanup_errors=True
    ) as at:
        page, pdf, log = (Path(at, name) for name in ("page.html", "page.pdf", "log.txt"))
        page.write_bytes((_OPENING + font_style() + html).encode())
        command = [str(browser.path), *_FLAGS, f"--user-data-dir={at}/profile", f"--print-to-pdf={pdf}"]
        # Chromium refuses to start its sandbox as root.
        if sys.platform != "win32" and os.geteuid() == 0:
            command.append("--no-sandbox")
        with _started([*command, page.as_uri()], log) as process:
            return _awaited(pdf, process, log, _SECONDS + _SECONDS_PER_MEGABYTE * len(html) // 10**6)


def _within_reach(browser: Browser) -> Path | None:
    """A snap has a /tmp of its own, and cannot see ours."""
    if not browser.path.is_relative_to("/snap"):
        return None
    folder = Path.home() / "snap" / browser.path.name / "common"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def _started(command: list[str], log: Path) -> Iterator[subprocess.Popen[bytes]]:
    # A browser that is stopped does not clear away its socket, so that goes beside the log if its path fits.
    temp = {"TMPDIR": str(log.parent)} if len(bytes(log.parent)) <= _LONGEST_SOCKET_FOLDER else {}
    try:
        with log.open("wb") as said:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=said,
                stderr=said,
                env=os.environ | temp,
                start_new_session=True,
            )
    except OSError as error:
        raise BrowserError(f"did not start: {error.strerror}") from None
    try:
        yield process
    finally:
        _stop(process)


def _stop(process: subprocess.Popen[bytes]) -> None:
    """With its helpers, which would go on writing to the profile."""
    if sys.platform == "win32":
        taskkill = Path(os.environ["SYSTEMROOT"], "System32", "taskkill.exe")
        subprocess.run([taskkill, "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def _awaited(pdf: Path, process: subprocess.Popen[bytes], log: Path, seconds: int) -> bytes:
    """The file tells when the work is done. On macOS, Chrome may stay on for hours after writing it, and on
    Windows, Edge may leave at once and let another process write it.
    """
    give_up = time.monotonic() + seconds
    while time.monotonic() < give_up:
        code = process.poll()
        with suppress(OSError):
            if (data := pdf.read_bytes()).rstrip().endswith(b"%%EOF"):
                return data
        if code or (code == 0 and sys.platform != "win32"):
            raise BrowserError(f"stopped with code {code} before it had printed{_last_words(log)}")
        time.sleep(0.05)
    raise BrowserError(f"had printed nothing after {seconds} seconds")


def _last_words(log: Path) -> str:
    lines = [line for line in log.read_text("utf-8", "replace").splitlines() if line.strip()]
    telling = [line for line in lines if ":FATAL:" in line] or [line for line in lines if "dbus" not in line]
    return f", saying: {_LOG_PREFIX.sub('', telling[-1])[:200].rstrip('. ')}" if telling else ""
