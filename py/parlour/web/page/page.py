"""The app in a real browser: events in, redraws and effects out."""

import asyncio
import gc
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js

from parlour.computer.questions import Answer, Question
from parlour.errors import Refusal
from parlour.screens import routes
from parlour.screens.aids import voice
from parlour.screens.aids.hand import HandGuide
from parlour.screens.app import App
from parlour.ui.timeline import Timeline
from parlour.web.bridge import Reminder, after_paint, as_time_passes, later, spawn
from parlour.web.device import local_storage, sharing
from parlour.web.device.audio import Audio
from parlour.web.device.offline import Offline
from parlour.web.device.speech import Speech
from parlour.web.device.wake_lock import WakeLock
from parlour.web.device.worker import ComputerWorker
from parlour.web.input.controls import Pointing, obey_controls
from parlour.web.input.inbox import Inbox
from parlour.web.input.keyboard import Keyboard
from parlour.web.input.pointer import Pointer
from parlour.web.input.scrolling import ListEnd
from parlour.web.page import dom
from parlour.web.page.animator import Animator
from parlour.web.page.ghost_hand import GhostHand
from parlour.web.page.history import History
from parlour.web.page.still import StillTaker
from parlour.web.start import languages
from parlour.web.start.extras import extras_loaded, load_extras

_PREFETCH_PAUSE = 0.3
"""Seconds in which a player who taps straight on has the network and the processor to themself."""


async def start() -> None:
    """Take over from the shell, with all that the first screen needs."""
    if routes.is_on_demand(js.location.hash):
        # If this fails the page tries again, and can then say why.
        with suppress(Refusal):
            await load_extras()
    await languages.fetch_first()
    Page()


