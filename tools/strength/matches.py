"""What is measured, as fixtures for the arena."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

import parlour
from parlour.computer import ladder
from parlour.computer.arena.referee import Fixture
from parlour.computer.arena.results import Played
from parlour.computer.arena.workers import play_all
from parlour.games.gype.grid import LITTLE, MIDDLE
from parlour.games.head_starts import STEPS
from parlour.games.registry import GAMES
from parlour.match import Seat
from tools.strength import yardsticks
from tools.strength.yardsticks import Player, level, rung

_WEAKEST = yardsticks.rung(1, seed=0)
_VARIANTS: dict[str, list[dict[str, object]]] = {
    "chabyrinthe": [
        {"players": players, "size": size, "two_pushes": two}
        for two, size, players in product((False, True), (3, 4, 5), (1, 2, 3, 4))
    ],
    "gype": [
        {"players": players, "random_faces": drawn, "chaos": chaos, "block_limit": limit}
        for limit, drawn, chaos, players in product((0, 10), *[(False, True)] * 2, (2, 3, 4))
    ],
}


class Outcome(NamedTuple):
    """How a game went for the player being measured."""

    score: float
    """1 for a win, a share of it for a tie."""
    rounds: int
    finished: bool

    @classmethod
    def of(cls, played: Played) -> "Outcome":
        """Sum up a game of `fixture`. None of our players may forfeit."""
        assert not played.forfeit, played.forfeit
        rounds = -(-played.state.turn // len(played.bots))
        return cls(played.shares[played.bots.index(0)], rounds, played.finished)


class _Seated(NamedTuple):
    player: Player
    rng: Random

    def choose(self, state: parlour.State) -> str:
        return self.player(state, self.rng)


class Series(NamedTuple):
    """Games between two players, who swap seats on the same deal."""

    game: str
    title: str
    games: int
    ours: Player
    theirs: Player
    options: Sequence[Mapping[str, object]] = ({},)
    """Taken in turn."""
    scored: bool = True
    head_start: int = 0
    """The step that our player is given."""

    def play(self, numbers: Sequence[int]) -> Iterator[Outcome]:
        """Play those games, on every core."""
        return map(Outcome.of, play_all(map(self._fixture, numbers)))

    def _fixture(self, number: int) -> Fixture:
        """Tuning never uses these seeds."""
        deal, seat = divmod(number, 2) if self.scored else (number, 0)
        options = self.options[number % len(self.options)]
        if self.head_start:
            head_starts = GAMES[self.game].head_starts
            assert head_starts, "only a game that has head starts is measured with one"
            steps = [self.head_start * (it == seat) for it in range(2)]
            options = head_starts().options(options, steps)
        start = parlour.new_game(self.game, **options)
        return fixture(start, deal, seat, (self.ours, self.theirs), Random(number))


def fixture(
    start: parlour.State, deal: int, seat: int, players: tuple[Player, Player], rng: Random
) -> Fixture:
    """Put the first player in that seat, and the second in all the others."""
    seated = tuple(int(it != seat) for it in range(start.options.players))
    return Fixture(start, deal, [_Seated(player, rng) for player in players], seated)


class Step(NamedTuple):
    """Games between a rung of the ladder and the one below, who swap seats on the same deal."""

    game: str
    little: bool
    lower: int
    upper: int

    @property
    def games(self) -> int:
        """A Classic game takes seconds once level 4 plays some of its turns."""
        return 200 if self.little or self.upper <= Seat(bot=3).rung else 100

    @property
    def title(self) -> str:
        return f"{'Little' if self.little else 'Classic'}, rung {self.upper} against {self.lower}"

    def play(self, numbers: Sequence[int]) -> Iterator[Outcome]:
        """Play those games, on every core."""
        return map(Outcome.of, play_all(map(self._fixture, numbers)))

    def _fixture(self, number: int) -> Fixture:
        start = parlour.new_game(self.game, **(self.little and GAMES[self.game].little) or {})
        players = rung(self.upper, 2 * number), rung(self.lower, 2 * number + 1)
        return fixture(start, *divmod(number, 2), players, Random(number))


def _alone(game: str, title: str, games: int, player: Player, **options: object) -> Series:
    return Series(game, title, games, player, player, (options,), scored=False)


def _of_both(game: str, expert: Player, expert_name: str) -> list[Series]:
    variants = _VARIANTS[game]
    return [
        Series(game, "level 1 against random play", 200, level(1), yardsticks.at_random),
        Series(game, "level 1 against the child", 200, level(1), CHILDREN[game]),
        Series(game, "level 2 against level 1", 200, level(2), level(1)),
        Series(game, "level 3 against level 2", 200, level(3), level(2)),
        Series(
            game,
            "level 4 against level 3",
            200 if game == "chabyrinthe" else 100,
            level(4),
            level(3),
        ),
        Series(
            game,
            f"level 4 against {expert_name}",
            200 if game == "chabyrinthe" else 100,
            level(4),
            expert,
        ),
        Series(game, "rung 1 in every variant", 48, _WEAKEST, _WEAKEST, variants, False),
        *(
            Series(game, f"level {n} in every variant", games, level(n), level(n), variants, False)
            for n, games in ((1, 168), (2, 168), (3, 144), (4, 25))
        ),
    ]


def _small_board(size: int, top_games: int) -> list[Series]:
    """Table Gype's levels, each against the one below."""
    ladder = [("the child", CHILDREN[_DICE]), *((f"level {n}", level(n)) for n in (1, 2, 3, 4))]
    return [
        Series(_DICE, f"{us} against {them}, size {size}", games, ours, theirs, ({"size": size},))
        for ((them, theirs), (us, ours)), games in zip(
            pairwise(ladder), (200, 200, 200, top_games), strict=True
        )
    ]


_CATS, _DICE = GAMES
CHILDREN: dict[str, Player] = {
    _CATS: yardsticks.one_rotation_child,
    _DICE: yardsticks.one_die_child,
}
LADDER = tuple(
    Step(game, little, *pair)
    for little in (True, False)
    for game in GAMES
    for pair in pairwise(ladder.rungs(GAMES[game], little=little))
)
HEAD_STARTS = tuple(
    Series(
        game,
        name,
        100 if game == _CATS else 200,
        child,
        level(2),
        ({"players": 2},),
        head_start=step,
    )
    for game, child in CHILDREN.items()
    for step, name in enumerate(STEPS)
) + tuple(
    Series(
        _DICE, f"{name}, size {size}", 200, CHILDREN[_DICE], level(2), ({"size": size},), True, step
    )
    for size in (LITTLE, MIDDLE)
    for step, name in enumerate(STEPS)
)
SERIES = (
    _alone(_CATS, "“most points”, solo", 100, yardsticks.most_points, players=1),
    _alone(_CATS, "level 4, solo", 300, level(4), players=1),
    *_of_both(_CATS, yardsticks.most_points, "“most points”"),
    _alone(_DICE, "“fewest turns” against itself", 200, yardsticks.fewest_turns),
    *_of_both(_DICE, yardsticks.fewest_turns, "“fewest turns”"),
    *(
        Series(
            _DICE,
            f"level {n} against a die left at home",
            games,
            level(n),
            yardsticks.squatter,
            ({"block_limit": 10},),
        )
        for n, games in ((1, 40), (2, 40), (3, 40), (4, 10))
    ),
    *_small_board(LITTLE, top_games=100),
    *_small_board(MIDDLE, top_games=40),
)
