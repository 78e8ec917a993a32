"""What is measured, and how one game of it is played."""

from collections.abc import Mapping, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

import parlour
from parlour.games.head_starts import STEPS
from parlour.games.registry import GAMES
from parlour.match import Match
from tools.strength import yardsticks
from tools.strength.yardsticks import Player, level

LONGEST = 400
"""A game that lasts this many rounds has failed to finish."""

_WEAKEST = yardsticks.blend(1, seed=0)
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

    def play(self, number: int) -> Outcome:
        """Play one game. Tuning never uses these seeds."""
        deal, seat = divmod(number, 2) if self.scored else (number, 0)
        options = self.options[number % len(self.options)]
        if self.head_start:
            head_starts = GAMES[self.game].head_starts
            assert head_starts, "only a game that has head starts is measured with one"
            steps = [self.head_start * (it == seat) for it in range(2)]
            options = head_starts().options(options, steps)
        match = Match(parlour.new_game(self.game, **options), seed=deal)
        return play_out(match, seat, self.ours, self.theirs, Random(number))


def play_out(match: Match, seat: int, ours: Player, theirs: Player, rng: Random) -> Outcome:
    """Play a match to its end, with our player in that seat."""
    players = match.start.options.players
    while not match.over and match.state.turn <= LONGEST * players:
        player = ours if match.state.seat == seat else theirs
        match.play(player(match.state, rng))
    winners = match.state.winners
    score = (seat in winners) / (len(winners) or 1)
    return Outcome(score, -(-match.state.turn // players), match.over)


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
        Series(
            game, "the weakest “My match” in every variant", 48, _WEAKEST, _WEAKEST, variants, False
        ),
        *(
            Series(game, f"level {n} in every variant", games, level(n), level(n), variants, False)
            for n, games in ((1, 168), (2, 168), (3, 144), (4, 25))
        ),
    ]


_CATS, _DICE = GAMES
CHILDREN: dict[str, Player] = {
    _CATS: yardsticks.one_rotation_child,
    _DICE: yardsticks.one_die_child,
}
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
)