class Page:
    """Takes over from the shell, which `assets/shell.js` leaves in `window.parlour`."""

    def __init__(self) -> None:
        self._shell = js.parlour
        self._root = js.document.documentElement
        self.language = languages.Language(self._attempt)
        self.sharing = sharing.Sharing(self._attempt)
        self._timeline: Timeline | None = None
        self._focus = self._title = ""
        self._words: str | Callable[[], str] = ""
        self._had_dialog = False
        self._behind = False
        self._animator = Animator()
        self._audio = Audio()
        self.speech = Speech(self._redraw)
        self._hand = GhostHand()
        self._pointing = Pointing(self.run)
        self._list_end = ListEnd(self._show_more)
        self._aids = voice.Narrator(), HandGuide()
        self._reminder = Reminder()
        self._wake_lock = WakeLock()
        self._worker = ComputerWorker()
        self.offline = Offline(self._redraw)
        self._keyboard = Keyboard(self.run)
        self._pointer = Pointer(self._touch, self._catch_up)
        self.history = History(self._visit, lambda: self.run("close"))
        Inbox(lambda *contents: self._attempt(lambda: self._app.receive(*contents)))
        self.persistence = local_storage.LocalStorage(self._shell.prefix, self._stored_elsewhere)
        self._app = App(self, self.persistence, js.location.hash)
        for command in self._shell.pending:
            self._obey(*command.split())
        self._still_taker = StillTaker(lambda: self._app.screen)
        self._mounted = dom.Mounted(self._app.view())
        js.document.getElementById("shell").replaceWith(self._mounted.element)
        self._settle()
        obey_controls(self.run)
        as_time_passes(self._time_passed)
        # What start-up made lives as long as the page: sweeping it would only stall a tap.
        gc.freeze()
        self._root.toggleAttribute("data-ready", True)
        after_paint(lambda: spawn(self.offline.start()))

    def report(self, error: Exception) -> None:
        js.console.error(repr(error))

    def run(self, name: str, *arguments: str) -> bool:
        """Carry out a command and redraw; return whether it was accepted."""
        accepted = self._obey(name, *arguments)
        self._redraw()
        return accepted

    def set_theme(self, theme: str) -> None:
        self._shell.setTheme(theme)

    def announce(self, text: str | Callable[[], str]) -> None:
        self._words = text

    def point(self, command: str, edge: int, drag: tuple[str, str] | None = None) -> None:
        self._hand.point(command, edge, drag)

    def perform(self, timeline: Timeline, *, sound: bool) -> None:
        self._timeline = timeline
        if sound:
            self._audio.play(timeline.sounds)

    def focus(self, selector: str) -> None:
        self._focus = selector

    def wait(self, delay: float, then: Callable[[], None]) -> None:
        later(lambda: self._attempt(then), delay)

    def once_shown(self, then: Callable[[], None]) -> None:
        after_paint(lambda: None if self._app.attempt(then) else self._redraw())

    def remind(self, delay: float, then: Callable[[], None]) -> None:
        self._reminder.set(lambda: self._attempt(then), delay)

    def think(
        self,
        question: Question[Answer],
        delay: float,
        then: Callable[[Answer], None],
        *,
        wanted: Callable[[], bool],
    ) -> None:
        both = asyncio.gather(self._worker.answer(question, wanted), asyncio.sleep(delay / 1000))
        self._when(both, lambda results: then(results[0]) if wanted() else None)

    def in_worker(self, function: str, text: str, then: Callable[[str], None]) -> None:
        spawn(self._worker.call(function, text, then))

    def fetch_extras(self, then: Callable[[], None]) -> None:
        if extras_loaded():
            then()
        else:
            self._root.toggleAttribute("data-fetching", True)
            fetching = asyncio.ensure_future(load_extras())
            self._when(fetching, lambda _nothing: then())
            fetching.add_done_callback(lambda _done: self._root.removeAttribute("data-fetching"))

    def prefetch_extras(self, then: Callable[[], None], *, wanted: Callable[[], bool]) -> None:
        async def fetch() -> None:
            await asyncio.sleep(_PREFETCH_PAUSE)
            with suppress(Refusal):
                if wanted():
                    await load_extras()
            if extras_loaded() and wanted():
                self._attempt(then)

        if extras_loaded():
            then()
        else:
            after_paint(lambda: spawn(fetch()))

    def _obey(self, name: str, *arguments: str) -> bool:
        """A shortcut works on any screen, and a drag may outlast its own."""
        return self._app.offers(name) and self._app.run(name, *arguments)

    def _touch(self, name: str, *arguments: str) -> None:
        """Paint the board first: the words around it, and the garbage, can wait a frame."""
        gc.disable()
        self._obey(name, *arguments)
        self._redraw(hurried=not self._focus)
        after_paint(self._catch_up)

    def _show_more(self) -> None:
        """Unlike a command that the player gives, this leaves the messages standing."""
        if self._app.offers("show_more"):
            self._attempt(lambda: self._app.screen.run("show_more", ()))

    def _catch_up(self) -> None:
        if self._behind:
            self._redraw()

    def _attempt(self, work: Callable[[], object]) -> None:
        self._app.attempt(work)
        self._redraw()

    def _when(self, future: "asyncio.Future[Any]", then: Callable[[Any], None]) -> None:
        """Carry on when something is done. If it failed, the app hears of that."""
        future.add_done_callback(lambda done: self._attempt(lambda: then(done.result())))

    def _stored_elsewhere(self) -> None:
        self._attempt(self._app.stored_elsewhere)

    def _time_passed(self) -> None:
        if self._app.time_passed():
            self._redraw()

    def _redraw(self, *, hurried: bool = False) -> None:
        self._behind = hurried
        if not hurried:
            gc.enable()
        try:
            self._mounted.patch(self._app.view(), hurried=hurried)
            self._settle()
        except Exception as error:
            # The document may be half changed, so it is made anew.
            self._app.fail(error)
            self._timeline, self._focus = None, ""
            old, self._mounted = self._mounted, dom.Mounted(self._app.view())
            old.element.replaceWith(self._mounted.element)

    def _settle(self) -> None:
        """Do what had to wait for the document."""
        if self._had_dialog or self._app.screen.dialog:
            self._had_dialog = self._app.screen.dialog is not None
            dom.show_dialogs()
            self.history.follow_dialog(is_open=self._had_dialog)
        if self._timeline:
            self._animator.play(self._timeline)
        if self._focus and (element := js.document.querySelector(self._focus)):
            element.focus()
        self._timeline, self._focus = None, ""
        self._pointer.redrawn(self._app.showing, self._app.position)
        if self._behind:
            return
        if self._title != self._app.title:
            js.document.title = self._title = self._app.title
        self._pointer.cover()
        words, self._words = self._words, ""
        words = words() if callable(words) else words
        if words and not voice.reads(self._app.screen):
            js.document.getElementById("announcer").textContent = words
        for aid in self._aids:
            aid.follow(self._app.screen)
        if self._app.offers("point"):
            self._pointing.listen()
        if self._app.offers("show_more"):
            self._list_end.watch()
        self._keyboard.keep_place()
        self._wake_lock.want(self._app.screen.stays_awake)
        self._still_taker.redrawn()

    def _visit(self) -> None:
        self._animator.stop()
        js.scrollTo(0, 0)
        self._app.visit(self.history.address)
        self._redraw()
