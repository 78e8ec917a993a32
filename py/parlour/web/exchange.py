"""Files and text on their way in and out: picker, drop, paste, download, clipboard, share."""

from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException, to_js

from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.web.bridge import Js, later, listen, plain, spawn

_DOWNLOAD_TIME = 60_000


class Inbox:
    """Hands over whatever arrives, or for a file the reason why it can't be read."""

    def __init__(self, deliver: Callable[..., None]) -> None:
        self._deliver = deliver
        listen(js.document, "change", self._picked)
        listen(js.document, "dragover", self._allow_drop)
        listen(js.document, "drop", lambda event: self._arrived(event, event.dataTransfer))
        listen(js.document, "paste", lambda event: self._arrived(event, event.clipboardData))

    def _picked(self, event: Js) -> None:
        if event.target.matches("[type=file]") and event.target.files.length:
            spawn(self._read([*event.target.files]))
            # So that picking the same file again is a change too.
            event.target.value = ""

    def _allow_drop(self, event: Js) -> None:
        event.preventDefault()

    def _arrived(self, event: Js, data: Js) -> None:
        if not data:
            return
        text = data.getData("text/plain")
        # Stray text mustn't take anyone away from their game.
        wanted = js.location.hash == "#/games" or "/link/" in text or '"parlour' in text
        if data.files.length:
            event.preventDefault()
            spawn(self._read([*data.files]))
        elif not event.target.closest("input, textarea"):
            event.preventDefault()
            if wanted and text.strip():
                self._deliver(text)

    async def _read(self, files: list[Js]) -> None:
        self._deliver(*[await _content(file) for file in files])


async def _content(file: Js) -> bytes | BadRecord:
    try:
        limits.check_size(file.size)
        content: bytes = (await file.arrayBuffer()).to_bytes()
    except BadRecord as refusal:
        return refusal
    except JsException:
        return BadRecord("unreadable", N_("this file can't be read"))
    return content


def download(name: str, text: str) -> None:
    """Save text as a file."""
    file = js.File.new(to_js([text]), name, plain({"type": "application/json"}))
    # An app installed on iOS can't download, but its share sheet can save to Files.
    if getattr(js.navigator, "standalone", False) and js.navigator.maxTouchPoints:
        contents = plain({"files": []})
        contents.files.push(file)
        _open_share_sheet(contents)
        return
    link = js.document.createElement("a")
    link.href = url = js.URL.createObjectURL(file)
    link.download = name
    link.click()
    later(lambda: js.URL.revokeObjectURL(url), _DOWNLOAD_TIME)


def copy(text: str, done: Callable[[bool], None]) -> None:
    """Put text on the clipboard, and say whether that worked."""

    async def wait_for(promise: Js) -> None:
        try:
            await promise
        except JsException:
            done(False)
        else:
            done(True)

    # Asked at once, while Safari still credits the tap. Plain HTTP has no clipboard.
    clipboard = getattr(js.navigator, "clipboard", None)
    spawn(wait_for(clipboard.writeText(text) if clipboard else js.Promise.reject(js.Error.new())))


def share(url: str) -> None:
    """Offer a link to the device's other apps."""
    _open_share_sheet(plain({"url": url}))


def _open_share_sheet(contents: Js) -> None:
    """Closing it unused is no error."""

    async def wait_for(promise: Js) -> None:
        with suppress(JsException):
            await promise

    spawn(wait_for(js.navigator.share(contents)))
