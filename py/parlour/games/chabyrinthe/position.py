"""Reading a Chabyrinthe position, and refusing one that no game could reach."""

from parlour.core.fields import LAST_TURN, Fields, require, split, within
from parlour.games.chabyrinthe.cards import SHAPE_OF, SHAPES
from parlour.games.chabyrinthe.grid import grid_of
from parlour.games.chabyrinthe.options import EVERY, check
from parlour.games.chabyrinthe.rules import FACE_DOWN, State, Stray


def read(fields: Fields) -> State:
    """Build the state that the fields describe."""
    options = check(fields.options(EVERY))
    grid = grid_of(options.size)

    def slot(name: str, field: str) -> int:
        require(name in grid.slot_named, field)
        return grid.slot_named[name]

    def cat(text: str, field: str) -> int:
        return within(text, 0, len(options.cats) - 1, field)

    strays = [item.partition(":") for item in fields.items("strays")]
    won = (fields.text("won") or "/" * (options.players - 1)).split("/")
    turn = fields.number("turn", 1, LAST_TURN)
    state = State(
        options,
        board=tuple(split(fields.text("board").replace("/", ","))),
        strays=tuple(sorted(Stray(slot(at, "strays"), cat(n, "strays")) for at, _, n in strays)),
        arriving=tuple(slot(name, "arriving") for name in fields.items("arriving")),
        homes=tuple(slot(name, "homes") for name in fields.items("homes")),
        ejected=tuple(fields.items("ejected")),
        hand=fields.text("hand"),
        won=tuple(tuple(cat(n, "won") for n in split(cats)) for cats in won),
        done=tuple(fields.items("done")),
        seat=fields.number("seat", 0, options.players - 1),
        turn=turn,
        last_win=fields.number("last_win", 0, turn),
    )
    if state != State.start(options.as_dict()):
        _check_cards(state)
        _check_ring(state)
        _check_turn(state)
    return state


def _check_cards(state: State) -> None:
    require(len(state.board) == len(state.grid.cells), "board")
    require({*state.board} <= SHAPE_OF.keys(), "board")
    require({*state.ejected} <= {*SHAPES}, "ejected")
    require(state.hand in ("", FACE_DOWN, *SHAPES), "hand")
    require(min(state.unseen) >= 0, "board")


def _check_ring(state: State) -> None:
    require(len(state.won) == state.options.players, "won")
    cats = [*(stray.cat for stray in state.strays), *(cat for own in state.won for cat in own)]
    require(len(cats) == len({*cats}), "won")
    visitors = [*(stray.slot for stray in state.strays), *state.arriving]
    require(len(state.homes) == len({*state.homes}) == len(state.grid.first_homes), "homes")
    require(len({*visitors} - {*state.homes}) == len(visitors), "strays")
    to_win = len(state.strays) + len(state.hidden_cats)
    require(len(visitors) == min(to_win, len(state.grid.first_cats)), "strays")
    require(state.arriving or not state.connected(), "strays")


def _check_turn(state: State) -> None:
    require({*state.done} <= {"turn", "push"}, "done")
    require(state.options.two_pushes or state.done.count("push") <= 1, "done")
    settling = bool(state.arriving or not state.strays)
    require(state.actions_left + settling > 0, "done")
    require(not state.hand or (state.may_draw and not settling), "hand")
