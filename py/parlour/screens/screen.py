"""What a screen and its dialog are, and what they work with."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from parlour.computer.questions import Answer, Question
from parlour.core import dates, lazy
from parlour.core.i18n import N_, _
from parlour.errors import BadRecord, Refusal
from parlour.game import State
from parlour.games import registry
from parlour.match import Label, Match, Seat, tries
from parlour.screens.browser import Browser
from parlour.screens.commands import BadCommand, TakesCommands, command
from parlour.screens.layout import Titled, tool
from parlour.storage.database import Database
from parlour.storage.games import SavedGames
from parlour.storage.players import Roster
from parlour.storage.progress import Progress
from parlour.storage.results import Results
from parlour.storage.settings import Settings
from parlour.ui import forms
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Scene, Table
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import button

_Part = TypeVar("_Part")

Incoming: TypeAlias = bytes | str | BadRecord
"""A file's content, pasted text, or the reason why a file couldn't be read."""


class Context(NamedTuple):
    """What every screen works with."""

    browser: Browser
    database: Database
    clock: Callable[[], str]
    """The time, as game files write it."""
    new_id: Callable[[], str]
    show: Callable[["Screen"], None]
    start: Callable[[Match], None]
    """Save a new match and show it."""
    dialogs: Callable[["Screen"], Sequence["Dialog"]]
    """Make the dialogs that any screen can open."""
    importer: Callable[[], Any]
    """Give this tab's one `Importer`, which is fetched on demand."""

    @property
    def saved_games(self) -> SavedGames:
        return self.database.saved_games

    @property
    def settings(self) -> Settings:
        return self.database.settings

    @property
    def players(self) -> Roster:
        return self.database.players

    @property
    def results(self) -> Results:
        return self.database.results

    @property
    def progress(self) -> Progress:
        """What the current player has done."""
        return self.players.progress(self.players.current)

    def reviewed(self, match_id: str) -> Match:
        """Open a saved match, or a result in a challenge's table. Raises `BadRecord`."""
        if self.saved_games.has(match_id) or not match_id.startswith(tries.RESULT):
            return self.saved_games.open(match_id)
        match: Match = lazy.load("parlour.exchange.collecting:open_result")(self.database, match_id)
        return match

    def new_label(self, *, prefix: str = "", name: str = "") -> Label:
        """Label a match that begins now."""
        return Label.new(self.clock, self.new_id, prefix=prefix, name=name)


class Notice(NamedTuple):
    """A message that stays over a screen until it is closed."""

    text: str
    offer: Child = None
    urgent: bool = False
    passing: bool = False
    """Whether the next command closes it too."""


class Dialog(TakesCommands, ABC):
    """A sheet over a screen. While it is open, its commands come before the screen's."""

    name: str
    """Its class in the style sheets, and what `open` calls it."""
    stays_awake = False
    always_drawn = False
    """Whether its screen draws it, even while it is closed."""

    def __init__(self, screen: "Screen") -> None:
        self.screen, self.context = screen, screen.context

    @property
    def spoken(self) -> str:
        """What is read aloud while it is open."""
        return ""

    def dialogs(self) -> Sequence["Dialog"]:
        """List what `open` can lead to from here, besides the screen's dialogs."""
        return ()

    @abstractmethod
    def draw(self) -> Titled:
        """Draw the title and the content."""

    def view(self, alert: Child = None) -> Node:
        (title, content), title_id = self.draw(), f"{self.name}-title"
        return h(
            f"dialog.sheet.{self.name}",
            h("header", h("h2", title, id=title_id), tool(_("Close"), "close", "close")),
            h("div.content", alert, content),
            key=self.name,
            open=self.screen.dialog is self,
            aria_labelledby=title_id,
        )

    def close(self) -> None:
        self.screen.dialog = None


