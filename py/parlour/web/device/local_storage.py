"""The browser's local storage."""

from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException

from parlour.storage.store import NotSaved
from parlour.web.bridge import Js, Reminder, listen, spawn
from parlour.web.device.long_text import LongText

# Where storage is blocked even reading throws, and some browsers have none at all.
_BLOCKED = (JsException, AttributeError)
_WORK = ("match:", "study:")
_USUAL_QUOTA = 6 * 2**20
_BURST = 20
"""Milliseconds to wait for another tab's next write, so that an import is followed only once."""


class LocalStorage:
    """Our own keys only."""

    def __init__(self, prefix: str, changed_elsewhere: Callable[[], None]) -> None:
        self._prefix = prefix
        self._changed_elsewhere = changed_elsewhere
        self._asked_to_persist = False
        self._long: dict[str, LongText] = {}
        """The long game that was written last: the next save looks whether it is still there."""
        self._burst = Reminder()
        listen(js, "storage", self._noticed)
        # A tab that was asleep may have missed some.
        listen(js.document, "visibilitychange", lambda _event: changed_elsewhere())

    @property
    def erases_storage(self) -> bool:
        """Whether this is Safari, or any browser on iOS, and not an installed app."""
        installed = js.matchMedia("(display-mode: standalone)").matches
        return js.navigator.vendor.startswith("Apple") and not installed

    @property
    def asks_to_persist(self) -> bool:
        """Whether `persist` shows a question. Only Firefox's does, and no API says so."""
        return "Gecko/" in js.navigator.userAgent

    def persist(self) -> None:
        spawn(_ask_to_persist())

    def get(self, key: str) -> str | None:
        try:
            if (long := self._long.get(key)) and long.is_in(js.localStorage, self._prefix + key):
                return long.text
            text = js.localStorage.getItem(self._prefix + key)
        except _BLOCKED:
            return None
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        long = LongText(text) if key.startswith(_WORK) and LongText.suits(text) else None
        if long:
            self._long = {key: long}
        try:
            js.localStorage.setItem(self._prefix + key, long.boxed if long else text)
        except _BLOCKED as cause:
            raise NotSaved from cause
        if not self._asked_to_persist and key.startswith(_WORK):
            self._asked_to_persist = True
            if not self.asks_to_persist:
                self.persist()

    def remove(self, key: str) -> None:
        with suppress(*_BLOCKED):
            js.localStorage.removeItem(self._prefix + key)

    def keys(self) -> list[str]:
        try:
            # One string crosses from JavaScript far quicker than thousands.
            keys = js.Object.keys(js.localStorage).join("\0").split("\0")
        except _BLOCKED:
            return []
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]

    def items(self) -> list[tuple[str, str]]:
        try:
            entries = js.Object.entries(js.localStorage).flat()
        except _BLOCKED:
            return []
        # Bytes cross many times as fast as a string, so the encoder is left to do the joining.
        entries.toString = entries.join.bind(entries, "\0")
        room = js.Uint8Array.new(_USUAL_QUOTA)
        size = js.TextEncoder.new().encodeInto(entries, room).written
        whole = room.subarray(0, size).to_bytes().decode()
        parts = whole.split("\0")
        # There may be more than that, or the separator in a text, or half of an emoji.
        if size > _USUAL_QUOTA - 4 or len(parts) != entries.length or "\ufffd" in whole:
            parts = entries.to_py()
        pairs, prefix = zip(parts[::2], parts[1::2], strict=True), self._prefix
        return [(key.removeprefix(prefix), text) for key, text in pairs if key.startswith(prefix)]

    def _noticed(self, event: Js) -> None:
        if not event.key or event.key.startswith(self._prefix):
            self._burst.set(self._changed_elsewhere, _BURST)


async def _ask_to_persist() -> None:
    """Otherwise a browser that is short of space may clear the games."""
    with suppress(*_BLOCKED):
        if not await js.navigator.storage.persisted():
            await js.navigator.storage.persist()
