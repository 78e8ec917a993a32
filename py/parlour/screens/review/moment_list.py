"""The coach's moments as the review shows them: to choose from, on the chart and on the board."""

from collections.abc import Callable

from parlour.computer.moments import Moment
from parlour.core.i18n import _
from parlour.games import registry
from parlour.screens.commands import TakesCommands, command
from parlour.screens.layout import tappable
from parlour.screens.review import moment_words, panel
from parlour.screens.review.coaching import Coaching
from parlour.screens.review.host import Host
from parlour.screens.review.trying import Trying
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import avatar
from parlour.ui.table import Sketch
from parlour.ui.widgets import aria, button, icon, link, unseen

_GLANCE = 150
_ICONS = {"miss": "hint", "luck": "roll", "best": "star"}


class MomentList(TakesCommands):
    """Empty until the coach is called in."""

    def __init__(self, screen: Host, pose: Callable[[Trying | None], None]) -> None:
        self._screen, self._pose = screen, pose
        self.coaching: Coaching | None = None
        self.chosen: Moment | None = None
        self._tried: Moment | None = None

    @property
    def _moments(self) -> list[Moment]:
        return [*self.coaching.moments] if self.coaching else []

    def call_coach(self) -> None:
        """Raises a `Refusal` for a match with no hints that is in play."""
        if match := self._screen.match:
            self.coaching = Coaching(self._screen, match)
            self._line = self._screen.study.root, *self._screen.study.root.onward()

    def choose_when_known(self, number: int) -> None:
        """Go to a moment once the list is whole, unless the cursor moves first."""
        if self.coaching and self.coaching.done:
            self.on_moment(number)
        elif self.coaching:
            self._screen.wait(_GLANCE, lambda: self.choose_when_known(number))

    @property
    def number(self) -> int | None:
        """The chosen moment's place in the list."""
        return self._moments.index(self.chosen) if self.chosen else None

    def follow(self) -> None:
        """A moment stays chosen only while the cursor is on it."""
        screen = self._screen
        on_it = self.chosen and (screen.study.here is self._line[self.chosen.at] or self._reply())
        if screen.panel or screen.playing or not on_it:
            self.chosen = None

    def caption(self) -> str:
        return self.coaching.caption(self.chosen) if self.coaching and self.chosen else ""

    def sketches(self) -> tuple[Sketch, ...]:
        if not (self.coaching and self.chosen):
            return ()
        return self._reply() or self.coaching.sketches(self.chosen)

    def pins(self) -> list[tuple[int, int]]:
        return [(it.at, it.seat) for it in self._moments]

    def view(self) -> Node:
        if not (coaching := self.coaching):
            return self._uncoached()
        chips: list[Child] = []
        for number, moment in enumerate(self._moments):
            chips += [h("span.moment.awaited") for _place in range(coaching.awaited_before(moment))]
            chips.append(self._chip(number, moment))
        if self.chosen:
            return panel.moments(chips, h("p", self.caption()), self._tools(self.chosen))
        if not coaching.done:
            return panel.moments(chips, h("p.working", _("Going over the game…")), None)
        seats = self._screen.study.seats
        told = ((seats[seat], coaching.advice(seat)) for seat in coaching.seats)
        advice = [h("p.who", avatar(seat), words) for seat, words in told if words]
        otherwise = _("Tap a moment to see it.") if chips else _("None worth a word. Well played!")
        return panel.moments(chips, advice or h("p", otherwise), None)

    @command("moment")
    def on_moment(self, number: int) -> None:
        """A second choice of the same one goes back to the advice."""
        for moment in self._moments[number:][:1]:
            self.chosen = None if moment == self.chosen else moment
            self._screen.go(self._line[moment.at])

    @command("next_moment")
    def on_next_moment(self) -> None:
        """After a try, go on to the moment that follows, or to the advice."""
        later = self._moments[self._moments.index(self._tried) + 1 :] if self._tried else []
        self._pose(None)
        self.chosen = next(iter(later), None)
        self._screen.go(self._line[self.chosen.at if self.chosen else -1])

    @command("reply")
    def on_reply(self) -> None:
        """Go to what the mistake left for the next player, or back to the mistake."""
        if moment := self.chosen:
            self._screen.go(self._line[moment.at if self._reply() else moment.end])

    @command("try")
    def on_try(self) -> None:
        screen, coaching = self._screen, self.coaching
        if coaching and (moment := self.chosen):
            screen.analyse()
            screen.study.go(self._line[moment.at])
            self._tried, progress = moment, coaching.progress_of(moment.seat)
            self._pose(Trying(screen, coaching.coach, progress, coaching.feat(moment)))

    def _reply(self) -> tuple[Sketch, ...]:
        """Draw the reply to the chosen moment, if it has one and the cursor is there."""
        here, moment = self._screen.study.here, self.chosen
        if self.coaching and moment and here is self._line[moment.end]:
            return moment_words.reply(self.coaching.coach, moment, here.state)
        return ()

    def _tools(self, moment: Moment) -> Child:
        if not moment.explanation:
            return None
        shown = aria(self._screen.study.here is self._line[moment.end])
        reply = button(_("The reply"), "reply", aria_pressed=shown)
        again = button(_("Try it again"), "try", style=".primary")
        return (
            reply if moment.explanation.reply else None,
            again if self._screen.analysing else None,
        )

    def _uncoached(self) -> Node:
        match = self._screen.match
        if not (match and registry.find(match.start.game).coach):
            return h("section.moments")
        early = link(_("Ask now"), f"#/coach/{match.id}", symbol="hint") if match.hints else None
        return panel.moments([], h("p", _("The coach comes once the game is over.")), early)

    def _chip(self, number: int, moment: Moment) -> Child:
        scene, state = self._screen.table.scene, self._line[moment.at].state
        return tappable(
            ".button.moment",
            f"moment {number}",
            avatar(scene.seats[moment.seat]),
            icon(_ICONS[moment.kind]),
            h("b", str(state.own_turn), aria_hidden="true"),
            unseen(panel.heading(state, scene)),
            aria_pressed=aria(moment == self.chosen),
            data_moment=moment.kind,
        )