class Screen(TakesCommands):
    """One address's view, and the commands that it draws."""

    heading = ""
    """Its title before translation, if that never changes."""
    parts: Sequence[TakesCommands] = ()
    """Objects that take some of the screen's commands for it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.browser = context.browser
        self.saved_games = context.saved_games
        self.settings = context.settings
        self.dialog: Dialog | None = None
        self.alert: Exception | None = None
        self.notice: Notice | None = None
        self.wording: Callable[[], Notice] | None = None
        self.closed = False
        """Whether another screen has taken its place."""
        self._era = 0

    @property
    def title(self) -> str:
        return self.heading and _(self.heading)

    @property
    def stays_awake(self) -> bool:
        """Whether the device's screen should be kept on."""
        return bool(self.dialog and self.dialog.stays_awake)

    @property
    def helped(self) -> str:
        """The id of the player whose settings for help hold here, and whom a switch is for."""
        return self.context.players.current

    @property
    def task(self) -> str:
        """What an exercise asks for, or how it went: this is read aloud."""
        return ""

    @property
    def pointed(self) -> str:
        """What the ghost hand shows, if anything: a control's command, or a link's address."""
        return ""

    def refresh(self) -> None:
        """Forget what was drawn under other settings."""

    def language_changed(self) -> None:
        """Say again whatever was already worded."""
        self.notice = self.wording() if self.wording and self.notice else None
        self.refresh()

    def notify(self, wording: Callable[[], Notice]) -> None:
        """Show a notice, which is worded again if the language changes."""
        self.wording, self.notice = wording, wording()

    def player_changed(self) -> None:
        """Catch up with another current player."""
        self.refresh()

    def stored_elsewhere(self) -> None:
        """Catch up with what another tab may have saved."""

    def time_passed(self) -> bool:
        """Catch up with the clock, after a minute or a sleep; return whether anything changed."""
        return False

    def view(self) -> Node:
        return h("main")

    def dialogs(self) -> Sequence[Dialog]:
        """List this screen's own dialogs that `open` can name."""
        return ()

    def taker(self, name: str) -> TakesCommands | None:
        """Find who takes a command here."""
        takers = self.dialog, self, *self.parts
        return next((it for it in takers if it and name in it.commands), None)

    def run(self, name: str, words: Sequence[str]) -> None:
        """Have a command carried out. Raises `BadCommand`, or whatever the command does."""
        (self.taker(name) or self).obey(name, words)

    def perform(self, timeline: Timeline) -> None:
        """Play a timeline, with its sounds unless they are muted."""
        self.browser.perform(timeline, sound=self.settings.get("sound", True))

    def wait(self, delay: float, then: Callable[[], None]) -> None:
        """Call back in so many milliseconds, unless `forget` comes first."""
        era = self._era
        self.browser.wait(delay, lambda: then() if era == self._era else None)

    def ask(
        self, question: Question[Answer], then: Callable[[Answer], None], *, after: float = 0
    ) -> None:
        """Call back with the computer's answer, unless `forget` comes first."""
        era = self._era
        self.browser.think(question, after, then, wanted=lambda: era == self._era)

    def with_extras(self, then: Callable[[], None]) -> None:
        """Call back once the extras can be imported, unless `forget` comes first."""
        era = self._era
        self.browser.fetch_extras(lambda: then() if era == self._era else None)

    def forget(self) -> None:
        """Drop whatever is being waited for: things have moved on."""
        self._era += 1

    def export(self, name: str, text: str) -> None:
        """Save a game file, or a collection."""
        today = dates.local_day(self.context.clock())
        self.browser.sharing.download(f"{name}-{today}.parlour.json", text)

    def copy(self, text: str, then: Callable[[bool], None] = lambda _worked: None) -> None:
        """Put text on the clipboard, and say how that went."""

        def done(worked: bool) -> None:
            then(worked)
            self.browser.announce(copying_words(worked))
            if not self.dialog:
                self.notice = Notice(copying_words(worked), passing=True)

        self.browser.sharing.copy(text, done)

    @command("dismiss")
    def on_dismiss(self) -> None:
        self.notice = None

    @command("open")
    def on_open(self, name: str) -> None:
        onward = self.dialog.dialogs() if self.dialog else ()
        known = {it.name: it for it in (*self.context.dialogs(self), *self.dialogs(), *onward)}
        if name not in known:
            raise BadCommand(f"{type(self).__name__} has no dialog {name}")
        self.dialog = known[name]

    @command("close")
    def on_close(self) -> None:
        self.dialog = None

    @command("print")
    def on_print(self) -> None:
        self.browser.sharing.print()

    @command("back")
    def on_back(self) -> None:
        self.browser.history.back()


class Inbox(Screen, ABC):
    """A screen that takes in files and links."""

    _pasted = ""

    @abstractmethod
    def receive(self, *contents: Incoming) -> None:
        """Take in a link, or the games of some files. Raises `BadRecord`."""

    def paste_box(self, label: str, action: str) -> Node:
        box = forms.field(
            label,
            "pasted",
            self._pasted,
            type="text",
            autocapitalize="none",
            spellcheck="false",
            data_enter="open_pasted",
        )
        return h("div.with-button", box, button(action, "open_pasted"))

    @command("pasted")
    def on_pasted(self, text: str) -> None:
        self._pasted = text

    @command("open_pasted")
    def on_open_pasted(self, _typed: str = "") -> None:
        self.receive(self._pasted)
        self._pasted = self._pasted if self.alert else ""


def copying_words(worked: bool) -> str:
    return _("Copied.") if worked else _("This browser won't copy it: select the text instead.")


def table_of(game: str) -> type[Table[State]]:
    return registry.find(game).table()


def part_of(game: str, load: Callable[[], _Part] | None) -> _Part:
    """Load a part that a game may lack, such as its lessons. Raises a `Refusal`."""
    if load is None:
        title = _(registry.find(game).title)
        raise Refusal("no-part", N_("there is no such page for {game}"), game=title)
    return load()


class Seated(Protocol):
    """A state and who plays it: a match, or the summary of a match or a study."""

    @property
    def state(self) -> State: ...

    @property
    def seats(self) -> tuple[Seat, ...]: ...


def still_table(game: Seated) -> Table[State]:
    """Lay out a game only to be looked at, with nothing marked."""
    return table_of(game.state.game)(game.state, Scene(game.seats))
