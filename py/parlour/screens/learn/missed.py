"""A player's own puzzles: the chances that the coach saw them miss. They are kept as progress."""

from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import quote

from parlour.core.i18n import _, ngettext
from parlour.errors import Refusal
from parlour.game import State
from parlour.games import registry
from parlour.match import Match
from parlour.screens.screen import still_table
from parlour.storage.progress import FOUND, MISSED, Progress
from parlour.ui.markup import Child, h
from parlour.ui.widgets import unseen

_SHOWN = 6


def find_address(state: State) -> str:
    """The address that poses a position as “find the best turn”."""
    return f"#/find/{state.game}?position={quote(state.position(), safe='')}"


def note_missed(progress: Progress, states: Iterable[State], now: str) -> None:
    """Add some puzzles, apart from those that the player has had."""
    had = {_position(it) for it in progress.done if it.startswith((MISSED, FOUND))}
    if new := {state.position() for state in states} - had:
        progress.add(f"{MISSED}{now}/{position}" for position in new)


def note_found(progress: Progress, state: State) -> None:
    """Stop asking a position, if it is one of the player's own."""
    position = state.position()
    if names := [it for it in _unsolved(progress) if _position(it) == position]:
        progress.add(FOUND + name.removeprefix(MISSED) for name in names)


def waiting(progress: Progress) -> list[State]:
    """List the puzzles that are still to be solved, the newest first."""
    states = []
    for position in dict.fromkeys(map(_position, _unsolved(progress))):
        # An imported file may hold anything.
        with suppress(Refusal):
            if isinstance((state := registry.from_position(position)).to_move, int):
                states.append(state)
    return states


def card(states: list[State]) -> Child:
    """Draw the first few as boards to tap, and count them all."""
    if not states:
        return None
    stops = (
        h(
            "a.stop",
            h("span.thumbnail", still_table(state, Match(state, seed=0).seats).figure()),
            unseen(_("Puzzle {number}", number=number)),
            href=find_address(state),
        )
        for number, state in enumerate(states[:_SHOWN], 1)
    )
    return h(
        "section.card.figures-card.own-puzzles",
        h("h2", _("Your missed chances")),
        h("small", ngettext("{n} puzzle to solve", "{n} puzzles to solve", len(states))),
        h("ol", (h("li", stop) for stop in stops)),
    )


def _unsolved(progress: Progress) -> list[str]:
    return sorted((it for it in progress.done if it.startswith(MISSED)), reverse=True)


def _position(name: str) -> str:
    return name.partition("/")[2].partition("/")[2]
