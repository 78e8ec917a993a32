"""Table Gype's self-play: each seat's estimate is taught the turns that followed."""

from collections import defaultdict
from functools import lru_cache, partial
from random import Random

from parlour.games.gype.ai.judge import Judge
from parlour.games.gype.ai.packed import ROLLED, Board, code_of, played
from parlour.games.gype.ai.turns_to_arrive import TURN
from parlour.games.gype.dice import FACES, STARTING_FACES, hand_of
from tools import ROOT
from tools.tuning.fit import Course, Sample, Weights, returns

_DECAY = 0.88
_EXPLORATION = 150
_SAMPLED = 0.3
"""Neighbouring positions are much alike, and their features are the slow part."""
_LONGEST = 150
_ROUNDS = {
    4: (1200, 1200, 1200, 1500, 1500),
    6: (400, 400, 400),
    8: (400, 400, 400, 500, 500, 750, 750, 1000, 1000),
}
"""The games of each round, by size."""


@lru_cache(maxsize=1)
def _judge(size: int, weights: tuple[tuple[str, int], ...]) -> Judge:
    return Judge(dict(weights), 2, size=size)


def _lined_up(judge: Judge, rng: Random) -> Board:
    board = {}
    for seat, mover in enumerate(judge.movers):
        usual = hand_of(mover.side.size)
        hands = (usual, usual, rng.choices(STARTING_FACES, k=len(usual)))
        line = rng.sample(hand := rng.choice(hands), len(hand))
        for square, face in zip(mover.side.row(0), line, strict=True):
            board[square] = code_of(square, seat, FACES.index(face))
    return board


def _play(size: int, weights: Weights, seed: int) -> tuple[list[Sample], float]:
    judge, rng = _judge(size, tuple(weights.items())), Random(seed)
    board = _lined_up(judge, rng)
    history: list[tuple[Board, list[int]]] = []
    errors: list[list[int]] = [[], []]
    estimates = [judge.turns_to_go(board, seat) for seat in range(2)]
    while len(history) < _LONGEST and all(mover.racing(board) for mover in judge.movers):
        mover = len(history) % 2
        turns = judge.movers[mover].turns(board)
        gains = judge.gains(board, mover, turns, wary=len(history) > _LONGEST // 3)
        _gain, turn = max(
            (gain + rng.randrange(_EXPLORATION), turn)
            for gain, turn in zip(gains, turns, strict=True)
        )
        # Judging the board before its rolls keeps their luck out of the lesson.
        unrolled = played(board, turn, [ROLLED] * len(turn[1]))
        expected = [judge.turns_to_go(unrolled, seat) for seat in range(2)]
        for seat in range(2):
            errors[seat].append(TURN * (seat == mover) + expected[seat] - estimates[seat])
        history.append((board, estimates))
        board = played(board, turn, [rng.randrange(ROLLED) for _die in turn[1]])
        estimates = [judge.turns_to_go(board, seat) for seat in range(2)] if turn[1] else expected
    samples = [
        _sample(judge, board, seat, estimates[seat] + error)
        for seat in range(2)
        for (board, estimates), error in zip(history, returns(errors[seat], _DECAY), strict=True)
        if rng.random() < _SAMPLED
    ]
    return samples, len(history) / 2


def _sample(judge: Judge, board: Board, seat: int, target: float) -> Sample:
    """The weights learn only what the dice alone don't explain."""
    counts: dict[str, float] = defaultdict(float)
    for name, amount in judge.features(board, seat):
        counts[name] += amount / TURN
    goal = judge.goal(board, seat)
    return counts, target - sum(
        judge.alone(goal, board[at]) for at in judge.movers[seat].racing(board)
    )


RACES = {
    f"race{size}": Course(
        ROOT / "py/parlour/games/gype/ai/weights.json",
        partial(_play, size),
        rounds,
        ridge=30,
        memory=0.6,
        first={},
    )
    for size, rounds in _ROUNDS.items()
}
