"""How many taps and drags a turn of Chabyrinthe takes, found by driving its real controls.

It knows no route by heart, so it can also be run against an earlier checkout's `py`.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from statistics import mean

import parlour
from parlour.errors import Refusal
from parlour.game import CHANCE
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view.table import Table
from parlour.match import Match, Step, usual_seats
from parlour.ui.markup import Node, Soon, h
from parlour.ui.table import Scene
from tools import report

_GAMES, _LEVEL, _MOST = 20, 3, 6


def fewest(state: State, action: str, *, quick: bool, drags: bool, drawn: bool = False) -> int:
    """Count the gestures of the shortest way to what `action` leads to.

    With `drawn`, a drag from the pile has just turned up the card in hand, and may go on for free.
    """
    scene = Scene(usual_seats(state.options.players), open=True, quick=quick)
    table = Table(state, scene)
    goal, place = state.play(action), (action.split()[1:] or ["pile"])[0]
    ways = [(0, table.controls, [("pile", place)])] if drawn else []
    ways.append((1, table.controls, [*_gestures(table, place, drags=drags)]))
    while ways:
        count, controls, gestures = ways.pop(0)
        for source, target in gestures:
            table.controls = tried = copy(controls)
            try:
                if source in ("pile", "hand") and count:
                    tried.lift(source)
                reply = tried.drop(source, target) if source else tried.tap(target)
                if reply.actions and state.play(*reply.actions) == goal:
                    return count
            except Refusal:
                continue
            if not reply.actions and count < _MOST and vars(tried) != vars(controls):
                ways.append((count + 1, tried, [*_gestures(table, place, drags=drags)]))
    raise LookupError(f"no gestures play {action}")


def _gestures(table: Table, place: str, *, drags: bool) -> Iterator[tuple[str, str]]:
    """List what is worth trying: each a drag's source and target, or no source and a tap's."""
    for node in _buttons(h("div", table.board(), table.tray())):
        yield "", node.attributes["data-do"].removeprefix("tap ")
        if drags and "data-drag" in node.attributes:
            yield node.attributes["data-drag"], "b2" if place == "pile" else place
    yield "", place
    if drags and place in table.state.grid.cell_named:
        yield from ((place, f"by-{angle}") for angle in (90, 180, 270))


def _buttons(node: Node | str) -> Iterator[Node]:
    if isinstance(node, Node) and not isinstance(node, Soon) and "hidden" not in node.attributes:
        if "data-do" in node.attributes:
            yield node
        for child in node.children:
            yield from _buttons(child)


def turns(steps: Sequence[Step], *, quick: bool, drags: bool) -> list[int]:
    """Count the gestures of each turn. Nobody chooses an arrow before seeing the card."""
    counts: dict[int, int] = {}
    for step in steps:
        if step.mover != CHANCE:
            state = step.before
            assert isinstance(state, State)
            drawn = drags and bool(state.hand)
            count = fewest(state, step.action, quick=quick, drags=drags, drawn=drawn)
            counts[state.turn] = counts.get(state.turn, 0) + count
    return [*counts.values()]


@cache
def _recorded(seed: int) -> Sequence[Step]:
    match = Match(parlour.new_game("chabyrinthe"), seed=seed)
    bot = parlour.bot("chabyrinthe", _LEVEL)
    while not match.over:
        match.play([*bot.think(match.state)][-1].plan[0])
    return match.steps


def _row(name: str, *, quick: bool) -> list[str]:
    row = [name]
    for drags in (True, False):
        games = (turns(_recorded(seed), quick=quick, drags=drags) for seed in range(_GAMES))
        counts = [count for game in games for count in game]
        row.append(f"{mean(counts):.2f} / {max(counts)}")
    return [*row, str(len(counts))]


def main() -> None:
    """Print the table."""
    report.table(
        f"Gestures a turn, over {_GAMES} games between computers of level {_LEVEL} (mean / most)",
        ["Setting", "Taps and drags", "Taps alone", "Turns"],
        [_row("Default", quick=False), _row("Quick play", quick=True)],
    )
