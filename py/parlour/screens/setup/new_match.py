"""Starting a match from options as an address spells them."""

from collections.abc import Mapping, Sequence

from parlour.core import options
from parlour.core.i18n import N_
from parlour.core.luck import SEEDS
from parlour.errors import BadOption, quote
from parlour.game import HIGHEST_LEVEL
from parlour.games import registry
from parlour.match import Label, Match, Seat, usual_seats
from parlour.screens.play.table_layout import FACE
from parlour.screens.screen import Context
from parlour.screens.setup import names
from parlour.screens.setup.seat_choices import coloured
from parlour.storage import known_deals
from parlour.storage.players import Roster

_SEATINGS = {FACE: FACE, "side": ""}
_OURS = ("seed", "bots", "names", "hints", "take_backs", "series")
"""What an address may say besides the game's own options."""
_LONGEST_SERIES = 9


def from_address(context: Context, game: str, query: Mapping[str, str]) -> Match:
    """Start the match that `#/new` asks for. Raises `BadOption`, with nothing changed."""
    texts = dict(query)
    if (seating := texts.pop("seating", None)) not in (None, *_SEATINGS):
        why = N_("“seating” is “face” or “side”, not “{value}”")
        raise BadOption("seating", why, value=quote(seating))
    match = new_match(game, texts, label=context.new_label(), roster=context.players)
    known_deals.mark(context.database, match)
    if seating is not None:
        context.settings.set("seating", _SEATINGS[seating])
    return match


def new_match(
    game: str,
    texts: Mapping[str, str],
    seats: Sequence[Seat] | None = None,
    *,
    label: Label,
    roster: Roster | None = None,
) -> Match:
    """Start a match. The `names` in `texts` are sought in `roster`. Raises `BadOption`."""
    chosen = {name: text for name, text in texts.items() if name not in _OURS}
    state = registry.new_game(game, **registry.read_options(game, chosen))
    seats = seats or usual_seats(state.options.players)
    if "bots" in texts:
        seats = _with_bots(seats, texts["bots"])
    if "names" in texts:
        seats = names.given(seats, texts["names"])
        if roster:
            seats = coloured(names.recognised(seats, roster.everyone()), roster)
    series = _whole(texts, "series", 0, _LONGEST_SERIES)
    return Match(
        state,
        seed=_whole(texts, "seed", 0, SEEDS - 1),
        seats=seats,
        take_backs=_flag(texts, "take_backs"),
        hints=_flag(texts, "hints"),
        notes={"series": series} if series else None,
        label=label,
    )


def _whole(texts: Mapping[str, str], name: str, low: int, high: int) -> int | None:
    return options.whole(name, options.number(texts[name]), low, high) if name in texts else None


def _flag(texts: Mapping[str, str], name: str) -> bool:
    return options.flag(name, options.from_text(texts.get(name, "1"), like=True))


def _with_bots(seats: Sequence[Seat], text: str) -> list[Seat]:
    levels = [
        options.whole("bots", options.number(level), 0, HIGHEST_LEVEL)
        for level in options.items(text)
    ]
    if len(levels) != len(seats):
        raise BadOption(
            "bot-count",
            N_("“bots” takes one level for each of the {players} seats, not “{value}”"),
            players=len(seats),
            value=quote(text),
        )
    return [seat._replace(bot=level) for seat, level in zip(seats, levels, strict=True)]
