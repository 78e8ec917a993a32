"""Serves a built site to this computer's browser."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class Handler(SimpleHTTPRequestHandler):
    """Names each type itself: Windows can map `.js` to plain text, which browsers won't run."""

    extensions_map = {  # noqa: RUF012 - as the base class declares it
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        """Have the browser ask again each time, so that a rebuilt site shows at once."""
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002 - the base class's name
        """Keep quiet."""


def server(site: Path, host: str = "127.0.0.1", port: int = 0) -> ThreadingHTTPServer:
    """Listen for requests for the files in `site`; port 0 is any free one."""
    return ThreadingHTTPServer((host, port), partial(Handler, directory=str(site)))
