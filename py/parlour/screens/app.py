"""The whole page: the current screen, its messages, and who answers a command."""

from collections.abc import Callable
from functools import cache, partial

from parlour.core import lazy
from parlour.core.i18n import N_, _, isolated
from parlour.errors import Refusal
from parlour.match import now, random_id
from parlour.screens import routes
from parlour.screens.aids import voice
from parlour.screens.browser import Browser
from parlour.screens.commands import TakesCommands, command
from parlour.screens.dialogs import preferences
from parlour.screens.dialogs.player_picker import WhoIsPlaying
from parlour.screens.home.home import Home
from parlour.screens.info.trouble import Trouble
from parlour.screens.play.play import begin
from parlour.screens.play.table_screen import Playable
from parlour.screens.screen import Context, Inbox, Incoming, Notice, Screen
from parlour.screens.slices import in_slices
from parlour.screens.storage_warning import StorageWarning
from parlour.storage import layout
from parlour.storage.database import Database
from parlour.storage.players import GUEST
from parlour.storage.store import KeyValueStore
from parlour.ui import sounds
from parlour.ui.markup import Node, h, when
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import icon, icon_button, sentence

_IMPORTER = "parlour.screens.games.importer:Importer"


class App(TakesCommands):
    """Holds the current screen. A `Refusal` becomes its alert, and any other error `Trouble`."""

    def __init__(
        self,
        browser: Browser,
        storage: KeyValueStore,
        address: str,
        *,
        clock: Callable[[], str] = now,
        new_id: Callable[[], str] = random_id,
    ) -> None:
        self._browser = browser
        database = Database.on(storage, clock)
        self._store, self._settings = database.store, database.settings
        self._warning = StorageWarning(self._store)
        self.context = Context(
            browser=browser,
            database=database,
            clock=clock,
            new_id=new_id,
            show=self._show,
            start=lambda match: self._show(begin(self.context, match)),
            dialogs=lambda screen: (preferences.SettingsDialog(screen), WhoIsPlaying(screen)),
            importer=cache(lambda: lazy.load(_IMPORTER)(browser, database.store)),
        )
        self._visits = 0
        browser.language.use(self._settings.get("language", ""))
        self.screen = Screen(self.context)
        if layout.needs_upgrade(self._store):
            self.attempt(partial(browser.fetch_extras, self._upgrade))
        self.visit(address)

    @property
    def title(self) -> str:
        """The name of the browser's tab."""
        return " · ".join(filter(None, [isolated(self.screen.title), "Parlour"]))

    @property
    def showing(self) -> object:
        """Differs whenever another screen or dialog is shown. A screen may rewrite its address."""
        dialog = self.screen.dialog
        return self.screen, dialog and dialog.name

    @property
    def position(self) -> object:
        """Differs whenever an action is played or taken back on the table, if there is one."""
        return self.screen.moment if isinstance(self.screen, Playable) else None

    def time_passed(self) -> bool:
        """Let the screen catch up with the clock; return whether it must be redrawn."""
        try:
            held = self._store.held
            self._store.catch_up()
            return self.screen.time_passed() or held != self._store.held
        except Exception as error:
            self.fail(error)
            return True

    def stored_elsewhere(self) -> None:
        """Catch up with another tab, which may also have made room."""
        self._store.catch_up()
        self.screen.stored_elsewhere()

    def visit(self, address: str, then: Callable[[], None] = lambda: None) -> None:
        """Show the screen at an address."""
        self._visits = visit = self._visits + 1

        def arrive() -> None:
            if visit != self._visits:
                return
            try:
                self._show(routes.screen_at(self.context, address))
            except routes.Elsewhere:
                self.visit(self._browser.history.address, then)
                return
            except Refusal as refusal:
                self._show(Home(self.context))
                self.screen.alert = refusal
            then()

        late = routes.is_on_demand(address)
        self.attempt(partial(self._browser.fetch_extras, arrive) if late else arrive)

    def receive(self, *contents: Incoming) -> None:
        """Take in files or a link that were picked, dropped or pasted, on any screen."""
        if isinstance(screen := self.screen, Inbox):
            screen.alert = None
            self.attempt(lambda: screen.receive(*contents))
        else:
            self._browser.history.go("#/games", quietly=True)
            self.visit("#/games", lambda: self.receive(*contents))

    def offers(self, name: str) -> bool:
        """Whether there is such a command on this screen."""
        return name in self.commands or self.screen.taker(name) is not None

    def run(self, name: str, *arguments: str) -> bool:
        """Carry out a command; return whether it was accepted."""
        obey = self.obey if name in self.commands else self.screen.run
        self.screen.alert = None
        if self.screen.notice and self.screen.notice.passing:
            self.screen.notice = None
        return self.attempt(lambda: obey(name, arguments)) and not self.screen.alert

    def attempt(self, work: Callable[[], object]) -> bool:
        """Do something; return whether it went well."""
        try:
            work()
        except Refusal as refusal:
            self.screen.alert = refusal
            timeline = Timeline()
            timeline.sound(sounds.REFUSE)
            self.screen.perform(timeline)
        except Exception as error:
            self.fail(error)
        else:
            return True
        return False

    def fail(self, error: Exception) -> None:
        """Give up on the screen. The match is as it was last saved."""
        self._browser.report(error)
        self._show(Trouble(self.context, error))

    def view(self) -> Node:
        """Draw the screen, with its dialog and its messages."""
        try:
            return self._view()
        except Exception as error:
            self.fail(error)
            return self._view()

    @command("retry")
    def on_retry(self) -> None:
        self.visit(self._browser.history.address)

    @command("language")
    def on_language(self, language: str) -> None:
        def switch(came: bool) -> None:
            if not came:
                self.screen.dialog = None
                why = N_("that language couldn't be downloaded: check the connection")
                raise Refusal("no-language", why)
            self._settings.set("language", language)
            self._browser.language.use(language)
            self.screen.language_changed()

        self._browser.language.fetch(language, switch)

    @command("update")
    def on_update(self) -> None:
        self._store.catch_up()
        if self._store.unsaved():
            self.screen.dialog = None
            why = N_("updating would lose what isn't saved: see My games first")
            raise Refusal("unsaved", why)
        self._browser.offline.update()

    @command("export_all")
    def on_export_all(self) -> None:
        def export() -> None:
            from parlour.exchange import files  # noqa: PLC0415 - fetched on demand

            self.screen.export("all", files.everything(self.context.database))

        self._browser.fetch_extras(export)

    @command("dismiss_warning")
    def on_dismiss_warning(self) -> None:
        self._warning.dismiss()

    @command("persist")
    def on_persist(self) -> None:
        self.screen.notice = None
        self._browser.persistence.persist()

    @command("theme")
    def on_theme(self, theme: str) -> None:
        self._settings.set("theme", theme)
        self._browser.set_theme(theme)

    @command("switch")
    def on_switch(self, name: str, on: bool) -> None:
        preferences.change(self.context, self.screen.helped, name, on=on)
        self.screen.refresh()

    @command("who")
    def on_who(self, player: str = GUEST) -> None:
        self.context.players.choose(player)
        self.screen.dialog = None
        self.screen.player_changed()

    def _upgrade(self) -> None:
        """Convert what an earlier release stored. The first screen doesn't wait for this."""
        from parlour.storage.migrations.upgrade import upgrade  # noqa: PLC0415 - on demand

        in_slices(self._browser, upgrade(self.context.database), self.stored_elsewhere)

    def _view(self) -> Node:
        screen, alert = self.screen, None
        dialog = None if screen.dialog and screen.dialog.always_drawn else screen.dialog
        if screen.alert:
            words = h("span", sentence(screen.alert))
            role = None if voice.reads(screen) else "alert"
            alert = h("p.alert", icon("oops"), words, role=role, key=screen.alert)
        notices = (
            _notice(notice, close)
            for notice, close in (
                (self._warning.notice, "dismiss_warning"),
                (screen.notice, "dismiss"),
            )
            if notice
        )
        return h(
            "div",
            screen.view(),
            # Whatever lies behind a dialog is dimmed, and hidden from screen readers.
            h("div", dialog.view(alert) if dialog else None),
            h("div.alerts", None if dialog else alert, notices),
            id="app",
            data_facing=(screen.facing or None) if isinstance(screen, Playable) else None,
        )

    def _show(self, screen: Screen) -> None:
        self.screen.forget()
        self.screen.closed, screen.closed = True, False
        self.screen = screen


def _notice(notice: Notice, close: str) -> Node:
    return h(
        "div.alert.notice" + when(urgent=notice.urgent),
        h("span", notice.text, role="alert" if notice.urgent else None),
        notice.offer,
        icon_button(_("Close"), close, "close"),
        key=notice.text,
    )
