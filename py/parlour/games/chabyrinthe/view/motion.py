"""Chabyrinthe's events as movement: cards turn, rows slide, cats walk home."""

from collections.abc import Sequence
from math import cos, sin, tau

from parlour.game import Event
from parlour.games.chabyrinthe.cards import OPPOSITE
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
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import pieces, sounds
from parlour.games.chabyrinthe.view.controls import IN_HAND
from parlour.games.chabyrinthe.view.layout import beside, centre, perch
from parlour.ui.canvas import CELL, Point, at, polyline
from parlour.ui.timeline import AT_REST, HIDDEN, Pose, Timeline, away
from parlour.ui.widgets import art

_TURN, _SLIDE, _POP, _MOVE_HOUSE = 220, 280, 260, 380
_PAW_STEP, _LONGEST_WALK = 95, 1500
_BURST, _LONGEST_BUILD = 520, 5
_TINY = Pose(scale=0.2, opacity=0)


def animate(events: Sequence[Event], state: State, *, seen: bool) -> Timeline:
    director = _Director(state)
    for event in events[seen:]:
        director.stage(event)
    return director.timeline


class _Director:
    def __init__(self, state: State) -> None:
        self.timeline = Timeline()
        self._state = state
        self._grid = state.grid
        self._cats = {stray.cat: f"cat-{stray.cat}" for stray in state.strays}
        self._link = 0
        """How many cats of a chain have gone home, up to where it builds no further."""

    def stage(self, event: Event) -> None:
        timeline = self.timeline
        match event:
            case Dealt(board):
                for cell in range(len(board)):
                    timeline.move(
                        f"card-{cell}", _POP, _TINY._replace(angle=-90), AT_REST, delay=cell * 18
                    )
                timeline.wait(_POP + len(board) * 18)
            case Turned(_seat, cell, angle):
                name = "hand" if cell == IN_HAND else f"card-{cell}"
                shortest = (angle + 90) % 360 - 90
                lifted = Pose(angle=-shortest / 2, scale=0.86)
                timeline.move(name, _TURN, Pose(angle=-shortest), lifted, AT_REST, easing="linear")
                timeline.sound(sounds.TURN)
                timeline.wait(_TURN)
            case Drew():
                timeline.move("hand", _POP, Pose(x=-CELL, angle=-20, opacity=0), AT_REST)
                timeline.sound(sounds.DRAW)
                timeline.wait(_POP)
            case Pushed():
                self._slide(event)
            case CatWon():
                self._walk(event)
            case HomeMoved():
                self._move_house(event)
            case CatArrived(cat, slot):
                timeline.move(self._actor(cat, slot), _POP, _TINY, Pose(scale=1.2), AT_REST)
                timeline.wait(_POP)

    def _actor(self, cat: int, slot: int) -> str:
        """Name a cat's piece. One that is gone by the end is played by a ghost."""
        if cat not in self._cats:
            drawn = pieces.cat(cat, self._state.options.cats[cat])
            self._cats[cat] = self.timeline.ghost(perch(self._grid, slot), drawn)
        return self._cats[cat]

    def _slide(self, push: Pushed) -> None:
        timeline, line = self.timeline, self._grid.line(push.slot)
        dx, dy = HEADINGS[self._grid.slots[push.slot].side]
        for cell in line:
            timeline.move(f"card-{cell}", _SLIDE, Pose(dx * CELL, dy * CELL), AT_REST)
        fallen = timeline.ghost(centre(self._grid, line[-1]), pieces.card(push.ejected))
        out = Pose(-dx * CELL, -dy * CELL)
        timeline.move(fallen, 2 * _SLIDE, AT_REST, out, out._replace(scale=0.5, opacity=0))
        timeline.sound(sounds.SLIDE)
        timeline.wait(_SLIDE)

    def _walk(self, win: CatWon) -> None:
        timeline, grid = self.timeline, self._grid
        start, door = perch(grid, win.slot), perch(grid, win.home)
        way: list[Point] = [start]
        for cell, entry, exit_ in win.path:
            (ax, ay), (bx, by) = (beside(grid, cell, side, CELL / 2) for side in (entry, exit_))
            x, y = centre(grid, cell)
            pull = 0 if OPPOSITE[entry] == exit_ else 0.25
            way += [(ax, ay), (x + pull * (ax + bx - 2 * x), y + pull * (ay + by - 2 * y))]
        way += [beside(grid, win.path[-1].cell, win.path[-1].exit, CELL / 2), door]
        duration = min(_PAW_STEP * len(way), _LONGEST_WALK) * 0.85**self._link
        cat = self._actor(win.cat, win.slot)
        trail = timeline.ghost((0, 0), polyline(way, "paw-trail"))
        timeline.move(trail, duration + _POP, HIDDEN, *[AT_REST] * 6, HIDDEN)
        sway = 8 + 3 * self._link
        trot = [
            away(start, (x, y), scale=0.8)._replace(angle=sway if n % 2 else -sway)
            for n, (x, y) in enumerate(way[1:])
        ]
        indoors = away(start, door, scale=0.2, opacity=0)
        timeline.move(cat, duration, AT_REST, *trot, indoors, easing="linear")
        timeline.sound(sounds.miaow(self._link))
        timeline.wait(duration)
        timeline.sound(sounds.welcome(self._link))
        self._burst(door)
        self._link = min(self._link + 1, _LONGEST_BUILD)

    def _burst(self, door: Point) -> None:
        """Stars fly from a home: more of them, and further, with each cat of a chain."""
        count = 4 + 2 * self._link
        stars = (
            at((34 * sin(tau * n / count), -34 * cos(tau * n / count)), art("spark"))
            for n in range(count)
        )
        size = 1.4 + 0.4 * self._link
        poses = _TINY, Pose(angle=20, scale=size * 0.8), Pose(angle=40, scale=size, opacity=0)
        self.timeline.move(self.timeline.ghost(door, stars), _BURST, *poses, easing="linear")

    def _move_house(self, move: HomeMoved) -> None:
        rest = perch(self._grid, self._state.homes[move.home])
        (ax, ay), (bx, by) = perch(self._grid, move.origin), perch(self._grid, move.slot)
        leap = away(rest, ((ax + bx) / 2, (ay + by) / 2 - 12), scale=1.15)
        poses = away(rest, (ax, ay)), leap, away(rest, (bx, by))
        self.timeline.move(f"home-{move.home}", _MOVE_HOUSE, *poses)
        self.timeline.wait(_MOVE_HOUSE)
