"""What the screens may ask of the browser. `web` does it, and so does the test device."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, Protocol, TypeAlias

from parlour.computer.questions import Answer, Question
from parlour.ui.speech import Voice
from parlour.ui.timeline import Timeline


class History(Protocol):
    """The address, and the way back."""

    @property
    def address(self) -> str:
        """What follows the site's own address now, such as `#/games`."""

    @property
    def site(self) -> str:
        """The site's own address."""

    def go(self, address: str, *, replace: bool = False, quietly: bool = False) -> None:
        """Visit an address. With `replace` or `quietly` it is only noted, in place or anew."""

    def back(self) -> None:
        """Return to the screen before, or home if there was none."""


class Language(Protocol):
    """The language in use."""

    names: Mapping[str, str]
    """Each language's own name for itself, by its code."""

    @property
    def code(self) -> str:
        """The code of the language in use."""

    def use(self, language: str) -> str:
        """Switch to a language, or for "" to the browser's own; return the one in use."""

    def fetch(self, language: str, done: Callable[[bool], None]) -> None:
        """Say whether a language has come, unless another is asked for first, and redraw."""

    def date(self, moment: str) -> str:
        """Write an ISO time as the player would."""


class Speech(Protocol):
    """Reading aloud."""

    @property
    def locales(self) -> Sequence[str]:
        """The player's locales, best first, then the usual one for the language in use."""

    @property
    def voices(self) -> Sequence[Voice]:
        """The voices that have loaded so far. The screen is redrawn when more come."""

    def speak(self, words: str, voice: Voice) -> None:
        """Say something aloud, in place of whatever is being said."""

    def hush(self) -> None:
        """Stop speaking."""


Shared: TypeAlias = Literal["sent", "closed", "failed"]
"""What became of a share sheet."""


class Sharing(Protocol):
    """Files and text on their way out."""

    @property
    def can_share(self) -> bool:
        """Whether the device has a share sheet."""

    def download(self, name: str, text: str) -> None:
        """Save text as a file. A failure becomes the alert."""

    def save_picture(self, name: str, svg: str) -> None:
        """Save a drawing as a PNG file. A failure becomes the alert."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Put text on the clipboard, say whether that worked, and redraw."""

    def share(self, url: str) -> None:
        """Open the share sheet. A failure becomes the alert."""

    def send(self, text: str, done: Callable[[Shared], None]) -> None:
        """Like `share`, for a message; then say how it went, and redraw."""

    def print(self) -> None:
        """Offer to print the page."""


class Offline(Protocol):
    """Offline play, and updates."""

    @property
    def status(self) -> str:
        """`preparing`, `ready`, or why there is no offline play: see `screens.info.install`."""

    @property
    def update_ready(self) -> bool:
        """Whether a new build is waiting."""

    def update(self) -> None:
        """Reload into the new build."""


class Persistence(Protocol):
    """Whether the browser will keep what is stored."""

    @property
    def erases_storage(self) -> bool:
        """Whether this is Safari, which erases a site's storage after a week without a visit."""

    @property
    def asks_to_persist(self) -> bool:
        """Whether the browser puts `persist` to the player as a question. Others are just told."""

    def persist(self) -> None:
        """Ask the browser never to clear our storage to make room."""


class Browser(Protocol):
    """The effects that only a page can have: its parts, then what needs a redraw."""

    @property
    def history(self) -> History: ...

    @property
    def language(self) -> Language: ...

    @property
    def speech(self) -> Speech: ...

    @property
    def sharing(self) -> Sharing: ...

    @property
    def offline(self) -> Offline: ...

    @property
    def persistence(self) -> Persistence: ...

    def report(self, error: Exception) -> None:
        """Tell a developer of an error that nobody foresaw."""

    def set_theme(self, theme: str) -> None:
        """Use the `light` or the `dark` theme, or for "" the device's own."""

    def announce(self, text: str | Callable[[], str]) -> None:
        """Have a screen reader say something. A function words it once the board is painted."""

    def point(self, command: str, edge: int, drag: tuple[str, str] | None = None) -> None:
        """Lay the ghost hand on a command's control or a link, from an edge; for "", take it away.

        With `drag`, it slides between the controls of those two commands.
        """

    def perform(self, timeline: Timeline, *, sound: bool) -> None:
        """Play a timeline, once the screen has been redrawn."""

    def focus(self, selector: str) -> None:
        """Focus an element, once the screen has been redrawn."""

    def wait(self, delay: float, then: Callable[[], None]) -> None:
        """Call back in so many milliseconds, and redraw."""

    def once_shown(self, then: Callable[[], None]) -> None:
        """Call back when what has just changed is on the screen, for work that doesn't show."""

    def remind(self, delay: float, then: Callable[[], None]) -> None:
        """Like `wait`, but in place of the last reminder."""

    def think(
        self,
        question: Question[Answer],
        delay: float,
        then: Callable[[Answer], None],
        *,
        wanted: Callable[[], bool],
    ) -> None:
        """Call back with the computer's answer, no sooner than `delay`, if it is still wanted."""

    def in_worker(self, function: str, text: str, then: Callable[[str], None]) -> None:
        """Have the worker call a function, named as for `lazy`. With no worker, nothing happens."""

    def fetch_extras(self, then: Callable[[], None]) -> None:
        """Call back once the code that is fetched on demand can be imported."""

    def prefetch_extras(self, then: Callable[[], None], *, wanted: Callable[[], bool]) -> None:
        """Like `fetch_extras`, but after a pause, only while it is wanted, and failing silently."""
