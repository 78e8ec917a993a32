"""Reading a Chabyrinthe position, and refusing one that no game could reach."""

from collections import Counter
from collections.abc import Iterable

from parlour.core.fields import LAST_TURN, Fields, forbid, one_each, one_of, require, split, within
from parlour.core.i18n import N_
from parlour.games.chabyrinthe import options as choices
from parlour.games.chabyrinthe.cards import SHAPE_OF, SHAPES
from parlour.games.chabyrinthe.deal import left_over
from parlour.games.chabyrinthe.grid import Grid, grid_of
from parlour.games.chabyrinthe.rules import FACE_DOWN, State, Stray

GAP = ""
"""Where an unfinished board has no card yet."""
NO_CARD = N_("a card is missing")
FEW_HOMES = N_("a home is missing")
FEW_CATS = N_("a cat is missing")


def read(fields: Fields) -> State:
    state = parse(fields)
    if state != State.start(state.options.as_dict()):
        check(state)
    return state


def parse(fields: Fields) -> State:
    """Build whatever can be laid on a table, though it may be unfinished or impossible."""
    options = choices.check(fields.options(choices.EVERY))
    grid = grid_of(options.size)

    def slot(name: str, field: str) -> int:
        return grid.slot_named[one_of(name, grid.slot_named, field)]

    def cat(text: str, field: str) -> int:
        return within(text, 0, len(options.cats) - 1, field)

    strays = [item.partition(":") for item in fields.items("strays")]
    won = (fields.text("won") or "/" * (options.players - 1)).split("/")
    one_each(len(won), options.players, "won")
    turn = fields.number("turn", 1, LAST_TURN)
    return State(
        options,
        board=_board(fields, grid),
        strays=tuple(sorted(Stray(slot(at, "strays"), cat(n, "strays")) for at, _, n in strays)),
        arriving=tuple(slot(name, "arriving") for name in fields.items("arriving")),
        homes=tuple(slot(name, "homes") for name in fields.items("homes")),
        ejected=tuple(one_of(shape, SHAPES, "ejected") for shape in fields.items("ejected")),
        hand=one_of(fields.text("hand"), ("", FACE_DOWN, *SHAPES), "hand"),
        won=tuple(tuple(cat(n, "won") for n in split(cats)) for cats in won),
        done=tuple(one_of(action, ("turn", "push"), "done") for action in fields.items("done")),
        seat=fields.number("seat", 0, options.players - 1),
        turn=turn,
        last_win=fields.number("last_win", 0, turn),
    )


def check(state: State) -> None:
    """Refuse a state that no game could reach. Raises `BadField`."""
    _check_cards(state)
    _check_ring(state)
    _check_turn(state)


def spare(state: State) -> dict[str, int]:
    """Count each shape's cards that are nowhere to be seen, on a board that may have gaps."""
    seen = [*(SHAPE_OF[card] for card in state.board if card), *state.ejected, state.hand]
    return dict(zip(SHAPES, left_over(state.options, seen), strict=True))


def _board(fields: Fields, grid: Grid) -> tuple[str, ...]:
    cards = split(fields.text("board").replace("/", ","))
    why = N_("the board needs {cells} cards, not {cards}")
    cells = len(grid.cells)
    require(len(cards) in (0, cells), "board", why, cells=cells, cards=len(cards))
    named = zip(cards, grid.cells, strict=False)
    return tuple(one_of(card, (GAP, *SHAPE_OF), "board", cell) for card, cell in named)


def _check_cards(state: State) -> None:
    cards = dict.fromkeys(state.grid.cells, GAP)
    cards.update(zip(state.grid.cells, state.board, strict=False))
    for (shape, left), count in zip(spare(state).items(), state.options.gutters, strict=True):
        cells = (cell for cell, card in cards.items() if SHAPE_OF.get(card) == shape)
        why = N_("too many cards of one shape: the deck has {n}")
        require(left >= 0, "board", why, (shape, *cells), n=count)
    forbid((cell for cell, card in cards.items() if card == GAP), "board", NO_CARD)


def _check_ring(state: State) -> None:
    def named(slots: Iterable[int]) -> list[str]:
        return [state.grid.slots[slot].name for slot in slots]

    for cat in _repeated([*(stray.cat for stray in state.strays), *sum(state.won, ())]):
        slots = named(stray.slot for stray in state.strays if stray.cat == cat)
        why = N_("a cat worth {value} is in two places")
        require(False, "won", why, slots, value=state.options.cats[cat])
    visitors = [*(stray.slot for stray in state.strays), *state.arriving]
    shared = N_("two pieces share one place")
    forbid(named(_repeated(state.homes)), "homes", shared)
    forbid(named(_repeated([*visitors, *state.homes])), "strays", shared)
    homes = len(state.grid.first_homes)
    cats = min(len(state.strays) + len(state.hidden_cats), len(state.grid.first_cats))
    require(len(state.homes) <= homes, "homes", N_("there are too many homes"), named(state.homes))
    require(len(visitors) <= cats, "strays", N_("there are too many cats"), named(visitors))
    require(len(state.homes) == homes, "homes", FEW_HOMES)
    require(len(visitors) == cats, "strays", FEW_CATS)
    if not state.arriving:
        ends = (slot for win in state.connected() for slot in (win.slot, win.home))
        forbid(named(ends), "strays", N_("a cat with a way home would have been won already"))


def _check_turn(state: State) -> None:
    one_push = N_("a turn has only one push")
    require(state.options.two_pushes or state.done.count("push") <= 1, "done", one_push)
    settling = bool(state.arriving or not state.strays)
    require(state.actions_left + settling > 0, "done", N_("this turn has no action left"))
    require(not state.hand or state.may_draw, "hand", one_push)
    require(not (state.hand and settling), "hand", N_("no card can be drawn just now"))


def _repeated(numbers: Iterable[int]) -> list[int]:
    return [number for number, times in Counter(numbers).items() if times > 1]
