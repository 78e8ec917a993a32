"""The browser's local storage."""

import js
from pyodide.ffi import JsException

from parlour.shelf import NotSaved


class LocalStorage:
    """Our own keys only. Even reading throws where storage is blocked."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def get(self, key: str) -> str | None:
        """Return what is kept under `key`, if anything."""
        try:
            text = js.localStorage.getItem(self._prefix + key)
        except JsException:
            return None
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        """Keep `text`. Raises `NotSaved`."""
        try:
            js.localStorage.setItem(self._prefix + key, text)
        except (JsException, AttributeError) as cause:
            raise NotSaved from cause

    def keys(self) -> list[str]:
        """List every key."""
        try:
            keys = js.Object.keys(js.localStorage)
        except JsException:
            return []
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]
