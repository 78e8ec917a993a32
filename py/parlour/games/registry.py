"""The list of games. Each is a folder, whose `spec.py` says what it provides."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from parlour.core import lazy, options
from parlour.core.fields import Fields
from parlour.core.i18n import N_
from parlour.errors import BadOption, BadPosition, quote
from parlour.game import HIGHEST_LEVEL, State
from parlour.games.chabyrinthe.spec import SPEC as CHABYRINTHE
from parlour.games.gype.spec import SPEC as GYPE
from parlour.games.spec import GameSpec
from parlour.match.seat import RUNGS

if TYPE_CHECKING:
    from parlour.computer.bot import Bot

GAMES: dict[str, GameSpec] = {game.name: game for game in (CHABYRINTHE, GYPE)}
_blend: Callable[..., "Bot[State]"] = lazy.function("parlour.computer.blend:Blend")


def find(name: object) -> GameSpec:
    """Return the game of that name. Raises `BadOption`."""
    if not isinstance(name, str) or name not in GAMES:
        raise BadOption(
            "unknown-game",
            N_("there is no game called “{name}”; the games are {known}"),
            name=quote(name),
            known=", ".join(GAMES),
        )
    return GAMES[name]


def new_game(name: str, /, **chosen: object) -> State:
    """Return a game's first state. Raises `BadOption`, a `ValueError`.

    >>> new_game("chabyrinthe", size=3).to_move
    'chance'
    """
    return find(name).rules().start(chosen)


def bot(
    name: str, /, level: int = HIGHEST_LEVEL, seed: int = 0, *, rung: int | None = None
) -> "Bot[State]":
    """Return a computer player, of level 1 to 4 or else on rung 1 to 12. Raises `BadOption`.

    >>> bot("gype", level=2).choose(from_position("gype south=Hc7 north=Ed5"))[:3]
    'c7-'
    """
    if rung is None:
        return find(name).bot(level, seed)
    return _blend(find(name), RUNGS[options.whole("rung", rung, 1, len(RUNGS)) - 1], seed)


def read_options(name: str, texts: Mapping[str, str]) -> dict[str, object]:
    """Read options as an address spells them; `new_game` checks their values.

    >>> read_options("chabyrinthe", {"cats": "3,4", "two_pushes": "1"})
    {'cats': [3, 4], 'two_pushes': True}
    """
    usual = find(name).rules().known_options()
    options.only(usual, texts)
    return {key: options.from_text(text, usual[key]) for key, text in texts.items()}


def from_position(position: str) -> State:
    """Read what `State.position` wrote. Raises `BadPosition`, a `ValueError`.

    >>> from_position("gype seat=1 south=Fc4 north=Hd7").actions()[:2]
    ('roll d7', 'd7-c5/21')
    """
    if not isinstance(position, str) or not position.strip():
        raise BadPosition("empty", N_("a position is a line that starts with a game's name"))
    name, *words = position.split()
    fields = Fields(words)
    try:
        state = find(name).read_position(fields)
    except BadOption as cause:
        raise BadPosition("bad-option", N_("in this position, {cause}"), cause=cause) from cause
    fields.finish()
    return state
