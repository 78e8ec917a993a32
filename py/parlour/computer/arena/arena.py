"""`parlour.arena`: checks what was asked for, draws up the fixtures, and keeps the games."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import count, islice, permutations
from math import inf
from os import PathLike
from pathlib import Path

from parlour import record
from parlour.computer.arena.progress import Progress
from parlour.computer.arena.referee import Fixture, Player
from parlour.computer.arena.results import Played, Result
from parlour.computer.arena.workers import play_all
from parlour.computer.bot import Bot
from parlour.core.luck import SEEDS, SeededLuck
from parlour.core.options import integer, whole
from parlour.errors import BadOption, quote
from parlour.game import State
from parlour.games import registry
from parlour.match import COLOURS, LONGEST_NAME, Label, Match, Seat

GAMES = 100
SECONDS = 10
_MOST_GAMES, _MOST_CORES = 1_000_000, 256
_FEWEST_BOTS = 2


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
    registry.find(game)
    _check_bots(game, bots)
    start = _start(game, len(bots), options)
    whole("games", games, 1, _MOST_GAMES)
    fixtures = islice(_fixtures(start, bots, integer("seed", seed)), games)
    cores = None if cores is None else whole("cores", cores, 1, _MOST_CORES)
    limit, names = _limit(seconds), _names(bots, names)
    folder = None if save is None else _folder(save)
    played: list[Played] = []
    with Progress(games, sys.stderr) as progress, closing(play_all(fixtures, limit, cores)) as run:
        for number, outcome in enumerate(run, 1):
            played.append(outcome)
            if folder:
                _save(_match(start, outcome, names, number), folder, number, games)
            progress.show(number)
    return Result(names, tuple(played))


def _fixtures(start: State, bots: Sequence[Player], seed: int) -> Iterator[Fixture]:
    """Each bot takes each seat on a deal. Who follows whom changes from one deal to the next."""
    circles = [(0, *others) for others in permutations(range(1, len(bots)))]
    for number in count():
        deal = SeededLuck(seed, "arena", number).randrange(SEEDS)
        circle = circles[number % len(circles)]
        for first in range(len(bots)):
            yield Fixture(start, deal, bots, circle[first:] + circle[:first])


def _refusal(code: str, why: str) -> BadOption:
    """These are for programmers, and are not translated."""
    return BadOption(code, "{why}", why=why)


def _check_bots(game: str, bots: object) -> None:
    if not isinstance(bots, list | tuple):
        raise _refusal("bots", f"“bots” takes a list of bots, not “{quote(bots)}”")
    if not _FEWEST_BOTS <= len(bots) <= len(COLOURS):
        raise _refusal("bots", f"“bots” takes 2 to {len(COLOURS)} bots, not {len(bots)}")
    for number, bot in enumerate(bots):
        if isinstance(bot, type):
            why = f"bots[{number}] is a class: pass an object, such as {bot.__name__}()"
            raise _refusal("not-a-bot", why)
        if not callable(getattr(bot, "choose", None)):
            raise _refusal("not-a-bot", f"bots[{number}], “{quote(bot)}”, has no choose(state)")
        if isinstance(bot, Bot) and getattr(bot, "game", game) != game:
            raise _refusal("other-game", f"bots[{number}] plays {bot.game}, not {game}")


def _start(game: str, players: int, options: dict[str, object]) -> State:
    if options.get("players", players) != players:
        why = f"“players” is {quote(options['players'])}, but there are {players} bots"
        raise _refusal("seat-count", why)
    start = registry.new_game(game, **{"players": players} | options)
    if start.as_team:
        raise _refusal("team", "in a “team” game nobody beats anybody, so there is no score")
    return start


def _limit(seconds: object) -> float:
    if seconds is None:
        return inf
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
        raise _refusal("out-of-range", f"“seconds” takes a number above 0, not “{quote(seconds)}”")
    return seconds


def _names(bots: Sequence[Player], names: object) -> tuple[str, ...]:
    if names is None:
        names = [_name(bot) for bot in bots]
    if not isinstance(names, list | tuple) or [*map(type, names)] != [str] * len(bots):
        raise _refusal("names", f"“names” takes a name for each bot, not “{quote(names)}”")
    return tuple(f"{it} #{n}" if names.count(it) > 1 else it for n, it in enumerate(names, 1))


def _name(bot: object) -> str:
    ours = isinstance(bot, Bot) and type(bot).__module__.startswith("parlour.")
    return f"level:{vars(bot)['level']}" if ours else type(bot).__name__


def _folder(save: object) -> Path:
    """Refuse before the first game, not after it."""
    if not isinstance(save, str | PathLike):
        raise _refusal("save", f"“save” takes a folder, not “{quote(save)}”")
    folder = Path(save)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _refusal("save", f"“save” can't make the folder {folder}: {error.strerror}") from None
    return folder


def _match(start: State, played: Played, names: Sequence[str], number: int) -> Match:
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


def _save(match: Match, folder: Path, number: int, games: int) -> None:
    """The id in the name keeps one run from overwriting another."""
    name = f"{match.start.game}-{number:0{len(str(games))}}-{match.id}.parlour.json"
    (folder / name).write_text(record.dumps(match), "utf-8")
