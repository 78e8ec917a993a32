"""The page's side of the service worker: offline play, and updates."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException

from parlour.web import snapshot
from parlour.web.bridge import Js, listen, plain, spawn

_BREATHER = 2
"""Seconds between a first start and copying the site. Each takes much memory for a moment."""


class Offline:
    """`status` is `preparing`, `ready`, `insecure`, `unsupported` or `failed`."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.status = "preparing"
        self.update_ready = False
        self._changed = changed
        self._registration: Js = None
        self._updating = False
        self._controlled = False

    async def start(self) -> None:
        """Have the whole site kept on this device, and watch for new builds."""
        spawn(snapshot.make())
        try:
            workers = js.navigator.serviceWorker
            listen(workers, "controllerchange", self._taken_over)
            self._controlled = _is_ours(workers.controller)
            if not self._controlled:
                await asyncio.sleep(_BREATHER)
            self._registration = await workers.register(
                "service-worker.js", plain({"updateViaCache": "none"})
            )
        except (AttributeError, JsException) as error:
            broken_off = isinstance(error, JsException) and error.name == "TypeError"
            self.status = "failed" if broken_off else "unsupported"
        if not js.isSecureContext:
            self.status = "insecure"
        elif self._registration:
            listen(self._registration, "updatefound", self._watch)
            listen(js.document, "visibilitychange", lambda _event: spawn(self._look_for_update()))
            self._watch()
            await self._look_for_update()
        elif self.status == "preparing":
            self.status = "unsupported"
        self._changed()

    def update(self) -> None:
        """Switch to the new build, by reloading once it has taken over."""
        self._updating = True
        if self._registration.waiting:
            self._registration.waiting.postMessage("update")
        else:
            js.location.reload()

    async def _look_for_update(self) -> None:
        if js.navigator.onLine and not js.document.hidden:
            with suppress(JsException):
                await self._registration.update()

    def _watch(self, _event: Js = None) -> None:
        if self._registration.installing:
            listen(self._registration.installing, "statechange", self._review)
        self._review()

    def _review(self, _event: Js = None) -> None:
        registration = self._registration
        if registration.active:
            self.status = "ready"
            self.update_ready |= bool(registration.waiting)
        else:
            self.status = (
                "preparing" if registration.installing or registration.waiting else "failed"
            )
        self._changed()

    def _taken_over(self, _event: Js) -> None:
        if self._updating:
            js.location.reload()
        # Otherwise another tab has updated, and this one goes on as it is until asked.
        self.update_ready |= self._controlled
        self._controlled = True
        self._changed()


def _is_ours(worker: Js) -> bool:
    """A site in a folder above ours may control this page until our own worker does."""
    return bool(
        worker and worker.scriptURL == js.URL.new("service-worker.js", js.location.href).href
    )
