"""Chabyrinthe's events as movement: cards turn, rows slide, cats walk home."""

from collections.abc import Sequence

from parlour.game import Event
from parlour.games.chabyrinthe import pieces
from parlour.games.chabyrinthe.cards import OPPOSITE
from parlour.games.chabyrinthe.controls import IN_HAND
from parlour.games.chabyrinthe.events import (
    CatArrived,
    CatWon,
    Dealt,
    Drew,
    HomeMoved,
    Pushed,
    Turned,
)
from parlour.games.chabyrinthe.grid import HEADINGS
from parlour.games.chabyrinthe.layout import beside, centre, perch
from parlour.games.chabyrinthe.rules import State
from parlour.ui.canvas import CELL, Point, polyline
from parlour.ui.show import AT_REST, HIDDEN, Pose, Show, away

_TURN, _SLIDE, _POP, _MOVE_HOUSE = 220, 280, 260, 380
_PAW_STEP, _LONGEST_WALK = 95, 1500
_TINY = Pose(scale=0.2, opacity=0)


def show(events: Sequence[Event], state: State, *, seen: bool) -> Show:
    """Animate the events that led to `state`."""
    director = _Director(state)
    for event in events[seen:]:
        director.stage(event)
    return director.show


class _Director:
    def __init__(self, state: State) -> None:
        self.show = Show()
        self._state = state
        self._grid = state.grid
        self._cats = {stray.cat: f"cat-{stray.cat}" for stray in state.strays}

    def stage(self, event: Event) -> None:
        show = self.show
        match event:
            case Dealt(board):
                for cell in range(len(board)):
                    show.move(
                        f"card-{cell}", _POP, _TINY._replace(angle=-90), AT_REST, delay=cell * 18
                    )
                show.wait(_POP + len(board) * 18)
            case Turned(_seat, cell, angle):
                name = "hand" if cell == IN_HAND else f"card-{cell}"
                shortest = (angle + 90) % 360 - 90
                lifted = Pose(angle=-shortest / 2, scale=0.86)
                show.move(name, _TURN, Pose(angle=-shortest), lifted, AT_REST, easing="linear")
                show.sound("turn")
                show.wait(_TURN)
            case Drew():
                show.move("hand", _POP, Pose(x=-CELL, angle=-20, opacity=0), AT_REST)
                show.sound("draw")
                show.wait(_POP)
            case Pushed():
                self._slide(event)
            case CatWon():
                self._walk(event)
            case HomeMoved():
                self._move_house(event)
            case CatArrived(cat, slot):
                show.move(self._actor(cat, slot), _POP, _TINY, Pose(scale=1.2), AT_REST)
                show.wait(_POP)

    def _actor(self, cat: int, slot: int) -> str:
        """Name a cat's piece. One that is gone by the end is played by a ghost."""
        if cat not in self._cats:
            drawn = pieces.cat(cat, self._state.options.cats[cat])
            self._cats[cat] = self.show.ghost(perch(self._grid, slot), drawn)
        return self._cats[cat]

    def _slide(self, push: Pushed) -> None:
        show, line = self.show, self._grid.line(push.slot)
        dx, dy = HEADINGS[self._grid.slots[push.slot].side]
        for cell in line:
            show.move(f"card-{cell}", _SLIDE, Pose(dx * CELL, dy * CELL), AT_REST)
        fallen = show.ghost(centre(self._grid, line[-1]), pieces.card(push.ejected))
        out = Pose(-dx * CELL, -dy * CELL)
        show.move(fallen, 2 * _SLIDE, AT_REST, out, out._replace(scale=0.5, opacity=0))
        show.sound("slide")
        show.wait(_SLIDE)

    def _walk(self, win: CatWon) -> None:
        show, grid = self.show, self._grid
        start, door = perch(grid, win.slot), perch(grid, win.home)
        way: list[Point] = [start]
        for cell, entry, exit_ in win.path:
            (ax, ay), (bx, by) = (beside(grid, cell, side, CELL / 2) for side in (entry, exit_))
            x, y = centre(grid, cell)
            pull = 0 if OPPOSITE[entry] == exit_ else 0.25
            way += [(ax, ay), (x + pull * (ax + bx - 2 * x), y + pull * (ay + by - 2 * y))]
        way += [beside(grid, win.path[-1].cell, win.path[-1].exit, CELL / 2), door]
        duration = min(_PAW_STEP * len(way), _LONGEST_WALK)
        cat = self._actor(win.cat, win.slot)
        trail = show.ghost((0, 0), polyline(way, "paw-trail"))
        show.move(trail, duration + _POP, HIDDEN, *[AT_REST] * 6, HIDDEN)
        trot = [
            away(start, (x, y - 14), scale=0.8)._replace(angle=8 if n % 2 else -8)
            for n, (x, y) in enumerate(way[1:])
        ]
        indoors = away(start, door, scale=0.2, opacity=0)
        show.move(cat, duration, AT_REST, *trot, indoors, easing="linear")
        show.sound("miaow")
        show.wait(duration)
        show.sound("home")

    def _move_house(self, move: HomeMoved) -> None:
        rest = perch(self._grid, self._state.homes[move.home])
        (ax, ay), (bx, by) = perch(self._grid, move.origin), perch(self._grid, move.slot)
        leap = away(rest, ((ax + bx) / 2, (ay + by) / 2 - 12), scale=1.15)
        poses = away(rest, (ax, ay)), leap, away(rest, (bx, by))
        self.show.move(f"home-{move.home}", _MOVE_HOUSE, *poses)
        self.show.wait(_MOVE_HOUSE)
