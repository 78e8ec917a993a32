"""Thousands of Chabyrinthe boards at once, for the bots.

Each board is a *lane*: one bit of every integer. A *plane* is the integer that answers one question
for all the lanes, such as "does the card on b2 join north to east?". So one `&` does the work of a
loop over every way to play a turn.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple, Self

from parlour.games.chabyrinthe.cards import ANGLES, ORIENTATIONS, SIDES, gutter_at
from parlour.games.chabyrinthe.grid import Grid
from parlour.games.chabyrinthe.rules import State

PAIRS = ("NE", "ES", "SW", "NW", "NS", "EW")
"""The sides that a card may join. A cell has a plane for each."""
CAT = 256
"""What an average cat is worth to a bot."""
_QUARTER_BEFORE = (3, 0, 1, 2, 5, 4)


class Move(NamedTuple):
    """A rotation of the cell `place`, or a push of `card` at the slot `place`."""

    action: str
    place: int
    angle: int = 0
    card: str = ""


class Ring(NamedTuple):
    """The cats and homes of some lanes."""

    strays: tuple[tuple[int, int], ...]
    """Each cat's slot and worth, in clockwise order."""
    homes: tuple[int, ...]
    hidden: int
    newcomer: int
    """The average worth of the hidden cats."""
    gained: int = 0

    @property
    def left(self) -> int:
        """How many cats are still to win."""
        return len(self.strays) + self.hidden


@cache
def rotations(grid: Grid) -> tuple[Move, ...]:
    cells = enumerate(grid.cells)
    return tuple(Move(f"turn {name} {by}", cell, by) for cell, name in cells for by in ANGLES)


@cache
def pushes(grid: Grid, shape: str) -> tuple[Move, ...]:
    return tuple(
        Move(f"push {slot.name} {card}", number, card=card)
        for number, slot in enumerate(grid.slots)
        for card in ORIENTATIONS[shape]
    )


def worth(state: State, points: int) -> int:
    """Measure points in `CAT`s, so that any deck is weighed alike."""
    cats = state.options.cats
    return points * CAT * len(cats) // sum(cats)


class Boards:
    """Boards side by side, each with its ring."""

    def __init__(self, grid: Grid, width: int, planes: list[int], rings: dict[Ring, int]) -> None:
        self.grid = grid
        self.width = width
        self.all = (1 << width) - 1
        self.planes = planes
        self.rings = rings
        """The lanes that have each ring."""

    @classmethod
    def of(cls, state: State) -> Self:
        """Pack one state, in which no cat is still arriving. Cats have the mover's bonus."""
        bonus = state.options.bonus_of(state.seat)
        values = [value + bonus for value in state.options.cats]
        hidden = [values[cat] for cat in state.hidden_cats]
        ring = Ring(
            tuple((slot, worth(state, values[cat])) for slot, cat in state.strays),
            tuple(sorted(state.homes)),
            len(hidden),
            worth(state, sum(hidden)) // (len(hidden) or 1),
        )
        return cls(state.grid, 1, [bit for card in state.board for bit in _bits(card)], {ring: 1})

    def after(self, moves: tuple[Move, ...]) -> Self:
        """Play every move on every board, and win the cats. Lane `n * width + m` is move n on m."""
        repeat, wiring = _wiring(self.grid, moves, self.width)
        copies = [plane * repeat for plane in self.planes]
        planes = []
        for fixed, sources in wiring:
            plane = fixed
            for source, lanes in sources:
                plane |= copies[source] & lanes
            planes.append(plane)
        boards = type(self)(self.grid, self.width * len(moves), planes, {})
        for ring, lanes in self.rings.items():
            boards._win_cats(ring, lanes * repeat)
        return boards

    def only(self, lanes: Sequence[int]) -> Self:
        """Pack some of the boards anew, in this order."""
        pick = itemgetter(*(~lane for lane in reversed(lanes)))

        def packed(plane: int) -> int:
            return int("".join(pick(f"{plane:0{self.width}b}")), 2)

        wanted = sum(1 << lane for lane in {*lanes})
        rings = {ring: packed(plane) for ring, plane in self.rings.items() if plane & wanted}
        return type(self)(self.grid, len(lanes), [*map(packed, self.planes)], rings)

    def card(self, cell: int) -> list[int]:
        """Return a cell's planes, in the order of `PAIRS`."""
        return self.planes[cell * len(PAIRS) : (cell + 1) * len(PAIRS)]

    def joined(self, slot: int, other: int) -> int:
        """Return the lanes in which a gutter runs between two slots."""
        return self._joins[_circuit(self.grid).between[slot][other]]

    def nearly_joined(self, slot: int, other: int, turns: int = 1) -> int:
        """Return the lanes in which one rotation at most, or two, would join two slots."""
        joins = self._near_joins if turns == 1 else self._far_joins
        return joins[_circuit(self.grid).between[slot][other]]

    @cached_property
    def _joins(self) -> list[int]:
        circuit = _circuit(self.grid)
        joins = self.planes + [0] * (circuit.size - len(self.planes))
        for link, first, second in circuit.steps:
            joins[link] |= joins[first] & joins[second]
        return joins

    @cached_property
    def _near_joins(self) -> list[int]:
        circuit, joins, near = _circuit(self.grid), self._joins, []
        for cell in range(len(self.grid.cells)):
            ne, es, sw, nw, ns, ew = self.card(cell)
            near += [ne | es | sw | nw] * 4 + [ns | ew] * 2
        near += [0] * (circuit.size - len(near))
        for link, first, second in circuit.steps:
            near[link] |= joins[first] & near[second] | near[first] & joins[second]
        return near

    @cached_property
    def _far_joins(self) -> list[int]:
        joins, near = self._joins, self._near_joins
        far = near.copy()
        for link, first, second in _circuit(self.grid).steps:
            far[link] |= (
                joins[first] & far[second] | near[first] & near[second] | far[first] & joins[second]
            )
        return far

    def _win_cats(self, ring: Ring, lanes: int) -> None:
        """Split the lanes by which cats reach which homes, and follow each chain."""
        count = len(self.grid.slots)
        parts: list[tuple[tuple[tuple[int, int], ...], int]] = [((), lanes)]
        for slot, _worth in ring.strays:
            homes = sorted(ring.homes, key=lambda home: (home - slot) % count)
            split = []
            for wins, part in parts:
                rest = part
                for home in homes:
                    if reaching := rest & self.joined(slot, home):
                        split.append(((*wins, (slot, home)), reaching))
                        rest ^= reaching
                if rest:
                    split.append((wins, rest))
            parts = split
        for wins, part in parts:
            if wins:
                self._win_cats(_taken_in(self.grid, ring, wins), part)
            else:
                self.rings[ring] = self.rings.get(ring, 0) | part


