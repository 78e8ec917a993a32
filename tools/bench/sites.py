"""Parlour and an empty stock PyScript page on the same Pyodide, served as GitHub Pages would."""

import gzip
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from playwright.sync_api import Page

from parlour.cli.server import Handler
from tools import node
from tools.driving import serving

_STOCK_PAGE = """<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""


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
def both_sites(site: Path) -> Iterator[str]:
    """Give the address under which `parlour/` and `stock/` are."""
    with TemporaryDirectory() as folder:
        origin = Path(folder)
        shutil.copytree(site, origin / "parlour")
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


def wait_for_snapshot(page: Page) -> None:
    """Stay on a first visit until the device has made its snapshot."""
    page.wait_for_selector("html[data-snapshot]", state="attached", timeout=90_000)
    assert page.locator("html").get_attribute("data-snapshot") == "made"
