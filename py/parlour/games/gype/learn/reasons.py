"""Why one Table Gype turn is better than another. A reason holds however the dice are rolled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from parlour.computer.advice import Explanation, Reason
from parlour.computer.lines import goes_on
from parlour.core.i18n import N_, _, ngettext
from parlour.games.gype.dice import EAR
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.routes import Route, route_of, routes
from parlour.games.gype.rules import State
from parlour.games.gype.view.words import face_name

_LONG = 2
"""The fewest rows that make a move worth speaking of."""
_FAR_BEHIND = 3
_WORDS = {
    "wins": N_("The better move wins the game."),
    "arrives": N_("The {face} on {square} could have reached the goal row."),
    "own-ear": N_("Your Ear on {square} can't move until it is rolled, as the better move does."),
    "their-ear": N_("That rolls the Ear on {square}, and may set {player} moving again."),
    "dead-end": N_("On {square}, that die has no way forward."),
    "stuck": N_("The {face} on {square} has no way forward: it needs a new face."),
    "own-roll": N_("That rolls your own {face} on {square}, which could come up as an Ear."),
    "straggler": N_("The {face} on {square} is left behind, and the last die decides the race."),
    "new-face": N_("The {face} on {square} is slow from there: another face should be quicker."),
    "spoils": N_("The better move rolls the {face} on {square}, which may slow {player} down."),
    "slow-start": N_("The {face} on {square} is still in your starting row, and could set off."),
    "behind": N_("The {face} on {square} is further back, and needs the move more."),
    "placing": N_("The better move leaves the dice better placed for the turns to come."),
}


class _Outcome(NamedTuple):
    """A turn, played out with every roll an Ear, so that no rolled die is counted on."""

    end: State
    route: Route
    rolled: list[int]
    rows: int


def find(state: State, played: Sequence[str], better: Sequence[str]) -> Reason:
    """Find the weightiest difference between two turns."""
    if state.hands:
        return Reason("placing")
    ours, best = _outcome(state, played), _outcome(state, better)
    found = (*_ground(state, ours, best), *_rolls(state, ours, best), *_sequels(state, ours, best))
    return max(found, key=lambda it: it[0], default=(0, Reason("placing")))[1]


def explain(state: State, played: Sequence[str], better: Sequence[str]) -> Explanation:
    return Explanation(find(state, played, better))


def why(state: State, explanation: Explanation, names: Sequence[str] = ()) -> str:
    reason = explanation.reason
    count, facts = reason.amount, {"player": reason.player(names)}
    for square in reason.pieces:
        die = state.board[square]
        facts |= {"square": NAME_OF[square], "face": face_name(die.face) if die else ""}
    match reason.kind:
        case "further":
            return ngettext(
                "The same die could have gone {n} row further, to {square}.",
                "The same die could have gone {n} rows further, to {square}.",
                count,
                **facts,
            )
        case "rows":
            return ngettext(
                "The {face} on {square} could have gained {n} row more.",
                "The {face} on {square} could have gained {n} rows more.",
                count,
                **facts,
            )
        case "gift":
            return ngettext(
                "That leaves {player} a move of {n} row, from {square}.",
                "That leaves {player} a move of {n} rows, from {square}.",
                count,
                **facts,
            )
        case "ladders":
            return ngettext(
                "After the better move, {n} of your dice has a hop forward.",
                "After the better move, {n} of your dice have a hop forward.",
                count,
            )
        case "sets-up":
            return ngettext(
                "The better move sets up {n} row for your next turn, from {square}.",
                "The better move sets up {n} rows for your next turn, from {square}.",
                count,
                **facts,
            )
    return _(_WORDS[reason.kind], **facts)


def _outcome(state: State, plan: Sequence[str]) -> _Outcome:
    end, actions, rolled = state, [], list[int]()
    for action in plan:
        if not action.startswith("face") and goes_on(state, end):
            end = end.play(action)
            actions.append(action)
            rolled += end.rolling
            while end.rolling:
                end = end.play(f"face {EAR}")
    if goes_on(state, end):
        end = end.play("stop")
    rows = state.distance(state.seat) - end.distance(state.seat)
    return _Outcome(end, route_of(actions), rolled, rows)


def _ground(state: State, ours: _Outcome, best: _Outcome) -> Iterator[tuple[float, Reason]]:
    """What the moves themselves gain. Here and below, each reason comes with a weight in rows."""
    row_of, more = state.sides[state.seat].row_of, best.rows - ours.rows
    if best.end.winners and not ours.end.winners:
        yield float("inf"), Reason("wins")
    if not best.route[1:]:
        return
    origin, target = best.route[0], best.route[-1]
    if best.end.scores[state.seat] > ours.end.scores[state.seat]:
        yield max(more, 1) + 0.5, Reason("arrives", pieces=[origin])
    if more > 0 and (ours.route[:1] == (origin,) if ours.route[1:] else not ours.route):
        yield more, Reason("further", more, [target])
    elif more > 0:
        yield more, Reason("rows", more, [origin])
    if row_of(origin) == 0 < row_of(target) and ours.route and row_of(ours.route[0]):
        yield 0.6, Reason("slow-start", pieces=[origin])
    last = min(map(row_of, state.squares_of(state.seat)))
    if ours.route and row_of(origin) == last <= row_of(ours.route[0]) - _FAR_BEHIND:
        yield 1.2, Reason("straggler", pieces=[origin])
    elif ours.route and row_of(origin) <= row_of(ours.route[0]) - _LONG and best.rows > 0:
        yield 0.5, Reason("behind", pieces=[origin])


def _rolls(state: State, ours: _Outcome, best: _Outcome) -> Iterator[tuple[float, Reason]]:
    """The dice that only one of the turns rolls."""
    racing = {
        square: die
        for square, die in enumerate(state.board)
        if die and state.sides[die.seat].row_of(square) != state.sides[die.seat].goal
    }
    for square in sorted(racing.keys() & {*best.rolled} - {*ours.rolled}):
        seat, face = racing[square]
        if seat != state.seat:
            if face != EAR:
                yield 0.9, Reason("spoils", pieces=[square], seat=seat)
        elif face == EAR:
            yield 2.2, Reason("own-ear", pieces=[square])
        elif best.route == (square,):
            stuck = _reach(state, state.seat).get(square, 0) <= 0
            yield (1.8 if stuck else 0.7), Reason("stuck" if stuck else "new-face", 0, [square])
        elif _reach(state, seat)[square] <= 0:
            yield 1.3, Reason("stuck", pieces=[square])
    for square in sorted(racing.keys() & {*ours.rolled} - {*best.rolled}):
        seat, face = racing[square]
        if seat != state.seat and face == EAR:
            yield 1.6, Reason("their-ear", pieces=[square], seat=seat)
        elif seat == state.seat and face != EAR:
            yield 1.1, Reason("own-roll", pieces=[square])


def _sequels(state: State, ours: _Outcome, best: _Outcome) -> Iterator[tuple[float, Reason]]:
    """The moves that each turn leaves on the board."""
    if ours.end.winners or best.end.winners:
        return
    rival = ours.end.seat
    for kind, seat, long, short in (
        ("gift", rival, ours, best),
        ("sets-up", state.seat, best, ours),
    ):
        reach = _reach(long.end, seat)
        origin = max(reach, key=reach.__getitem__, default=0)
        rows = reach.get(origin, 0)
        more = rows - max([0, *_reach(short.end, seat).values()])
        if rows >= _LONG and more > 0:
            yield 0.8 * more, Reason(kind, rows, [origin], seat)
    if (ladders := _ladders(best.end, state.seat)) > _ladders(ours.end, state.seat):
        yield 0.75, Reason("ladders", ladders)
    if ours.route[1:] and _reach(ours.end, state.seat).get(ours.route[-1], 1) <= 0:
        yield 1.4, Reason("dead-end", pieces=ours.route[-1:])


def _ladders(state: State, seat: int) -> int:
    """Count a seat's dice that can hop forward."""
    state, row_of = replace(state, seat=seat), state.sides[seat].row_of
    dice = (it for it in map(state.moves, state.squares_of(seat)) if not it.why_stuck())
    return sum(any(row_of(to) > row_of(it.origin) for to in it.hops()) for it in dice)


def _reach(state: State, seat: int) -> dict[int, int]:
    """For each of a seat's racing dice, the most rows that it could gain in a turn."""
    state, reach = replace(state, seat=seat), {}
    row_of = state.sides[seat].row_of
    for square in state.squares_of(seat):
        moves = state.moves(square)
        ends = [] if moves.why_stuck() else [*moves.steps(), *moves.leaps(), *routes(state, square)]
        if row_of(square) != state.sides[seat].goal:
            reach[square] = max(map(row_of, [square, *ends])) - row_of(square)
    return reach
