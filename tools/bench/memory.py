"""The most memory that a tab's process holds, its workers included. Only Linux tells."""

import re
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Self

from playwright.sync_api import BrowserContext

_EVERY = 0.02


class PeakMemory:
    """Keeps looking, since Chromium resets the system's own high-water mark now and then."""

    def __init__(self, context: BrowserContext) -> None:
        assert context.browser
        self._session = context.browser.new_browser_cdp_session()
        self._marks: dict[int, int] = {}
        """Each process's mark when it was found, which may be an earlier tab's doing."""
        self._done = Event()
        self.megabytes = 0.0

    def __enter__(self) -> Self:
        Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._done.set()

    def find_tabs(self) -> None:
        """Look at the tabs' processes from now on."""
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        ids = (it["id"] for it in processes if it["type"] == "renderer")
        self._marks = {it: _kilobytes(it)[0] for it in ids}

    def _watch(self) -> None:
        while not self._done.wait(_EVERY):
            for process, earlier in self._marks.items():
                mark, now = _kilobytes(process)
                self.megabytes = max(self.megabytes, (now if mark == earlier else mark) / 1000)


def _kilobytes(process: int) -> tuple[int, int]:
    """A process's high-water mark, and what it holds now. It may have ended."""
    with suppress(OSError, ValueError):
        status = Path(f"/proc/{process}/status").read_text()
        mark, now = re.findall(r"Vm(?:HWM|RSS):\s*(\d+)", status)
        return int(mark), int(now)
    return 0, 0
