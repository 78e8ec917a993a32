"""What a Chabyrinthe board is worth at the end of a turn: features, weighted by self-play.

The `solo` weights estimate the turns still needed, and the `duel` weights how many cats the next
player will gain on the other. `tools/tuning` fits both.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from parlour.core import data
from parlour.games.chabyrinthe.ai.packed import PAIRS, Boards, Ring
from parlour.games.chabyrinthe.ai.tally import Tally
from parlour.games.chabyrinthe.cards import OPPOSITE, SIDES
from parlour.games.chabyrinthe.grid import Grid
from parlour.games.chabyrinthe.rules import State

_AHEAD = 4
"""How many of its next slots are looked at, for each cat and home."""
_MANY, _PLENTY = 5, 9
_OPENING_ON = {side: [n for n, pair in enumerate(PAIRS) if side in pair] for side in SIDES}


class Judge(NamedTuple):
    """Values a turn as what it gains, less a share of what the weights estimate."""

    weights: Mapping[str, int]
    greedy: bool = True
    divisor: int = 1
    percent: int = 100
    """Scales the weights, for a seat to which cats are worth more."""
    spare: int = 0
    """How many rotations, up to 2, the mover may still make on the board."""

    def tally(self, boards: Boards) -> Tally:
        """Value every lane."""
        terms = [(ring.gained * self.greedy, lanes) for ring, lanes in boards.rings.items()]
        terms += _within_reach(boards, self.spare)
        if self.weights:
            weight, half, percent = self.weights.get, self.divisor // 2, self.percent
            terms += (
                (-((weight(name, 0) * times * percent // 100 + half) // self.divisor), lanes)
                for name, times, lanes in features(boards)
            )
        return Tally(terms, boards.all)


@cache
def weights(kind: str) -> Mapping[str, int]:
    """Load the `solo` or the `duel` weights, in `CAT`s."""
    tables: dict[str, dict[str, int]] = data.load(__name__, "weights.json")
    return tables[kind]


def best_judge(state: State) -> Judge:
    """Play for the fewest turns together, and otherwise for a lead over the average other one."""
    options = state.options
    if options.together:
        return Judge(weights("solo"), greedy=False)
    next_seat = (state.seat + 1) % options.players
    return Judge(
        weights("duel"), divisor=options.players - 1, percent=_cat_percent(state, next_seat)
    )


def building_judge(state: State, spare: int = 0) -> Judge:
    """Value a board that is still the mover's own to use."""
    return Judge(weights("solo"), divisor=2, percent=_cat_percent(state, state.seat), spare=spare)


