"""Which rooms a house has, and where each keepsake stands in them."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple, Self

from parlour.storage.house import Keepsake, Place
from parlour.ui.canvas import Point
from parlour.ui.keepsakes import shape

WIDTH, HEIGHT, WALL = 450, 300, 14
COLUMNS, ROWS = 5, 3
"""A room's spots: a row on the wall, and two on the floor."""

ROOMS = ((0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (1, 2), (2, 0), (2, 1), (2, 2), (1, 3), (0, 3))
"""Each room's wing and floor, in the order in which they open."""
_OPENS_AT = (0, 6, 12, 20, 31, 45, 80, 95, 110, 125, 140)
"""How many keepsakes it takes."""

HANGING = frozenset({"gift", "clock", "kite", "painting"})
TOYS = frozenset({"yarn", "mouse", "train", "horse", "drum", "boat", "fishbowl"})
COSY = frozenset({"basket", "armchair", "bed", "stove", "tent", "box"})
FURNITURE = COSY | {"lamp", "piano", "horse"}
_ON_A_SHELF = frozenset({"teapot", "plant", "boat"})
_APART, _HEIGHTS = 87, (52, 166, 250)
_COLUMNS_BY_ROW = ((1, 3, 0, 4, 2), (0, 4, 2, 1, 3), (2, 1, 3, 4, 0))
"""The order in which each row fills, so that a few things look arranged."""


class Spot(NamedTuple):
    """A place for one keepsake."""

    room: int
    column: int
    row: int

    @classmethod
    def nearest(cls, place: Place) -> Self:
        """Find the spot that holds a stored place."""
        return cls(place.room, place.x * COLUMNS // 101, place.y * ROWS // 101)

    @property
    def place(self) -> Place:
        """How it is stored."""
        x, y = (self.column + 0.5) / COLUMNS, (self.row + 0.5) / ROWS
        return Place(self.room, round(100 * x), round(100 * y))

    @property
    def name(self) -> str:
        """What commands call it."""
        return f"{self.room}-{self.column}-{self.row}"

    @property
    def is_sill(self) -> bool:
        """Whether it is in the window, in the middle of the wall."""
        return (self.column, self.row) == (COLUMNS // 2, 0)

    @property
    def beside(self) -> list["Spot"]:
        """The spots to its right and left, which may be beyond a wall."""
        return [Spot(self.room, self.column + step, self.row) for step in (1, -1)]

    @property
    def point(self) -> Point:
        """The middle of what stands here."""
        left, top = corner(self.room)
        return left + WIDTH / 2 + (self.column - COLUMNS // 2) * _APART, top + _HEIGHTS[self.row]


def corner(room: int) -> Point:
    """Find a room's top left corner. The ground is at 0."""
    wing, floor = ROOMS[room]
    return wing * (WIDTH + WALL), -(floor + 1) * (HEIGHT + WALL)


def _rooms_for(count: int) -> int:
    return bisect_right(_OPENS_AT, count)


class Plan:
    """Whatever was moved is where it was put. The rest went into the emptiest room as it came."""

    def __init__(self, keepsakes: Sequence[Keepsake]) -> None:
        self.rooms = _rooms_for(len(keepsakes))
        self.at: dict[Spot, Keepsake] = {}
        # Moving one thing mustn't shift the others, so first place them as if nothing had moved.
        first: dict[Spot, Keepsake] = {}
        for count, it in enumerate(keepsakes, 1):
            first[_free(it, _rooms_for(count), first)] = it
        for it in keepsakes:
            if it.place and it.place.room < self.rooms:
                self.at.setdefault(Spot.nearest(it.place), it)
        moved = {*self.at.values()}
        self.at = {spot: it for spot, it in first.items() if it not in moved} | self.at
        standing = {*self.at.values()}
        self.displaced = [it for it in keepsakes if it not in standing]
        """Those that found their spot taken, and stand in another."""
        for it in self.displaced:
            self.at[_free(it, self.rooms, self.at)] = it

    @property
    def spots(self) -> list[Spot]:
        """List every spot, room by room and from the back to the front."""
        return [
            Spot(room, column, row)
            for room in range(self.rooms)
            for row in range(ROWS)
            for column in range(COLUMNS)
        ]

    def toy_of(self, cat: Spot) -> Spot | None:
        """Find the toy that a cat plays with: one right beside it."""
        return next((it for it in cat.beside if _shape(self.at, it) in TOYS), None)

    def sleeps(self, cat: Spot) -> bool:
        """Whether a cat has nothing to play with, and a snug spot."""
        return _is_snug(self.at, cat) and not self.toy_of(cat)


def _shape(taken: dict[Spot, Keepsake], spot: Spot) -> str:
    return shape(taken[spot].name) if spot in taken else ""


def _is_snug(taken: dict[Spot, Keepsake], spot: Spot) -> bool:
    """Whether it is the window sill, or beside or in front of something cosy."""
    near = (*spot.beside, spot._replace(row=1)) if spot.row else spot.beside
    return spot.is_sill or any(_shape(taken, it) in COSY for it in near)


def _free(keepsake: Keepsake, rooms: int, taken: dict[Spot, Keepsake]) -> Spot:
    kind = shape(keepsake.name)
    if kind in HANGING | _ON_A_SHELF:
        rows = 0, 1, 2
    else:
        rows = (1, 2, 0) if kind in FURNITURE else (2, 1, 0)
    by_crowd = sorted(range(rooms), key=[it.room for it in taken].count)
    spots = (
        Spot(room, column, row)
        for room in by_crowd
        for row in rows
        for column in _COLUMNS_BY_ROW[row]
    )
    free = [it for it in spots if it not in taken]
    # Every other cat comes in tired. The sill is kept for them for as long as it can be.
    if kind == "cat" and sum(it.name.startswith("cat/") for it in taken.values()) % 2:
        liked = (it for it in free if it.room == by_crowd[0] and _is_snug(taken, it))
    else:
        liked = (it for it in free if not it.is_sill and it.row != rows[-1])
    return next(liked, free[0])
