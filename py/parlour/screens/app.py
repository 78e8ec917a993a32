"""The whole page: which screen an address means, and who answers a command."""

from collections.abc import Callable
from urllib.parse import unquote

from parlour.errors import Refusal, quote
from parlour.i18n import N_
from parlour.match import Match
from parlour.screens import preferences
from parlour.screens.about import About
from parlour.screens.home import Home
from parlour.screens.install import Install
from parlour.screens.play import Play
from parlour.screens.rules import Rules
from parlour.screens.saved import Saved
from parlour.screens.screen import Browser, Context, Screen, sheet
from parlour.screens.setup import Setup
from parlour.screens.starting import new_match
from parlour.settings import Settings
from parlour.shelf import Shelf, Storage
from parlour.ui.markup import Node, h
from parlour.ui.show import Show
from parlour.ui.widgets import icon, sentence


class App:
    """Holds the current screen. Any `Refusal` on the way becomes its alert."""

    screen: Screen

    def __init__(self, browser: Browser, storage: Storage, address: str) -> None:
        self._browser = browser
        self._settings = Settings(storage)
        self.context = Context(browser, Shelf(storage), self._settings, self._start)
        self._language = browser.speak(self._settings.get("language", ""))
        self._open(address)

    @property
    def title(self) -> str:
        """The name of the browser's tab."""
        return " · ".join(filter(None, [self.screen.title, "Parlour"]))

    def visit(self, address: str) -> None:
        """Show the screen at an address such as `#/new/gype?players=3`."""
        self.screen.forget()
        self._open(address)

    def _open(self, address: str) -> None:
        path, _mark, query = address.lstrip("#").partition("?")
        try:
            self._route(path.strip("/").split("/"), query)
        except Refusal as refusal:
            self.screen = Home(self.context)
            self.screen.alert = refusal

    def run(self, name: str, *arguments: str) -> bool:
        """Carry out a command, if this screen has it; return whether it was accepted."""
        handler = getattr(self.screen, f"on_{name}", None) or getattr(self, f"on_{name}", None)
        if handler is None:
            return False
        self.screen.alert = None
        return self.attempt(lambda: handler(*arguments))

    def attempt(self, work: Callable[[], object]) -> bool:
        """Do something, with any refusal as the alert; return whether there was none."""
        try:
            work()
        except Refusal as refusal:
            self.screen.alert = refusal
            show = Show()
            show.sound("refuse")
            self.screen.perform(show)
            return False
        return True

    def view(self) -> Node:
        """Draw the screen, with its dialog and its alert."""
        screen = self.screen
        dialog = screen.view_dialog()
        if screen.dialog == "settings":
            dialog = preferences.dialog(self.context, self._language)
        alert = None
        if screen.alert:
            words = h("span", sentence(screen.alert))
            alert = h("p.alert", icon("oops"), words, role="alert", key=screen.alert)
        return h(
            "div",
            screen.view(),
            h("div", dialog and sheet(screen.dialog, dialog)),
            h("div.alerts", alert),
            id="app",
        )

    def on_language(self, language: str) -> None:
        self._settings.set("language", language)
        self._language = self._browser.speak(language)
        self.screen.refresh()

    def on_update(self) -> None:
        self._browser.update()

    def on_theme(self, theme: str) -> None:
        self._settings.set("theme", theme)
        self._browser.dress(theme)

    def on_switch(self, name: str, on: str) -> None:
        self._settings.set(name, on == "1")
        self.screen.refresh()

    def _route(self, path: list[str], query: str) -> None:
        context = self.context
        match path:
            case [""]:
                self.screen = Home(context)
            case ["setup", game]:
                self.screen = Setup(context, game)
            case ["new", game]:
                pairs = (pair.partition("=") for pair in query.split("&") if pair)
                self._start(
                    new_match(game, {unquote(name): unquote(text) for name, _, text in pairs})
                )
            case ["play", match_id]:
                self._resume(match_id)
            case ["continue"]:
                latest = context.shelf.latest()
                self._browser.go(f"#/play/{latest.id}" if latest else "#/games", replace=True)
                self._route(["play", latest.id] if latest else ["games"], "")
            case ["games"]:
                self.screen = Saved(context)
            case ["rules", game]:
                self.screen = Rules(context, game)
            case ["install"]:
                self.screen = Install(context)
            case ["about"]:
                self.screen = About(context)
            case _:
                raise Refusal(
                    "no-page", N_("there is no page at “{address}”"), address=quote("/".join(path))
                )

    def _start(self, match: Match) -> None:
        if hasattr(self, "screen"):
            self.screen.forget()
        self.screen = play = Play(self.context, match)
        self._browser.go(f"#/play/{match.id}", replace=True)
        play.begin()

    def _resume(self, match_id: str) -> None:
        self.screen = Play(self.context, self.context.shelf.open(match_id))
