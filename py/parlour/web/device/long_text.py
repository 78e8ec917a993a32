"""A long text that is kept on both sides of the bridge, which strings cross a letter at a time."""

import js
from pyodide.ffi import to_js

from parlour.web.bridge import Js

_LONG = 8000


class LongText:
    """JavaScript's copy stays in an array of one, since a bare string would come back to Python."""

    def __init__(self, text: str) -> None:
        self.text = text
        decoder = js.TextDecoder.new()
        decode = decoder.decode.bind(decoder, to_js(text.encode("ascii")))
        self.boxed: Js = js.Array.from_(js.Array.new(1), decode)
        """Stands for the text wherever JavaScript expects a string."""

    @staticmethod
    def suits(text: str) -> bool:
        """Shorter ones cross quicker as they are. Game files are in ASCII."""
        return len(text) > _LONG and text.isascii()

    def is_in(self, storage: Js, key: str) -> bool:
        """Whether a storage has this very text under `key`."""
        stored = js.Array.of(key).map(storage.getItem.bind(storage))
        return bool(js.Object.is_.apply(None, stored.concat(self.boxed)))
