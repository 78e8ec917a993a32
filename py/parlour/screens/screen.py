"""What a screen is, and what it may ask of the browser."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from parlour.core.i18n import N_, _
from parlour.errors import Refusal, quote
from parlour.game import State
from parlour.games import registry
from parlour.match import Match, Seat, now
from parlour.storage.progress import Progress
from parlour.storage.settings import Settings
from parlour.storage.shelf import Shelf
from parlour.thinking.questions import Question
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Scene, Table
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import icon, icon_button


class Browser(Protocol):
    """The effects that only a page can have."""

    languages: Mapping[str, str]
    """Each language's own name for itself, by its code."""

    @property
    def offline(self) -> str:
        """`preparing`, `ready`, or why there is no offline play: see `screens.install`."""

    @property
    def update_ready(self) -> bool:
        """Whether a new build is waiting."""

    @property
    def address(self) -> str:
        """What follows the site's own address now, such as `#/games`."""

    @property
    def site(self) -> str:
        """The site's own address."""

    @property
    def can_share(self) -> bool:
        """Whether the device has a share sheet."""

    @property
    def erases_storage(self) -> bool:
        """Whether this is Safari, which erases a site's storage after a week without a visit."""

    def update(self) -> None:
        """Reload into the new build."""

    def go(self, address: str, *, replace: bool = False, quietly: bool = False) -> None:
        """Visit an address. With `replace` or `quietly` it is only noted, in place or anew."""

    def back(self) -> None:
        """Return to the screen before, or home if there was none."""

    def set_language(self, language: str) -> str:
        """Switch to a language, or for "" to the browser's own; return the one in use."""

    def set_theme(self, theme: str) -> None:
        """Use the `light` or the `dark` theme, or for "" the device's own."""

    def announce(self, text: str) -> None:
        """Have a screen reader say something."""

    def perform(self, timeline: Timeline, *, sound: bool) -> None:
        """Play a timeline, once the screen has been redrawn."""

    def focus(self, selector: str) -> None:
        """Focus an element, once the screen has been redrawn."""

    def wait(self, delay: float, then: Callable[[], None]) -> None:
        """Call back in so many milliseconds, and redraw."""

    def think(
        self,
        question: Question,
        delay: float,
        then: Callable[[Any], None],
        *,
        wanted: Callable[[], bool],
    ) -> None:
        """Call back with the computer's answer, no sooner than `delay`, if it is still wanted."""

    def fetch_extras(self, then: Callable[[], None]) -> None:
        """Call back once the code that is fetched on demand can be imported."""

    def download(self, name: str, text: str) -> None:
        """Save text as a file."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Put text on the clipboard, say whether that worked, and redraw."""

    def share(self, url: str) -> None:
        """Open the share sheet."""

    def date(self, moment: str) -> str:
        """Write an ISO time as the player would."""


class Context(NamedTuple):
    """What every screen works with."""

    browser: Browser
    shelf: Shelf
    settings: Settings
    progress: Progress
    show: Callable[["Screen"], None]
    start: Callable[[Match], None]
    """Save a new match and show it."""


class Dialog(NamedTuple):
    """A sheet over a screen."""

    title: str
    content: Child


class Notice(NamedTuple):
    """A message that stays over a screen until it is closed."""

    text: str
    offer: Child = None
    urgent: bool = False
    passing: bool = False
    """Whether the next command closes it too."""


class Screen:
    """One address's view. The command `tap b2` calls its method `on_tap("b2")`."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.browser, self.shelf, self.settings, *_others, self.start = context
        self.dialog = ""
        """The name of the open dialog."""
        self.alert: Exception | None = None
        self.notice: Notice | None = None
        self.copied: bool | None = None
        """Whether the last try at copying worked."""
        self._era = 0

    @property
    def title(self) -> str:
        """The name of this screen."""
        return ""

    @property
    def stays_awake(self) -> bool:
        """Whether the device's screen should be kept on."""
        return False

    def refresh(self) -> None:
        """Forget what was drawn under other settings."""

    def stored_elsewhere(self) -> None:
        """Catch up with what another tab may have saved."""

    def view(self) -> Node:
        """Draw the screen."""
        return h("main")

    def view_dialog(self) -> Dialog | None:
        """Draw the open dialog, if it is one of this screen's own."""
        return None

    def perform(self, timeline: Timeline) -> None:
        """Play a timeline, with its sounds unless they are muted."""
        self.browser.perform(timeline, sound=self.settings.get("sound", True))

    def wait(self, delay: float, then: Callable[[], None]) -> None:
        """Call back in so many milliseconds, unless `forget` comes first."""
        era = self._era
        self.browser.wait(delay, lambda: then() if era == self._era else None)

    def ask(self, question: Question, then: Callable[[Any], None], *, after: float = 0) -> None:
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
        self.browser.download(f"{name}-{now()[:10]}.parlour.json", text)

    def copy(self, text: str) -> None:
        """Put text on the clipboard, and say how that went."""

        def done(worked: bool) -> None:
            self.copied = worked
            self.browser.announce(copying_words(worked))
            if not self.dialog:
                self.notice = Notice(copying_words(worked), passing=True)

        self.browser.copy(text, done)

    def on_dismiss(self) -> None:
        self.notice = None

    def on_open(self, dialog: str) -> None:
        self.dialog = dialog

    def on_close(self) -> None:
        self.dialog = ""

    def on_back(self) -> None:
        self.browser.back()


def copying_words(worked: bool) -> str:
    """Say how copying went."""
    return _("Copied.") if worked else _("This browser won't copy it: select the text instead.")


def no_page(path: list[str]) -> Refusal:
    """The refusal of an unknown address."""
    return Refusal("no-page", N_("there is no page at “{address}”"), address=quote("/".join(path)))


def table_of(game: str) -> type[Table[State]]:
    """Load a game's table."""
    table: type[Table[State]] = registry.part(game, "view.table").Table
    return table


def still_table(state: State, seats: tuple[Seat, ...]) -> Table[State]:
    """Lay out a state only to be looked at, with nothing marked."""
    return table_of(state.game)(state, Scene(seats))


def page(name: str, title: str, *content: Child) -> Node:
    """Lay out a screen that scrolls, under a bar with the way back."""
    bar = h(
        "header.bar",
        icon_button(_("Back"), "back", "back"),
        h("h1", title, tabindex=-1),
        icon_button(_("Settings"), "open settings", "settings"),
    )
    return h(f"main.page.{name}", bar, content, key=name)


def topic(title: str, text: str, more: Child = None) -> Node:
    """Lay out a short section of a page to read."""
    return h("section.card.topic", h("div.words", h("h2", title), h("p", text), more))


def sheet(name: str, dialog: Dialog, *, shown: bool = True) -> Node:
    """Lay out a dialog."""
    title = f"{name}-title"
    return h(
        f"dialog.sheet.{name}",
        h("header", h("h2", dialog.title, id=title), icon_button(_("Close"), "close", "close")),
        h("div.content", dialog.content),
        key=name,
        open=shown,
        aria_labelledby=title,
    )


def home_link() -> Node:
    """A round link to the home screen."""
    return h("a.button.round", icon("home"), href="#/", title=_("Home"), aria_label=_("Home"))
