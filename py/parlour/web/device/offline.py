"""The page's side of the service worker: offline play, and updates."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException

from parlour.web.bridge import Js, listen, plain, spawn
from parlour.web.start import snapshot

_BREATHER = 2
"""Seconds between a first start and copying the site. Each takes much memory for a moment."""


class Offline:
    """`status` is `preparing`, `ready`, `insecure`, `unsupported` or `failed`.

    Only the service worker says `ready`, having looked at what is held.
    """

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
        workers = getattr(js.navigator, "serviceWorker", None)
        if not workers:
            self._report("unsupported" if js.isSecureContext else "insecure")
            return
        listen(workers, "controllerchange", self._taken_over)
        listen(workers, "message", self._hear)
        self._controlled = _is_ours(workers.controller)
        if not self._controlled:
            await asyncio.sleep(_BREATHER)
        listen(js.document, "visibilitychange", self._check_again)
        listen(js.window, "online", self._check_again)
        await self._check()

    def update(self) -> None:
        """Switch to the new build, by reloading once it has taken over."""
        self._updating = True
        if self._registration.waiting:
            self._registration.waiting.postMessage("update")
        else:
            js.location.reload()

    def _check_again(self, _event: Js) -> None:
        if not js.document.hidden:
            spawn(self._check())

    async def _check(self) -> None:
        """Register every time: a first install may have failed, or the browser dropped it."""
        try:
            registration = await js.navigator.serviceWorker.register(
                "service-worker.js", plain({"updateViaCache": "none"})
            )
        except JsException as error:
            self._report("failed" if error.name == "TypeError" else "unsupported")
            return
        if not registration:
            self._report("unsupported")
            return
        if registration != self._registration:
            self._registration = registration
            listen(registration, "updatefound", self._watch)
        self._watch()
        if js.navigator.onLine and not js.document.hidden:
            with suppress(JsException):
                await registration.update()

    def _watch(self, _event: Js = None) -> None:
        if self._registration.installing:
            listen(self._registration.installing, "statechange", self._review)
        self._review()

    def _review(self, _event: Js = None) -> None:
        registration = self._registration
        if not registration.active:
            coming = registration.installing or registration.waiting
            self._report("preparing" if coming else "failed")
            return
        request = {"mend": True, "language": js.document.documentElement.lang}
        registration.active.postMessage(plain(request))
        if registration.waiting and not self.update_ready:
            self.update_ready = True
            self._changed()

    def _hear(self, event: Js) -> None:
        if _is_ours(event.source):
            self._report(event.data)

    def _report(self, status: str) -> None:
        if status != self.status:
            self.status = status
            self._changed()

    def _taken_over(self, _event: Js) -> None:
        if self._updating:
            js.location.reload()
        # Otherwise another tab has updated, and this one goes on as it is until asked.
        self.update_ready |= self._controlled
        self._controlled = True
        if self._registration:
            self._review()
        self._changed()


def _is_ours(worker: Js) -> bool:
    """A site in a folder above ours may control this page until our own worker does."""
    return bool(
        worker and worker.scriptURL == js.URL.new("service-worker.js", js.location.href).href
    )
