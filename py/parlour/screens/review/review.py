"""The review: one board for watching a game, for its coach, and for trying other moves."""

import random
from collections.abc import Sequence

from parlour.computer.lines import goes_on
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.game import State, game_over
from parlour.games import registry
from parlour.match import Match, Step
from parlour.match.study import Move, Study
from parlour.screens.addresses import may_study
from parlour.screens.commands import TakesCommands, command
from parlour.screens.dialogs.preferences import plays_quickly, switches_on
from parlour.screens.play import panel as play_panel
from parlour.screens.play.dialogs import Legend
from parlour.screens.play.table_screen import events_of, last_turn
from parlour.screens.review import chance, dialogs, panel
from parlour.screens.review.chart import Chart
from parlour.screens.review.editing import Editing
from parlour.screens.review.host import Host, Panel
from parlour.screens.review.keeper import StudyKeeper
from parlour.screens.review.lines import BestTurns
from parlour.screens.review.moment_list import MomentList
from parlour.screens.review.moves import MoveList
from parlour.screens.review.sharing import KeepAndShare
from parlour.screens.review.stepping import Stepping
from parlour.screens.review.trying import Trying
from parlour.screens.screen import Context, Dialog, table_of
from parlour.storage.known_deals import begin_review
from parlour.ui.markup import Child, Node, Soon, h, when
from parlour.ui.table import Scene
from parlour.ui.timeline import Timeline


