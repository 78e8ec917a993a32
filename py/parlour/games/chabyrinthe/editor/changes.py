"""The changes that a hand can make to a table. Each returns a new state."""

from collections.abc import Iterable
from dataclasses import replace

from parlour.core.i18n import N_, _
from parlour.errors import BadOption, Refusal
from parlour.games.chabyrinthe.cards import SHAPES
from parlour.games.chabyrinthe.grid import grid_of
from parlour.games.chabyrinthe.options import Options, check
from parlour.games.chabyrinthe.position import GAP, spare
from parlour.games.chabyrinthe.rules import State, Stray
from parlour.games.chabyrinthe.view.words import SHAPE_NAMES
from parlour.ui.widgets import sentence

HOME = "home"


def bare(options: Options) -> State:
    """A table with nothing on it."""
    return State(options, won=((),) * options.players, board=(GAP,) * options.size**2)


def with_card(state: State, cell: int, card: str) -> State:
    return replace(state, board=(*state.board[:cell], card, *state.board[cell + 1 :]))


def with_visitor(state: State, slot: int, visitor: str) -> State:
    """Put `HOME` on a slot, or a cat by its value, or for "" nothing."""
    state = replace(
        state,
        strays=tuple(stray for stray in state.strays if stray.slot != slot),
        arriving=tuple(it for it in state.arriving if it != slot),
        homes=tuple(it for it in state.homes if it != slot),
    )
    if visitor == HOME:
        return replace(state, homes=(*state.homes, slot))
    if visitor:
        stray = Stray(slot, _free_cat(state, int(visitor)))
        return replace(state, strays=tuple(sorted((*state.strays, stray))))
    return state


def with_won(state: State, seat: int, value: int | None) -> State:
    """Give a seat a cat of that value, or for None take its last one back."""
    own = state.won[seat]
    own = own[:-1] if value is None else (*own, _free_cat(state, value))
    return replace(state, won=(*state.won[:seat], own, *state.won[seat + 1 :]))


def with_hand(state: State, shape: str) -> State:
    """Say which card was drawn. If no such card is unseen, it came from under the pile."""
    state = replace(state, hand=shape)
    if shape and spare(state)[shape] < 0 and shape in state.ejected:
        at = state.ejected.index(shape)
        return replace(state, ejected=state.ejected[:at] + state.ejected[at + 1 :])
    return state


def with_deck(state: State, shape: str, more: int) -> State:
    """Say that the box has more cards of a shape, or fewer."""
    counts = dict(zip(SHAPES, state.options.gutters, strict=True))
    try:
        return with_option(state, "gutters", counts | {shape: counts[shape] + more})
    except BadOption as error:
        raise error.labelled(sentence(_(SHAPE_NAMES[shape]))) from error


def with_option(state: State, option: str, value: object) -> State:
    """Change an option. Whatever has a place of the same name afterwards stays there."""
    chosen = state.options.as_dict() | {option: value}
    if option == "players":
        chosen = {name: it for name, it in chosen.items() if name not in ("turn_actions", "bonus")}
    options = check(chosen)
    old, new = state.grid, grid_of(options.size)
    cards = dict(zip(old.cells, state.board, strict=True))
    moved = {
        old.slot_named[name]: n for name, n in new.slot_named.items() if name in old.slot_named
    }

    def kept(slots: Iterable[int]) -> tuple[int, ...]:
        return tuple(moved[slot] for slot in slots if slot in moved)

    return replace(
        state,
        options=options,
        board=tuple(cards.get(cell, GAP) for cell in new.cells),
        strays=tuple(Stray(moved[slot], cat) for slot, cat in state.strays if slot in moved),
        arriving=kept(state.arriving),
        homes=kept(state.homes),
        won=(state.won + ((),) * options.players)[: options.players],
        seat=state.seat if state.seat < options.players else 0,
    )


def _free_cat(state: State, value: int) -> int:
    for cat in state.hidden_cats:
        if state.options.cats[cat] == value:
            return cat
    raise Refusal("no-cat", N_("no cat worth {value} is left"), value=value)
