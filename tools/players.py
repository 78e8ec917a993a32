"""Simple players for tests and benchmarks that need a whole game, or a long one."""

from itertools import cycle, islice
from random import Random

from parlour import State, from_position
from parlour.exchange.challenge import Challenge
from parlour.games.chabyrinthe.cards import ORIENTATIONS, SHAPE_OF
from parlour.games.chabyrinthe.rules import State as Chabyrinthe
from parlour.games.gype.dice import STANDARD_HAND
from parlour.games.gype.grid import SQUARE_NAMED, offset
from parlour.games.gype.rules import State as Gype
from parlour.match import Match, Seat
from parlour.match.study import Study

_IDLE_SCORE = 5
_TO_SPARE = 3
"""Idle play leaves this many squares of a goal row to fill."""


def eager_action(state: State, rng: Random) -> str:
    """Pick an action that gets on with the game, and that taps can play."""
    if isinstance(state, Gype) and state.hands:
        usual = state.hands[0] == STANDARD_HAND and not state.options.random_faces
        return "line FBSTTSBF" if usual else f"line {state.hands[0]}"
    best = max(state.actions(), key=lambda action: _gain(state, action) + rng.random() / 2)
    return _as_tapped(state, best)


def idle_action(state: State, rng: Random) -> str:
    """Pick an action at random, but none that takes a score past a few points."""
    if isinstance(state, Gype) and state.hands:
        return eager_action(state, rng)
    actions = list(state.actions())
    rng.shuffle(actions)
    if "draw" in actions and rng.random() < 1 / 3:
        return "draw"
    most = max(state.size - _TO_SPARE if isinstance(state, Gype) else _IDLE_SCORE, *state.scores)
    harmless = (it for it in actions if max(state.play(it).scores) <= most)
    return _as_tapped(state, next(harmless, actions[0]))


def whole_match(start: State, seed: int = 1) -> Match:
    """Play a match to its end."""
    return _played_out(Match(start, seed=seed), seed)


def whole_try(challenge: Challenge, name: str, seed: int = 1) -> Match:
    """Play a try at a challenge to its end, the computer's seat too."""
    return _played_out(challenge.match(Seat(name, picture="cat-3")), seed)


def _played_out(match: Match, seed: int) -> Match:
    rng = Random(seed)
    while not match.over:
        match.play(eager_action(match.state, rng))
    return match


def long_match(start: State, actions: int, seed: int = 1) -> Match:
    """Play a match of at least that many actions, which isn't over."""
    match, rng = Match(start, seed=seed), Random(seed)
    while len(match.actions) < actions:
        match.play(idle_action(match.state, rng))
    return match


def taps_for(state: State, action: str) -> list[str]:
    """List the targets that play `action`, when a chain always asks before it stops."""
    match action.split():
        case ["turn", cell, angle]:
            return [cell, *{"90": [], "180": ["right"], "270": ["left", "left"]}[angle], "confirm"]
        case ["draw"]:
            return ["pile", "confirm"]
        case ["push", slot, card]:
            return [*["right"] * ORIENTATIONS[SHAPE_OF[card]].index(card), slot, "confirm"]
        case ["line", _] | ["stop"]:
            return ["confirm"]
        case ["roll", square]:
            return [square, "roll"]
    assert isinstance(state, Gype)
    origin, target, path = action[:2], action[3:5], action[6:]
    crosses = path and any(state.play(f"{action[:5]}/{way}").rolling for way in ("21", "12"))
    return [
        *([origin] if state.chain is None else []),
        target,
        *([path, "confirm"] if crosses else []),
    ]


def _as_tapped(state: State, action: str) -> str:
    """Where a Hat's two paths come to the same, the table doesn't ask, and takes the first."""
    first_path = action.replace("/12", "/21")
    return first_path if state.play(first_path) == state.play(action) else action


def _gain(state: State, action: str) -> float:
    if isinstance(state, Gype):
        return _ground_gained(state, action)
    assert isinstance(state, Chabyrinthe)
    after = state.play(action)
    reach = sum(len(after.grid.explore(after.board, stray.slot)[1]) for stray in after.strays)
    return 10 * (sum(after.scores) - sum(state.scores)) + reach / 20 + (action == "draw") / 4


def _ground_gained(state: Gype, action: str) -> float:
    side = state.sides[state.seat]
    if action == "stop":
        return 0.5
    if action.startswith("roll"):
        return -99 if side.row_of(SQUARE_NAMED[action[5:]]) == side.goal else 0.1
    free = [square for square in side.row(side.goal) if not state.board[square]] or side.row(
        side.goal
    )

    def distance(name: str) -> float:
        square = SQUARE_NAMED[name]
        if side.row_of(square) == side.goal:
            return -2
        aside = min(sum(map(abs, offset(square, goal))) for goal in free)
        return (aside + side.goal - side.row_of(square)) / 2

    return distance(action[:2]) - distance(action[3:5])


def long_study(actions: int) -> Study:
    """One line of so many actions of Table Gype, in which two dice go to and fro."""
    study = Study(from_position("gype south=Bc3 north=Bh6"))
    study.play(*islice(cycle(["c3-c4", "h6-h5", "c4-c3", "h5-h6"]), actions))
    return study
