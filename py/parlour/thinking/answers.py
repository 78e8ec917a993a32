"""Answers to `questions`, in a worker or, a slice at a time, on the page's own thread."""

import json
from collections.abc import Iterator
from time import monotonic

from parlour.analysis.review import review
from parlour.games import registry
from parlour.thinking.questions import Question


def answer(text: str) -> str:
    """Answer a question in one go, as JSON."""
    *_earlier, last = answers(text)
    return last


def answers(text: str) -> Iterator[str]:
    """Yield ever better answers, as JSON, until the work is done or the time is up."""
    question = Question(*json.loads(text))
    deadline = monotonic() + question.seconds
    for found in _KINDS[question.kind](question):
        yield json.dumps(found)
        if monotonic() > deadline:
            return


def _plan(question: Question) -> Iterator[object]:
    state = registry.from_position(question.position)
    bot = registry.bot(state.game, question.level, question.seed)
    return (thought.plan for thought in bot.think(state))


def _review(question: Question) -> Iterator[object]:
    return review(registry.from_position(question.position), question.actions)


_KINDS = {"plan": _plan, "review": _review}
