"""What a match leaves on the device besides itself: what its players earn."""

from parlour.match import Match
from parlour.screens.album import collecting
from parlour.screens.screen import Context


class Ledger:
    """Follows one match through its saves."""

    def __init__(self, context: Context, match: Match) -> None:
        self._context, self._match = context, match
        self._due = False

    def follow(self, match: Match, *, moved: bool) -> None:
        """Catch up with the match as it has just been saved."""
        self._match = match
        if match.over:
            self._due = True
            self.settle()
        elif moved and not self._due:
            self._due = True
            # Then this tap doesn't wait for it, and the next is still far off.
            self._context.browser.once_shown(self.settle)

    def settle(self) -> None:
        """Give now whatever has been earned and not yet given."""
        if self._due:
            self._due = False
            collecting.collect(self._context, self._match)
