"""Taps and drags become Chabyrinthe's actions. Everything is tried first, then confirmed."""

from collections.abc import Sequence

from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.game import Event
from parlour.games.chabyrinthe.cards import ORIENTATIONS, turned
from parlour.games.chabyrinthe.events import Pushed, Turned
from parlour.games.chabyrinthe.rules import State
from parlour.ui import table
from parlour.ui.table import Reply

IN_HAND = -1
"""In a previewed `Turned`, the cell that stands for the card in hand."""
_QUARTERS = {"left": -90, "right": 90, "hand": 90}


class Controls(table.Controls):
    """A card being tried turned, a draw being considered, or a push being tried."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.cell: int | None = None
        self.slot: int | None = None
        self.angle = 0
        """How far the tried card, or the card in hand, has been turned."""
        self.reaching = False

    @property
    def hand(self) -> str:
        """The card in hand as it lies now, if there is one."""
        shapes = ORIENTATIONS.get(self.state.hand)
        return turned(shapes[0], self.angle) if shapes else ""

    @property
    def board(self) -> tuple[str, ...]:
        """The cards as they would lie if the player confirmed."""
        board, cell = self.state.board, self.cell
        if self.slot is not None:
            return self.state.grid.pushed(board, self.slot, self.hand)[0]
        if cell is None:
            return board
        return (*board[:cell], turned(board[cell], self.angle), *board[cell + 1 :])

    @property
    def tried_cell(self) -> int | None:
        """Where the card that is being tried lies."""
        return self.cell if self.slot is None else self.state.grid.slots[self.slot].cell

    @property
    def action(self) -> str | None:
        """What confirming would play."""
        grid = self.state.grid
        if self.slot is not None:
            return f"push {grid.slots[self.slot].name} {self.hand}"
        if self.cell is not None and self.angle:
            return f"turn {grid.cells[self.cell]} {self.angle}"
        return "draw" if self.reaching else None

    @property
    def busy(self) -> bool:
        return self.cell is not None or self.reaching or bool(self.hand)

    def tap(self, target: str) -> Reply:
        grid = self.state.grid
        if target in grid.cell_named:
            return self._tap_card(grid.cell_named[target])
        if target in grid.slot_named:
            return self._tap_slot(grid.slot_named[target])
        if target in _QUARTERS:
            return self._turn(_QUARTERS[target])
        if target == "confirm" or (target == "pile" and self.reaching):
            return self._confirm()
        if target == "pile":
            self.state.play("draw")
        self._cancel()
        self.reaching = target == "pile"
        return Reply()

    def lift(self, source: str) -> None:
        self._cancel()

    def drop(self, source: str, target: str) -> Reply:
        grid = self.state.grid
        if target not in grid.cell_named and target not in grid.slot_named:
            return Reply()
        if source == "pile":
            return Reply(("draw",))
        if target in grid.slot_named:
            return self._tap_slot(grid.slot_named[target])
        # A card dropped just inside the edge means the one arrow beside it.
        cell = grid.cell_named[target]
        beside = [number for number, slot in enumerate(grid.slots) if slot.cell == cell]
        if len(beside) != 1:
            raise _use_an_arrow()
        return self._tap_slot(beside[0])

    def suggest(self, plan: Sequence[str]) -> tuple[Event, ...]:
        match plan[0].split():
            case ["turn", cell, angle]:
                self.cell = self.state.grid.cell_named[cell]
                return self._turn(int(angle)).preview
            case ["push", slot, card]:
                self.angle = 90 * ORIENTATIONS[self.state.hand].index(card)
                return self._tap_slot(self.state.grid.slot_named[slot]).preview
        return self.tap("pile").preview

    def towards(self, action: str) -> str:
        grid = self.state.grid
        match action.split():
            case ["turn", cell, _angle]:
                ready = (
                    self.cell == grid.cell_named[cell]
                    and self.board == self.state.play(action).board
                )
                return "confirm" if ready else cell
            case ["push", slot, card]:
                if self.hand != card:
                    return "hand"
                return "confirm" if self.slot == grid.slot_named[slot] else slot
        return "confirm" if self.reaching else "pile"

    def prompt(self) -> str:
        if self.slot is not None:
            return _("Push it in here? You can still turn it.")
        if self.hand:
            return _("Turn your card, then tap an arrow to push it in.")
        if self.reaching:
            return _("Draw this card? You will have to push it in.")
        if self.cell is not None:
            return _("Turn it further, or confirm.") if self.angle else _("Turn it, or cancel.")
        if self.state.may_draw:
            return _("Tap a card to turn it, or draw from the pile.")
        return _("Your last action must be a rotation: tap a card.")

    def _tap_card(self, cell: int) -> Reply:
        if cell != self.tried_cell:
            if self.hand:
                raise _use_an_arrow()
            self._cancel()
            self.cell = cell
        return self._turn(90)

    def _tap_slot(self, slot: int) -> Reply:
        state = self.state
        if not self.hand:
            if slot in state.homes or any(stray.slot == slot for stray in state.strays):
                raise Refusal("stays-put", N_("cats and homes wait: join them with the gutters"))
            raise Refusal("no-hand", N_("draw a card before you push"))
        if slot == self.slot:
            return Reply()
        self.slot = slot
        _board, ejected = state.grid.pushed(state.board, slot, self.hand)
        return Reply(preview=(Pushed(state.seat, slot, self.hand, ejected),))

    def _turn(self, angle: int) -> Reply:
        cell = self.tried_cell
        if cell is None and not self.hand:
            return Reply()
        self.angle = (self.angle + angle) % 360
        return Reply(preview=(Turned(self.state.seat, IN_HAND if cell is None else cell, angle),))

    def _confirm(self) -> Reply:
        if self.action:
            return Reply((self.action,), seen=not self.reaching)
        if self.hand:
            raise _use_an_arrow()
        raise Refusal("not-turned", N_("turn the card first"))

    def _cancel(self) -> None:
        self.cell = self.slot = None
        self.reaching = False
        if not self.hand:
            self.angle = 0


def _use_an_arrow() -> Refusal:
    return Refusal("use-an-arrow", N_("choose an arrow at the edge to push your card in"))
