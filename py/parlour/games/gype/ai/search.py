"""Looking ahead in Table Gype: play on from each promising turn, many times, with random rolls."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from parlour.games.gype.ai.judge import Judge
from parlour.games.gype.ai.packed import ROLLED, Board, Turn, played

PLIES = 4
_ROUNDS = ((8, 4), (4, 8), (2, 16))
"""How many turns are still in the running, and how many more times each is played on."""
_MARGIN = 1200


class Search:
    """Refines the judge's gains. A line is worth the gains of both sides' best turns along it.

    Those are expected gains, so a lucky roll counts only for what it then allows: that takes most
    of the noise out of the samples.
    """

    def __init__(self, judge: Judge, board: Board, seat: int) -> None:
        self._judge, self._board, self._seat = judge, board, seat
        self._best: dict[tuple[int, ...], tuple[int, Turn]] = {}
        self._positions = 0

    def refine(self, ranked: Sequence[tuple[int, Turn]], rng: Random) -> Iterator[tuple[Turn, int]]:
        """Given turns with their gains, best first, yield the best so far and the work done."""
        gains = {turn: gain for gain, turn in ranked if ranked[0][0] - gain <= _MARGIN}
        totals, running = dict.fromkeys(gains, 0), [*gains]
        for count, samples in _ROUNDS:
            running = running[:count]
            if len(running) == 1:
                return
            for _sample in range(samples):
                # Every turn meets the same luck.
                luck = _luck(rng)
                for turn in running:
                    totals[turn] += gains[turn] + self._play_on(turn, luck)
                yield running[0], self._work()
            running.sort(key=lambda turn: -totals[turn])
        yield running[0], 0

    def rate(self, gains: Mapping[Turn, int], samples: int, rng: Random) -> dict[Turn, int]:
        """Refine the gain of every one of some turns."""
        lucks = [_luck(rng) for _sample in range(samples)]
        return {
            turn: gain + sum(self._play_on(turn, luck) for luck in lucks) // samples
            for turn, gain in gains.items()
        }

    def _work(self) -> int:
        positions, self._positions = self._positions, 0
        return positions

    def _play_on(self, turn: Turn, luck: list[list[int]]) -> int:
        judge, board, seat, value = self._judge, self._board, self._seat, 0
        players = len(judge.movers)
        for faces in luck[: max(PLIES, players)]:
            board = played(board, turn, faces)
            if not judge.movers[seat].racing(board):
                break
            seat = (seat + 1) % players
            if (key := (seat, *sorted(board.values()))) not in self._best:
                turns = judge.movers[seat].turns(board)
                if not turns:
                    break
                self._positions += len(turns)
                self._best[key] = max(zip(judge.gains(board, seat, turns), turns, strict=True))
            gain, turn = self._best[key]
            value += gain if seat == self._seat else -gain // (players - 1)
        return value


def _luck(rng: Random) -> list[list[int]]:
    """Roll ahead for each ply. The faces repeat, for the longest of chains."""
    return [[rng.randrange(ROLLED) for _roll in range(6)] * 4 for _ply in range(PLIES + 1)]
