"""The coach's moments as the review shows them: to choose from, on the chart and on the board."""

from typing import TYPE_CHECKING

from parlour.computer.moments import Moment
from parlour.core.i18n import _
from parlour.screens.commands import TakesCommands, command
from parlour.screens.layout import tappable
from parlour.screens.review import panel
from parlour.screens.review.coaching import Coaching
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import avatar
from parlour.ui.table import Sketch
from parlour.ui.widgets import aria, icon, unseen

if TYPE_CHECKING:
    from parlour.screens.review.review import Review

_GLANCE = 150


class MomentList(TakesCommands):
    """Empty until the coach is called in."""

    def __init__(self, screen: "Review") -> None:
        self._screen = screen
        self.coaching: Coaching | None = None
        self.chosen: Moment | None = None

    @property
    def _moments(self) -> list[Moment]:
        return [*self.coaching.moments] if self.coaching else []

    def call_coach(self) -> None:
        """Raises a `Refusal` for a match with no hints that is in play."""
        if match := self._screen.match:
            self.coaching = Coaching(self._screen, match)
            self._line = self._screen.study.root, *self._screen.study.root.onward()

    def choose_when_known(self, number: int) -> None:
        """Go to a moment as soon as the coach has it, unless the cursor moves first."""
        if self._moments[number:]:
            self.on_moment(number)
        elif self.coaching and not self.coaching.done:
            self._screen.wait(_GLANCE, lambda: self.choose_when_known(number))

    @property
    def number(self) -> int | None:
        """The chosen moment's place in the list."""
        return self._moments.index(self.chosen) if self.chosen else None

    def follow(self) -> None:
        """A moment stays chosen only while the cursor is on it."""
        screen = self._screen
        if self.chosen and (
            screen.panel or screen.stepping.playing or screen.study.here.depth != self.chosen.at
        ):
            self.chosen = None

    def caption(self) -> str:
        return self.coaching.caption(self.chosen) if self.coaching and self.chosen else ""

    def sketches(self) -> tuple[Sketch, ...]:
        return tuple(self.coaching.sketches(self.chosen)) if self.coaching and self.chosen else ()

    def pins(self) -> list[tuple[int, int]]:
        return [(it.at, it.seat) for it in self._moments]

    def view(self) -> Node:
        if not (coaching := self.coaching):
            return h("section.moments")
        chips = [self._chip(*it) for it in enumerate(self._moments)]
        if self.chosen:
            return panel.moments(chips, h("p", self.caption()), coaching.tools(self.chosen))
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

    def _chip(self, number: int, moment: Moment) -> Child:
        scene, state = self._screen.table.scene, self._line[moment.at].state
        return tappable(
            ".button.moment",
            f"moment {number}",
            avatar(scene.seats[moment.seat]),
            icon("star" if moment.kind == "best" else "hint"),
            h("b", str(state.own_turn), aria_hidden="true"),
            unseen(panel.heading(state, scene)),
            aria_pressed=aria(moment == self.chosen),
            data_moment=moment.kind,
        )
