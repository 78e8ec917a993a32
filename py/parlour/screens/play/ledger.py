"""What a match leaves on the device besides itself: its result, and what its players earn."""

from parlour.match import Match
from parlour.screens.album import collecting
from parlour.screens.screen import Context

_LATER = 1000
"""Milliseconds from a move to the look at what it earned, so that no tap waits for it."""


class Ledger:
    """Follows one match through its saves."""

    def __init__(self, context: Context, match: Match) -> None:
        self._context, self._match = context, match
        self._was_over = match.over
        self._first: int | None = None
        """The first step that is still to be looked at."""

    def follow(self, match: Match, new_steps: int) -> None:
        """Catch up with the match as it has just been saved, with so many steps added."""
        self._match = match
        if match.over or self._was_over:
            self._context.results.note(match)
        self._was_over = match.over
        first = len(match.steps) - new_steps
        if self._first is not None:
            self._first = min(self._first, first)
        elif new_steps:
            self._first = first
            # Not the screen's own timer, which lapses at the next move and when it is left.
            if not match.over:
                self._context.browser.wait(_LATER, self._collect)
        if match.over:
            self._collect()

    def _collect(self) -> None:
        first, self._first = self._first, None
        if first is not None and first < len(self._match.steps):
            collecting.collect(self._context, self._match, first)
