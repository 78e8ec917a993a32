"""The ghost hand: where it points in a lesson, and in a match where a beginner is stuck."""

from collections.abc import Callable

from parlour.core.luck import SeededLuck
from parlour.game import State
from parlour.record import Summary
from parlour.screens.aids.drag import drag_for
from parlour.screens.play.play import Play
from parlour.screens.play.table_screen import Playable
from parlour.screens.screen import Context, Screen
from parlour.storage.progress import Tick
from parlour.ui.table import Table

PATIENCE = 8000
"""Milliseconds for which a beginner may do nothing before the hand comes."""
_PRACTISED = 3
"""Finished matches and solved puzzles of a game, after which a player is no longer new to it."""
_MOST_MATCHES, _MOST_ACTIONS = 50, 200
"""How many of each are looked at, so that the page never stalls."""


class HandGuide:
    """Brings the hand. In a match it stays until the next action has been played."""

    def __init__(self) -> None:
        self._moment: object = None
        self._stuck_at: Table[State] | None = None

    def follow(self, screen: Screen) -> None:
        """Catch up with a screen that has just been drawn."""
        if screen.dialog or not (
            isinstance(screen, Play) and screen.table.scene.open and screen.match.hints
        ):
            self._moment = self._stuck_at = None
            edge = screen.table.scene.facing if isinstance(screen, Play) else 0
            _point(screen, lambda: "" if screen.dialog else screen.pointed, edge)
            return
        table = screen.table
        if table is self._stuck_at:
            _point(screen, lambda: f"tap {_next_tap(table)}", table.scene.facing)
            return
        screen.browser.point("", 0)
        if (moment := (table, table.controls.prompt())) != self._moment:
            self._moment = moment

            def come() -> None:
                game, player = table.state.game, screen.helped
                if moment is self._moment and is_beginner(screen.context, game, player):
                    self._stuck_at = table

            screen.browser.remind(PATIENCE, come)


def _point(screen: Screen, next_tap: Callable[[], str], edge: int) -> None:
    command = next_tap()
    drag = drag_for(screen.table, next_tap) if command and isinstance(screen, Playable) else None
    screen.browser.point(command, edge, drag)


def is_beginner(context: Context, game: str, player: str) -> bool:
    """Whether a player has seen little of a game. Its lessons don't count: they come first.

    A guest may be anyone, so every match on the device counts for them.
    """
    ticks = context.players.progress(player).ticks(game)
    practice = [*ticks.values()].count(Tick.UNAIDED)
    if player:
        return practice + _finished(context, game, player) < _PRACTISED
    for entry in map(context.saved_games.entry, context.saved_games.ids()[:_MOST_MATCHES]):
        practice += isinstance(entry, Summary) and entry.state.game == game and entry.over
        if practice >= _PRACTISED:
            break
    return practice < _PRACTISED


def _finished(context: Context, game: str, player: str) -> int:
    results = (it for it in context.results.summaries() if it.game == game)
    return sum(any(seat.player == player for seat in it.seats) for it in results)


def _next_tap(table: Table[State]) -> str:
    """Finish what the player has begun, or else show an action that is drawn by lot."""
    state, towards = table.state, table.controls.towards
    actions = [*state.actions()[:_MOST_ACTIONS]]
    first = SeededLuck(state.turn, state.position(), 0).randrange(len(actions))
    actions = actions[first:] + actions[:first]
    if table.controls.busy:
        afresh = type(table)(state, table.scene).controls.towards
        if begun := [action for action in actions if towards(action) != afresh(action)]:
            actions = [action for action in begun if towards(action) == "confirm"] or begun
    return towards(next((it for it in actions if _is_fair_example(state, it)), actions[0]))


def _is_fair_example(state: State, action: str) -> bool:
    """A child will copy it, so it is neither a step back nor a mere roll or draw."""
    after = state.play(action)
    before, now = state.standings[state.seat], after.standings[state.seat]
    return now > before or (now == before and not after.awaited_chance)
