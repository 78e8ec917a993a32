"""Taps and drags become Chabyrinthe's actions. Everything is tried first, then confirmed."""

from collections.abc import Sequence

from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.game import Event
from parlour.games.chabyrinthe.cards import ANGLES, ORIENTATIONS, SHAPE_OF, turned
from parlour.games.chabyrinthe.events import Pushed, Turned
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import reach
from parlour.ui import table
from parlour.ui.table import Reply, Scene

IN_HAND = -1
"""In a previewed `Turned`, the cell that stands for the card in hand."""
_QUARTERS = {"left": -90, "right": 90, "hand": 90}
_CHOICES = {f"angle-{angle}": angle for angle in (0, *ANGLES)}
_TWISTS = {f"by-{angle}": angle for angle in ANGLES}


class Controls(table.Controls):
    """A card being tried turned, a draw being considered, or a push being tried."""

    def __init__(self, state: State, scene: Scene = table.Controls.scene) -> None:
        self.state = state
        self.scene = scene
        self.cell: int | None = None
        self.slot: int | None = None
        self.angle = 0
        """How far the tried card, or the card in hand, has been turned."""
        self.reaching = False
        self._own = False
        """Whether the player chose that angle, and not a hint or the draw."""

    @property
    def hand(self) -> str:
        """The card in hand as it lies now, if there is one."""
        shapes = ORIENTATIONS.get(self.state.hand)
        return turned(shapes[0], self.angle) if shapes else ""

    @property
    def board(self) -> tuple[str, ...]:
        """The cards as they would lie if the player confirmed."""
        return self._board_at(self.angle)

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
    def cheering(self) -> bool:
        """Whether to show that confirming would bring a cat home."""
        trying = self.tried_cell is not None and not self.scene.unaided
        return trying and reach.gets_home(self.state, self.board)

    @property
    def choices(self) -> dict[int, str]:
        """The other ways round that the tried card could lie, by their angles."""
        if self.tried_cell is None:
            return {}
        cards = {90 * n: turned(self._unturned, 90 * n) for n in range(self._ways)}
        if self.slot is None:
            del cards[0]
        cards.pop(self.angle % (90 * self._ways), None)
        return cards

    @property
    def busy(self) -> bool:
        return self.cell is not None or self.reaching or bool(self.hand)

    def choosing_plays(self, angle: int) -> bool:
        """Whether one of the `choices` is its own confirmation, and so bears a tick."""
        return self.slot is not None or self._needs_no_tick(angle)

    def tap(self, target: str) -> Reply:
        grid = self.state.grid
        if target in grid.cell_named:
            return self._tap_card(grid.cell_named[target])
        if target in grid.slot_named:
            return self._try_slot(grid.slot_named[target], settled=self._settled)
        if target in _QUARTERS:
            return self._turn(_QUARTERS[target])
        if target in _CHOICES:
            return self._choose(_CHOICES[target])
        if target == "confirm" or (target == "pile" and self.reaching):
            return self._confirm()
        return self._reach() if target == "pile" else Reply(preview=self._cancel())

    def lift(self, source: str) -> None:
        self._expect_nothing_tried()
        self._cancel()

    def drop(self, source: str, target: str) -> Reply:
        grid = self.state.grid
        if source in grid.cell_named:
            return self._twist(grid.cell_named[source], _TWISTS.get(target, 0))
        if target not in grid.cell_named and target not in grid.slot_named:
            return Reply()
        if source == "pile" and not self.hand:
            self._expect_nothing_tried()
            return Reply(("draw",))
        # Straight from the pile, the player has had no chance to turn the card.
        settled = source != "pile" or self._settled
        if target in grid.slot_named:
            return self._try_slot(grid.slot_named[target], settled=settled)
        # A card dropped just inside the edge means the one arrow beside it.
        beside = [n for n, slot in enumerate(grid.slots) if slot.cell == grid.cell_named[target]]
        if len(beside) == 1:
            return self._try_slot(beside[0], settled=False)
        if source != "pile":
            raise _use_an_arrow()
        return Reply()

    def suggest(self, plan: Sequence[str]) -> tuple[Event, ...]:
        self._cancel()
        self._own = False
        match plan[0].split():
            case ["turn", cell, angle]:
                self.cell, self.angle = self.state.grid.cell_named[cell], int(angle)
                return (Turned(self.state.seat, self.cell, self.angle),)
            case ["push", slot, card]:
                self.angle = 90 * ORIENTATIONS[self.state.hand].index(card)
                return self._try_slot(self.state.grid.slot_named[slot], settled=False).preview
        return self._reach().preview

    def towards(self, action: str) -> str:
        match action.split():
            case ["turn", cell, angle]:
                return self._towards_turn(cell, int(angle))
            case ["push", slot, card]:
                if self.slot != self.state.grid.slot_named[slot]:
                    would_play = self.scene.quick and self._settled
                    return "hand" if would_play and self.hand != card else slot
                angle_of = {shown: angle for angle, shown in self.choices.items()}
                return f"angle-{angle_of[card]}" if card in angle_of else "confirm"
        if self._trying:
            return "put-back"
        return "confirm" if self.reaching else "pile"

    def prompt(self) -> str:
        if self.cheering:
            return _("A cat gets home! Tap the tick.")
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
        if self.state.actions_left > 1:
            return _("Only rotations are left: tap a card.")
        return _("Your last action must be a rotation: tap a card.")

    @property
    def _unturned(self) -> str:
        """The tried card, or the card in hand, at an angle of 0."""
        return (
            ORIENTATIONS[self.state.hand][0] if self.cell is None else self.state.board[self.cell]
        )

    @property
    def _ways(self) -> int:
        return len(ORIENTATIONS[SHAPE_OF[self._unturned]])

    @property
    def _settled(self) -> bool:
        """Whether there is nothing left to ask about which way round the card in hand goes."""
        return bool(self.hand) and (self._own or self._ways == 1)

    @property
    def _trying(self) -> bool:
        """Whether the player has turned a card, and not yet confirmed it or put it back."""
        return self._own and self.cell is not None and bool(self.angle)

    def _board_at(self, angle: int) -> tuple[str, ...]:
        board, cell = self.state.board, self.cell
        if self.slot is not None:
            return self.state.grid.pushed(board, self.slot, turned(self._unturned, angle))[0]
        if cell is None:
            return board
        return (*board[:cell], turned(board[cell], angle), *board[cell + 1 :])

    def _needs_no_tick(self, angle: int) -> bool:
        """Undo is free unless a new cat is turned up."""
        state = self.state
        return self.scene.quick and not (
            state.hidden_cats and reach.gets_home(state, self._board_at(angle))
        )

    def _towards_turn(self, name: str, angle: int) -> str:
        if self.cell != self.state.grid.cell_named[name]:
            return "put-back" if self._trying else name
        if self.angle and self.board == self._board_at(angle):
            return "confirm"
        one_more = (self.angle + 90) % 360 == angle
        return f"angle-{angle}" if angle in self.choices and not one_more else name

    def _tap_card(self, cell: int) -> Reply:
        if cell == self.tried_cell:
            return self._turn(90)
        put_back = self._select(cell)
        preview = self._turn(90).preview
        # With more ways round than one to offer, the tick is a choice and not just a confirmation.
        if not self.choices and self._needs_no_tick(self.angle):
            return self._confirm()._replace(seen=False)
        return Reply(preview=(*put_back, *preview))

    def _twist(self, cell: int, angle: int) -> Reply:
        if not angle:
            return Reply()
        put_back = () if cell == self.tried_cell else self._select(cell)
        self._turn(angle)
        if self.action and self._needs_no_tick(self.angle):
            return self._confirm()
        return Reply(preview=put_back)

    def _select(self, cell: int) -> tuple[Event, ...]:
        if self.hand:
            raise _use_an_arrow()
        self._expect_nothing_tried()
        put_back = self._cancel()
        self.cell = cell
        return put_back

    def _choose(self, angle: int) -> Reply:
        if angle not in self.choices:
            return Reply()
        reply = self._turn(angle - self.angle)
        return self._confirm() if self.choosing_plays(angle) else reply

    def _reach(self) -> Reply:
        self.state.play("draw")
        self._expect_nothing_tried()
        put_back = self._cancel()
        self.reaching = True
        return Reply(preview=put_back)

    def _try_slot(self, slot: int, *, settled: bool) -> Reply:
        state = self.state
        if not self.hand:
            if slot in state.homes or any(stray.slot == slot for stray in state.strays):
                raise Refusal("stays-put", N_("cats and homes wait: join them with the gutters"))
            raise Refusal("no-hand", N_("draw a card before you push"))
        seen, self.slot = slot == self.slot, slot
        if settled and self._needs_no_tick(self.angle):
            return self._confirm()._replace(seen=seen)
        _board, ejected = state.grid.pushed(state.board, slot, self.hand)
        return Reply(preview=() if seen else (Pushed(state.seat, slot, self.hand, ejected),))

    def _turn(self, angle: int) -> Reply:
        cell = self.tried_cell
        if cell is None and not self.hand:
            return Reply()
        self.angle, self._own = (self.angle + angle) % 360, True
        return Reply(preview=(Turned(self.state.seat, IN_HAND if cell is None else cell, angle),))

    def _confirm(self) -> Reply:
        if self.action:
            return Reply((self.action,), seen=not self.reaching)
        if self.hand:
            raise _use_an_arrow()
        raise Refusal("not-turned", N_("turn the card first"))

    def _cancel(self) -> tuple[Event, ...]:
        """Put everything back, and return what to show of that."""
        cell, angle = self.cell, self.angle
        self.cell = self.slot = None
        self.reaching = False
        if not self.hand:
            self.angle = 0
        return (Turned(self.state.seat, cell, 360 - angle),) if cell is not None and angle else ()

    def _expect_nothing_tried(self) -> None:
        if self._trying:
            raise Refusal("still-trying", N_("first tick the card that you turned, or put it back"))


def _use_an_arrow() -> Refusal:
    return Refusal("use-an-arrow", N_("choose an arrow at the edge to push your card in"))
