"""Files and text on their way in and out: picker, drop, paste, download, clipboard, share."""

import re
from collections.abc import Callable
from urllib.parse import quote

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.games.registry import GAMES
from parlour.web.bridge import Js, later, listen, plain, spawn
from parlour.web.controls import TYPED_IN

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
        text, field = data.getData("text/plain"), event.target.closest(TYPED_IN)
        importing = js.location.hash == "#/games"
        # Office programs send a picture along with their words.
        files = [it for it in data.files if not it.type.startswith("image/")]
        if not (files or field or text) and importing:
            files = [*data.files]
        if field and not (files and (importing or event.type == "drop")):
            # A browser leaves the page to show a file that is dropped on it.
            if not text:
                event.preventDefault()
            return
        event.preventDefault()
        if files:
            spawn(self._read(files))
        # Stray text mustn't take anyone away from their game.
        elif text.strip() and (importing or re.search(_OURS, text)):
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


def download(name: str, text: str, done: Callable[[bool], None]) -> None:
    """Save text as a file, and say whether that worked."""
    _save(name, text, "application/json", done)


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
            _save(name, blob, "image/png", done)
        else:
            done(False)

    spawn(paint())


def _save(name: str, content: Js, kind: str, done: Callable[[bool], None]) -> None:
    file = js.File.new(to_js([content]), name, plain({"type": kind}))
    # An app installed on iOS can't download, but its share sheet can save to Files.
    if getattr(js.navigator, "standalone", False) and js.navigator.maxTouchPoints:
        contents = plain({"files": []})
        contents.files.push(file)
        _ask(lambda: js.navigator.share(contents), done)
        return
    link = js.document.createElement("a")
    link.href = url = js.URL.createObjectURL(file)
    link.download = name
    link.click()
    later(lambda: js.URL.revokeObjectURL(url), _DOWNLOAD_TIME)


def copy(text: str, done: Callable[[bool], None]) -> None:
    """Put text on the clipboard, and say whether that worked."""
    _ask(lambda: js.navigator.clipboard.writeText(text), done)


def share(url: str, done: Callable[[bool], None]) -> None:
    """Offer a link to the device's other apps, and say whether that worked."""
    _ask(lambda: js.navigator.share(plain({"url": url})), done)


def _ask(request: Callable[[], Js], done: Callable[[bool], None]) -> None:
    """Ask at once, while Safari still credits the tap."""

    async def wait_for(promise: Js) -> None:
        try:
            await promise
        except JsException as error:
            # A share sheet that is closed unused hasn't failed.
            done(error.name == "AbortError")
        else:
            done(True)

    try:
        promise = request()
    except (AttributeError, JsException):  # Plain HTTP has no clipboard and no share sheet.
        promise = js.Promise.reject(js.Error.new())
    spawn(wait_for(promise))
