"""Table Gype's turns, best first, each valued as the mover's lead in turns."""

from collections.abc import Generator, Iterator, Mapping
from itertools import combinations
from random import Random

from parlour.computer.lines import Line, goes_on, line_of
from parlour.games.gype.ai.bot import Bot, judge_for, turns_of
from parlour.games.gype.ai.judge import WIN
from parlour.games.gype.ai.packed import Turn, actions_of, board_of, played
from parlour.games.gype.ai.search import Search
from parlour.games.gype.ai.turns_to_arrive import TURN
from parlour.games.gype.routes import route_of
from parlour.games.gype.rules import State

RIVALS = 4
"""How many of the most promising turns are played on."""
_SAMPLES = 12
_STARTS = 3
"""Those turns begin in at least this many ways."""


def lines(state: State) -> Iterator[Line | None]:
    """Yield the best turn that begins with each action, and None wherever the work can pause."""
    judge_for(state).tidy()
    seen = set()
    valued = _line_ups(state) if state.hands else (yield from _turns(state))
    for plan, value in valued:
        if plan[0] not in seen:
            seen.add(plan[0])
            stops = goes_on(state, state.play(plan[0]))
            yield line_of(state, (plan[0], "stop") if stops else plan, value / TURN)


def rate(state: State, gains: Mapping[Turn, int]) -> Iterator[tuple[Turn, int]]:
    """Refine some turns' gains by playing on, with rolls that depend only on the state."""
    search = Search(judge_for(state), board_of(state), state.seat)
    for turn, gain in gains.items():
        yield from search.rate({turn: gain}, _SAMPLES, Random(state.position())).items()


def turn_of(state: State, action: str) -> Turn:
    """Pack an action that no bot would consider, as if the turn ended there."""
    return route_of([action]), state.play(action).rolling


def _turns(state: State) -> Generator[None, None, list[tuple[tuple[str, ...], int]]]:
    judge, board, seat = judge_for(state), board_of(state), state.seat
    plans = {turn: actions_of(board, turn) for turn in turns_of(state, judge, board)}
    starts = {plan[0] for plan in plans.values()}
    for action in state.actions():
        if action not in starts:
            plans.setdefault(turn_of(state, action), (action,))
    gains = dict(zip(plans, judge.gains(board, seat, [*plans]), strict=True))
    ranked = sorted(gains, key=lambda turn: -gains[turn])
    rivals = ranked[:RIVALS]
    for turn in ranked[RIVALS:]:
        begun = {plans[rival][0] for rival in rivals}
        if len(begun) < _STARTS and plans[turn][0] not in begun:
            rivals.append(turn)
    values = {}
    yield None
    for turn, value in rate(state, {turn: gains[turn] for turn in rivals}):
        values[turn] = value
        yield None
    # A turn that was not played on is taken to fare no better than any that was.
    sequel = min(values[turn] - gains[turn] for turn in rivals)
    least = min(values.values())
    values |= {turn: min(gains[turn] + sequel, least) for turn in ranked if turn not in values}
    most = max(values.values())
    for turn in ranked:
        if not judge.movers[seat].racing(played(board, turn, [])):
            values[turn] = most + WIN
    lead = _lead(state)
    return [(plans[turn], lead + values[turn]) for turn in sorted(values, key=lambda t: -values[t])]


def _lead(state: State) -> int:
    judge, board = judge_for(state), board_of(state)
    to_go = [judge.turns_to_go(board, seat) for seat in range(state.options.players)]
    ours = to_go.pop(state.seat)
    return sum(to_go) // len(to_go) - ours


def _line_ups(state: State) -> list[tuple[tuple[str, ...], int]]:
    """Value a bot's line-up and those one swap from it, against the hand in its sorted order."""
    judge = judge_for(state)
    best = Bot(level=3, seed=0).choose(state).removeprefix("line ")
    rows = [best]
    for one, other in combinations(range(len(best)), 2):
        row = [*best]
        row[one], row[other] = row[other], row[one]
        rows.append("".join(row))

    def to_go(row: str) -> int:
        return judge.turns_to_go(board_of(state.play(f"line {row}")), state.seat)

    plain = to_go(state.hands[0])
    values = [((f"line {row}",), plain - to_go(row)) for row in dict.fromkeys(rows)]
    return sorted(values, key=lambda it: -it[1])
