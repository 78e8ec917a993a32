"""The rules of Chabyrinthe.

Gutter cards lie in a square, with cats and homes on a ring of slots around it. A turn is two
actions, at least one a rotation: `turn` a card, or `draw` one and `push` it into a row or column.
After each action the player wins every cat that a gutter joins to a home. That home moves on, a
new cat arrives, and any path that this makes wins too. The last cat ends the game.

A head start changes how many actions a seat has, or adds to its cats' points. A team wins together.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, NamedTuple, Self

from parlour import game
from parlour.core import fields
from parlour.core.frozen import replace
from parlour.core.i18n import N_
from parlour.errors import IllegalAction, quote
from parlour.game import Event, Luck
from parlour.games.chabyrinthe import deal
from parlour.games.chabyrinthe.cards import ANGLES, ORIENTATIONS, SHAPE_OF, SHAPES, turned
from parlour.games.chabyrinthe.events import (
    CatArrived,
    CatWon,
    Dealt,
    Drew,
    HomeMoved,
    Pushed,
    Reached,
    Turned,
)
from parlour.games.chabyrinthe.grid import Grid, grid_of
from parlour.games.chabyrinthe.options import EVERY, Options, check

FACE_DOWN = "?"
_STALLED_ROUNDS = 10
_ANGLE_NAMED = {str(angle): angle for angle in ANGLES}
_VALUE_NAMED = {str(value): value for value in range(1, 10)}


class Stray(NamedTuple):
    """A cat on the ring."""

    slot: int
    cat: int


@dataclass(frozen=True, slots=True)
class State(game.State):
    """A moment of Chabyrinthe."""

    game: ClassVar[str] = "chabyrinthe"

    options: Options
    won: tuple[tuple[int, ...], ...]
    """Each seat's cats."""
    board: tuple[str, ...] = ()
    """The cards in reading order; empty before the deal."""
    ejected: tuple[str, ...] = ()
    """The shapes that went under the pile, oldest first."""
    hand: str = ""
    """The shape that must now be pushed, `FACE_DOWN` until it is known."""
    strays: tuple[Stray, ...] = ()
    """In clockwise order."""
    arriving: tuple[int, ...] = ()
    """The slots of new cats not yet turned up."""
    homes: tuple[int, ...] = ()
    done: tuple[str, ...] = ()
    """This turn's actions so far, each `turn` or `push`."""
    seat: int = 0
    turn: int = 1
    last_win: int = 0
    """The turn in which a cat was last won."""

    @classmethod
    def start(cls, options: Mapping[str, object]) -> Self:
        checked = check(options)
        return cls(checked, won=((),) * checked.players)

    @classmethod
    def known_options(cls) -> Mapping[str, object]:
        return EVERY

    def reseated(self) -> Self:
        if self.done:
            # A turn that is under way can't change its length.
            return self
        actions, bonus = (it[1:] + it[:1] for it in (self.options.turn_actions, self.options.bonus))
        return replace(self, options=self.options._replace(turn_actions=actions, bonus=bonus))

    @property
    def grid(self) -> Grid:
        return grid_of(self.options.size)

    @property
    def unseen(self) -> tuple[int, ...]:
        """How many cards of each shape nobody has seen. They lie above the ejected ones."""
        seen = [*(SHAPE_OF[card] for card in self.board), *self.ejected, self.hand]
        return deal.left_over(self.options, seen)

    @property
    def drawable(self) -> list[str]:
        """The cards that the next draw may give, all equally likely."""
        return deal.stack(self.unseen) or list(self.ejected[:1])

    @property
    def hidden_cats(self) -> list[int]:
        """The cats not yet turned up."""
        seen = {stray.cat for stray in self.strays}.union(*self.won)
        return [cat for cat in range(len(self.options.cats)) if cat not in seen]

    @property
    def actions_left(self) -> int:
        """How many actions this turn still has, counting a push that was begun."""
        return self.options.actions_of(self.seat) - len(self.done)

    @property
    def may_draw(self) -> bool:
        """Whether this turn still allows a push."""
        return self.options.two_pushes or "push" not in self.done

    @property
    def awaited_chance(self) -> str | None:
        if not self.board:
            return "deal"
        if self.hand == FACE_DOWN:
            return "card"
        return "cat" if self.arriving else None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.options.points(seat, cats) for seat, cats in enumerate(self.won))

    @property
    def winners(self) -> tuple[int, ...]:
        if self.strays or self.awaited_chance:
            return ()
        standings = self.standings
        return tuple(seat for seat, key in enumerate(standings) if key == max(standings))

    @property
    def as_team(self) -> bool:
        return self.options.team

    @property
    def standings(self) -> tuple[tuple[int, ...], ...]:
        scores = self.scores
        return tuple((sum(scores) if self.as_team else score,) for score in scores)

    @property
    def stalled(self) -> bool:
        return self.turn - self.last_win > _STALLED_ROUNDS * self.options.players

    @property
    def half_played(self) -> bool:
        return 2 * sum(map(len, self.won)) >= len(self.options.cats)

    def position(self) -> str:
        size, slots = self.options.size, self.grid.slots
        rows = (self.board[start : start + size] for start in range(0, len(self.board), size))
        return fields.write(
            self.game,
            self.options.as_dict(),
            EVERY,
            board="/".join(map(",".join, rows)),
            strays={slots[slot].name: cat for slot, cat in self.strays},
            arriving=[slots[slot].name for slot in self.arriving],
            homes=[slots[slot].name for slot in self.homes],
            ejected=self.ejected,
            hand=self.hand,
            won="/".join(",".join(map(str, cats)) for cats in self.won) if any(self.won) else "",
            done=self.done,
            seat=self.seat,
            turn=self.turn,
            last_win=self.last_win or "",
        )

    def connected(self) -> list[CatWon]:
        """List the cats that a gutter joins to a home, in clockwise order."""
        wins, grid = [], self.grid
        for slot, cat in self.strays:
            if grid.joins(self.board, slot, self.homes):
                paths, _gutters = grid.explore(self.board, slot)
                home = next(n for n in grid.clockwise(slot) if n in paths and n in self.homes)
                wins.append(CatWon(self.seat, cat, slot, home, paths[home]))
        return wins

    def _actions(self) -> tuple[str, ...]:
        return _pushes(self.grid, self.hand) if self.hand else _turns(self.grid, self.may_draw)

    def _sample(self, rng: Luck) -> str:
        if not self.board:
            return deal.sample(self.options, rng)
        if self.hand:
            shapes = self.drawable
            return f"card {shapes[rng.randrange(len(shapes))]}"
        cats = self.hidden_cats
        return f"cat {self.options.cats[cats[rng.randrange(len(cats))]]}"

    def _outcomes(self) -> Iterable[tuple[str, float]]:
        if not self.board:
            from parlour.games.chabyrinthe.odds import deals  # noqa: PLC0415 - not for the table

            return deals(self.options)
        values = (self.options.cats[cat] for cat in self.hidden_cats)
        pile = Counter(self.drawable if self.hand else map(str, values))
        return ((f"{self.awaited_chance} {it}", n / pile.total()) for it, n in pile.items())

    def _diagram(self) -> list[str]:
        from parlour.games.chabyrinthe.diagram import diagram  # noqa: PLC0415 - not for the table

        ring = dict.fromkeys(self.homes, "H") | dict.fromkeys(self.arriving, "?")
        ring |= {slot: str(self.options.cats[cat]) for slot, cat in self.strays}
        hand = [f"in hand: {self.hand}"] if self.hand else []
        return [*diagram(self.grid, self.board, ring), *hand]

    def _step(self, action: str) -> tuple[Self, tuple[Event, ...]]:
        match action.split(" "):
            case ["turn", cell, angle] if angle in _ANGLE_NAMED:
                return self._turn(cell, _ANGLE_NAMED[angle])
            case ["draw"]:
                return self._draw()
            case ["push", slot, card] if card in SHAPE_OF:
                return self._push(slot, card)
            case ["card", shape] if shape in SHAPES:
                return self._card(shape)
            case ["cat", value] if value in _VALUE_NAMED:
                return self._cat(_VALUE_NAMED[value])
            case ["deal", cards, cats]:
                board, values = cards.split(","), cats.split(",")
                if {*board} <= SHAPE_OF.keys() and {*values} <= _VALUE_NAMED.keys():
                    return self._deal(tuple(board), [_VALUE_NAMED[value] for value in values])
        raise game.malformed(action, "turn b2 90, draw, push top-b NE")

    def _deal(self, board: tuple[str, ...], values: list[int]) -> tuple[Self, tuple[Event, ...]]:
        self._expect_chance("deal")
        deal.check(self.options, board)
        if len(values) != len(self.grid.first_cats):
            raise IllegalAction("deal-cats", N_("the deal needs 2 cats"))
        state = replace(
            self, board=board, homes=self.grid.first_homes, arriving=self.grid.first_cats
        )
        events: list[Event] = [Dealt(board)]
        for value in values:
            state, arrival = state._turn_up(value)
            events.append(arrival)
        return state, tuple(events)

    def _turn(self, name: str, angle: int) -> tuple[Self, tuple[Event, ...]]:
        self._expect_empty_hand()
        if (cell := self.grid.cell_named.get(name)) is None:
            raise IllegalAction("no-cell", N_("there is no card at {cell}"), cell=quote(name))
        board = list(self.board)
        board[cell] = turned(board[cell], angle)
        state = replace(self, board=tuple(board), done=(*self.done, "turn"))
        return state._win_cats(Turned(self.seat, cell, angle))

    def _draw(self) -> tuple[Self, tuple[Event, ...]]:
        self._expect_empty_hand()
        if not self.may_draw:
            raise IllegalAction("one-push", N_("only one push in a turn: now turn a card"))
        return replace(self, hand=FACE_DOWN), (Reached(self.seat),)

    def _card(self, shape: str) -> tuple[Self, tuple[Event, ...]]:
        self._expect_chance("card")
        if shape not in self.drawable:
            raise IllegalAction(
                "not-on-top", N_("the top of the pile can't be “{shape}”"), shape=shape
            )
        ejected = self.ejected if any(self.unseen) else self.ejected[1:]
        return replace(self, hand=shape, ejected=ejected), (Drew(self.seat, shape),)

    def _push(self, name: str, card: str) -> tuple[Self, tuple[Event, ...]]:
        self._expect_chance(None)
        if not self.hand:
            raise IllegalAction("no-hand", N_("draw a card before you push"))
        if name not in self.grid.slot_named:
            raise IllegalAction("no-slot", N_("there is no slot called {slot}"), slot=quote(name))
        if SHAPE_OF[card] != self.hand:
            raise IllegalAction(
                "wrong-card",
                N_("the card in hand can lie as {cards}, not as {card}"),
                cards=", ".join(ORIENTATIONS[self.hand]),
                card=card,
            )
        slot = self.grid.slot_named[name]
        board, fallen = self.grid.pushed(self.board, slot, card)
        ejected = (*self.ejected, SHAPE_OF[fallen])
        state = replace(self, board=board, hand="", ejected=ejected, done=(*self.done, "push"))
        return state._win_cats(Pushed(self.seat, slot, card, fallen))

    def _cat(self, value: int) -> tuple[Self, tuple[Event, ...]]:
        self._expect_chance("cat")
        state, arrival = self._turn_up(value)
        return state._win_cats(arrival)

    def _expect_empty_hand(self) -> None:
        self._expect_chance(None)
        if self.hand:
            raise IllegalAction("must-push", N_("the card that you drew must be pushed in first"))

    def _turn_up(self, value: int) -> tuple[Self, CatArrived]:
        cat = next((cat for cat in self.hidden_cats if self.options.cats[cat] == value), None)
        if cat is None:
            raise IllegalAction("no-cat", N_("no cat worth {value} is left"), value=value)
        slot = self.arriving[0]
        strays = tuple(sorted((*self.strays, Stray(slot, cat))))
        return replace(self, strays=strays, arriving=self.arriving[1:]), CatArrived(cat, slot)

    def _win_cats(self, cause: Event) -> tuple[Self, tuple[Event, ...]]:
        """Follow the chain until it ends or a new cat must be turned up."""
        state, events = self, [cause]
        while not state.arriving and (wins := state.connected()):
            state, moves = state._take_in(wins)
            events += [*wins, *moves]
        if not state.actions_left and state.strays and not state.arriving:
            seat = (state.seat + 1) % state.options.players
            state = replace(state, done=(), seat=seat, turn=state.turn + 1)
        return state, tuple(events)

    def _take_in(self, wins: list[CatWon]) -> tuple[Self, list[HomeMoved]]:
        """Give the cats to the player, move their homes on, and place new cats face down."""
        cats = tuple(win.cat for win in wins)
        strays = tuple(stray for stray in self.strays if stray.cat not in cats)
        homes, moves = list(self.homes), []
        arriving: list[int] = []

        def free_after(slot: int) -> int:
            taken = {*homes, *arriving, *(stray.slot for stray in strays)}
            return next(n for n in self.grid.clockwise(slot) if n not in taken)

        for win in wins:
            home = self.homes.index(win.home)
            moves.append(HomeMoved(home, homes[home], free_after(homes[home])))
            homes[home] = moves[-1].slot
            if len(arriving) < len(self.hidden_cats):
                arriving.append(free_after(win.slot))
        won = tuple(own + cats if seat == self.seat else own for seat, own in enumerate(self.won))
        state = replace(self, strays=strays, homes=tuple(homes), arriving=tuple(arriving))
        return replace(state, won=won, last_win=self.turn), moves


@cache
def _turns(grid: Grid, may_draw: bool) -> tuple[str, ...]:
    turns = tuple(f"turn {cell} {angle}" for cell in grid.cells for angle in ANGLES)
    return (*turns, "draw") if may_draw else turns


@cache
def _pushes(grid: Grid, shape: str) -> tuple[str, ...]:
    return tuple(f"push {slot.name} {card}" for slot in grid.slots for card in ORIENTATIONS[shape])
