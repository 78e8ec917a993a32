"""A match's turns, and the coach's verdicts on them as they come in."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from parlour.computer.questions import Review
from parlour.computer.verdicts import Verdict
from parlour.core.i18n import _
from parlour.game import CHANCE, State
from parlour.games import registry
from parlour.match import Match, Step
from parlour.screens.screen import Screen, part_of
from parlour.storage.known_deals import begin_review
from parlour.ui.players import names_of
from parlour.ui.table import Sketch


class Turn(NamedTuple):
    """One seat's turn, from its first decision."""

    first: int
    """The number of actions before it."""
    steps: Sequence[Step]

    @property
    def seat(self) -> int:
        """Whose it is."""
        return self.steps[0].before.seat

    @property
    def end(self) -> int:
        """The number of actions once it is played."""
        return self.first + len(self.steps)

    @property
    def number(self) -> int:
        """Which of that seat's turns it is."""
        return self.steps[0].before.own_turn

    def heading(self, match: Match) -> str:
        """Say whose turn it is, and which."""
        name = names_of(match.seats)[self.seat]
        return _("{player}, turn {number}", player=name, number=self.number)


class Miss(NamedTuple):
    """A turn that cost enough to be worth a word."""

    turn: Turn
    verdict: Verdict

    @property
    def at(self) -> int:
        """The number of actions before the one that cost the most."""
        return self.turn.first + self.verdict.worst

    @property
    def state(self) -> State:
        """The position in which the chance was missed."""
        return self.turn.steps[self.verdict.worst].before

    @property
    def played(self) -> tuple[str, ...]:
        """What was played from there, chance included."""
        return tuple(step.action for step in self.turn.steps[self.verdict.worst :])

    @property
    def better(self) -> tuple[str, ...]:
        """What would have been best there."""
        return tuple(self.verdict.better)

    @property
    def cost(self) -> int:
        """The round figure that is shown. Totals add these, so that a reader's own sum agrees."""
        return max(round(self.verdict.cost), 1)

    @property
    def sketches(self) -> tuple[Sketch, ...]:
        """Both moves, to be drawn on `state`."""
        return Sketch(self.played, "played"), Sketch(self.better, "better")


class Judging:
    """Has a match's turns judged one by one, for as long as a screen lasts."""

    def __init__(self, screen: Screen, match: Match, heard: Callable[[], None]) -> None:
        """Call `heard` after each new verdict. Refuses a match with no hints that is in play."""
        self.match, game = match, match.start.game
        self.coach = part_of(game, registry.find(game).coach)
        begin_review(screen.context.database, match)
        self.turns = turns_of(match)
        self.verdicts: list[Verdict] = []
        self.misses: dict[int, Miss] = {}
        """By their turn's place in `turns`."""
        self._screen, self._heard = screen, heard
        self._known = _verdicts_on(match.id)
        self._go_on()

    @property
    def done(self) -> bool:
        """Whether every turn has its verdict."""
        return len(self.verdicts) == len(self.turns)

    def price(self, miss: Miss) -> str:
        """Name what a miss cost."""
        return self.coach.about(miss.state, miss.cost)

    def why(self, miss: Miss) -> str:
        """Say what made the other move better."""
        explanation = self.coach.explain(miss.state, miss.played, miss.better)
        return self.coach.why(miss.state, explanation, names_of(self.match.seats))

    def _go_on(self) -> None:
        while not self.done:
            turn = self.turns[len(self.verdicts)]
            actions = tuple(step.action for step in turn.steps)
            question = Review(turn.steps[0].before.position(), actions)
            if not (verdict := self._known.get(question)):
                self._ask(question)
                return
            # Smaller costs are within the judge's own error.
            if verdict.cost >= self.coach.worth_a_word(self.match.state):
                self.misses[len(self.verdicts)] = Miss(turn, verdict)
            self.verdicts.append(verdict)

    def _ask(self, question: Review) -> None:
        def hear(verdict: Verdict) -> None:
            self._known[question] = verdict
            self._go_on()
            self._heard()

        self._screen.ask(question, hear)


def turns_of(match: Match) -> list[Turn]:
    """Split the history into turns."""
    turns = []
    for _turn, group in groupby(
        enumerate(match.steps), lambda it: (it[1].before.turn, it[1].before.seat)
    ):
        numbered = [*group]
        while numbered and numbered[0][1].mover == CHANCE:
            del numbered[0]
        if numbered:
            turns.append(Turn(numbered[0][0], [step for _number, step in numbered]))
    return turns


@lru_cache(maxsize=2)
def _verdicts_on(_match_id: str) -> dict[Review, Verdict]:
    """Keep the last matches' verdicts, so that the coach and the replay don't each wait."""
    return {}
