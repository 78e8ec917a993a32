"""Why one Table Gype turn is better than another. A reason holds however the dice are rolled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple, TypeAlias

from parlour.computer.advice import Explanation, Reason
from parlour.computer.lines import goes_on
from parlour.core.i18n import N_, _, ngettext
from parlour.games.gype.ai.packed import landings
from parlour.games.gype.dice import EAR, FACES, PATHS
from parlour.games.gype.notation import hop, leap
from parlour.games.gype.routes import Route, route_of, routes
from parlour.games.gype.rules import State
from parlour.games.gype.view.words import face_name

_LONG = 2
"""The fewest rows that make a move worth speaking of."""
_FAR_BEHIND = 3
_WORDS = {
    "wins": N_("The better move wins the game."),
    "arrives": N_("Only the better move brings a die to the goal row."),
    "own-ear": N_("Your Ear can't move until it is rolled, and only the better move rolls it."),
    "their-ear": N_("That rolls an Ear, and may set {player} moving again."),
    "dead-end": N_("That die ends up where it has no way forward."),
    "stuck": N_("Your {face} has no way forward, and the better move rolls it."),
    "own-roll": N_("That rolls your own {face}, which could come up as an Ear."),
    "straggler": N_("That leaves your {face} behind, and the last die decides the race."),
    "spoils": N_("Only the better move rolls another player's die, which may slow {player} down."),
    "backwards": N_("That takes your die backwards."),
    "wrong-face": N_("Your {face} needs a new face to step onto a free square of the goal row."),
    "shorter": N_("The better move saves more steps on the way to a free square of the goal row."),
    "behind": N_("Your {face} is further back, and needs the move more."),
    "placing": N_("The better move leaves the dice better placed for the turns to come."),
}
_TOPICS = {
    "far": ("wins", "arrives", "further", "rows", "backwards", "shorter"),
    "stragglers": ("straggler", "behind"),
    "middle": ("ways",),
    "ladders": ("sets-up", "ladders", "dead-end"),
    "ears": ("own-ear", "their-ear"),
    "gifts": ("gift", "lends"),
}
_Found: TypeAlias = Iterator[tuple[float, Reason]]
"""Reasons, each with about how many rows it accounts for."""


class _Outcome(NamedTuple):
    """A turn, played out with every roll an Ear, so that no rolled die is counted on."""

    end: State
    route: Route
    """Only one square, if no die moves."""
    rolled: list[int]
    rows: int


def explain(state: State, played: Sequence[str], better: Sequence[str]) -> Explanation:
    """Find the weightiest thing that is true of one turn and not of the other."""
    if state.hands:
        return Explanation(Reason("placing"))
    ours, best = _outcome(state, played), _outcome(state, better)
    found = (it for kind in (_ground, _finish, _rolls, _sequels) for it in kind(state, ours, best))
    reason = max(found, key=lambda it: it[0], default=(0, Reason("placing")))[1]
    topic = next((topic for topic, kinds in _TOPICS.items() if reason.kind in kinds), "")
    reply = _furthest(ours.end, *reason.pieces) if reason.kind == "gift" else ()
    return Explanation(reason, topic, reply)


def why(state: State, explanation: Explanation, names: Sequence[str] = ()) -> str:
    reason = explanation.reason
    count, facts = reason.amount, {"player": reason.player(names)}
    for square in reason.pieces:
        facts["face"] = face_name(die.face) if (die := state.board[square]) else ""
    match reason.kind:
        case "further":
            return ngettext(
                "The same die could have gone {n} row further.",
                "The same die could have gone {n} rows further.",
                count,
            )
        case "rows":
            return ngettext(
                "The better move gains {n} row more.", "The better move gains {n} rows more.", count
            )
        case "gift":
            return ngettext(
                "That leaves {player} a move of {n} row with the {face}.",
                "That leaves {player} a move of {n} rows with the {face}.",
                count,
                **facts,
            )
        case "ladders":
            return ngettext(
                "After the better move, {n} of your dice has a hop forward.",
                "After the better move, {n} of your dice have a hop forward.",
                count,
            )
        case "lends":
            return ngettext(
                "That leaves {player} {n} die that can hop forward.",
                "That leaves {player} {n} dice that can hop forward.",
                count,
                **facts,
            )
        case "ways":
            return ngettext(
                "The better move ends where the die has {n} way forward.",
                "The better move ends where the die has {n} ways forward.",
                count,
            )
        case "sets-up":
            return ngettext(
                "The better move lets your {face} gain {n} row next turn.",
                "The better move lets your {face} gain {n} rows next turn.",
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
    return _Outcome(end, route_of(actions) or (state.chain or 0,), rolled, rows)


def _ground(state: State, ours: _Outcome, best: _Outcome) -> _Found:
    """What the moves themselves gain."""
    row_of, more = state.sides[state.seat].row_of, best.rows - ours.rows
    origin, other = best.route[0], ours.route[0]
    if best.end.winners and not ours.end.winners:
        yield inf, Reason("wins")
    if best.end.scores[state.seat] > ours.end.scores[state.seat]:
        yield max(more, 1) + 0.5, Reason("arrives")
    if more > 0 and best.rows > 0:
        yield more, Reason("further" if origin == other else "rows", more)
    elif ours.rows < 0 == best.rows:
        yield more, Reason("backwards")
    if (best.rows > 0 or best.rolled == [origin]) and (gap := row_of(other) - row_of(origin)) > 0:
        last = row_of(origin) == min(map(row_of, state.squares_of(state.seat)))
        if last and gap >= _FAR_BEHIND:
            yield 0.4 * gap, Reason("straggler", 0, (origin,))
        else:
            yield 0.2 * gap, Reason("behind", 0, (origin,))


def _finish(state: State, ours: _Outcome, best: _Outcome) -> _Found:
    """The way to a free square of the goal row."""
    origin = best.route[0]
    before = [_steps(state, it.route[0]) for it in (ours, best)]
    if best.rolled == [origin] and before[1] == inf and origin not in ours.rolled:
        yield 1.5, Reason("wrong-face", 0, (origin,))
    if ours.route[1:] and best.route[1:]:
        saved = before[1] - _steps(best.end, best.route[-1])
        if saved > max(before[0] - _steps(ours.end, ours.route[-1]), 0):
            yield 0.7, Reason("shorter")


def _rolls(state: State, ours: _Outcome, best: _Outcome) -> _Found:
    """A sort of die that one turn rolls, where the other rolls none like it."""
    for turn, other in ((best, ours), (ours, best)):
        others = [die for square in other.rolled if (die := state.board[square])]
        for square in turn.rolled:
            die = state.board[square]
            if not die or state.sides[die.seat].row_of(square) == state.sides[die.seat].goal:
                continue
            own, ear = die.seat == state.seat, die.face == EAR
            alike = [it for it in others if (it.seat == state.seat) == own]
            if die in alike or (ear and any(it.face == EAR for it in alike)):
                continue
            about = 0, (square,), die.seat
            if turn is best and own and ear:
                yield 2.2, Reason("own-ear", *about)
            elif turn is best and own and _reach(state, die.seat)[square] <= 0:
                yield (1.3 if best.route[1:] else 1.8), Reason("stuck", *about)
            elif turn is best and not (own or ear or alike):
                yield 0.9, Reason("spoils", *about)
            elif turn is ours and ear and not own:
                yield 1.6, Reason("their-ear", *about)
            elif turn is ours and own and not (ear or alike):
                yield 1.1, Reason("own-roll", *about)


def _sequels(state: State, ours: _Outcome, best: _Outcome) -> _Found:
    """The moves that each turn leaves on the board."""
    if ours.end.winners or best.end.winners:
        return
    for kind, seat, long, short in (
        ("gift", ours.end.seat, ours, best),
        ("sets-up", state.seat, best, ours),
    ):
        instead = _reach(short.end, seat)
        for square, rows in _reach(long.end, seat).items():
            # The die is named by its face, so no die with that face may do as well.
            twins = (
                n for at, n in instead.items() if short.end.board[at] == long.end.board[square]
            )
            if rows >= _LONG and (more := rows - max([1, *twins])) > 0:
                weight = max(0.8 * (rows - max([1, *instead.values()])), 0.1 * more)
                origin = long.route[0] if square == long.route[-1] else square
                yield weight, Reason(kind, rows, (origin,), seat)
    if (count := _ladders(best.end, state.seat)) > _ladders(ours.end, state.seat):
        yield 0.75, Reason("ladders", count)
    for seat in {*range(state.options.players)} - {state.seat}:
        if (count := _ladders(ours.end, seat)) > _ladders(best.end, seat):
            yield 0.35, Reason("lends", count, (), seat)
    ways = [len(_forward(it.end, state.seat, it.route[-1])) for it in (ours, best)]
    if ours.route[1:] and best.route[1:] and 0 < ways[0] < ways[1]:
        yield 0.15, Reason("ways", ways[1])
    if _stranded(ours, state.seat) and not _stranded(best, state.seat):
        yield 1.4, Reason("dead-end")


def _stranded(turn: _Outcome, seat: int) -> bool:
    return bool(turn.route[1:]) and _reach(turn.end, seat).get(turn.route[-1], 1) <= 0


def _steps(state: State, square: int) -> float:
    """Count the moves that a die needs to reach a free goal square, with no die on its way."""
    die = state.board[square]
    assert die
    side = state.sides[die.seat]
    count, seen, edge = 0, {square}, {square}
    while edge and all(side.row_of(at) != side.goal for at in edge):
        targets = (to for at in edge for to in landings(side, FACES.index(die.face), 1, at))
        edge = {to for to in targets if side.row_of(to) != side.goal or not state.board[to]} - seen
        count, seen = count + 1, seen | edge
    return count if edge else inf


def _ladders(state: State, seat: int) -> int:
    """Count a seat's dice that can hop forward."""
    state, row_of = replace(state, seat=seat), state.sides[seat].row_of
    dice = (it for it in map(state.moves, state.squares_of(seat)) if not it.why_stuck())
    return sum(any(row_of(to) > row_of(it.origin) for to in it.hops()) for it in dice)


def _reach(state: State, seat: int) -> dict[int, int]:
    """For each of a seat's racing dice, the most rows that it could gain in a turn."""
    side = state.sides[seat]
    return {
        square: max(map(side.row_of, [square, *_forward(state, seat, square)])) - row
        for square in state.squares_of(seat)
        if (row := side.row_of(square)) != side.goal
    }


def _forward(state: State, seat: int, square: int) -> set[int]:
    """The squares ahead on which a die could end a turn."""
    state, row_of = replace(state, seat=seat), state.sides[seat].row_of
    moves = state.moves(square)
    ends = [] if moves.why_stuck() else [*moves.steps(), *moves.leaps(), *routes(state, square)]
    return {end for end in ends if row_of(end) > row_of(square)}


def _furthest(state: State, square: int) -> tuple[str, ...]:
    """Find the hops or the leap that take one of the mover's dice furthest."""
    moves, row_of = state.moves(square), state.sides[state.seat].row_of
    ends = {to: tuple(map(hop, way, way[1:])) for to, way in routes(state, square).items()}
    ends |= {to: (leap(square, to, PATHS[0]),) for to in moves.leaps()}
    return ends[max(ends, key=row_of)]
