"""The whole page: which screen an address means, and who answers a command."""

from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

from parlour.core.i18n import N_, _
from parlour.errors import BadRecord, Refusal
from parlour.match import Match
from parlour.screens import preferences
from parlour.screens.home.home import Home
from parlour.screens.info.about import About
from parlour.screens.info.install import Install
from parlour.screens.info.rules import Rules
from parlour.screens.info.trouble import Trouble
from parlour.screens.play.play import Play
from parlour.screens.screen import Browser, Context, Screen, no_page, sheet
from parlour.screens.setup.new_match import new_match
from parlour.screens.setup.setup import Setup
from parlour.storage.progress import Progress
from parlour.storage.settings import Settings
from parlour.storage.shelf import Shelf, Storage
from parlour.ui.markup import Node, h, when
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import icon, icon_button, sentence

EXTRA_PAGES = ("coach", "daily", "games", "honours", "learn", "link", "puzzles", "replay")


def path_of(address: str) -> list[str]:
    """Split an address such as `#/new/gype?players=3` into its words."""
    return unquote(address.lstrip("#").partition("?")[0]).strip("/").split("/")


class App:
    """Holds the current screen. A `Refusal` becomes its alert, and any other error `Trouble`."""

    def __init__(self, browser: Browser, storage: Storage, address: str) -> None:
        self._browser = browser
        self._settings = Settings(storage)
        self.context = Context(
            browser, Shelf(storage), self._settings, Progress(storage), self._show, self._start
        )
        self._language = browser.set_language(self._settings.get("language", ""))
        self.screen = Screen(self.context)
        self.visit(address)

    @property
    def title(self) -> str:
        """The name of the browser's tab."""
        return " · ".join(filter(None, [self.screen.title, "Parlour"]))

    def visit(self, address: str, then: Callable[[], None] = lambda: None) -> None:
        """Show the screen at an address."""
        self._heading_for = path = path_of(address)

        def arrive() -> None:
            if self._heading_for is not path:
                return
            try:
                self._route(path, address.partition("?")[2])
            except Refusal as refusal:
                self._show(Home(self.context))
                self.screen.alert = refusal
            then()

        extra = path[0] in EXTRA_PAGES
        self.attempt(partial(self._browser.fetch_extras, arrive) if extra else arrive)

    def receive(self, *contents: bytes | str | BadRecord) -> None:
        """Take in files or a link that were picked, dropped or pasted, on any screen."""
        if receiver := getattr(self.screen, "receive", None):
            self.screen.alert = None
            self.attempt(lambda: receiver(*contents))
        else:
            self._browser.go("#/games", quietly=True)
            self.visit("#/games", lambda: self.receive(*contents))

    def run(self, name: str, *arguments: str) -> bool:
        """Carry out a command, if this screen has it; return whether it was accepted."""
        handler = getattr(self.screen, f"on_{name}", None) or getattr(self, f"on_{name}", None)
        if handler is None:
            return False
        self.screen.alert = None
        if self.screen.notice and self.screen.notice.passing:
            self.screen.notice = None
        return self.attempt(lambda: handler(*arguments)) and not self.screen.alert

    def attempt(self, work: Callable[[], object]) -> bool:
        """Do something; return whether it went well."""
        try:
            work()
        except Refusal as refusal:
            self.screen.alert = refusal
            timeline = Timeline()
            timeline.sound("refuse")
            self.screen.perform(timeline)
        except Exception as error:
            self.fail(error)
        else:
            return True
        return False

    def fail(self, error: Exception) -> None:
        """Give up on the screen. The match is as it was last saved."""
        self._show(Trouble(self.context, error))

    def view(self) -> Node:
        """Draw the screen, with its dialog and its messages."""
        try:
            return self._view()
        except Exception as error:
            self.fail(error)
            return self._view()

    def on_retry(self) -> None:
        self.visit(self._browser.address)

    def on_language(self, language: str) -> None:
        self._settings.set("language", language)
        self._language = self._browser.set_language(language)
        self.screen.refresh()

    def on_update(self) -> None:
        self.context.shelf.catch_up()
        if self.context.shelf.unsaved():
            self.screen.dialog = ""
            why = N_("updating would lose the games that aren't saved: see My games first")
            raise Refusal("unsaved", why)
        self._browser.update()

    def on_theme(self, theme: str) -> None:
        self._settings.set("theme", theme)
        self._browser.set_theme(theme)

    def on_switch(self, name: str, on: str) -> None:
        self._settings.set(name, on == "1")
        self.screen.refresh()

    def _view(self) -> Node:
        screen = self.screen
        dialog = screen.view_dialog()
        if screen.dialog == "settings":
            dialog = preferences.dialog(self.context, self._language)
        messages = []
        if screen.alert:
            words = h("span", sentence(screen.alert))
            messages.append(h("p.alert", icon("oops"), words, role="alert", key=screen.alert))
        if notice := screen.notice:
            messages.append(
                h(
                    "div.alert.notice" + when(urgent=notice.urgent),
                    h("span", notice.text, role="alert" if notice.urgent else None),
                    notice.offer,
                    icon_button(_("Close"), "dismiss", "close"),
                    key=notice.text,
                )
            )
        return h(
            "div",
            screen.view(),
            h("div", dialog and sheet(screen.dialog, dialog)),
            h("div.alerts", messages),
            id="app",
        )

    def _route(self, path: list[str], query: str) -> None:
        context = self.context
        match path:
            case [""]:
                self._show(Home(context))
            case ["setup", game]:
                self._show(Setup(context, game))
            case ["new", game]:
                pairs = (pair.partition("=") for pair in query.split("&") if pair)
                self._start(new_match(game, {unquote(it[0]): unquote(it[2]) for it in pairs}))
            case ["play", match_id]:
                self._show(Play(context, context.shelf.open(match_id)))
            case ["continue"]:
                latest = context.shelf.latest()
                self._browser.go(
                    address := f"#/play/{latest.id}" if latest else "#/games", replace=True
                )
                self.visit(address)
            case ["rules", game]:
                self._show(Rules(context, game))
            case ["install"]:
                self._show(Install(context))
            case ["about"]:
                self._show(About(context))
            case [first, *_rest] if first in EXTRA_PAGES:
                from parlour.screens import extras  # noqa: PLC0415 - fetched on demand

                self._show(extras.screen_at(context, path))
            case _:
                raise no_page(path)

    def _show(self, screen: Screen) -> None:
        self.screen.forget()
        self.screen = screen

    def _start(self, match: Match) -> None:
        play = Play(self.context, match)
        self._show(play)
        self._browser.go(f"#/play/{match.id}", replace=True)
        play.begin(match.steps[-1:])
