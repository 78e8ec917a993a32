"""The coach's part of a review: each person's moments, and what they should work on."""

from collections import Counter
from functools import lru_cache

from parlour.computer.moments import Moment, Picks
from parlour.computer.questions import Moments
from parlour.core.i18n import _
from parlour.games import registry
from parlour.match import Match
from parlour.screens.addresses import find_address, may_study
from parlour.screens.commands import TakesCommands
from parlour.screens.review import moment_words
from parlour.screens.screen import Screen, part_of
from parlour.storage.known_deals import begin_review
from parlour.storage.ledger import owner_of
from parlour.storage.progress import Progress
from parlour.ui.markup import Child, h
from parlour.ui.players import names_of
from parlour.ui.table import Sketch
from parlour.ui.widgets import link


class Coaching(TakesCommands):
    """Asks about one person at a time. Their moments come together, and then never change."""

    def __init__(self, screen: Screen, match: Match) -> None:
        """Refuses a match with no hints that is still in play."""
        self._screen, self._match, game = screen, match, match.start.game
        self._coach = part_of(game, registry.find(game).coach)
        begin_review(screen.context.database, match)
        people = match.seating.people_here or match.seating.people
        self.seats = [*(people or range(len(match.seats)))]
        """Who is coached."""
        self._picks: dict[int, Picks] = {}
        self._go_on()

    @property
    def moments(self) -> list[Moment]:
        """Those that are known so far, seat by seat, each seat's turning point first."""
        return [moment for picks in self._picks.values() for moment in picks.moments]

    @property
    def done(self) -> bool:
        return len(self._picks) == len(self.seats)

    def caption(self, moment: Moment) -> str:
        """Say what happened, and what it came to."""
        steps = self._match.steps[moment.at : moment.end]
        return moment_words.caption(self._coach, moment, steps, names_of(self._match.seats))

    def sketches(self, moment: Moment) -> tuple[Sketch, ...]:
        """What to draw on the state before a moment."""
        played = tuple(self._match.actions[moment.at : moment.end])
        if moment.kind == "miss":
            state = self._match.steps[moment.at].before
            return Sketch(played, "played"), self._coach.sketch(state, moment.better)
        return (Sketch(played, "better" if moment.kind == "best" else "played"),)

    def tools(self, moment: Moment) -> Child:
        if moment.kind != "miss" or not may_study(self._match):
            return None
        address = find_address(self._match.steps[moment.at].before)
        return link(_("Try it again"), address, symbol="undo", style=".primary")

    def advice(self, seat: int) -> Child:
        """Say what to work on, as a link to its lesson, or nothing if no mistake stands out."""
        if seat not in self._picks:
            return None
        match, progress = self._match, self._record_of(seat)
        costs = Counter(self._picks[seat].costs)
        if progress:
            costs.update(progress.mistakes(match.start.game, apart_from=match.id))
        topics = registry.find(match.start.game).topics()
        for key, _cost in costs.most_common():
            if topic := topics.get(key):
                words = _("To work on: {advice}", advice=_(topic.advice))
                return h("a.work-on", words, href=topic.address)
        return None

    def _go_on(self) -> None:
        match, known = self._match, _known_about(self._match.id)
        for seat in self.seats[len(self._picks) :]:
            since = match.marks.taken_over.get(seat, 0)
            question = Moments(match.start.position(), tuple(match.actions), seat, since)
            if question not in known:
                self._ask(question)
                return
            self._picks[seat] = known[question]
            self._remember(seat)

    def _ask(self, question: Moments) -> None:
        def hear(picks: Picks) -> None:
            _known_about(self._match.id)[question] = picks
            self._go_on()
            if self.done:
                self._screen.browser.announce(_("The coach is ready."))

        # Not `screen.ask`, which lapses at every step through the game.
        self._screen.browser.think(question, 0, hear, wanted=lambda: not self._screen.closed)

    def _remember(self, seat: int) -> None:
        """Keep a person's misses as their own puzzles, and a finished game's mistakes."""
        match, picks, context = self._match, self._picks[seat], self._screen.context
        # A puzzle's answer would help in a game that is played in earnest.
        if may_study(match) and (owner := self._owner_of(seat)) is not None:
            missed = [match.steps[it.at].before for it in picks.moments if it.kind == "miss"]
            context.players.progress(owner).note_missed(missed, context.clock())
        if match.over and (progress := self._record_of(seat)):
            progress.note_mistakes(match.start.game, match.label.created, match.id, picks.costs)

    def _owner_of(self, seat: int) -> str | None:
        if seat not in self._match.seating.people:
            return None
        return owner_of(self._screen.context.database, self._match, seat)

    def _record_of(self, seat: int) -> Progress | None:
        """Where a person's mistakes add up. Two guests at one table can't be told apart."""
        owner = self._owner_of(seat)
        if owner is None or [*map(self._owner_of, self.seats)].count(owner) > 1:
            return None
        return self._screen.context.players.progress(owner)


@lru_cache(maxsize=2)
def _known_about(_match_id: str) -> dict[Moments, Picks]:
    """Keep the last matches' moments, so that coming back from a lesson needs no wait."""
    return {}
