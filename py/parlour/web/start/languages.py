"""The languages' catalogues. Each is fetched when it is wanted, then kept for offline use."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

import js
from pyodide.ffi import JsException

from parlour.core import i18n
from parlour.web.bridge import Attempt, Js, plain, spawn

_PATIENCE = 15
"""Seconds to wait for a catalogue, on a connection that neither answers nor fails."""

_catalogues: dict[str, bytes | None] = {i18n.SOURCE_LANGUAGE: None}


async def fetch_first() -> None:
    """Wait for the language that the shell began to fetch. Without it, this visit is in English."""
    await _load(js.document.documentElement.lang)


class Language:
    """The language in use, which `assets/shell.js` chooses before Python runs."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self.names: Mapping[str, str] = js.parlour.languages.to_py()
        self._latest: object = None

    @property
    def code(self) -> str:
        return str(js.document.documentElement.lang)

    def fetch(self, language: str, done: Callable[[bool], None]) -> None:
        self._latest = request = object()
        code = js.parlour.languageFor(language)

        def answer() -> None:
            if self._latest is request:
                self._attempt(lambda: done(code in _catalogues))

        async def wait() -> None:
            await _load(code)
            answer()

        if code in _catalogues:
            answer()
        else:
            spawn(wait())

    def use(self, language: str) -> str:
        code: str = js.parlour.languageFor(language)
        if code not in _catalogues:
            code = i18n.SOURCE_LANGUAGE
        js.parlour.setLanguage(code)
        i18n.use(_catalogues[code])
        return code

    def date(self, moment: str) -> str:
        style = plain({"dateStyle": "medium", "timeStyle": "short"})
        # The page's "en" alone would put the month first in Britain too.
        own = (it for it in js.navigator.languages if it.startswith(f"{self.code}-"))
        return str(js.Date.new(moment).toLocaleString(next(own, self.code), style))


async def _load(code: str) -> None:
    if code in _catalogues:
        return
    with suppress(JsException, TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            response = await js.parlour.download(code)
            if not response.ok:
                return
            # Unpacking also checks that this is the whole file, and no hotspot's login page.
            unpacked = response.clone().body.pipeThrough(js.DecompressionStream.new("gzip"))
            _catalogues[code] = (await js.Response.new(unpacked).arrayBuffer()).to_bytes()
        spawn(_keep(response))


async def _keep(response: Js) -> None:
    """Leave it where the service worker looks. On a first visit, that isn't running yet."""
    if hasattr(js, "caches"):
        with suppress(JsException):
            cache = await js.caches.open(js.parlour.prefix + "languages")
            await cache.put(response.url, response)
