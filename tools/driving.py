"""A served site and a browser on it, for the tools that measure and photograph."""

import gzip
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from parlour import record
from parlour.cli.server import Handler, server
from parlour.match import Match
from tools.browser import QUIET, full

TABLET = ViewportSize(width=768, height=1024)
_IN_PYTHON = """async code => {
    const {src} = document.querySelector("script[src*=interpreter]");
    const python = await (await import(src)).loadPyodide();
    await python.runPythonAsync("from parlour.web.start.extras import *; await load_extras()");
    return python.runPython(code);
}"""
_ANNOUNCE_BOARD = """new MutationObserver((changes, observer) => {
    if (!document.querySelector("html[data-ready] [data-board]")) return;
    observer.disconnect();
    console.debug("board");
}).observe(document, {subtree: true, childList: true, attributes: true})"""


@contextmanager
def serving(site: Path, handler: type[Handler] = Handler) -> Iterator[str]:
    """Serve a folder on this computer, and give its address."""
    with server(site, handler=handler) as listening:
        Thread(target=listening.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}/"
        listening.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    """Start the browser that people use, with a new profile."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=full(playwright.chromium), args=QUIET)


def visit(page: Page, url: str) -> None:
    """Go to an address, and wait for Python."""
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)


def in_python(page: Page, source: str, expression: str) -> Any:
    """Run code in the page's own Python, and return the value of an expression."""
    return json.loads(page.evaluate(_IN_PYTHON, f"{source}\nimport json\njson.dumps({expression})"))


def store(page: Page, key: str, text: str) -> None:
    """Put something in the site's storage."""
    page.evaluate("([key, text]) => localStorage.setItem(parlour.prefix + key, text)", [key, text])


def resume(page: Page, match: Match) -> None:
    """Save a match, and start the page afresh on it."""
    store(page, f"match:{match.id}", record.dumps(match))
    address = page.url.partition("#")[0] + f"#/play/{match.id}"
    page.goto("about:blank")
    visit(page, address)


def fetched_before_board(page: Page, url: str, site: Path) -> dict[str, int]:
    """Start a game on a first visit, and weigh each file asked for until its board is playable."""
    heard: list[str] = []
    page.on("request", lambda request: heard.append(request.url))
    page.on("console", lambda message: heard.append(message.text))
    page.add_init_script(_ANNOUNCE_BOARD)
    with page.expect_console_message(lambda message: message.text == "board", timeout=120_000):
        page.goto(f"{url}#/new/chabyrinthe", wait_until="commit")
    addresses = (it.partition("#")[0] for it in heard[: heard.index("board")])
    names = (it.removeprefix(url) or "index.html" for it in addresses if it.startswith(url))
    return {name: _gzipped_size(site / name) for name in names}


def offline_size(site: Path) -> int:
    """Count the bytes of a build with its largest language, each file gzipped as a host would."""
    languages = sorted(site.glob("language-*"), key=lambda file: file.stat().st_size)
    files = (file for file in site.rglob("*") if file.is_file() and file not in languages[:-1])
    return sum(map(_gzipped_size, files))


def _gzipped_size(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), 6))
