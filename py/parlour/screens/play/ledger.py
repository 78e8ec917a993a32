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
        self._was_over, self._due = match.over, False

    def follow(self, match: Match, *, moved: bool) -> None:
        """Catch up with the match as it has just been saved."""
        self._match = match
        if match.over or self._was_over:
            self._context.results.note(match)
        self._was_over = match.over
        if match.over:
            self._due = True
            self.settle()
        elif moved and not self._due:
            self._due = True
            # Not the screen's own timer, which lapses at the next move and when it is left.
            self._context.browser.wait(_LATER, self.settle)

    def settle(self) -> None:
        """Give now whatever has been earned and not yet given."""
        if self._due:
            self._due = False
            collecting.collect(self._context, self._match)
