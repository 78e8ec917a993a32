"""The app in a real browser: events in, redraws and effects out."""

import asyncio
import gc
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import js

from parlour.core.i18n import N_
from parlour.errors import Refusal
from parlour.screens import routes
from parlour.screens.aids import voice
from parlour.screens.aids.hand import Usher
from parlour.screens.app import App
from parlour.thinking.asking import Answer, Question
from parlour.ui.speech import Voice
from parlour.ui.timeline import Timeline
from parlour.web import dom, exchange, languages, storage
from parlour.web.audio import Audio
from parlour.web.bridge import after_paint, later, plain, spawn
from parlour.web.clock import Reminder, as_time_passes
from parlour.web.controls import obey_controls
from parlour.web.extras import extras_loaded, load_extras
from parlour.web.ghost_hand import GhostHand
from parlour.web.history import History
from parlour.web.keyboard import Keyboard
from parlour.web.offline import Offline
from parlour.web.pointer import Pointer
from parlour.web.pointing import Follower, Pointing
from parlour.web.speech import Speech, locales
from parlour.web.stage import Stage
from parlour.web.thinker import Thinker
from parlour.web.wakefulness import Wakefulness
from parlour.web.waking import Waking

ARCHIVE = "/parlour.zip"
"""Where `assets/interpreter.js` puts our code."""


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
        self.languages: Mapping[str, str] = self._shell.languages.to_py()
        self._timeline: Timeline | None = None
        self._focus = self._title = self._dialog = self._words = ""
        self._behind = False
        self._stage = Stage()
        self._audio = Audio()
        self._speech = Speech(self._redraw)
        self._hand = GhostHand()
        self._follower = Follower()
        self._pointing = Pointing(self.run)
        self._aids = voice.Narrator(), Usher()
        self._reminder = Reminder()
        self._wakefulness = Wakefulness()
        self._thinker = Thinker()
        self._offline = Offline(self._redraw)
        self._keyboard = Keyboard(self.run)
        self._pointer = Pointer(self._touch, self._catch_up)
        self._history = History(self._visit, lambda: self.run("close"))
        exchange.Inbox(lambda *contents: self._attempt(lambda: self._app.receive(*contents)))
        local = storage.LocalStorage(self._shell.prefix, self._stored_elsewhere)
        self._app = App(self, local, js.location.hash)
        if self._shell.pending:
            self._obey(*self._shell.pending.split())
        self._waking = Waking(lambda: self._app.screen)
        self._mounted = dom.Mounted(self._app.view())
        js.document.getElementById("shell").replaceWith(self._mounted.element)
        self._settle()
        obey_controls(self.run)
        as_time_passes(self._time_passed)
        # What start-up made lives as long as the page: sweeping it would only stall a tap.
        gc.freeze()
        self._root.toggleAttribute("data-ready", True)
        after_paint(lambda: spawn(self._offline.start()))

    @property
    def language(self) -> str:
        """The code of the language in use."""
        return str(self._root.lang)

    @property
    def locales(self) -> Sequence[str]:
        """The player's locales, best first, then the usual one for the language in use."""
        return locales(self.language)

    @property
    def voices(self) -> Sequence[Voice]:
        """The voices that have loaded so far."""
        return self._speech.voices

    @property
    def offline(self) -> str:
        """`preparing`, `ready`, or why there is no offline play."""
        return self._offline.status

    @property
    def update_ready(self) -> bool:
        """Whether a new build is waiting."""
        return self._offline.update_ready

    @property
    def address(self) -> str:
        """What follows the site's own address now."""
        return self._history.address

    @property
    def site(self) -> str:
        """The site's own address."""
        return str(js.location.origin + js.location.pathname)

    @property
    def can_share(self) -> bool:
        """Whether the device has a share sheet."""
        return hasattr(js.navigator, "share")

    @property
    def erases_storage(self) -> bool:
        """Whether this is Safari, or any browser on iOS, and not an installed app."""
        installed = js.matchMedia("(display-mode: standalone)").matches
        return js.navigator.vendor.startswith("Apple") and not installed

    @property
    def asks_to_persist(self) -> bool:
        """Whether the browser puts `persist` to the player as a question."""
        return storage.prompts()

    def report(self, error: Exception) -> None:
        """Write an unforeseen error to the console."""
        js.console.error(repr(error))

    def update(self) -> None:
        """Reload into the new build."""
        self._offline.update()

    def run(self, name: str, *arguments: str) -> bool:
        """Carry out a command and redraw; return whether it was accepted."""
        accepted = self._obey(name, *arguments)
        self._redraw()
        return accepted

    def go(self, address: str, *, replace: bool = False, quietly: bool = False) -> None:
        """Visit an address. With `replace` or `quietly` it is only noted, in place or anew."""
        self._history.go(address, replace=replace, quietly=quietly)

    def back(self) -> None:
        """Return to the screen before, or home if there was none."""
        self._history.back()

    def set_language(self, language: str) -> str:
        """Switch to a language, or for "" to the browser's own; return the one in use."""
        return languages.use(language)

    def fetch_language(self, language: str, done: Callable[[bool], None]) -> None:
        """Say whether a language has come, unless another is asked for first, and redraw."""
        languages.fetch(language, lambda came: self._attempt(lambda: done(came)))

    def set_theme(self, theme: str) -> None:
        """Use the `light` or the `dark` theme, or for "" the device's own."""
        self._shell.setTheme(theme)

    def announce(self, text: str) -> None:
        """Have a screen reader say something."""
        self._words = text

    def speak(self, words: str, voice: Voice) -> None:
        """Say something aloud, in place of whatever is being said."""
        self._speech.speak(words, voice)

    def hush(self) -> None:
        """Stop speaking."""
        self._speech.hush()

    def point(self, command: str, edge: int) -> None:
        """Lay the ghost hand on whatever sends a command, from an edge; for "", take it away."""
        self._hand.point(command, edge)

    def perform(self, timeline: Timeline, *, sound: bool) -> None:
        """Play a timeline, once the screen has been redrawn."""
        self._timeline = timeline
        if sound:
            self._audio.play(timeline.sounds)

    def focus(self, selector: str) -> None:
        """Focus an element, once the screen has been redrawn."""
        self._focus = selector

    def wait(self, delay: float, then: Callable[[], None]) -> None:
        """Call back in so many milliseconds, and redraw."""
        later(lambda: self._attempt(then), delay)

    def once_shown(self, then: Callable[[], None]) -> None:
        """Call back when what has just changed is on the screen, for work that doesn't show."""
        after_paint(lambda: None if self._app.attempt(then) else self._redraw())

    def remind(self, delay: float, then: Callable[[], None]) -> None:
        """Like `wait`, but in place of the last reminder."""
        self._reminder.set(lambda: self._attempt(then), delay)

    def think(
        self,
        question: Question[Answer],
        delay: float,
        then: Callable[[Answer], None],
        *,
        wanted: Callable[[], bool],
    ) -> None:
        """Call back with the computer's answer, no sooner than `delay`, if it is still wanted."""
        both = asyncio.gather(self._thinker.answer(question, wanted), asyncio.sleep(delay / 1000))
        self._when(both, lambda results: then(results[0]) if wanted() else None)

    def fetch_extras(self, then: Callable[[], None]) -> None:
        """Call back once the code that is fetched on demand can be imported."""
        if extras_loaded():
            then()
        else:
            self._root.toggleAttribute("data-fetching", True)
            fetching = asyncio.ensure_future(load_extras())
            self._when(fetching, lambda _nothing: then())
            fetching.add_done_callback(lambda _done: self._root.removeAttribute("data-fetching"))

    def download(self, name: str, text: str) -> None:
        """Save text as a file. A failure becomes the alert."""
        exchange.download(name, text, self._or_else(N_("this device couldn't save the file")))

    def save_picture(self, name: str, svg: str, done: Callable[[bool], None]) -> None:
        """Save a drawing as a picture, say whether that worked, and redraw."""
        exchange.save_picture(name, svg, lambda worked: self._attempt(lambda: done(worked)))

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Put text on the clipboard, say whether that worked, and redraw."""
        exchange.copy(text, lambda worked: self._attempt(lambda: done(worked)))

    def share(self, url: str) -> None:
        """Open the share sheet. A failure becomes the alert."""
        exchange.share(url, self._or_else(N_("this device couldn't share the link: copy it")))

    def persist(self) -> None:
        """Ask the browser never to clear our storage to make room."""
        spawn(storage.ask_to_persist())

    def print(self) -> None:
        """Offer to print the page."""
        # The dialog holds up the script, so it waits until Python has returned.
        js.setTimeout(js.window.print.bind(js.window))

    def date(self, moment: str) -> str:
        """Write an ISO time as the player would."""
        style = plain({"dateStyle": "medium", "timeStyle": "short"})
        # The page's "en" alone would put the month first in Britain too.
        language = self._root.lang
        own = (it for it in js.navigator.languages if it.startswith(f"{language}-"))
        return str(js.Date.new(moment).toLocaleString(next(own, language), style))

    def _obey(self, name: str, *arguments: str) -> bool:
        """A shortcut works on any screen, and a drag may outlast its own."""
        return self._app.offers(name) and self._app.run(name, *arguments)

    def _touch(self, name: str, *arguments: str) -> None:
        """Paint the board first: laying out the words around it can wait a frame."""
        self._obey(name, *arguments)
        self._redraw(hurried=not self._focus)
        after_paint(self._catch_up)

    def _catch_up(self) -> None:
        if self._behind:
            self._redraw()

    def _attempt(self, work: Callable[[], object]) -> None:
        self._app.attempt(work)
        self._redraw()

    def _or_else(self, why: str) -> Callable[[bool], None]:
        """Make a callback for something that needs a word only if it fails."""

        def refuse() -> None:
            raise Refusal("device", why)

        return lambda worked: None if worked else self._attempt(refuse)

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
        if self._dialog or self._app.screen.dialog:
            self._dialog = self._app.screen.dialog
            dom.show_dialogs()
            self._history.follow_dialog(is_open=bool(self._dialog))
        if self._title != self._app.title:
            js.document.title = self._title = self._app.title
        if self._timeline:
            self._stage.play(self._timeline)
        if self._focus and (element := js.document.querySelector(self._focus)):
            element.focus()
        self._timeline, self._focus = None, ""
        self._pointer.redrawn(self._app.showing, self._app.position)
        if self._behind:
            return
        self._pointer.cover()
        if self._words and not voice.reads(self._app.screen):
            js.document.getElementById("announcer").textContent = self._words
        self._words = ""
        for aid in self._aids:
            aid.follow(self._app.screen)
        self._follower.follow()
        if self._app.offers("point"):
            self._pointing.listen()
        self._keyboard.keep_place()
        self._wakefulness.want(self._app.screen.stays_awake)
        self._waking.redrawn()

    def _visit(self) -> None:
        self._stage.stop()
        js.scrollTo(0, 0)
        self._app.visit(self.address)
        self._redraw()
