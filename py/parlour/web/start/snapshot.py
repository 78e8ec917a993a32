"""A snapshot of Python's memory with our modules imported, which makes later starts quick.

It is made in a worker that never sees a player or the storage, and kept by
`tools/runtime/snapshot.js`. `<html data-snapshot>` says `used`, `made` or `refused`.
"""

import asyncio
import gc
import sys
import zipimport
from contextlib import suppress
from importlib import import_module

import js
from pyodide.ffi import JsException

from parlour.web.bridge import listen

_DELAY = 4
"""Seconds, in which the site is copied and the computer's worker starts. Each takes much memory."""
_PATIENCE = 120
"""Seconds. A worker that dies often says nothing at all."""


def prepare(archive: str) -> None:
    """In the worker that makes it: import all that the first screens need.

    As they load, these modules may name only what `snapshot.js` has stand-ins for.
    """
    for file in [*vars(zipimport)["_zip_directory_cache"][archive]]:
        if file.endswith(".pyc"):
            import_module(file.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
    gc.collect()
    # No start then spends time sweeping any of this.
    gc.freeze()


def revive() -> None:
    """Just after starting from it: renew what no two starts may share."""
    sys.path.remove("")
    if random := sys.modules.get("random"):
        random.seed()
    if hasattr(js, "document"):
        js.document.documentElement.dataset.snapshot = "used"


async def make() -> None:
    """In the page: unless this start came from one, have one made, while play goes on."""
    marks = js.document.documentElement.dataset
    if hasattr(marks, "snapshot"):
        return
    await asyncio.sleep(_DELAY)
    outcome = "refused"
    if hasattr(js, "caches"):
        with suppress(JsException, TimeoutError):
            outcome = await _in_worker()
    marks.snapshot = outcome


async def _in_worker() -> str:
    worker = js.parlourSnapshotMaker()
    outcomes = asyncio.Queue[str]()
    listen(worker, "message", lambda event: outcomes.put_nowait(event.data))
    listen(worker, "error", lambda _event: outcomes.put_nowait("refused"))
    try:
        return await asyncio.wait_for(outcomes.get(), _PATIENCE)
    finally:
        worker.terminate()
