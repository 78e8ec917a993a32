"""Chabyrinthe's computer players.

1. Looks one action ahead, and overlooks most of its choices.
2. Looks one action ahead.
3. Searches the whole turn for the most points.
4. Also weighs the board that it leaves, and plays out the next turn on the best few.
"""

from collections.abc import Iterator
from random import Random

from parlour.computer import bot
from parlour.computer.bot import Thought
from parlour.games.chabyrinthe.ai.judge import Judge, best_judge, building_judge, weights
from parlour.games.chabyrinthe.ai.packed import CAT, worth
from parlour.games.chabyrinthe.ai.search import HORIZON, Line, Search
from parlour.games.chabyrinthe.rules import State

_WHOLE_TURN, _FORESIGHT = 3, 4
_NOTICED = 0.45
_PATIENCE = 3
"""After this many rounds without a cat, a bot stops defending and builds."""
_BUDGET = 220_000
"""How many positions level 4 may weigh in next turns, for one decision."""
_SHORT_REPLY = 15_000
"""What a turn of one action counts for: it has few positions, but each search has a fixed cost."""


class Bot(bot.Bot[State]):
    """A Chabyrinthe player."""

    game = State.game

    def _think(self, state: State, rng: Random) -> Iterator[Thought]:
        judge = _judge_for(state, self.level)
        # Some decks need both actions of a turn, or a move that looks worse, to get anywhere.
        stuck = _rounds_waited(state) > 2 * _PATIENCE
        sight = HORIZON if stuck else 1
        search = Search(state, judge, None if self.level >= _WHOLE_TURN else sight)
        lines = search.lines
        if stuck:
            best = max(line.value for line in lines)
            lines = [it._replace(value=best) if best - it.value < CAT // 2 else it for it in lines]
        elif self.level == 1:
            lines = [line for line in lines if rng.random() < _NOTICED] or lines
        foresees = (
            self.level == _FORESIGHT and state.actions_left <= HORIZON and not _impatient(state)
        )
        if not foresees:
            # Turning a card to no effect looks silly, and could go on for ever.
            lines = [line for line in lines if not is_idle(state, line.plan[0])] or lines
        lines.sort(key=lambda it: (it.value, it.gained, ("draw" in it.plan) == stuck, rng.random()))
        yield Thought(lines[-1].plan, search.positions)
        if foresees and "draw" not in lines[-1].plan:
            yield from _look_ahead(state, judge, lines[::-1])


def _judge_for(state: State, level: int) -> Judge:
    together = state.options.together
    if level < _WHOLE_TURN or (_impatient(state) and not together):
        return Judge(weights("solo"), divisor=2)
    return best_judge(state) if together or level == _FORESIGHT else Judge({})


def _impatient(state: State) -> bool:
    return _rounds_waited(state) > _PATIENCE


def _rounds_waited(state: State) -> int:
    return (state.turn - state.last_win) // state.options.players


def is_idle(state: State, action: str) -> bool:
    """Whether it is a rotation that leaves its card lying the same way."""
    return action.startswith("turn") and state.play(action).board == state.board


def _look_ahead(state: State, judge: Judge, lines: list[Line]) -> Iterator[Thought]:
    """Search the next turn after each of the best plans, while the budget lasts."""
    best: tuple[int, tuple[str, ...]] | None = None
    spent, seen = 0, set()
    for line in lines:
        if spent >= _BUDGET or lines[0].value - line.value > CAT:
            return
        if "draw" in line.plan:
            continue
        after = _played(state, line.plan)
        if after.to_move is None:
            if best is None:
                return
            continue
        if (outcome := (after.board, after.strays, after.homes)) in seen:
            continue
        seen.add(outcome)
        # There are many replies to weigh, so a long one is judged by how it starts.
        builds = after.actions_left > HORIZON and not state.options.together
        reply = Search(after, building_judge(after) if builds else best_judge(after), HORIZON)
        spent += reply.positions if after.actions_left > 1 else _SHORT_REPLY
        if state.options.together:
            value = reply.value
        else:
            gained = worth(state, sum(after.scores) - sum(state.scores))
            value = gained - reply.value // judge.divisor
        if best is None or value > best[0]:
            best = value, line.plan
        yield Thought(best[1], reply.positions)


def _played(state: State, plan: tuple[str, ...]) -> State:
    for action in plan:
        if state.to_move is not None:
            state = turned_up(state.play(action))
    return state


def turned_up(state: State) -> State:
    """Carry on as if each new cat were of middling worth."""
    while state.arriving:
        hidden = state.hidden_cats
        state = state.play(f"cat {state.options.cats[hidden[len(hidden) // 2]]}")
    return state
