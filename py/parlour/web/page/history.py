"""The browser's history: Back closes a dialog, or else returns to the screen before."""

import re
from collections.abc import Callable
from typing import NamedTuple

import js

from parlour.web.bridge import Js, listen


class _Entry(NamedTuple):
    """What we note in each entry of the history."""

    depth: int = 0
    """How many of our own screens lie behind it."""
    for_dialog: bool = False

    def __str__(self) -> str:
        return f"{self.depth} {'dialog' if self.for_dialog else 'screen'}"


class History:
    """A dialog adds an entry above its screen's, for Back to take.

    If it is closed some other way, the entry stays and is later stepped over. Removing it would
    take a while, and could undo a visit that began meanwhile.
    """

    def __init__(self, visit: Callable[[], None], close_dialog: Callable[[], object]) -> None:
        self._visit, self._close_dialog = visit, close_dialog
        self._dialog_open = False
        self._location = js.location
        self._address = self._shown = self.address
        self._note(_noted() or _Entry())
        listen(js, "popstate", self._moved)
        listen(js, "hashchange", self._changed)

    @property
    def address(self) -> str:
        return str(self._location.hash)

    @property
    def site(self) -> str:
        return str(self._location.origin + self._location.pathname)

    def go(self, address: str, *, replace: bool = False, quietly: bool = False) -> None:
        if replace:
            js.history.replaceState(str(self._entry), "", address)
        elif quietly:
            self._push(_Entry(self._entry.depth + 1), address)
        else:
            js.location.hash = address
            return
        self._address = self._shown = self.address

    def back(self) -> None:
        if self._entry.depth:
            js.history.back()
        else:
            self.go("#/")

    def follow_dialog(self, *, is_open: bool) -> None:
        """Give a dialog that has just opened its entry."""
        if is_open and not (self._dialog_open or self._entry.for_dialog):
            self._push(self._entry._replace(for_dialog=True), js.location.href)
        self._dialog_open = is_open

    def _push(self, entry: _Entry, address: str) -> None:
        self._entry = entry
        js.history.pushState(str(entry), "", address)

    def _note(self, entry: _Entry) -> None:
        self._entry = entry
        js.history.replaceState(str(entry), "")

    def _moved(self, _event: Js) -> None:
        left, entry = self._entry, _noted()
        if entry is None:
            # A link to the address that we are at replaces its entry.
            self._note(left if self.address == self._address else _Entry(left.depth + 1))
        else:
            self._entry = entry
            if entry.depth == left.depth and entry != left:
                self._step_over(forwards=entry.for_dialog)
        self._address = self.address

    def _step_over(self, *, forwards: bool) -> None:
        """Move on from the other of a screen's two entries, unless that closes a dialog."""
        if self.address != self._address:
            self.go(self._address or "#/", replace=True)
        if forwards:
            js.history.forward()
        elif self._dialog_open:
            self._close_dialog()
        else:
            js.history.back()

    def _changed(self, _event: Js) -> None:
        if self.address != self._shown:
            self._shown = self.address
            self._visit()


def _noted() -> _Entry | None:
    found = re.fullmatch(r"(\d+) (screen|dialog)", str(js.history.state))
    return _Entry(int(found[1]), found[2] == "dialog") if found else None
