"""Runs a tab's imports, one after another, whichever screen is shown."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from parlour.screens.browser import Browser
from parlour.storage.store import UNFINISHED, Store

if TYPE_CHECKING:
    from parlour.exchange.importing import Import

_BATCHES_AHEAD = 3
"""The worker's answers are heard only between slices, and it mustn't wait for that."""


class Importer:
    """There is one for each tab: see `Context.importer`."""

    def __init__(self, browser: Browser, store: Store) -> None:
        self._browser, self._store = browser, store
        self.running: list[Import] = []
        self.finished: list[Import] = []
        """Those that nobody has been told of."""
        self.tell: Callable[[], None] = lambda: None

    def add(self, work: "Import") -> None:
        self.running.append(work)
        if len(self.running) == 1:
            self._begin()

    def was_interrupted(self) -> bool:
        """Say, once, whether a page was closed in the middle of an import."""
        if self.running or not self._store.get(UNFINISHED):
            return False
        self._store.remove(UNFINISHED)
        return True

    def _begin(self) -> None:
        for _batch in range(_BATCHES_AHEAD):
            self._share(self.running[0])
        self._go_on()

    def _share(self, work: "Import") -> None:
        def came(reply: str) -> None:
            work.take_checked(reply)
            self._share(work)

        if batch := work.batch_to_check():
            self._browser.in_worker("parlour.exchange.checking:answer", batch, came)

    def _go_on(self) -> None:
        try:
            done = self.running[0].advance()
        except Exception:
            self.running.clear()
            raise
        if not done:
            self._store.write_if_room(UNFINISHED, "1")
            self._browser.wait(0, self._go_on)
            return
        self._store.remove(UNFINISHED)
        self.finished.append(self.running.pop(0))
        if self.running:
            self._begin()
        else:
            self.tell()
