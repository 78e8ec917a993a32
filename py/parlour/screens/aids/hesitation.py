"""Brings the ghost hand to someone who hesitates on the way to their first game."""

from parlour.screens.aids.hand import PATIENCE
from parlour.screens.screen import Context


class Hesitation:
    """Once the hand has come to a screen, it stays and leads on."""

    def __init__(self, context: Context) -> None:
        self._context, self._noticed = context, False
        self.wait()

    def wait(self) -> None:
        """Start counting again: whoever taps isn't stuck."""
        if not self._context.saved_games.ids():
            self._context.browser.remind(PATIENCE, self._notice)

    def shows(self, target: str) -> str:
        """Give what a screen should point at, which is nothing until it is needed."""
        return target if self._noticed else ""

    def _notice(self) -> None:
        self._noticed = True
