"""Stepping through a saved match, and playing on from any point of it."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence

from parlour.core import options
from parlour.core.i18n import N_, _
from parlour.game import CHANCE
from parlour.games import registry
from parlour.match import Match, Step
from parlour.screens.addresses import match_study_address, may_study
from parlour.screens.commands import command
from parlour.screens.dialogs.preferences import switches_on
from parlour.screens.layout import Titled, tool
from parlour.screens.play import panel
from parlour.screens.play.table_screen import events_of, last_turn
from parlour.screens.review import chart
from parlour.screens.review.judging import Judging, Miss, turns_of
from parlour.screens.review.move_list import MoveList
from parlour.screens.screen import Context, Dialog, Screen, table_of
from parlour.storage.known_deals import begin_review
from parlour.ui.markup import Child, Node, Soon, h, when
from parlour.ui.table import Scene
from parlour.ui.widgets import icon_button, link, repeating

_PAUSE = 550
_STILL = "/still"
"""Ends an address that opens at an action without playing on from it."""


class _Turns(Dialog):
    """The move list, where there is no room for it beside the board."""

    name = "turns"

    def __init__(self, screen: Screen, moves: Callable[[], Child]) -> None:
        super().__init__(screen)
        self._moves = moves

    def draw(self) -> Titled:
        return Titled(_("Moves"), self._moves())


class Replay(Screen):
    """Stops before each decision, and at the end. A finished match gets the coach's verdicts."""

    heading = N_("Replay")

    def __init__(self, context: Context, match: Match, start: str = "") -> None:
        super().__init__(context)
        self._match = match
        steps = match.steps
        self._stops = [n for n, step in enumerate(steps) if step.mover != CHANCE] + [len(steps)]
        first = options.number(start.removesuffix(_STILL) or "0")
        first = options.whole("action", first, 0, len(steps))
        self._at = 0
        self._playing: object = None
        """Stands for the run that is playing through, so that an earlier run's timer lapses."""
        self._looking_back = False
        """Whether the turn just played was asked for, rather than any miss that comes next."""
        self._turns = turns_of(match)
        coached = self._turns and registry.find(match.start.game).coach
        # Verdicts would be help, and merely watching must mark nobody.
        self._judging = Judging(self, match, self._heard) if coached and match.over else None
        self.refresh()
        self._lay(max(bisect_right(self._stops, first) - 1, 0))
        if start and not start.endswith(_STILL):
            self.on_autoplay()

    @property
    def stays_awake(self) -> bool:
        return True

    def refresh(self) -> None:
        self._list = MoveList(self._match, self._turns, self._judging)
        self._chart: Child = None

    def view(self) -> Node:
        table, at, last = self._table, self._at, len(self._stops) - 1
        buttons = (
            icon_button(_("To the start"), "seek 0", "first", enabled=at > 0),
            repeating(icon_button(_("Step back"), "step -1", "previous", enabled=at > 0)),
            icon_button(
                _("Pause") if self._playing else _("Play through"),
                "autoplay",
                "pause" if self._playing else "play",
                style=".primary",
            ),
            repeating(icon_button(_("Step on"), "step 1", "next", enabled=at < last)),
            icon_button(_("To the end"), f"seek {last}", "last", enabled=at < last),
        )
        address = match_study_address(self._match, self._stops[at])
        tools = (
            tool(_("Moves"), "open turns", "list"),
            link(_("Study"), address, symbol="search", style=".tool")
            if may_study(self._match)
            else None,
            tool(
                _("Play from here"),
                "branch",
                "people",
                enabled=self._open and not table.state.winners,
            ),
        )
        return h(
            f"main.play.replay.{table.state.game}",
            panel.back_bar(self.title, tools),
            panel.players(table, over=bool(table.state.winners)),
            panel.felt(table, over=bool(table.state.winners)),
            h(
                "div.prompt" + when(missed=self._miss),
                h("p", h("bdi.name", self._place()), h("span", self._words())),
            ),
            h("div.tray", self._slider(), h("div.actions", buttons)),
            Soon("ol", self._moves),
            key="replay",
        )

    def dialogs(self) -> Sequence[Dialog]:
        return [_Turns(self, self._moves)]

    @command("seek")
    def on_seek(self, stop: int) -> None:
        self._playing = None
        self._go(stop)

    @command("step")
    def on_step(self, by: int) -> None:
        self.on_seek(self._at + by)

    @command("turn")
    def on_turn(self, place: int) -> None:
        """Show a turn once it is played, or a miss where it was made."""
        miss = self._judging.misses.get(place) if self._judging else None
        self.dialog, self._playing = None, None
        length = miss.at if miss else self._turns[place].end
        self._go(bisect_left(self._stops, length), looking_back=not miss)

    @command("autoplay")
    def on_autoplay(self) -> None:
        if self._playing:
            self._pause()
            return
        self._playing = object()
        self._lay(0 if self._at == len(self._stops) - 1 else self._at)
        self._play_on(_PAUSE)

    @command("tap")
    def on_tap(self, _target: str) -> None:
        """Whoever points at the board wants to look at it."""
        self._pause()

    @command("branch")
    def on_branch(self) -> None:
        self._pause()
        begin_review(self.context.database, self._match)
        self.context.start(self._match.branch(self._stops[self._at], self.context.new_label()))

    @property
    def _open(self) -> bool:
        """Whether the computer may look into the match."""
        return self._match.hints or self._match.over

    def _slider(self) -> Node:
        """Lay a real slider over the chart, so that touch, keys and screen readers all work it."""
        last, judging = len(self._stops) - 1, self._judging
        if judging and not self._chart:
            self._chart = chart.view(judging, lambda it: bisect_left(self._stops, it) / last, {})
        slider = h(
            "input",
            type="range",
            min=0,
            max=last,
            value=self._at,
            aria_label=_("Move"),
            aria_valuetext=self._place(),
            data_edit="seek",
        )
        return h("div.scrubber" + when(charted=judging), self._chart, slider)

    def _moves(self) -> Node:
        # A miss is shown before it is played, and any other move after.
        length = self._stops[self._at] + bool(self._miss)
        begun = bisect_left(self._turns, length, key=lambda turn: turn.first)
        return self._list.view(begun - 1 if begun else None)

    def _heard(self) -> None:
        self._chart = None
        if self._miss_here() is not self._miss:
            self._lay(self._at)

    def _miss_here(self) -> Miss | None:
        if not self._judging or self._playing or self._looking_back:
            return None
        length = self._stops[self._at]
        return next((it for it in self._judging.misses.values() if it.at == length), None)

    def _pause(self) -> None:
        if self._playing:
            self._playing = None
            self._lay(self._at)

    def _play_on(self, delay: float) -> None:
        run = self._playing

        def step() -> None:
            if run is not self._playing:
                return
            length = self._go(self._at + 1)
            if self._at < len(self._stops) - 1:
                self._play_on(length + _PAUSE)
            else:
                self._playing = None

        self.wait(delay, step)

    def _go(self, stop: int, *, looking_back: bool = False) -> float:
        """Move to a stop, animating if it is the next; return how long that takes."""
        before, self._looking_back = self._at, looking_back
        self._lay(min(max(stop, 0), len(self._stops) - 1))
        timeline = self._table.animate(events_of(self._latest() if self._at == before + 1 else ()))
        self.perform(timeline)
        self.browser.announce(self._words())
        return timeline.length

    def _lay(self, stop: int) -> None:
        self._at, match = stop, self._match
        steps = match.steps[: self._stops[stop]]
        state = steps[-1].after if steps else match.start
        self._miss = miss = self._miss_here()
        scene = Scene(match.seats, switches=switches_on(self.context, state.game))
        if miss:
            scene = scene._replace(sketches=miss.sketches)
        else:
            scene = scene._replace(recent=tuple(events_of(last_turn(steps))))
        self._table = table_of(state.game)(state, scene)

    def _latest(self) -> Sequence[Step]:
        return self._match.steps[
            self._stops[self._at - 1] if self._at else 0 : self._stops[self._at]
        ]

    def _place(self) -> str:
        place = _("Move {number} of {count}", number=self._at, count=len(self._stops) - 1)
        return " · ".join([place, _("Missed chance")]) if self._miss else place

    def _words(self) -> str:
        if self._judging and self._miss:
            return self._judging.why(self._miss)
        return " ".join(self._table.describe(step, self._table.scene) for step in self._latest())
