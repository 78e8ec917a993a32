"""Answers to questions, in a worker or, a slice at a time, on the page's own thread."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from time import monotonic
from typing import Any

from parlour.computer.advice import Advice
from parlour.computer.blend import Blend
from parlour.computer.coach import lines_of
from parlour.computer.games import Game, Games
from parlour.computer.hints import Hint
from parlour.computer.lines import Line
from parlour.computer.moments import best_turn, judge_try, turning_points
from parlour.computer.questions import Lines, Plan, Review
from parlour.game import HIGHEST_LEVEL, State
from parlour.match import replay
from parlour.match.turns import turns_in

_Replies = Iterator[Mapping[str, object] | None]
"""None is a pause, with nothing found yet."""


def answer(text: str, games: Games) -> str:
    """Answer a question in one go, as JSON."""
    *_earlier, last = answers(text, games)
    return last


def answers(text: str, games: Games) -> Iterator[str]:
    """Yield ever better answers, as JSON, until the work is done or the time is up."""
    fields = json.loads(text)
    deadline = monotonic() + fields["seconds"]
    kind, think = _KINDS[fields.pop("kind")]
    state = games.from_position(fields["position"])
    for found in think(kind(**fields), games.find(state.game), state):
        yield json.dumps(found or {})
        if monotonic() > deadline:
            return


def _plan(question: Plan, game: Game, state: State) -> _Replies:
    bot = (
        Blend(game, question.strength, question.seed)
        if question.strength
        else game.bot(question.level, question.seed)
    )
    return ({"plan": thought.plan} for thought in bot.think(state))


def _review(question: Review, game: Game, state: State) -> _Replies:
    coach = game.coach_if_any()
    assert coach, "only a game that has a coach is offered a review"
    turns = [it for it in turns_in(replay(state, question.actions)) if it.first >= question.since]
    match question.wanted:
        case "best turn":
            work = best_turn(coach, turns, question.seat)
        case "turning points":
            work = turning_points(coach, turns, question.seat)
        case "try":
            work = judge_try(coach, turns[0], question.to_beat)
    yield {"moments": (yield from work)}


def _lines(question: Lines, game: Game, state: State) -> _Replies:
    found: list[Line] = []
    for line in lines_of(game.coach_if_any(), state):
        found += [line] if line else []
        if len(found) == question.count:
            break
        yield {"lines": found}
    yield {"lines": found}


def _hint(question: Hint, game: Game, state: State) -> _Replies:
    coach = game.coach_if_any()
    explain_plan = cache(partial(coach.advice, state)) if coach else Advice
    thoughts = game.bot(HIGHEST_LEVEL, question.seed).think(state)
    return ({"advice": explain_plan(thought.plan)} for thought in thoughts)


_KINDS: dict[str, tuple[type, Callable[[Any, Game, State], _Replies]]] = {
    "Plan": (Plan, _plan),
    "Review": (Review, _review),
    "Hint": (Hint, _hint),
    "Lines": (Lines, _lines),
}