class Review(Host):
    """Shows the move at its study's cursor. Any seat may move, and chance waits to be told."""

    def __init__(self, context: Context, study: Study, match: Match | None = None) -> None:
        """With a match, the study is its history, and is saved only if someone keeps it."""
        self.match = match
        self.panel: Panel = "" if match else "best"
        self.analysing = not match
        """Whether the computer has been let in. Merely watching a match in play marks nobody."""
        self.animation = 0.0
        """How long the last change takes to show."""
        self.keeper = StudyKeeper(self, context, study, match)
        self.stepping, self.moments = Stepping(self), MomentList(self, self.pose)
        self._best, self._editing = BestTurns(self), Editing(self, self.keeper)
        self.trying: Trying | None = None
        self.parts = self.stepping, self.moments, self._best, self._editing
        self._intended: tuple[str, ...] = ()
        """The rest of a route or of a suggested turn, to play once chance has moved."""
        self._chart: Chart | None = None
        super().__init__(context)
        self._list = MoveList(study, self.describe)
        self._sharing = KeepAndShare(self, self.keeper)
        self._best.look()

    @property
    def study(self) -> Study:
        """What is shown. Another tab's later version may take its place."""
        return self.keeper.study

    @property
    def task(self) -> str:
        return self.trying.words() if self.trying else ""

    @property
    def title(self) -> str:
        if self.trying and not self.match:
            return _("Puzzle")
        return self.study.name or (_("Study") if self.keeper.keeps else _("Review"))

    @property
    def state(self) -> State:
        return self.study.state

    @property
    def moment(self) -> object:
        return self.study.here

    @property
    def chart(self) -> Chart:
        if not self._chart or self._chart.outline is not self.study.outline:
            coach = registry.find(self.state.game).coach
            self._chart = Chart(self.study, coach() if coach and self.analysing else None)
        return self._chart

    def analyse(self) -> None:
        """Let the computer in. Raises a `Refusal` while the match is played in earnest."""
        if self.analysing or not self.match:
            return
        # Another tab may have played on since, and the marks are saved with the match.
        match = self.context.reviewed(self.match.id)
        match.expect_hints()
        if not may_study(match):
            why = N_("a match with no take-backs can be studied once it is over")
            raise Refusal("no-take-backs", why)
        begin_review(self.context.database, match)
        self.match.marks, self.analysing, self._chart = match.marks, True, None

    def pose(self, trying: Trying | None) -> None:
        """Ask for the best turn, until the cursor leaves it or a panel opens. None ends that."""
        self.trying, self.panel, self.moments.chosen = trying, "", None
        if trying:
            self.go(trying.start)

    def taker(self, name: str) -> TakesCommands | None:
        return self.trying if name in Trying.commands else super().taker(name)

    def stored_elsewhere(self) -> None:
        # This is also called as the tab is hidden, reloaded or closed.
        self._editing.save_note()
        if self.keeper.follow():
            self._sharing.typed_name = self.study.name
            self.refresh()

    def refresh(self) -> None:
        self._list = MoveList(self.study, self.describe)
        self.go(self.study.here)

    def forget(self) -> None:
        super().forget()
        self._editing.save_note()

    def why_closed(self) -> Refusal | None:
        if self.state.awaited_chance:
            return Refusal("chance-first", N_("first choose what chance brings, or roll"))
        if self.trying:
            return self.trying.why_closed()
        return game_over() if self.state.winners else None

    def scene(self) -> Scene:
        sketches = (self.trying or self.moments).sketches() or self._best.sketches()
        inviting = self.analysing and not self.playing
        return Scene(
            self.study.seats,
            () if self.moments.chosen else tuple(events_of(self._last_turn)),
            switches_on(self.context, self.state.game, self.helped),
            open=inviting and not self.why_closed(),
            quick=plays_quickly(self.context, self.helped),
            turned=self.study.turned,
            sketches=sketches,
            unaided=bool(self.trying),
        )

    def lay_table(self) -> None:
        state, here = self.state, self.study.here
        self._best.clear()
        if self.trying:
            self.trying.clear()
        self._touched = False
        self._editing.note = here.note
        self._last_turn = last_turn(_steps(here.history()))
        self._outcomes = chance.listed_outcomes(state)
        self._undealt = bool(state.awaited_chance and not self._outcomes)
        shown = chance.dealt(state) if self._undealt else state
        self.table = table_of(state.game)(shown, self.scene())

    def expect_open(self) -> None:
        if not self.analysing:
            raise Refusal("watching", N_("this game isn't over: to try moves, open Best turns"))
        super().expect_open()
        self._touched = True

    def play(self, actions: Sequence[str], *, seen: bool = False) -> None:
        """Play up to the first chance step, and the rest as soon as that is settled."""
        self.analyse()
        if self.trying:
            self.expect_open()
        study, first = self.study, self.study.here
        rest = [*actions, *(self._intended if first.state.awaited_chance else ())]
        study.play(rest.pop(0))
        while True:
            state = study.state
            if state.awaited_chance and (self.trying or self.settings.get(chance.ROLLING, False)):
                study.play(state.sample(random))
            elif rest and goes_on(first.state, state) and rest[0] in state.actions():
                study.play(rest.pop(0))
            else:
                break
        self._intended = tuple(rest) if state.awaited_chance else ()
        self.panel = "" if self.trying else self.panel or "best"
        self.playing, self.moments.chosen = False, None
        self.present(_steps(study.here.history()[first.depth :]), seen=seen)
        self._touched = True
        self.keeper.keep()
        if state.awaited_chance:
            self.browser.focus(".review:not(:has(input:focus)) .outcomes > :first-child")

    def go(self, move: Move, *, words: str = "", playing: bool = False) -> None:
        """Move the cursor, animating it if that is one decision forward."""
        passed, first = [move], move
        while first.parent and first.parent is not self.study.here and first.before.awaited_chance:
            passed.insert(0, first := first.parent)
        stepped = first.parent is self.study.here
        self._intended, self.playing = (), playing
        self.study.go(move)
        self.moments.follow()
        if self.trying and (self.panel or playing or not self.trying.covers(move)):
            self.trying = None
        if move.step and not (stepped or words):
            words = self.describe(move.step)
        self.present(_steps(passed if stepped else []), words=self.moments.caption() or words)
        self.keeper.note_place(self.moments.number)

    def changed(self, timeline: Timeline, steps: Sequence[Step]) -> None:
        self.animation = timeline.length
        self._best.look()
        if self.trying:
            self.trying.think(after=timeline.length)

    def status(self) -> str:
        note = self.study.here.note
        if self.trying:
            return self.trying.words()
        if self.state.winners:
            return " ".join(filter(None, [note, *self.table.verdict()]))
        mover = _("{player} to play.", player=self.table.scene.name(self.state.seat))
        return " ".join(filter(None, [note, mover, self.panel and self._prompt()]))

    def view(self) -> Node:
        here, table, state, shown = self.study.here, self.table, self.state, self.panel
        in_hand = self._in_hand or (shown and state.awaited_chance)
        back = "panel" if (shown or self.trying) and self.match else "back"
        return h(
            f"main.play.review.{state.game}.with-{shown or 'moments'}"
            + when(in_hand=in_hand, analysing=self.analysing, trying=self.trying),
            Soon("header", lambda: panel.bar(self.title, here, shown, back=back)),
            panel.undealt(state.game)
            if self._undealt
            else play_panel.felt(table, over=bool(state.winners), mover=self._about.seat),
            Soon("div", lambda: panel.prompt(table, self._about, self._caption())),
            h(
                "div.tray",
                self._tray() if in_hand or self.trying or (shown and self.analysing) else None,
            ),
            None if self.trying else Soon("div", self._playback),
            Soon("section", self._best.view if shown else (self.trying or self.moments).view),
            Soon("section", self._moves) if shown else None,
            Soon("div", self._list.log),
            play_panel.command(),
            key="review",
        )

    def dialogs(self) -> Sequence[Dialog]:
        return dialogs.Menu(self), Legend(self), *([self._sharing] if self.analysing else [])

    @command("tap")
    def on_tap(self, target: str) -> None:
        """Whoever points at a moving board wants to look at it."""
        if self.playing:
            self.go(self.study.here)
        else:
            super().on_tap(target)

    @command("command")
    def on_command(self, text: str) -> None:
        # A deal names its cards in capitals, which spelling would lose.
        self.play([text.strip() if self._undealt else self.table.spell(text)])

    @command("outcome")
    def on_outcome(self, value: str) -> None:
        self.play([f"{self.state.awaited_chance} {value}"])

    @command("roll")
    def on_roll(self) -> None:
        self.play([self.state.sample(random)])

    @command("rolling")
    def on_rolling(self, on: bool) -> None:
        self.settings.set(chance.ROLLING, on)

    @command("panel")
    def on_panel(self, name: Panel = "") -> None:
        """Closing the panels goes back to the game, where the side line left it."""
        if name == "best":
            self.analyse()
        here = self.trying.start if self.trying and not name else self.study.here
        self.panel, self.trying = name, None
        move = here if name else self.study.outline.trunk[here]
        while not name and move.state.awaited_chance and move.parent:
            move = move.parent
        self.go(move)

    @command("turn")
    def on_turn(self) -> None:
        self.study.turned, self.dialog = (self.study.turned + 1) % 4, None
        self.table.restage(self.scene())
        self.keeper.note_place(self.moments.number)

    @command("open")
    def on_open(self, name: str) -> None:
        """A dialog is about the position that was shown, so the game stops there."""
        if self.playing:
            self.go(self.study.here)
        super().on_open(name)

    @command("offer_match")
    def on_offer_match(self) -> None:
        self.dialog, study = None, self.study
        if self.state.winners:
            raise game_over()
        self.analyse()
        so_far = Match(study.start, seats=study.seats, actions=study.path)
        if self.match:
            so_far.marks = self.match.marks
        match = so_far.branch(study.here.depth, self.context.new_label())
        self.dialog = self._who_plays = dialogs.WhoPlays(self, match)

    @command("rung")
    def on_rung(self, number: int, rung: int) -> None:
        self._who_plays.hand_over(number, rung)
        self.dialog = self._who_plays

    @property
    def _in_hand(self) -> bool:
        """Whether someone is making a move. A game that is only watched also passes mid-move."""
        return self._touched and self.table.controls.busy

    @property
    def _watching(self) -> bool:
        """Whether the words are about the turn just played, rather than the one to play."""
        return not (self.panel or self.moments.chosen or self._in_hand)

    @property
    def _about(self) -> State:
        if self.trying:
            return self.trying.start.state
        decided = [it.before for it in self._last_turn if not it.before.awaited_chance]
        return decided[-1] if decided and self._watching and not self.state.winners else self.state

    def _prompt(self) -> str:
        if self._undealt:
            return _("Deal, or set up a position.")
        if self._outcomes:
            return _("Choose what chance brings, or roll.")
        return self.table.verdict()[0] if self.state.winners else self.table.controls.prompt()

    def _caption(self) -> str:
        """A note takes the prompt's place, until a piece is picked up."""
        here = self.study.here
        if self._in_hand or (self.panel and self.state.awaited_chance):
            return self._prompt()
        if self.trying:
            return "" if self.why_closed() else self._prompt()
        if here.note or self.moments.chosen:
            return here.note
        if self._about is not self.state:
            return self.describe(next(it for it in self._last_turn if it.before is self._about))
        return self._prompt() if self.state.winners or (self.panel and self.analysing) else ""

    def _tray(self) -> Child:
        if self.state.awaited_chance:
            return chance.choices(self.table, self._outcomes)
        return self.table.tray()

    def _playback(self) -> Node:
        here = self.study.here
        left = self.study.outline.trunk[here]
        label = panel.heading(self._about, self.table.scene)
        return h(
            "div.playback",
            panel.play_button(playing=self.playing),
            self.chart.view(left, label, self.moments.pins(), figures=self._watching),
            None if self.panel else panel.steps(here),
        )

    def _moves(self) -> Node:
        tools = panel.move_tools(self.study, self._editing.note, kept=self.keeper.keeps)
        return h("section.studied", self._list.view(self.panel), tools if self.analysing else None)


def _steps(moves: Sequence[Move]) -> list[Step]:
    return [move.step for move in moves if move.step]
