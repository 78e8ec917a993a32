"""The question behind a hint. Unlike the others, it is fetched on demand."""

import json
from dataclasses import dataclass

from parlour.computer.advice import Advice, Reason
from parlour.computer.questions import Plan, Question


@dataclass(frozen=True)
class Hint(Question[Advice]):
    """Asks for the best bot's plan, as the coach would put it to a person."""

    position: str
    seed: int = 0
    seconds: float = Plan.seconds

    def read(self, reply: str) -> Advice:
        plan, passed, reason = json.loads(reply)["advice"]
        return Advice(tuple(plan), tuple(passed), Reason(*reason) if reason else None)
