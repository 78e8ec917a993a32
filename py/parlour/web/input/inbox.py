"""Files and text on their way in: by the picker, a drop or a paste."""

import re
from collections.abc import Callable

import js
from pyodide.ffi import JsException

from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.games.registry import GAMES
from parlour.web.bridge import Js, listen, spawn
from parlour.web.input.controls import TYPED_IN

_GAME = f"(?:{'|'.join(GAMES)})"
_OURS = rf'(?i)/link/|/challenge/|"parlour|(?:study|find|edit)(?:/|%2F){_GAME}|{_GAME}[\s>]+\w+='


class Inbox:
    """Hands over whatever arrives, or for a file the reason why it can't be read."""

    def __init__(self, deliver: Callable[..., None]) -> None:
        self._deliver = deliver
        listen(js.document, "change", self._picked)
        listen(js.document, "dragover", lambda event: event.preventDefault())
        listen(js.document, "drop", lambda event: self._arrived(event, event.dataTransfer))
        listen(js.document, "paste", lambda event: self._arrived(event, event.clipboardData))

    def _picked(self, event: Js) -> None:
        if event.target.matches("[type=file]") and event.target.files.length:
            spawn(self._read([*event.target.files]))
            # So that picking the same file again is a change too.
            event.target.value = ""

    def _arrived(self, event: Js, data: Js) -> None:
        if not data:
            return
        text, field = data.getData("text/plain"), event.target.closest(TYPED_IN)
        importing = bool(re.fullmatch("#/games|#/challenges/.*/results", js.location.hash))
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
