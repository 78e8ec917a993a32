"""The study board: any seat may move, chance waits to be told, and every line is kept."""

import random
from collections.abc import Sequence
from typing import Literal

from parlour.computer.lines import Line, goes_on
from parlour.computer.questions import Lines
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.game import State, game_over
from parlour.match import Match, Seat, Step
from parlour.match.study import Move, Study
from parlour.screens.commands import command
from parlour.screens.dialogs.preferences import plays_quickly, switches_on
from parlour.screens.play import dialogs, panel
from parlour.screens.play.table_screen import Playable, events_of, last_turn
from parlour.screens.review import board_chance, board_lines, board_panel
from parlour.screens.review.board_lines import Suggestion
from parlour.screens.review.board_moves import MoveTree
from parlour.screens.review.keeper import StudyKeeper
from parlour.screens.review.sharing import KeepAndShare
from parlour.screens.screen import Context, Dialog, table_of
from parlour.ui.markup import Child, Node, Soon, h, when
from parlour.ui.table import Scene, Sketch
from parlour.ui.timeline import Timeline

_REMEMBERED = 500
"""How many positions' best turns are kept, for stepping back and forth."""


class StudyBoard(Playable):
    """Shows the move at its study's cursor."""

    def __init__(self, context: Context, study: Study) -> None:
        self._keeper = StudyKeeper(self, context, study)
        self._seats = tuple(map(context.players.face, study.seats))
        self._players = [seat._replace(strength=0) for seat in self._seats]
        """Who would play on from here."""
        self._known: dict[str, list[Line]] = {}
        self._best: list[Suggestion] | None = None
        self._pointed: int | None = None
        """The place in the list on which the mouse or the focus rests, whatever it holds."""
        self._peeked: int | None = None
        """The turn that a finger asked to see, until the next move."""
        self._intended: tuple[str, ...] = ()
        """The rest of a route or of a suggested turn, to play once chance has moved."""
        self._listing = False
        self._turned = 0
        super().__init__(context)
        self._tree = MoveTree(study, self._seats, self.describe)
        self._sharing = KeepAndShare(self, self._keeper)
        self._look()

    @property
    def study(self) -> Study:
        """What is studied. Another tab's later version may take its place."""
        return self._keeper.study

    @property
    def title(self) -> str:
        return self.study.name or _("Study")

    @property
    def state(self) -> State:
        return self.study.state

    @property
    def moment(self) -> object:
        return self.study.here

    def stored_elsewhere(self) -> None:
        if self._keeper.follow():
            self._sharing.typed_name = self.study.name
            self.refresh()

    def refresh(self) -> None:
        self._tree = MoveTree(self.study, self._seats, self.describe)
        self._go(self.study.here)

    def why_closed(self) -> Refusal | None:
        if self.state.awaited_chance:
            return Refusal("chance-first", N_("first choose what chance brings, or roll"))
        return game_over() if self.state.winners else None

    def scene(self) -> Scene:
        game = self.state.game
        pointed = [it for rank, it in enumerate(self._best or ()) if rank == self._shown]
        return Scene(
            self._seats,
            tuple(events_of(last_turn(_steps(self.study.here.history())))),
            switches_on(self.context, game, self.helped),
            open=not self.why_closed(),
            quick=plays_quickly(self.context, self.helped),
            turned=self._turned,
            sketches=tuple(Sketch(it.line.plan) for it in pointed),
        )

    def lay_table(self) -> None:
        state = self.state
        self._best, self._peeked, self._note = None, None, self.study.here.note
        self._outcomes = board_chance.listed_outcomes(state)
        self._undealt = bool(state.awaited_chance and not self._outcomes)
        shown = board_chance.dealt(state) if self._undealt else state
        self.table = table_of(state.game)(shown, self.scene())

    def play(self, actions: Sequence[str], *, seen: bool = False) -> None:
        """Play up to the first chance step, and the rest as soon as that is settled."""
        study, first = self.study, self.study.here
        rest = [*actions, *(self._intended if first.state.awaited_chance else ())]
        study.play(rest.pop(0))
        while True:
            state = study.state
            if state.awaited_chance and self.settings.get(board_panel.ROLLING, False):
                study.play(state.sample(random))
            elif rest and goes_on(first.state, state) and rest[0] in state.actions():
                study.play(rest.pop(0))
            else:
                break
        self._intended = tuple(rest) if state.awaited_chance else ()
        self.present(_steps(study.here.history()[first.depth :]), seen=seen)
        self._keeper.keep()
        if state.awaited_chance:
            self.browser.focus(".study-board:not(:has(input:focus)) .outcomes > :first-child")

    def changed(self, timeline: Timeline, steps: Sequence[Step]) -> str:
        self._look()
        if self.state.winners:
            return " ".join(filter(None, [self._note, *self.table.verdict()]))
        mover = _("{player} to play.", player=self.table.scene.name(self.state.seat))
        return " ".join(filter(None, [self._note, mover, self._prompt()]))

    def view(self) -> Node:
        here, table, state = self.study.here, self.table, self.state
        return h(
            f"main.play.study-board.{state.game}" + when(listing=self._listing),
            Soon("header", lambda: board_panel.bar(self.title, here, listing=self._listing)),
            board_panel.undealt(state.game)
            if self._undealt
            else panel.felt(table, over=bool(state.winners)),
            Soon("div", lambda: board_panel.prompt(table, self._caption())),
            h("div.tray", self._tray()),
            Soon("section", self._suggestions),
            Soon("section", self._moves),
            Soon("nav", lambda: h("nav.ways-on", board_panel.ways_on(state))),
            panel.command(),
            key="study",
        )

    def dialogs(self) -> Sequence[Dialog]:
        return board_panel.Menu(self), dialogs.Legend(self), self._sharing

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
        self.settings.set(board_panel.ROLLING, on)

    @command("line")
    def on_line(self, rank: int) -> None:
        # The list is redrawn a moment after the board, and a quick tap may come between.
        for suggestion in (self._best or [])[rank:][:1]:
            self.play(suggestion.line.plan)

    @command("point")
    def on_point(self, rank: int = -1) -> None:
        self._pointed = None if rank < 0 else rank
        self.table.restage(self.scene())

    @command("peek")
    def on_peek(self, rank: int) -> None:
        self._peeked = None if rank == self._peeked else rank
        self.table.restage(self.scene())

    @command("step")
    def on_step(self, by: int) -> None:
        here = self.study.here
        if by < 0:
            self._go(here.parent or here, words=_("Taken back.") if here.parent else "")
        elif here.children:
            self._go(here.children[0])

    @command("undo")
    def on_undo(self) -> None:
        self.on_step(-1)

    @command("redo")
    def on_redo(self) -> None:
        self.on_step(1)

    @command("to_start")
    def on_to_start(self) -> None:
        self._go(self.study.root)

    @command("to_end")
    def on_to_end(self) -> None:
        self._go([self.study.here, *self.study.here.onward()][-1])

    @command("go")
    def on_go(self, number: int) -> None:
        self._go(self._tree.move(number))

    @command("side_line")
    def on_side_line(self, by: int) -> None:
        """Go to another move that was tried in place of this one."""
        if (here := self.study.here).parent:
            tried = here.parent.children
            self._go(tried[(tried.index(here) + by) % len(tried)])

    @command("promote")
    def on_promote(self) -> None:
        if not self.study.here.fork:
            raise Refusal("main-line", N_("this is the main line already"))
        self.study.promote()
        self._keeper.keep()
        self.browser.announce(_("This is now the main line."))

    @command("delete")
    def on_delete(self, agreed: Literal["", "agreed"] = "") -> None:
        here = self.study.here
        if not here.parent:
            raise Refusal("no-move", N_("choose a move first"))
        if (here.children or here.note) and not agreed:
            self.dialog = board_panel.ConfirmDelete(self, here)
            return
        self.dialog = None
        self.study.delete()
        self._go(self.study.here, words=_("Deleted."))
        self._keeper.keep()

    @command("note")
    def on_note(self, text: str) -> None:
        self.study.annotate(text)
        # The field keeps the space that was just typed, though the study doesn't.
        self._note = text
        self._keeper.keep()

    @command("listing")
    def on_listing(self) -> None:
        self._listing = not self._listing

    @command("turn")
    def on_turn(self) -> None:
        self._turned, self.dialog = (self._turned + 1) % 4, None
        self.table.restage(self.scene())

    @command("offer_match")
    def on_offer_match(self) -> None:
        self.dialog = None
        if self.state.winners:
            raise game_over()
        self.dialog = board_panel.WhoPlays(self, self._players)

    @command("level")
    def on_level(self, seat: int, level: int) -> None:
        known = self._seats[seat]
        same = bool(level) == bool(known.bot)
        self._players[seat] = (known if same else Seat(colour=known.colour))._replace(
            bot=level, strength=0
        )

    @command("play_on")
    def on_play_on(self) -> None:
        so_far = Match(self.study.start, seats=self._players, actions=self.study.path)
        match = so_far.branch(self.study.here.depth, self.context.new_label())
        # The match gets an entry of its own in the history, so that Back returns to the study.
        self.browser.history.go(f"#/play/{match.id}", quietly=True)
        self.context.start(match)

    @property
    def _shown(self) -> int | None:
        return self._peeked if self._pointed is None else self._pointed

    def _go(self, move: Move, *, words: str = "") -> None:
        """Move the cursor, animating one step forward."""
        stepped = move.parent is self.study.here
        self._intended = ()
        self.study.go(move)
        if move.step and not (stepped or words):
            words = self.describe(move.step)
        self.present(_steps([move] if stepped else []), words=words)

    def _look(self) -> None:
        """Find the best turns. The question lapses once the cursor moves."""
        position = self.state.position()

        def found(lines: list[Line]) -> None:
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            self._known[position] = lines
            self._best = [Suggestion(line, self.table.say(line.plan)) for line in lines]
            self.table.restage(self.scene())

        if self.why_closed():
            self._best = []
        elif position in self._known:
            found(self._known[position])
        else:
            self.ask(Lines(position, board_lines.COUNT), found)

    def _prompt(self) -> str:
        if self._undealt:
            return _("Deal, or set up a position.")
        if self._outcomes:
            return _("Choose what chance brings, or roll.")
        return self.table.verdict()[0] if self.state.winners else self.table.controls.prompt()

    def _caption(self) -> str:
        """A note takes the prompt's place, until a piece is picked up."""
        idle = not (self.table.controls.busy or self.state.awaited_chance)
        return self.study.here.note if idle and self.study.here.note else self._prompt()

    def _tray(self) -> Child:
        if self.state.awaited_chance:
            return board_chance.choices(self.table, self._outcomes)
        return self.table.tray()

    def _suggestions(self) -> Node:
        if self._best != []:
            return h("section.suggestions", board_lines.view(self._best, self._shown))
        steps = last_turn(_steps(self.study.here.history()))[-3:]
        return h(
            "section.suggestions", h("div.lately", (h("p", self.describe(it)) for it in steps))
        )

    def _moves(self) -> Node:
        tools = board_panel.move_tools(self.study.here, self._note)
        return h("section.studied", self._tree.view(shown=self._listing), tools)


def _steps(moves: Sequence[Move]) -> list[Step]:
    return [move.step for move in moves if move.step]
