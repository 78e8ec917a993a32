"""Answers to questions, in a worker or, a slice at a time, on the page's own thread."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from time import monotonic
from typing import Any

from parlour.computer.advice import Advice
from parlour.computer.analysis import lines_of
from parlour.computer.blend import Blend
from parlour.computer.hints import Hint
from parlour.computer.lines import Line
from parlour.computer.questions import Lines, Plan, Review
from parlour.computer.verdicts import review
from parlour.games import registry


def answer(text: str) -> str:
    """Answer a question in one go, as JSON."""
    *_earlier, last = answers(text)
    return last


def answers(text: str) -> Iterator[str]:
    """Yield ever better answers, as JSON, until the work is done or the time is up."""
    fields = json.loads(text)
    deadline = monotonic() + fields["seconds"]
    kind, think = _KINDS[fields.pop("kind")]
    for found in think(kind(**fields)):
        yield json.dumps(found)
        if monotonic() > deadline:
            return


def _plan(question: Plan) -> Iterator[Mapping[str, object]]:
    state = registry.from_position(question.position)
    bot = (
        Blend(question.strength, question.seed)
        if question.strength
        else registry.bot(state.game, question.level, question.seed)
    )
    return ({"plan": thought.plan} for thought in bot.think(state))


def _review(question: Review) -> Iterator[Mapping[str, object]]:
    start = registry.from_position(question.position)
    coach = registry.find(start.game).coach
    assert coach, "only a game that has a coach is offered a review"
    return (verdict._asdict() for verdict in review(coach(), start, question.actions))


def _lines(question: Lines) -> Iterator[Mapping[str, object]]:
    found: list[Line] = []
    for line in lines_of(registry.from_position(question.position)):
        found += [line] if line else []
        if len(found) == question.count:
            break
        yield {"lines": found}
    yield {"lines": found}


def _hint(question: Hint) -> Iterator[Mapping[str, object]]:
    state = registry.from_position(question.position)
    coach = registry.find(state.game).coach
    explain_plan = cache(partial(coach().advice, state)) if coach else Advice
    thoughts = registry.bot(state.game, seed=question.seed).think(state)
    return ({"advice": explain_plan(thought.plan)} for thought in thoughts)


_KINDS: dict[str, tuple[type, Callable[[Any], Iterator[Mapping[str, object]]]]] = {
    "Plan": (Plan, _plan),
    "Review": (Review, _review),
    "Hint": (Hint, _hint),
    "Lines": (Lines, _lines),
}
