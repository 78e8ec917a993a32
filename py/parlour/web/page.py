"""The app in a real browser: events in, redraws and effects out."""

import asyncio
import gc
from collections.abc import Callable, Mapping
from typing import Any
from zipimport import zipimporter

import js

from parlour import i18n
from parlour.questions import Question
from parlour.screens.app import App
from parlour.ui.show import Show
from parlour.web import dom
from parlour.web.audio import Audio
from parlour.web.bridge import Js, after_paint, later, listen, plain, spawn
from parlour.web.keyboard import Keyboard
from parlour.web.offline import Offline
from parlour.web.pointer import Pointer
from parlour.web.stage import Stage
from parlour.web.storage import LocalStorage
from parlour.web.thinker import Thinker
from parlour.web.wakefulness import Wakefulness

ARCHIVE = "/parlour.zip"
"""Where `assets/interpreter.js` puts our code and translations."""


class Page:
    """Takes over from the shell, which `assets/shell.js` leaves in `window.parlour`."""

    def __init__(self) -> None:
        self._archive = zipimporter(ARCHIVE)
        self._shell = js.parlour
        self._root = js.document.documentElement
        self.languages: Mapping[str, str] = self._shell.languages.to_py()
        self._show: Show | None = None
        self._focus = self._title = self._dialog = ""
        self._stage = Stage()
        self._audio = Audio()
        self._wakefulness = Wakefulness()
        self._thinker = Thinker()
        self._offline = Offline(self._redraw)
        self._keyboard = Keyboard(self.run)
        Pointer(self.run)
        self._app = App(self, LocalStorage(self._shell.prefix), js.location.hash)
        if self._shell.pending:
            self._app.run(*self._shell.pending.split())
        self._mounted = dom.Mounted(self._app.view())
        js.document.getElementById("shell").replaceWith(self._mounted.element)
        self._settle()
        listen(js.document, "click", self._click)
        listen(js.document, "input", self._input)
        listen(js.document, "cancel", self._dismiss, capture=True)
        listen(js, "hashchange", self._visit)
        # What start-up made lives as long as the page: sweeping it would only stall a tap.
        gc.freeze()
        self._root.toggleAttribute("data-ready", True)
        after_paint(lambda: spawn(self._offline.start()))

    @property
    def offline(self) -> str:
        """`preparing`, `ready`, or why there is no offline play."""
        return self._offline.status

    @property
    def update_ready(self) -> bool:
        """Whether a new build is waiting."""
        return self._offline.update_ready

    def update(self) -> None:
        """Reload into the new build."""
        self._offline.update()

    def run(self, name: str, *arguments: str) -> bool:
        """Carry out a command and redraw; return whether it was accepted."""
        accepted = self._app.run(name, *arguments)
        self._redraw()
        return accepted

    def go(self, address: str, *, replace: bool = False) -> None:
        """Show an address, as a new entry of the history or in place of this one."""
        if replace:
            js.history.replaceState(js.history.state, "", address)
        else:
            js.location.hash = address

    def back(self) -> None:
        """Return to the screen before, or home if there was none."""
        if js.history.state == "inner":
            js.history.back()
        else:
            self.go("#/")

    def speak(self, language: str) -> str:
        """Switch to a language, or for "" to the browser's own; return the one in use."""
        chosen: str = self._shell.speak(language)
        source = chosen == i18n.SOURCE_LANGUAGE
        i18n.use(None if source else self._archive.get_data(f"translations/{chosen}.mo"))
        return chosen

    def dress(self, theme: str) -> None:
        """Use the `light` or the `dark` theme, or for "" the device's own."""
        self._shell.dress(theme)

    def announce(self, text: str) -> None:
        """Have a screen reader say something."""
        js.document.getElementById("announcer").textContent = text

    def perform(self, show: Show, *, sound: bool) -> None:
        """Play a show, once the screen has been redrawn."""
        self._show = show
        if sound:
            self._audio.play(show.sounds)

    def focus(self, selector: str) -> None:
        """Focus an element, once the screen has been redrawn."""
        self._focus = selector

    def wait(self, delay: float, then: Callable[[], None]) -> None:
        """Call back in so many milliseconds, and redraw."""
        later(lambda: self._attempt(then), delay)

    def think(self, question: Question, delay: float, then: Callable[[Any], None]) -> None:
        """Call back with the computer's answer, no sooner than `delay`, and redraw."""

        async def reply() -> None:
            answer, _ = await asyncio.gather(
                self._thinker.answer(question), asyncio.sleep(delay / 1000)
            )
            if answer is not None:
                self._attempt(lambda: then(answer))

        spawn(reply())

    def stop_thinking(self) -> None:
        """Abandon the last question."""
        self._thinker.abandon()

    def date(self, moment: str) -> str:
        """Write an ISO time as the player would."""
        style = plain({"dateStyle": "medium", "timeStyle": "short"})
        return str(js.Date.new(moment).toLocaleString(self._root.lang, style))

    def _attempt(self, work: Callable[[], object]) -> None:
        self._app.attempt(work)
        self._redraw()

    def _redraw(self) -> None:
        self._mounted.patch(self._app.view())
        self._settle()

    def _settle(self) -> None:
        """Do what had to wait for the document."""
        if self._dialog or self._app.screen.dialog:
            self._dialog = self._app.screen.dialog
            dom.show_dialogs()
        if self._title != self._app.title:
            js.document.title = self._title = self._app.title
        if self._show:
            self._stage.play(self._show)
        if self._focus:
            js.document.querySelector(self._focus).focus()
        self._show, self._focus = None, ""
        self._keyboard.keep_place()
        self._wakefulness.want(self._app.screen.stays_awake)

    def _visit(self, _event: Js) -> None:
        if js.location.hash not in ("", "#/"):
            # Tells `back` that one of our own screens lies behind this one.
            js.history.replaceState("inner", "")
        self._stage.stop()
        self._app.visit(js.location.hash)
        self._redraw()
        js.scrollTo(0, 0)

    def _click(self, event: Js) -> None:
        if event.target.matches("dialog"):
            self.run("close")
        elif control := event.target.closest("[data-do]"):
            self.run(*control.dataset.do.split())

    def _input(self, event: Js) -> None:
        field = event.target
        if command := field.getAttribute("data-edit"):
            value = str(int(field.checked)) if field.type == "checkbox" else field.value
            self.run(*command.split(), value)

    def _dismiss(self, event: Js) -> None:
        if event.target.matches("dialog"):
            self.run("close")
