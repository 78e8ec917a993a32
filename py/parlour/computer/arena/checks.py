"""Checks what the arena was asked for. Each check raises `BadOption`."""

from collections.abc import Sequence
from math import inf
from os import PathLike
from pathlib import Path

from parlour.computer.arena.referee import Player
from parlour.computer.bot import Bot
from parlour.errors import BadOption, quote
from parlour.game import State
from parlour.match import COLOURS

_FEWEST_BOTS = 2


def _refusal(code: str, why: str) -> BadOption:
    """These are for programmers, and are not translated."""
    return BadOption(code, "{why}", why=why)


def check_bots(game: str, bots: object) -> None:
    """Refuse anything but a list of this game's bots."""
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


def check_start(rules: type[State], players: int, options: dict[str, object]) -> State:
    """Return the first state, with a seat for each bot."""
    if options.get("players", players) != players:
        why = f"“players” is {quote(options['players'])}, but there are {players} bots"
        raise _refusal("seat-count", why)
    start = rules.start({"players": players} | options)
    if start.as_team:
        raise _refusal("team", "in a “team” game nobody beats anybody, so there is no score")
    return start


def check_time_limit(seconds: object) -> float:
    """Return the seconds allowed for a decision."""
    if seconds is None:
        return inf
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
        raise _refusal("out-of-range", f"“seconds” takes a number above 0, not “{quote(seconds)}”")
    return seconds


def check_names(bots: Sequence[Player], names: object) -> tuple[str, ...]:
    """Return a name for each bot, no two alike."""
    if names is None:
        names = [_name(bot) for bot in bots]
    if not isinstance(names, list | tuple) or [*map(type, names)] != [str] * len(bots):
        raise _refusal("names", f"“names” takes a name for each bot, not “{quote(names)}”")
    return tuple(f"{it} #{n}" if names.count(it) > 1 else it for n, it in enumerate(names, 1))


def _name(bot: object) -> str:
    ours = isinstance(bot, Bot) and type(bot).__module__.startswith("parlour.")
    return f"level:{vars(bot)['level']}" if ours else type(bot).__name__


def check_folder(save: object) -> Path:
    """Refuse before the first game, not after it."""
    if not isinstance(save, str | PathLike):
        raise _refusal("save", f"“save” takes a folder, not “{quote(save)}”")
    folder = Path(save)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _refusal("save", f"“save” can't make the folder {folder}: {error.strerror}") from None
    return folder
