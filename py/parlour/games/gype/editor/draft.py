"""A Table Gype position in the making: choose a die, then tap the squares that it stands on."""

from collections.abc import Collection
from dataclasses import replace

from parlour.core.fields import Fields
from parlour.core.i18n import _, ngettext
from parlour.games.gype import options, position
from parlour.games.gype.dice import FACES, FLAME, Die
from parlour.games.gype.grid import SQUARE_NAMED, WIDTH, seating
from parlour.games.gype.moves import Board, placed
from parlour.games.gype.rules import EMPTY_BOARD, State
from parlour.games.gype.view import words
from parlour.games.gype.view.layout import layout_of
from parlour.games.gype.view.table import Table
from parlour.ui import editor
from parlour.ui.editor import swatch
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import art


class Draft(editor.Draft[State]):
    """A seat plays with as many dice as it is given here, so that it can still win."""

    options = ("size", "chaos", "block_limit")
    unfinished = (position.NO_DICE,)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._owner, self._face = 0, FLAME
        """What a tap puts down. With no face, it takes a die off."""

    @staticmethod
    def parse(fields: Fields) -> State:
        return replace(position.parse(fields), hands=())

    def check(self) -> None:
        position.check(self.state)

    def clear(self) -> None:
        self.state = replace(self.state, seat=0, turn=1)
        self._lay(EMPTY_BOARD)

    def choose(self, option: str, value: object) -> None:
        old = self.state
        chosen = old.options.as_dict() | {option: value}
        if option in ("players", "size"):
            chosen.pop("dice", None)
        new = options.check(chosen)
        # Dice stay with their side of the table, whose seat may have another number now.
        seats = {side.name: seat for seat, side in enumerate(seating(new.players, new.size))}
        staying = {n: seats[it.name] for n, it in enumerate(old.sides) if it.name in seats}
        board = tuple(
            Die(staying[die.seat], die.face) if die and die.seat in staying else None
            for die in old.board
        )
        self.state = replace(old, options=new, seat=staying.get(old.seat, 0))
        self._owner = staying.get(self._owner, 0)
        self._lay(_resized(board, old.size, new.size))

    def give_turn(self, seat: int) -> None:
        if seat != self.state.seat:
            self.state = replace(_between_turns(self.state), seat=seat)

    def tap(self, target: str) -> str:
        square, die = SQUARE_NAMED[target], self._in_hand
        if self.state.board[square] == die:
            die = None
        self._lay(placed(self.state.board, {square: die}))
        return f"{target}, {self._name(die)}."

    def change(self, what: str, value: str) -> str:
        if what == "owner":
            self._owner, self._face = int(value), self._face or FLAME
        else:
            self._face = value
        return f"{self._name(self._in_hand)}."

    def prompt(self) -> str:
        return _("Choose a colour and a face, then tap where that die stands.")

    def score(self, seat: int) -> str:
        return ngettext("{n} die", "{n} dice", len(self.state.squares_of(seat)))

    def board(self, wrong: Collection[str]) -> Node:
        drawn = Table(_between_turns(self.state), self.scene).board()
        layout = layout_of(self.state, self.scene)
        marks = editor.wrong_marks(layout.centre(SQUARE_NAMED[name]) for name in wrong)
        return Node(drawn.tag, drawn.attributes, [*drawn.children, marks], drawn.key)

    def palette(self) -> Child:
        scene, held = self.scene, self._in_hand
        layout, owner = layout_of(self.state, scene), held.seat if held else None
        owners = (
            swatch(
                scene.name(seat),
                f"owner {seat}",
                h(f"g.{colour}", art(f"die-{colour}")),
                pressed=seat == owner,
            )
            for seat, colour in enumerate(layout.colours)
        )
        eraser = swatch(_("Remove"), "face", editor.ERASER, pressed=not held)
        dice = (Die(self._seat, face) for face in FACES)
        faces = (
            swatch(words.face_name(it.face), f"face {it.face}", layout.die(it), pressed=it == held)
            for it in dice
        )
        return h("div.swatches", owners, eraser), h("div.swatches.faces-up", faces)

    @property
    def _seat(self) -> int:
        """An undo may have taken the chosen colour off the table."""
        return self._owner % self.state.options.players

    @property
    def _in_hand(self) -> Die | None:
        return Die(self._seat, self._face) if self._face else None

    def _name(self, die: Die | None) -> str:
        return f"{words.face_name(die.face)}, {self.scene.name(die.seat)}" if die else _("empty")

    def _lay(self, board: Board) -> None:
        state = replace(_between_turns(self.state), board=board)
        counts = [len(state.squares_of(seat)) for seat in range(state.options.players)]
        dice = (it if options.FEWEST_DICE <= it <= state.size else state.size for it in counts)
        chosen = state.options._replace(dice=tuple(dice))
        self.state = replace(state, options=chosen, blocked=(0,) * len(counts))


def _resized(board: Board, old: int, new: int) -> Board:
    """Keep the dice in the middle of the field, and in the middle of each home row."""
    shift = (new - old) // 2
    lines = {line - shift: line for line in range(1, new + 1) if 0 < line - shift <= old}
    lines |= {0: 0, old + 1: new + 1}
    kept = {
        lines[rank] * WIDTH + lines[file]: board[rank * WIDTH + file]
        for rank in lines
        for file in lines
    }
    return placed(EMPTY_BOARD, kept)


def _between_turns(state: State) -> State:
    return replace(state, chain=None, rolling=(), rolled=frozenset(), winner=None)
