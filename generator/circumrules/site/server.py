"""Serving the site from memory on 127.0.0.1, with pages that reload when it changes."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from socketserver import TCPServer
from threading import Condition
from time import time_ns
from urllib.parse import unquote, urlsplit

from circumrules.bundled import TEMPLATES
from circumrules.errors import OutputError
from circumrules.files import File

HOST = "127.0.0.1"
_CHANGES = "/_changes"
_RELOADER = "_reload.js"
_LONGEST_WAIT = 20
# Python's own table. Windows' registry may call a script plain text, which a browser will not run.
_TYPES = MimeTypes()
_NOTHING_BUILT = (
    b'<!doctype html><html lang="en"><meta charset="utf-8"><title>Circumrules</title><body></body></html>'
)
_ERROR = """<pre role="alert" style="position:fixed;z-index:99;inset:auto 0 0;max-height:50vh;
overflow:auto;margin:0;padding:1rem;background:#7a1608;color:#fff;font:15px/1.4 monospace;
white-space:pre-wrap">{}</pre>"""


class PreviewServer(ThreadingHTTPServer):
    """Serves the last good build, with any later error shown over it."""

    # On Windows this would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int) -> None:
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            raise OutputError(
                f"Cannot serve on port {port}: {error.strerror}. Choose another with --port."
            ) from None
        self._files: dict[str, bytes] = {}
        self._error = ""
        self._build = str(time_ns())
        self._changed = Condition()

    def server_bind(self) -> None:
        """Without looking up this machine's name, which can take half a minute on a Mac."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def show(self, files: Iterable[File] | None, error: str) -> None:
        """Without `files`, the last good ones stay."""
        with self._changed:
            self._files = self._files if files is None else dict(files)
            self._error, self._build = error, str(time_ns())
            self._changed.notify_all()

    def next_build(self, seen: str) -> str:
        """Waits a while for a build other than the one that a page has seen."""
        with self._changed:
            self._changed.wait_for(lambda: self._build != seen, _LONGEST_WAIT)
            return self._build

    def answer(self, name: str) -> tuple[int, str, bytes]:
        if name == _RELOADER:
            return 200, "text/javascript", (TEMPLATES / "site" / "reload.js").read_bytes()
        with self._changed:
            files, error, build = self._files, self._error, self._build
        if name in files and not name.endswith(".html"):
            return 200, _TYPES.guess_type(name)[0] or "application/octet-stream", files[name]
        status = 200 if name in files or not files else 404
        page = files.get(name) or files.get("404.html", _NOTHING_BUILT)
        added = _ERROR.format(escape(error)) if error else ""
        added += f'<script src="/{_RELOADER}" data-changes="{_CHANGES}" data-build="{build}"></script>'
        return status, "text/html; charset=utf-8", page.replace(b"</body>", f"{added}</body>".encode(), 1)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        # A page on the web must not read the preview by pointing a name of its own at this machine.
        if self.headers.get("Host", HOST).partition(":")[0] not in (HOST, "localhost"):
            self._send(403, "text/plain", f"Open {self.server.url}".encode())
        elif url.path == _CHANGES:
            self._send(200, "text/plain", self.server.next_build(url.query).encode())
        else:
            name = unquote(url.path) + ("index.html" if url.path.endswith("/") else "")
            self._send(*self.server.answer(name.removeprefix("/")))

    def _send(self, status: int, kind: str, body: bytes) -> None:
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing: the terminal is kept for builds and their errors."""
