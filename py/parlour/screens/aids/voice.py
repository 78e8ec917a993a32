"""Read aloud: what is said of a screen, and when."""

from collections.abc import Iterator

from parlour.core.i18n import _
from parlour.screens.dialogs import preferences
from parlour.screens.play import result
from parlour.screens.play.play import Play
from parlour.screens.play.table_screen import TableScreen, last_turn
from parlour.screens.screen import Screen
from parlour.ui.widgets import sentence

_Line = tuple[object, str]
"""An occasion, and what is said of it. The same words are said again on a new occasion."""


def reads(screen: Screen) -> bool:
    """Whether the voice speaks for this screen, so that the live regions must keep quiet."""
    at_a_table = isinstance(screen, TableScreen) and not screen.dialog
    return at_a_table and preferences.reader(screen.context, screen.helped) is not None


class Narrator:
    """Says what is new on the screen, in place of whatever it was saying."""

    def __init__(self) -> None:
        self._screen: Screen | None = None
        self._said: list[_Line] = []

    def follow(self, screen: Screen) -> None:
        """Catch up with a screen that has just been drawn."""
        voice = preferences.reader(screen.context, screen.helped)
        lines = [*_lines(screen)] if voice else []
        said = self._said if screen is self._screen else []
        if voice and (new := [line for line in lines if line not in said]):
            screen.browser.speech.speak(" ".join(_closed(words) for _occasion, words in new), voice)
        elif self._said and not lines:
            screen.browser.speech.hush()
        self._screen, self._said = screen, lines


def _lines(screen: Screen) -> Iterator[_Line]:
    if screen.dialog:
        if screen.dialog.spoken:
            yield None, screen.dialog.spoken
    elif reads(screen):
        if screen.alert:
            yield screen.alert, sentence(screen.alert)
        if isinstance(screen, Play):
            yield from _of_match(screen)
        elif screen.task:
            yield None, screen.task
    elif screen.task:
        yield None, screen.task


def _of_match(play: Play) -> Iterator[_Line]:
    """The moves themselves are seen, and their squares' names would mean nothing to a child."""
    match, table = play.match, play.table
    state, name = match.state, table.scene.name
    if table.state != state:  # Moves that came in a link are being shown.
        return
    if match.over:
        yield from ((None, words) for words in result.verdict(table))
        if series := result.series(match, table):
            yield None, series
        for seat in range(len(match.seats)):
            if fact := table.fact(match.steps, seat):
                yield seat, f"{name(seat)}, {fact}"
        return
    if turn := last_turn(match.steps):
        seat = turn[0].before.seat
        if state.scores[seat] > turn[0].before.scores[seat]:
            yield None, f"{name(seat)}, {table.score(seat)}"
    if len(match.seats) > 1:
        yield state.turn, _("{player} to play.", player=name(state.seat))
    if table.scene.open:
        yield (state.turn, state.seat), play.advice or table.controls.prompt()


def _closed(words: str) -> str:
    """A voice pauses only at a full stop."""
    return words if words.endswith((".", "!", "?", "…")) else f"{words}."
