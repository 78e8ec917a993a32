"""The coach's part of a review: each person's moments, and what they should work on."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from parlour.computer.moments import Moment
from parlour.computer.questions import Review
from parlour.core.i18n import _
from parlour.game import State
from parlour.games import registry
from parlour.match import Match
from parlour.screens.addresses import may_study
from parlour.screens.review import moment_words
from parlour.screens.screen import Screen, part_of
from parlour.storage.known_deals import begin_review
from parlour.storage.ledger import owner_of
from parlour.storage.progress import Progress
from parlour.ui.markup import Child, h
from parlour.ui.players import names_of
from parlour.ui.table import Sketch

_MOST = 3
"""How many moments a person is shown."""


class Coaching:
    """Asks first for a person's best turn, which is soon found, and then for the rest."""

    def __init__(self, screen: Screen, match: Match) -> None:
        """Refuses a match with no hints that is still in play."""
        self._screen, self._match, game = screen, match, match.start.game
        self.coach = part_of(game, registry.find(game).coach)
        begin_review(screen.context.database, match)
        people = match.seating.people_here or match.seating.people
        self.seats = [*(people or range(len(match.seats)))]
        """Who is coached."""
        self._best: dict[int, list[Moment]] = {}
        self._turning: dict[int, list[Moment]] = {}
        self._go_on()

    @property
    def moments(self) -> list[Moment]:
        """Those that are known so far, seat by seat. None is ever withdrawn."""
        return [moment for seat in self.seats for moment in self._moments_of(seat)]

    @property
    def done(self) -> bool:
        return len(self._turning) == len(self.seats)

    def awaited_before(self, moment: Moment) -> int:
        """Count the places to keep free before a moment, for those that are still to come."""
        return 0 if moment.seat in self._turning else _MOST - 1

    def caption(self, moment: Moment) -> str:
        """Say what happened, and what it came to."""
        names = names_of(self._match.seats)
        return moment_words.caption(self.coach, moment, *self._states(moment), names)

    def sketches(self, moment: Moment) -> tuple[Sketch, ...]:
        """What to draw on the state before a moment."""
        played = tuple(self._match.actions[moment.at : moment.end])
        if moment.kind != "miss":
            return (Sketch(played, "better" if moment.kind == "best" else "played"),)
        return Sketch(played, "played"), self.coach.sketch(self._states(moment)[0], moment.better)

    def feat(self, moment: Moment) -> int:
        return self.coach.feat(*self._states(moment))

    def advice(self, seat: int) -> Child:
        """Say what to work on, as a link to its lesson, or nothing if no mistake stands out."""
        match, costs = self._match, self._costs(seat)
        if progress := self._record_of(seat):
            costs += progress.mistakes(match.start.game, apart_from=match.id)
        topics = registry.find(match.start.game).topics()
        for key, _cost in costs.most_common():
            if topic := topics.get(key):
                words = _("To work on: {advice}", advice=_(topic.advice))
                return h("a.work-on", words, href=topic.address)
        return None

    def progress_of(self, seat: int) -> Progress | None:
        """Where a seat's own puzzles are kept, if it is a person's on this device."""
        owner = self._owner_of(seat)
        return None if owner is None else self._screen.context.players.progress(owner)

    def _moments_of(self, seat: int) -> list[Moment]:
        best = self._best.get(seat, [])
        return self._turning.get(seat, [])[: _MOST - len(best)] + best

    def _states(self, moment: Moment) -> tuple[State, State]:
        return self._match.steps[moment.at].before, self._match.steps[moment.end - 1].after

    def _costs(self, seat: int) -> Counter[str]:
        """Add up what each kind of mistake cost in this match, in hundredths of a chance."""
        costs: Counter[str] = Counter()
        for moment in self._turning.get(seat, ()):
            if moment.explanation and moment.explanation.topic:
                costs[moment.explanation.topic] += round(100 * moment.weight)
        return costs

    def _go_on(self) -> None:
        match, known = self._match, _known_about(self._match.id)
        for seat in self.seats[len(self._turning) :]:
            since = match.marks.taken_over.get(seat, 0)
            best = Review(match.start.position(), tuple(match.actions), seat, "best turn", since)
            turning = replace(best, wanted="turning points")
            for question, found in ((best, self._best), (turning, self._turning)):
                if question not in known:
                    self._ask(question)
                    return
                found[seat] = known[question]
            self._remember(seat)

    def _ask(self, question: Review) -> None:
        def hear(moments: list[Moment]) -> None:
            _known_about(self._match.id)[question] = moments
            self._go_on()
            if self.done:
                self._screen.browser.announce(_("The coach is ready."))

        # Not `screen.ask`, which lapses at every step through the game.
        self._screen.browser.think(question, 0, hear, wanted=lambda: not self._screen.closed)

    def _remember(self, seat: int) -> None:
        """Keep a person's misses as their own puzzles, and a finished match's mistakes."""
        match = self._match
        # A puzzle's answer would help in a game that is played in earnest.
        if may_study(match) and (progress := self.progress_of(seat)):
            missed = [self._states(it)[0] for it in self._turning[seat] if it.kind == "miss"]
            progress.note_missed(missed[:_MOST], self._screen.context.clock())
        if match.over and (progress := self._record_of(seat)):
            progress.note_mistakes(
                match.start.game, match.label.created, match.id, self._costs(seat)
            )

    def _owner_of(self, seat: int) -> str | None:
        if seat not in self._match.seating.people:
            return None
        return owner_of(self._screen.context.database, self._match, seat)

    def _record_of(self, seat: int) -> Progress | None:
        """Where a person's mistakes add up. Two guests at one table can't be told apart."""
        owners = [*map(self._owner_of, self.seats)]
        return self.progress_of(seat) if owners.count(self._owner_of(seat)) == 1 else None


@lru_cache(maxsize=2)
def _known_about(_match_id: str) -> dict[Review, list[Moment]]:
    """Keep the last matches' moments, so that coming back from a lesson needs no wait."""
    return {}
