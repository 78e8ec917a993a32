"""`parlour.arena`: plays bots against each other, and keeps the games."""

import sys
import warnings
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import islice, tee
from os import PathLike

from parlour import record
from parlour.computer.arena.checks import (
    check_bots,
    check_folder,
    check_names,
    check_start,
    check_time_limit,
)
from parlour.computer.arena.progress import Progress
from parlour.computer.arena.referee import Fixture, Player, fixtures, play
from parlour.computer.arena.results import Played, Result
from parlour.computer.arena.seeding import seeded
from parlour.computer.arena.workers import CannotCopy, play_all
from parlour.core.options import integer, whole
from parlour.game import State
from parlour.games import registry
from parlour.match import COLOURS, LONGEST_NAME, Label, Match, Seat

GAMES = 100
SECONDS = 10
_MOST_GAMES, _MOST_CORES = 1_000_000, 256


def arena(  # noqa: PLR0913 - all but the first two are optional
    game: str,
    bots: Sequence[Player],
    games: int = GAMES,
    seed: int = 0,
    *,
    seconds: float | None = SECONDS,
    cores: int | None = None,
    save: str | PathLike[str] | None = None,
    names: Sequence[str] | None = None,
    **options: object,
) -> Result:
    """Play objects that have `choose(state)` against each other, swapping seats on each deal.

    A bot forfeits a game if it raises, plays an illegal move, or takes over `seconds` to choose.
    `save` is a folder for the game files, and `options` are the game's own. Raises `BadOption`.

    >>> import parlour
    >>> pip, rusty = (parlour.bot("chabyrinthe", level) for level in (1, 3))
    >>> arena("chabyrinthe", [pip, rusty], games=2, size=3).forfeits
    (0, 0)
    """
    spec = registry.find(game)
    check_bots(game, bots)
    start = check_start(spec.rules(), len(bots), options)
    whole("games", games, 1, _MOST_GAMES)
    drawn = islice(fixtures(start, bots, integer("seed", seed)), games)
    cores = None if cores is None else whole("cores", cores, 1, _MOST_CORES)
    limit, names = check_time_limit(seconds), check_names(bots, names)
    folder = None if save is None else check_folder(save)
    played: list[Played] = []
    with Progress(games, sys.stderr) as progress, closing(_play(drawn, limit, cores)) as run:
        for number, outcome in enumerate(run, 1):
            played.append(outcome)
            if folder:
                match = _match_of(start, outcome, names, number)
                (folder / _file_name(match, number, games)).write_text(record.dumps(match), "utf-8")
            progress.show(number)
    return Result(names, tuple(played))


def _play(
    drawn: Iterator[Fixture], seconds: float, cores: int | None
) -> Generator[Played, None, None]:
    """Any object may be a bot, so those that can't go to another process play in this one."""
    drawn, unplayed = tee(drawn)
    try:
        with closing(play_all(drawn, seconds, cores)) as run:
            for played in run:
                next(unplayed)
                yield played
    except CannotCopy as error:
        warnings.warn(
            f"the bots can't be copied ({error}), so they play in this process, where they "
            "remember earlier games and can't be stopped. Make that part in choose(), or run "
            "the parlour arena command.",
            RuntimeWarning,
            stacklevel=3,
        )
    for fixture in unplayed:
        with seeded(fixture.bots_seed):
            played = play(fixture, seconds)
        yield played


def _match_of(start: State, played: Played, names: Sequence[str], number: int) -> Match:
    """Make a match that opens in the page."""
    # A bot keeps its colour as the seats change. The end of a long path says the most.
    seats = [Seat(names[bot][-LONGEST_NAME:], COLOURS[bot]) for bot in played.bots]
    name = f"Arena {number}"
    if played.forfeit:
        name += f": forfeit by {names[played.bots[played.forfeit.seat]]}"
    label = Label.new(name=name)
    match = Match(start, seed=played.seed, seats=seats, actions=played.actions, label=label)
    # A forfeited game stays open at the fault: finished, it might name the wrong winner.
    if not (played.finished or played.forfeit):
        match.finish()
    return match


def _file_name(match: Match, number: int, games: int) -> str:
    """The id in the name keeps one run from overwriting another."""
    return f"{match.start.game}-{number:0{len(str(games))}}-{match.id}.parlour.json"
