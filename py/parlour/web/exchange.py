"""Files and text on their way in and out: picker, drop, paste, download, clipboard, share."""

import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import quote

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.games.registry import GAMES
from parlour.web.bridge import Js, later, listen, plain, spawn

_DOWNLOAD_TIME = 60_000
_PICTURE_SIDE = 1200
_GAME = f"(?:{'|'.join(GAMES)})"
_OURS = rf'(?i)/link/|"parlour|(?:study|find|edit)(?:/|%2F){_GAME}|{_GAME}[\s>]+\w+='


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
        wanted = js.location.hash == "#/games" or re.search(_OURS, text)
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
    _save(name, text, "application/json")


def save_picture(name: str, svg: str, done: Callable[[bool], None]) -> None:
    """Save a drawing as a PNG file, which chat programs show and an SVG file they don't."""

    async def paint() -> None:
        image, canvas = js.Image.new(), js.document.createElement("canvas")
        image.src = f"data:image/svg+xml,{quote(svg)}"
        try:
            await image.decode()
            scale = _PICTURE_SIDE / max(image.width, image.height)
            canvas.width, canvas.height = round(image.width * scale), round(image.height * scale)
            pen = canvas.getContext("2d")
            # Chat programs turn what is transparent black.
            pen.fillStyle = "#fff"
            pen.fillRect(0, 0, canvas.width, canvas.height)
            pen.drawImage(image, 0, 0, canvas.width, canvas.height)
            canvas.toBlob(create_once_callable(painted))
        except JsException:
            done(False)

    def painted(blob: Js) -> None:
        if blob:
            _save(name, blob, "image/png")
        done(bool(blob))

    spawn(paint())


def _save(name: str, content: Js, kind: str) -> None:
    file = js.File.new(to_js([content]), name, plain({"type": kind}))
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