@lru_cache(maxsize=4096)
def _taken_in(grid: Grid, ring: Ring, wins: tuple[tuple[int, int], ...]) -> Ring:
    strays, homes, hidden = dict(ring.strays), list(ring.homes), ring.hidden
    gained = ring.gained + sum(strays.pop(slot) for slot, _home in wins)

    def free_after(slot: int) -> int:
        return next(n for n in grid.clockwise(slot) if n not in homes and n not in strays)

    for slot, home in wins:
        which = ring.homes.index(home)
        homes[which] = free_after(homes[which])
        if hidden:
            strays[free_after(slot)] = ring.newcomer
            hidden -= 1
    return Ring(tuple(sorted(strays.items())), tuple(sorted(homes)), hidden, ring.newcomer, gained)


@cache
def _bits(card: str) -> tuple[int, ...]:
    return tuple(int(other in gutter_at(card, side)) for side, other in map(tuple, PAIRS))


@lru_cache(maxsize=48)
def _wiring(
    grid: Grid, moves: tuple[Move, ...], width: int
) -> tuple[int, list[tuple[int, list[tuple[int, int]]]]]:
    """For each plane: the lanes that a pushed card sets, and where the others take their bits."""
    count = len(PAIRS)
    fixed = [0] * (count * len(grid.cells))
    sources: list[dict[int, int]] = [defaultdict(int) for _plane in fixed]
    kept = [(1 << width * len(moves)) - 1] * len(grid.cells)
    for number, move in enumerate(moves):
        lanes = ((1 << width) - 1) << number * width
        cells = grid.line(move.place) if move.card else (move.place,)
        for cell in cells:
            kept[cell] ^= lanes
        for pair in range(count):
            planes = [cell * count + pair for cell in cells]
            if move.card:
                fixed[planes[0]] |= lanes * _bits(move.card)[pair]
                for plane, source in zip(planes[1:], planes, strict=False):
                    sources[plane][source] |= lanes
            else:
                before = pair
                for _quarter in range(move.angle // 90):
                    before = _QUARTER_BEFORE[before]
                sources[planes[0]][move.place * count + before] |= lanes
    for plane, taken in enumerate(sources):
        taken[plane] |= kept[plane // count]
    repeat = sum(1 << number * width for number in range(len(moves)))
    return repeat, [(bits, [*taken.items()]) for bits, taken in zip(fixed, sources, strict=True)]


class _Circuit(NamedTuple):
    """A fixed list of steps that finds every join. A link is a pair of card edges."""

    size: int
    steps: list[tuple[int, int, int]]
    """A link that holds wherever two others do."""
    between: list[list[int]]
    """The link of each two slots."""


@cache
def _circuit(grid: Grid) -> _Circuit:
    """Bypass the inner edges one by one, the least connected first, until only slots are left."""
    slots = len(grid.slots)
    links: dict[int, dict[int, int]] = defaultdict(dict)
    size = 0

    def edge(cell: int, side: str) -> int:
        if (cell, side) in grid.slot_beside:
            return grid.slot_beside[cell, side]
        return slots + 2 * min(cell, grid.neighbour(cell, side)) + SIDES.index(side) % 2

    def link(one: int, other: int) -> int:
        nonlocal size
        if other not in links[one]:
            links[one][other] = links[other][one] = size
            size += 1
        return links[one][other]

    for cell in range(len(grid.cells)):
        for pair in PAIRS:
            link(edge(cell, pair[0]), edge(cell, pair[1]))
    steps = []
    while inner := [(len(ends), number) for number, ends in links.items() if number >= slots]:
        ends = links.pop(bypassed := min(inner)[1])
        steps += [(link(a, b), ends[a], ends[b]) for a, b in combinations(ends, 2)]
        for end in ends:
            del links[end][bypassed]
    between = [[link(a, b) for b in range(slots)] for a in range(slots)]
    return _Circuit(size, steps, between)
