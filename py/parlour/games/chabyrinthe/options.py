"""Chabyrinthe's options."""

from collections.abc import Mapping
from typing import NamedTuple

from parlour.core.i18n import N_
from parlour.core.options import flag, only, whole
from parlour.errors import BadOption, quote
from parlour.games.chabyrinthe.cards import SHAPES

MOST_CARDS = 60
FEWEST_CATS, MOST_CATS = 2, 30
_CORNER_ELBOWS = 2
_FEWEST_THROUGH_CARDS = 2


class Options(NamedTuple):
    """The defaults are the published game for two."""

    players: int = 2
    size: int = 4
    two_pushes: bool = False
    gutters: tuple[int, ...] = (8, 6, 4, 3, 3, 2)
    """How many cards of each shape, in the order of `SHAPES`."""
    cats: tuple[int, ...] = (3,) * 5 + (4,) * 5 + (5,) * 5
    """The cats' values, in rising order. Elsewhere a cat is its index here."""

    def as_dict(self) -> dict[str, object]:
        """Return every option as `new_game` and game files take it."""
        gutters = dict(zip(SHAPES, self.gutters, strict=True))
        return self._asdict() | {"gutters": gutters, "cats": list(self.cats)}


USUAL = Options()


def check(chosen: Mapping[str, object]) -> Options:
    """Fill in the defaults. Raises `BadOption`."""
    only(Options._fields, chosen)
    values = USUAL.as_dict() | dict(chosen)
    size = whole("size", values["size"], 3, 5)
    return Options(
        players=whole("players", values["players"], 1, 4),
        size=size,
        two_pushes=flag("two_pushes", values["two_pushes"]),
        gutters=_gutters(values["gutters"], size * size),
        cats=_cats(values["cats"]),
    )


def _gutters(value: object, cells: int) -> tuple[int, ...]:
    if not isinstance(value, Mapping):
        raise BadOption(
            "not-counts",
            N_("“gutters” takes one count for each shape, not “{value}”"),
            value=quote(value),
        )
    only(SHAPES, value)
    counts = {shape: whole(shape, value.get(shape, 0), 0, MOST_CARDS) for shape in SHAPES}
    total = sum(counts.values())
    if counts["elbow"] < _CORNER_ELBOWS:
        raise BadOption("few-elbows", N_("the deck needs at least 2 elbows, for the corners"))
    if not cells < total <= MOST_CARDS:
        raise BadOption(
            "deck-size",
            N_("this board needs from {low} to {high} gutter cards, not {total}"),
            low=cells + 1,
            high=MOST_CARDS,
            total=total,
        )
    if total - counts["elbow"] - counts["bends"] < _FEWEST_THROUGH_CARDS:
        raise BadOption(
            "only-curves",
            N_("the deck needs at least 2 cards that are neither elbows nor double bends"),
        )
    return tuple(counts.values())


def _cats(value: object) -> tuple[int, ...]:
    if not isinstance(value, list | tuple) or not FEWEST_CATS <= len(value) <= MOST_CATS:
        raise BadOption(
            "cat-count",
            N_("“cats” takes a list of {low} to {high} values, not “{value}”"),
            low=FEWEST_CATS,
            high=MOST_CATS,
            value=quote(value),
        )
    return tuple(sorted(whole("cats", worth, 1, 9) for worth in value))
