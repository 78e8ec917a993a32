"""A Chabyrinthe position in the making: a place is selected, and the palette says what is there.

The selection moves on to the next gap by itself, so a card takes one tap.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from parlour.core.fields import LAST_TURN, Fields, within
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.games.chabyrinthe import position
from parlour.games.chabyrinthe.cards import SHAPES, turned
from parlour.games.chabyrinthe.editor import board, changes, sheets
from parlour.games.chabyrinthe.position import GAP
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import words
from parlour.ui import editor
from parlour.ui.editor import Sheet
from parlour.ui.markup import Child, Node


class Draft(editor.Draft[State]):
    """Its board always has an item for each cell, which may be a gap."""

    options = ("size", "two_pushes", "team")
    unfinished = (position.NO_CARD, position.FEW_HOMES, position.FEW_CATS)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._tapped = ""

    @property
    def selected(self) -> str:
        """The cell or slot that was tapped, or else the first gap."""
        grid, cards = self.state.grid, self.state.board
        if self._tapped in grid.cell_named or self._tapped in grid.slot_named:
            return self._tapped
        return grid.cells[cards.index(GAP)] if GAP in cards else ""

    @staticmethod
    def parse(fields: Fields) -> State:
        state = position.parse(fields)
        return state if state.board else replace(state, board=changes.bare(state.options).board)

    def check(self) -> None:
        position.check(self.state)

    def clear(self) -> None:
        self.state, self._tapped = changes.bare(self.state.options), ""

    def choose(self, option: str, value: object) -> None:
        self.state = changes.with_option(self.state, option, value)

    def give_turn(self, seat: int) -> None:
        self._set(seat=seat)

    def tap(self, target: str) -> str:
        cell = self.state.grid.cell_named.get(target)
        if cell is not None and target == self.selected and (card := self.state.board[cell]):
            self.state = changes.with_card(self.state, cell, turned(card, 90))
        self._tapped = target
        return f"{board.label(self.state, target)}."

    def change(self, what: str, value: str) -> str:
        if what in ("card", "ring"):
            return self._put(value)
        state = self.state
        match what, value.split(":"):
            case "won", [seat, worth]:
                self.state = changes.with_won(state, int(seat), int(worth) if worth else None)
                return f"{self.scene.name(int(seat))}, {self.score(int(seat))}."
            case "pile", [shape]:
                self._set(ejected=(*state.ejected, shape) if shape else state.ejected[:-1])
                return sheets.said(words.SHAPE_NAMES[it] for it in self.state.ejected)
            case "done", [action]:
                self._set(done=(*state.done, action) if action else state.done[:-1])
                return sheets.said(sheets.ACTIONS[it] for it in self.state.done)
            case "hand", [shape]:
                self.state = changes.with_hand(state, "" if shape == state.hand else shape)
            case "deck", [shape, more]:
                self.state = changes.with_deck(state, shape, int(more))
                count = self.state.options.gutters[SHAPES.index(shape)]
                return f"{self.place_name(shape)}, {count}."
            case "turn", _ if value:
                turn = within(value, 1, LAST_TURN, "turn")
                self._set(turn=turn, last_win=turn - 1)
        return ""

    def prompt(self) -> str:
        place, state, grid = self.selected, self.state, self.state.grid
        taken = (*state.homes, *(stray.slot for stray in state.strays))
        if place in grid.slot_named and (GAP in state.board or grid.slot_named[place] not in taken):
            return _("Put a cat or a home {where}.", where=self.place_name(place))
        if GAP in state.board:
            return _("Which card lies on {cell}?", cell=place)
        return _("Tap beside the cards to place two cats and two homes.")

    def score(self, seat: int) -> str:
        return words.points(self.state.scores[seat])

    def place_name(self, place: str) -> str:
        return board.place_name(self.state.grid, place)

    def board(self, wrong: Collection[str]) -> Node:
        return board.draw(self.state, self.selected, wrong)

    def palette(self) -> Child:
        if self.selected in self.state.grid.slot_named:
            return sheets.visitors(self.state)
        return sheets.cards()

    def sheets(self) -> Sequence[Sheet]:
        return (
            Sheet("scores", _("Scores"), "star", partial(sheets.scores, self.state, self.scene)),
            Sheet("cards", _("Pile"), "copy", partial(sheets.pile, self.state)),
        )

    def _put(self, piece: str) -> str:
        place, grid = self.selected, self.state.grid
        if not place:
            raise Refusal("no-place", N_("tap a place on the board first"))
        if place in grid.slot_named:
            self.state = changes.with_visitor(self.state, grid.slot_named[place], piece)
            self._tapped = "" if GAP in self.state.board else place
        else:
            cell = grid.cell_named[place]
            self.state = changes.with_card(self.state, cell, piece)
            # From the last gap the selection goes nowhere, so a tap too many spoils nothing.
            gaps = (it for it in range(cell, len(grid.cells)) if self.state.board[it] == GAP)
            self._tapped = next((grid.cells[gap] for gap in gaps), "")
        return f"{board.label(self.state, place)}."

    def _set(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)
