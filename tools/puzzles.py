"""Finds the puzzles in games between the bots, and proves them: `make puzzles`.

Addresses and saved progress go by a puzzle's number, so a released one must keep its place.
"""

import json
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import parlour
from parlour import State
from parlour.games import registry
from parlour.games.chabyrinthe.rules import State as Chabyrinthe
from parlour.games.gype.dice import FACES
from parlour.games.gype.grid import SQUARE_NAMED
from parlour.games.gype.routes import routes
from parlour.games.gype.rules import State as Gype
from parlour.learn.exercises import GRADES, Puzzle, PuzzleBook
from parlour.match import Match
from tools import ROOT

EACH_GRADE = 21
MOST_SUCCEEDING = {1: 0.08, 2: 0.04, 3: 0.03}
"""By grade, the greatest share of all the ways to play the turn that may succeed."""
_MOST_HOPS = 5
"""Each hop makes the proof six times as long."""
_FIRST_SEED = 2_000_000


class Try(NamedTuple):
    """One way to play the turn."""

    actions: tuple[str, ...]
    state: State


def _book(game: str) -> PuzzleBook:
    book = registry.find(game).puzzles
    assert book
    return book()


def tries(start: State, script: tuple[str, ...]) -> Iterator[Try]:
    """Yield each state that the turn can reach, by its shortest way.

    Cards and cats come as the script has them. No roll changes where a die can go in the turn
    that causes it, so any one face will do.
    """
    queue, seen = [Try((), start)], {start}
    for actions, state in queue:
        if state.to_move is None or state.turn != start.turn:
            continue
        for action in state.actions():
            after = state.play(action)
            while after.awaited_chance:
                after = after.play(_outcomes(after, script)[0])
            if after not in seen:
                seen.add(after)
                queue.append(Try((*actions, action), after))
                yield queue[-1]


def guaranteed(puzzle: Puzzle) -> int:
    """Play the answer against every cat and every roll; return the least that it reaches."""
    start = parlour.from_position(puzzle.position)
    states = {start}
    for action in puzzle.answer:
        states = {state.play(action) for state in states}
        while waiting := {state for state in states if state.awaited_chance}:
            states -= waiting
            states |= {
                state.play(it) for state in waiting for it in _outcomes(state, puzzle.script)
            }
    reached = _book(start.game).reached
    return int(min(reached(puzzle, start, state) for state in states))


def share_succeeding(puzzle: Puzzle) -> float:
    """Count the distinct ends of the turn, and return the share that reach the target."""
    start = parlour.from_position(puzzle.position)
    return _share(puzzle, start, [*tries(start, puzzle.script)])


def _share(puzzle: Puzzle, start: State, found: list[Try]) -> float:
    reached = _book(start.game).reached
    ends = [it.state for it in found if it.state.to_move is None or it.state.turn != start.turn]
    return sum(1 for end in ends if reached(puzzle, start, end) >= puzzle.target) / len(ends)


def _outcomes(state: State, script: tuple[str, ...]) -> list[str]:
    if not isinstance(state, Chabyrinthe):
        return [f"face {face}" for face in FACES]
    cats = sorted({f"cat {state.options.cats[cat]}" for cat in state.hidden_cats})
    return [script[0]] if state.hand else cats


def _proved(puzzle: Puzzle, start: State, found: list[Try]) -> Puzzle | None:
    hard = _share(puzzle, start, found) <= MOST_SUCCEEDING[puzzle.grade]
    return puzzle if hard and guaranteed(puzzle) >= puzzle.target else None


def _of_cats(state: State, grade: int) -> Puzzle | None:
    """One rotation, two rotations, or a push and a rotation: each better than anything simpler."""
    assert isinstance(state, Chabyrinthe)
    shapes = state.drawable
    cats = (f"cat {state.options.cats[cat]}" for cat in state.hidden_cats)
    script = (f"card {shapes[state.turn % len(shapes)]}", *cats)
    found = [*tries(state, script)]
    # Counting its draw, a push with a rotation is three actions.
    plain = [it for it in found if "draw" not in it.actions or len(it.actions) == GRADES[-1]]
    simpler, best = (
        max(
            (it for it in [Try((), state), *plain] if len(it.actions) <= most),
            key=lambda it: sum(it.state.scores),
        )
        for most in (grade - 1, grade)
    )
    if best.state.scores == simpler.state.scores or len(best.actions) != grade:
        return None
    points = sum(best.state.scores) - sum(state.scores)
    if grade == GRADES[-1] and points <= max(state.options.cats):
        return None
    puzzle = Puzzle(grade, state.position(), best.actions, script, points)
    return _proved(puzzle, state, found)


def _of_dice(state: State, grade: int) -> Puzzle | None:
    """A chain of two, three, or more hops that goes further than any other."""
    assert isinstance(state, Gype)
    side = state.sides[state.seat]
    free = [at for at in state.squares_of(state.seat) if not state.moves(at).why_stuck()]
    if not any(len(it) > grade + 1 for at in free for it in routes(state, at).values()):
        return None
    found = [*tries(state, ())]
    best = max(found, key=lambda it: it.state.standings[state.seat][1])
    hops = len(best.actions) * ("x" in best.actions[-1])
    if hops > _MOST_HOPS or min(hops - 1, GRADES[-1]) != grade:
        return None
    origin, end = (
        side.row_of(SQUARE_NAMED[it]) for it in (best.actions[0][:2], best.actions[-1][3:])
    )
    piece = best.actions[0][:2] if end == side.goal else ""
    puzzle = Puzzle(grade, state.position(), best.actions, (), end - origin, piece)
    return _proved(puzzle, state, found)


def _real_turns(game: str, seed: int) -> list[State]:
    """Play a game, and list the first seat's turns, from one that varies with the seed."""
    match = Match(parlour.new_game(game, players=2 + seed % 3), seed=seed)
    bot = parlour.bot(game, 2, seed)
    states: dict[int, State] = {}
    while not match.over:
        if match.state.seat == 0 and match.state.turn > 1:
            states.setdefault(match.state.turn, match.state)
        match.play(bot.choose(match.state))
    turns = [*states.values()]
    first = seed * 7 % (len(turns) or 1)
    return turns[first:] + turns[:first]


def generate(game: str, make: Callable[[State, int], Puzzle | None]) -> list[Puzzle]:
    """Take at most one puzzle from each game played."""
    puzzles: list[Puzzle] = []
    seeds = count(_FIRST_SEED)
    for grade in GRADES:
        while len(puzzles) < grade * EACH_GRADE:
            candidates = (make(state, grade) for state in _real_turns(game, next(seeds)))
            puzzles += filter(None, [next(filter(None, candidates), None)])
    return puzzles


def main() -> None:
    """Write each game's `puzzles.json`."""
    for game, make in zip(registry.GAMES, (_of_cats, _of_dice), strict=True):
        rows = ",\n".join(json.dumps(puzzle._asdict()) for puzzle in generate(game, make))
        (ROOT / "py/parlour/games" / game / "learn/puzzles.json").write_text(
            f"[\n{rows}\n]\n", "utf-8"
        )
        print(f"{game}: {len(GRADES) * EACH_GRADE} puzzles", flush=True)


if __name__ == "__main__":
    main()
