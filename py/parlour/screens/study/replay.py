"""Stepping through a saved match, and playing on from any point of it."""

from bisect import bisect_right
from collections.abc import Sequence

from parlour.core import options
from parlour.core.i18n import _
from parlour.game import CHANCE
from parlour.match import Match, Step
from parlour.screens.commands import command
from parlour.screens.play import panel
from parlour.screens.play.table_screen import events_of, last_turn
from parlour.screens.preferences import switches_on
from parlour.screens.screen import Context, Screen, table_of
from parlour.screens.study.reviewing import begin_review
from parlour.ui.markup import Node, h
from parlour.ui.table import Scene
from parlour.ui.widgets import button, icon_button

_PAUSE = 550


class Replay(Screen):
    """Stops before each decision, and at the end."""

    def __init__(self, context: Context, match: Match, start: str = "") -> None:
        super().__init__(context)
        self._match = match
        steps = match.steps
        self._stops = [n for n, step in enumerate(steps) if step.mover != CHANCE] + [len(steps)]
        self._at = 0
        self._playing = False
        first = options.whole("action", options.number(start or "0"), 0, len(steps))
        self._lay(max(bisect_right(self._stops, first) - 1, 0))
        if start:
            self.on_autoplay()

    @property
    def title(self) -> str:
        return _("Replay")

    @property
    def stays_awake(self) -> bool:
        return True

    def view(self) -> Node:
        table, at, last = self._table, self._at, len(self._stops) - 1
        slider = h(
            "input",
            type="range",
            min=0,
            max=last,
            value=at,
            aria_label=_("Move"),
            aria_valuetext=self._place(),
            data_edit="seek",
        )
        buttons = (
            icon_button(_("To the start"), "seek 0", "first", enabled=at > 0),
            icon_button(_("Step back"), "step -1", "previous", enabled=at > 0),
            icon_button(
                _("Pause") if self._playing else _("Play through"),
                "autoplay",
                "pause" if self._playing else "play",
                style=".primary",
            ),
            icon_button(_("Step on"), "step 1", "next", enabled=at < last),
            icon_button(_("To the end"), f"seek {last}", "last", enabled=at < last),
        )
        closed = table.state.winners or not (self._match.hints or self._match.over)
        branch = button(
            _("Play from here"),
            "branch",
            symbol="people",
            aria_disabled="true" if closed else None,
        )
        return h(
            f"main.play.replay.{table.state.game}",
            panel.back_bar(self.title, branch),
            panel.players(table, over=bool(table.state.winners)),
            panel.felt(table, over=bool(table.state.winners)),
            h("div.prompt", h("p", h("bdi.name", self._place()), h("span", self._words()))),
            h("div.tray", slider, h("div.actions", buttons)),
            key="replay",
        )

    @command("seek")
    def on_seek(self, stop: int) -> None:
        self._pause()
        self._go(stop)

    @command("step")
    def on_step(self, by: int) -> None:
        self.on_seek(self._at + by)

    @command("autoplay")
    def on_autoplay(self) -> None:
        if self._playing:
            self._pause()
            return
        self._playing = True
        if self._at == len(self._stops) - 1:
            self._lay(0)
        self.wait(_PAUSE, self._go_on)

    @command("tap")
    def on_tap(self, _target: str) -> None:
        """Whoever points at the board wants to look at it."""
        self._pause()

    @command("branch")
    def on_branch(self) -> None:
        self._pause()
        branch = self._match.branch(self._stops[self._at], self.context.new_label())
        begin_review(self.shelf, self._match)
        self.context.start(branch)

    def _pause(self) -> None:
        self._playing = False
        self.forget()

    def _go_on(self) -> None:
        length = self._go(self._at + 1)
        self._playing = self._at < len(self._stops) - 1
        if self._playing:
            self.wait(length + _PAUSE, self._go_on)

    def _go(self, stop: int) -> float:
        """Move to a stop, animating if it is the next; return how long that takes."""
        before = self._at
        self._lay(min(max(stop, 0), len(self._stops) - 1))
        timeline = self._table.animate(events_of(self._latest() if self._at == before + 1 else ()))
        self.perform(timeline)
        self.browser.announce(self._words())
        return timeline.length

    def _lay(self, stop: int) -> None:
        self._at, match = stop, self._match
        steps = match.steps[: self._stops[stop]]
        state = steps[-1].after if steps else match.start
        recent = tuple(events_of(last_turn(steps)))
        scene = Scene(match.seats, recent, switches_on(self.context, state.game))
        self._table = table_of(state.game)(state, scene)

    def _latest(self) -> Sequence[Step]:
        return self._match.steps[
            self._stops[self._at - 1] if self._at else 0 : self._stops[self._at]
        ]

    def _place(self) -> str:
        return _("Move {number} of {count}", number=self._at, count=len(self._stops) - 1)

    def _words(self) -> str:
        return " ".join(self._table.describe(step, self._table.scene) for step in self._latest())
