"""Starting a match from options as an address spells them."""

from collections.abc import Mapping, Sequence

from parlour.core import options
from parlour.core.i18n import N_
from parlour.core.luck import SEEDS
from parlour.errors import BadOption, quote
from parlour.game import HIGHEST_LEVEL
from parlour.games import registry
from parlour.match import Label, Match, Seat, usual_seats
from parlour.screens.play.sitting import FACE

_SEATINGS = {FACE: FACE, "side": ""}


def take_seating(texts: dict[str, str]) -> str | None:
    """Take out the way of sitting, if one is given, as its setting. Raises `BadOption`."""
    if (way := texts.pop("seating", None)) is None:
        return None
    if way not in _SEATINGS:
        why = N_("“seating” is “face” or “side”, not “{value}”")
        raise BadOption("seating", why, value=quote(way))
    return _SEATINGS[way]


def new_match(
    game: str,
    texts: Mapping[str, str],
    seats: Sequence[Seat] | None = None,
    *,
    take_backs: bool = True,
    label: Label | None = None,
) -> Match:
    """Start a match. Besides the game's options, `texts` may give `seed` and `bots`.

    Raises `BadOption`.
    """
    chosen = dict(texts)
    seed, bots = chosen.pop("seed", None), chosen.pop("bots", None)
    state = registry.new_game(game, **registry.read_options(game, chosen))
    seats = seats or usual_seats(state.options.players)
    if bots is not None:
        levels = [
            options.whole("bots", options.number(level), 0, HIGHEST_LEVEL)
            for level in bots.split(",")
        ]
        if len(levels) != len(seats):
            raise BadOption(
                "bot-count",
                N_("“bots” takes one level for each of the {players} seats, not “{value}”"),
                players=len(seats),
                value=quote(bots),
            )
        seats = [seat._replace(bot=level) for seat, level in zip(seats, levels, strict=True)]
    number = None if seed is None else options.whole("seed", options.number(seed), 0, SEEDS - 1)
    return Match(state, seed=number, seats=seats, take_backs=take_backs, label=label)
