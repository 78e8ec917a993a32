"""Serves a built site to this computer's browser."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class Handler(SimpleHTTPRequestHandler):
    """Names each type itself: Windows can map `.js` to plain text, which browsers won't run."""

    caching = "no-cache"
    """The browser asks again each time, so that it notices a new build."""

    extensions_map = {  # noqa: RUF012 - as the base class declares it
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".py": "text/plain; charset=utf-8",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.caching)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002 - the base class's name
        """Keep quiet."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves in mid-download is nothing to report.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def server(
    site: Path, host: str = "127.0.0.1", port: int = 0, handler: type[Handler] = Handler
) -> ThreadingHTTPServer:
    """Listen for requests for the files in `site`; port 0 is any free one."""
    return _Server((host, port), partial(handler, directory=str(site)))
