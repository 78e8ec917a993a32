"""The computer's best turns in the position shown."""

from typing import NamedTuple

from parlour.computer.lines import Line
from parlour.computer.questions import Lines
from parlour.core.i18n import _
from parlour.games import registry
from parlour.screens.commands import TakesCommands, command
from parlour.screens.layout import tappable
from parlour.screens.review.chart import percent, turns_to_go
from parlour.screens.review.host import Host
from parlour.ui.markup import Node, h, when
from parlour.ui.table import Sketch
from parlour.ui.widgets import aria, icon

_COUNT = 3
_REMEMBERED = 500
"""How many positions' best turns are kept, for stepping back and forth."""


class Suggestion(NamedTuple):
    """A line, and its turn in words."""

    line: Line
    words: str


class BestTurns(TakesCommands):
    """Asks only while a panel is open."""

    def __init__(self, screen: Host) -> None:
        self._screen = screen
        self._known: dict[str, list[Line]] = {}
        self._pointed: int | None = None
        """The place in the list on which the mouse or the focus rests, whatever it holds."""
        self.clear()

    def clear(self) -> None:
        self._found: list[Suggestion] | None = None
        self._peeked: int | None = None
        """The turn that a finger asked to see, until the next move."""

    def look(self) -> None:
        """Find the best turns. The question lapses once the cursor moves."""
        screen, position = self._screen, self._screen.state.position()

        def found(lines: list[Line]) -> None:
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            self._known[position] = lines
            self._found = [Suggestion(line, screen.table.say(line.plan)) for line in lines]
            screen.table.restage(screen.scene())

        wanted = screen.panel and screen.analysing and not screen.playing
        if screen.why_closed() or not (wanted and registry.find(screen.state.game).coach):
            self._found = []
        elif position in self._known:
            found(self._known[position])
        else:
            screen.ask(Lines(position, _COUNT), found)

    def sketches(self) -> tuple[Sketch, ...]:
        state, found = self._screen.state, enumerate(self._found or ())
        coach = registry.find(state.game).coach
        shown = (it.line.plan for rank, it in found if rank == self._shown)
        return tuple(coach().sketch(state, plan) for plan in shown) if coach else ()

    def view(self) -> Node:
        """List the turns, or hold their places, so that the focus outlasts the wait."""
        if (found := self._found) is None:
            rows = [_waiting(rank) for rank in range(_COUNT)]
        else:
            rows = [_row(rank, it, shown=rank == self._shown) for rank, it in enumerate(found)]
        best = h("ol.best", rows, aria_label=_("Best turns"), aria_busy=aria(found is None))
        return h("section.suggestions", best if rows else None)

    @command("line")
    def on_line(self, rank: int) -> None:
        # The list is redrawn a moment after the board, and a quick tap may come between.
        for suggestion in (self._found or [])[rank:][:1]:
            self._screen.play(suggestion.line.plan)

    @command("point")
    def on_point(self, rank: int = -1) -> None:
        self._pointed = None if rank < 0 else rank
        self._screen.table.restage(self._screen.scene())

    @command("peek")
    def on_peek(self, rank: int) -> None:
        self._peeked = None if rank == self._peeked else rank
        self._screen.table.restage(self._screen.scene())

    @property
    def _shown(self) -> int | None:
        return self._peeked if self._pointed is None else self._pointed


def _worth(line: Line) -> str:
    """Alone or in a team, a line's value is the turns still needed, negated."""
    return turns_to_go(-line.value) if line.win_chance is None else percent(line.win_chance)


def _row(rank: int, suggestion: Suggestion, *, shown: bool) -> Node:
    line, words = suggestion
    play = h(
        "button.turn",
        h("b.value", _worth(line)),
        h("span", words),
        type="button",
        title=words,
        data_do=f"line {rank}",
        data_point=rank,
        data_line=";".join(line.actions),
    )
    show = tappable(
        ".peek",
        f"peek {rank}",
        icon("eye"),
        aria_label=_("Show on the board"),
        aria_pressed=aria(shown),
    )
    return h("li" + when(shown=shown), play, show)


def _waiting(rank: int) -> Node:
    words = h("span.unseen" if rank else "span", _("Thinking…"))
    play = h(
        "button.turn", h("b.value"), words, type="button", aria_disabled="true", data_point=rank
    )
    return h("li.waiting", play)
