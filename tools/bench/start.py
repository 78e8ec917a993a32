"""Start-up, side by side with an empty stock PyScript page on the same Pyodide."""

import gzip
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import BinaryIO

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from parlour.cli.server import Handler
from tools import ROOT, node, report
from tools.browser import QUIET, on_path
from tools.driving import TABLET, offline_size, serving, visit

_ROUNDS = 5
_TEN_MEGABITS = {"downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8, "latency": 20}
_STOCK_PAGE = """<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""
_STOPWATCH = """new MutationObserver(() => window.readyAt ??= performance.now())
    .observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""
_PAGES = {"stock": "stock/", "parlour": "parlour/#/new/gype"}


class _LikePages(Handler):
    """Gzips everything and has it kept for ten minutes, as GitHub Pages does."""

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(_gzipped(path))))
        self.end_headers()
        return BytesIO(_gzipped(path))

    caching = "max-age=600"


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


@contextmanager
def _both_sites() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        origin = Path(folder)
        shutil.copytree(ROOT / "dist", origin / "parlour")
        shutil.copytree(node.MODULES / "pyodide", origin / "stock/pyodide")
        shutil.copytree(
            node.MODULES / "@pyscript/core/dist",
            origin / "stock/pyscript",
            ignore=shutil.ignore_patterns("*.map"),
        )
        (origin / "stock/index.html").write_text(_STOCK_PAGE)
        for path in filter(Path.is_file, origin.rglob("*")):
            _gzipped(path)
        with serving(origin, _LikePages) as url:
            yield url


@contextmanager
def _new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    with TemporaryDirectory() as profile:
        launch = playwright.chromium.launch_persistent_context
        with launch(profile, executable_path=on_path(), args=QUIET, viewport=TABLET) as context:
            context.add_init_script(_STOPWATCH)
            # Let the browser finish its own start.
            context.pages[0].wait_for_timeout(700)
            yield context


def _visit(context: BrowserContext, url: str, *, slow: bool = False) -> tuple[float, float]:
    """Open a new tab; return the seconds until it was ready, and its peak memory in MB."""
    page = context.new_page()
    tools = context.new_cdp_session(page)
    if slow:
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", {"offline": False, **_TEN_MEGABITS})
    visit(page, url)
    seconds = page.evaluate("readyAt") / 1000
    assert "gype" not in url or page.locator("[data-board=gype]").count()
    # As in any real visit, the browser has a moment to fill its caches.
    page.wait_for_timeout(1200)
    memory = _peak_memory(context)
    page.close()
    return seconds, memory


def _peak_memory(context: BrowserContext) -> float:
    """The most that any tab's process has held. Only Linux tells."""
    assert context.browser
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    files = (
        Path(f"/proc/{it['id']}/status")
        for it in processes["processInfo"]
        if it["type"] == "renderer"
    )
    lines = (line for file in files if file.exists() for line in file.read_text().splitlines())
    return max(
        (int(it.split()[1]) / 1000 for it in lines if it.startswith("VmHWM")), default=float("nan")
    )


def main() -> None:
    """Print the table."""
    rows = (
        "First visit (s)",
        "Third visit (s)",
        "First visit at 10 Mbit/s (s)",
        "Peak memory, first visit (MB)",
    )
    samples: dict[str, dict[str, list[float]]] = {
        row: {name: [] for name in _PAGES} for row in rows
    }
    with _both_sites() as url, sync_playwright() as playwright:
        for round_ in range(_ROUNDS):
            for name, address in _PAGES.items():
                with _new_profile(playwright) as context:
                    first, _second, third = (_visit(context, url + address) for _visits in range(3))
                for row, value in ((0, first[0]), (1, third[0]), (3, first[1])):
                    samples[rows[row]][name].append(value)
                if not round_:
                    with _new_profile(playwright) as context:
                        samples[rows[2]][name].append(_visit(context, url + address, slow=True)[0])
    medians = {row: [median(values) for values in pages.values()] for row, pages in samples.items()}
    report.table(
        f"Until Python has drawn a Gype board (median of {_ROUNDS}; one run at 10 Mbit/s)",
        ["", "Empty stock page", "Parlour", "Ratio"],
        (
            [row, f"{stock:.3g}", f"{ours:.3g}", f"{ours / stock:.2f}"]
            for row, (stock, ours) in medians.items()
        ),
    )
    print(f"\nEverything needed offline: {offline_size(ROOT / 'dist') / 1e6:.2f} MB gzipped")