def _within_reach(boards: Boards, spare: int) -> Iterator[tuple[int, int]]:
    """Count most of the worth of each cat that the spare rotations can win, the nearer the more."""
    for turns in range(1, spare + 1):
        near: dict[tuple[int, int], int] = defaultdict(int)
        for ring, lanes in boards.rings.items():
            for number, (slot, worth) in enumerate(ring.strays):
                one, other = (boards.nearly_joined(slot, home, turns) for home in ring.homes)
                near[number, worth] |= lanes & (one | other)
        yield from ((worth * 3 // (4 * spare), lanes) for (_number, worth), lanes in near.items())


def _cat_percent(state: State, seat: int) -> int:
    """Compare what cats are worth to a seat with what they are worth without a bonus."""
    cats = state.options.cats
    return 100 * state.options.points(seat, range(len(cats))) // sum(cats)


def features(boards: Boards) -> Iterator[tuple[str, int, int]]:
    """Yield each feature's name, how many times it counts, and the lanes that have it."""
    more_than = [0] * _MANY
    facts: dict[tuple[str, int], int] = defaultdict(int)
    for ring, lanes in boards.rings.items():
        for count in range(min(ring.left, _MANY)):
            more_than[count] |= lanes
        for fact in _ring_facts(boards.grid, ring._replace(gained=0)):
            facts[fact] |= lanes
    yield from ((name, times, lanes) for (name, times), lanes in facts.items())
    openings = {
        (cell, side): (card := boards.card(cell))[a] | card[b] | card[c]
        for cell in range(len(boards.grid.cells))
        for side, (a, b, c) in _OPENING_ON.items()
    }
    for name, lanes in _cards(boards, openings):
        yield name, 1, lanes & more_than[2]
    for name, cats, lanes in (*_shores(boards, openings), *_ways_home(boards)):
        yield name, 1, lanes & more_than[cats]


@lru_cache(maxsize=4096)
def _ring_facts(grid: Grid, ring: Ring) -> list[tuple[str, int]]:
    if not ring.left:
        return []
    count = len(grid.slots)
    facts = [(f"left {min(ring.left, _PLENTY)}", 1), ("each cat", ring.left)]
    stage = "many" if ring.left >= _MANY else "few"
    for slot, _worth in ring.strays:
        gaps = [(home - slot) % count for home in ring.homes]
        facts += [
            (f"{stage} ahead {min(*gaps, 8)}", 1),
            (f"{stage} behind {min(count - max(gaps), 8)}", 1),
        ]
        rows, columns = zip(
            *(divmod(grid.slots[n].cell, grid.size) for n in (slot, *ring.homes)), strict=True
        )
        apart = min(abs(rows[0] - rows[n]) + abs(columns[0] - columns[n]) for n in (1, 2))
        facts.append((f"apart {min(apart, 5)}", 1))
    names = [name for name, _times in facts]
    return [(name, times * names.count(name)) for name, times in dict(facts).items()]


def _cards(boards: Boards, openings: Mapping[tuple[int, str], int]) -> Iterator[tuple[str, int]]:
    """Which shapes lie where, and whether their gutters meet."""
    grid = boards.grid
    for cell in range(len(grid.cells)):
        ne, es, sw, nw, ns, ew = boards.card(cell)
        bent, through, bridged = ne | es | sw | nw, ns | ew, ns & ew
        rim = [side for side in SIDES if (cell, side) in grid.slot_beside]
        place = ("middle", "edge", "corner")[len(rim)]
        yield f"{place} bent", bent
        yield f"{place} forked", bent & through
        yield f"{place} bridged", bridged
        yield f"{place} double bend", ne & sw | nw & es
        for side in "ES":
            if side not in rim:
                yield (
                    "seam",
                    openings[cell, side] & openings[grid.neighbour(cell, side), OPPOSITE[side]],
                )
    for slot in range(len(grid.slots)):
        yield "shore", boards.joined(slot, (slot + 1) % len(grid.slots))


def _shores(
    boards: Boards, openings: Mapping[tuple[int, str], int]
) -> Iterator[tuple[str, int, int]]:
    """Whether the slots that cats and homes will move to are open, and joined to each other."""
    slots = boards.grid.slots
    for role, number in product(("cat", "home"), range(2)):
        places: dict[int, int] = defaultdict(int)
        for ring, lanes in boards.rings.items():
            visitors = ring.homes if role == "home" else [slot for slot, _worth in ring.strays]
            if number < len(visitors):
                places[visitors[number]] |= lanes
        for ahead in range(_AHEAD):
            opened = joined = near = 0
            for slot, lanes in places.items():
                here, beyond = (slot + ahead) % len(slots), (slot + ahead + 1) % len(slots)
                opened |= lanes & openings[slots[here][1:]]
                joined |= lanes & boards.joined(here, beyond)
                near |= lanes & boards.nearly_joined(here, beyond)
            # The two cats on the ring come before any newcomer.
            before = ahead + (ahead > 0 and role == "cat")
            yield f"{role} {ahead} open", before, opened
            yield f"{role} {ahead} joins next", min(before + 1, _MANY - 1), joined
            yield f"{role} {ahead} nears next", min(before + 1, _MANY - 1), near


def _ways_home(boards: Boards) -> Iterator[tuple[str, int, int]]:
    """Which cats to come are joined to which homes to come, and the chains that this allows."""
    count = len(boards.grid.slots)
    joined: dict[tuple[int, int, int, int], int] = defaultdict(int)
    near = joined.copy()
    for cat, home in product(range(2), repeat=2):
        places: dict[tuple[int, int], int] = defaultdict(int)
        for ring, lanes in boards.rings.items():
            if cat < len(ring.strays):
                places[ring.strays[cat][0], ring.homes[home]] |= lanes
        for cats, homes in product(range(_AHEAD), repeat=2):
            way = cat, home, cats, homes
            for (start, end), lanes in places.items():
                slots = (start + cats) % count, (end + homes) % count
                joined[way] |= lanes & boards.joined(*slots)
                near[way] |= lanes & boards.nearly_joined(*slots)
            before = max(cats + (cats > 0), homes)
            yield f"joins {cats} {homes}", before, joined[way]
            yield f"nears {cats} {homes}", before, near[way]
    # Keyed by how far the first cat and the first home have moved: lanes for 0, 1 and 2 rotations.
    reach = {(0, 0): (boards.all,) * 3}
    for won in range(_AHEAD):
        further: dict[tuple[int, int], tuple[int, ...]] = defaultdict(lambda: (0, 0, 0))
        for (cats, homes), (free, one, two) in reach.items():
            for cat, home in product(range(2), repeat=2):
                way = cat, home, won - cats if cat else cats, won - homes if home else homes
                key = cats + 1 - cat, homes + 1 - home
                now_free, now_one, now_two = further[key]
                further[key] = (
                    now_free | free & joined[way],
                    now_one | one & joined[way] | free & near[way],
                    now_two | two & joined[way] | one & near[way],
                )
        reach = {key: (lanes[0], lanes[1], lanes[2]) for key, lanes in further.items()}
        for rotations in (1, 2):
            lanes = 0
            for planes in reach.values():
                lanes |= planes[rotations]
            yield f"chain {won + 1} in {rotations}", won, lanes
