"""The ways to a challenge from other screens. They load at the start, so this imports little."""

from collections.abc import Callable
from typing import Literal

from parlour.core import lazy
from parlour.core.i18n import _
from parlour.match import Match, tries
from parlour.screens.commands import TakesCommands, command
from parlour.screens.screen import Screen
from parlour.ui.markup import Child
from parlour.ui.widgets import button


class Challenging(TakesCommands):
    """The part of a screen that makes a challenge of its match, or goes on from a try at one."""

    def __init__(self, screen: Screen, match: Callable[[], Match]) -> None:
        self._screen, self._match = screen, match

    @command("challenge")
    def on_challenge(self, wish: Literal["make", "send", "table", "again"] = "make") -> None:
        act = lazy.function(f"parlour.screens.challenge.wishes:{wish}")
        self._screen.with_extras(lambda: act(self._screen, self._match()))


def make_button() -> Child:
    return button(_("Make a challenge"), "challenge", symbol="code")


def way_on(match: Match) -> Child:
    """Lead from a finished match to a new challenge, or from a try to its table."""
    if tries.is_try(match):
        return button(_("Table"), "challenge table", symbol="list")
    return None if match.from_position else button(_("Challenge"), "challenge", symbol="code")


def after_try(match: Match) -> Child:
    """Draw what the result of a try offers in place of a rematch; nothing for another match."""
    if not tries.is_try(match):
        return None
    return (
        button(_("Try again"), "challenge again", symbol="undo"),
        button(_("Send my result"), "challenge send", symbol="send", style=".primary"),
    )
