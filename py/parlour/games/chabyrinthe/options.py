"""Chabyrinthe's options."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from parlour.core.i18n import N_
from parlour.core.options import flag, only, per_seat, whole
from parlour.errors import BadOption, quote
from parlour.games.chabyrinthe.cards import SHAPES

MOST_CARDS = 60
FEWEST_CATS, MOST_CATS = 2, 30
ACTIONS_PER_TURN, MOST_ACTIONS, MOST_BONUS = 2, 4, 5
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
    turn_actions: tuple[int, ...] = ()
    """How many actions each seat's turn has; empty if all have two."""
    bonus: tuple[int, ...] = ()
    """What each seat scores on top of every cat's value; empty if nobody does."""
    team: bool = False

    @property
    def together(self) -> bool:
        """Whether the aim is to take few turns, alone or as a team."""
        return self.team or self.players == 1

    def actions_of(self, seat: int) -> int:
        return self.turn_actions[seat] if self.turn_actions else ACTIONS_PER_TURN

    def bonus_of(self, seat: int) -> int:
        return self.bonus[seat] if self.bonus else 0

    def points(self, seat: int, cats: Iterable[int]) -> int:
        """Add up what a seat scores for some cats."""
        bonus = self.bonus_of(seat)
        return sum(self.cats[cat] + bonus for cat in cats)

    def as_dict(self) -> dict[str, object]:
        """Return the options as `new_game` and game files take them.

        Head starts and `team` are left out unless used, so that any release reads such a game.
        """
        gutters = dict(zip(SHAPES, self.gutters, strict=True))
        lists = {name: list(getattr(self, name)) for name in ("cats", "turn_actions", "bonus")}
        every = self._asdict() | lists | {"gutters": gutters}
        return {name: it for name, it in every.items() if it or name not in _LATER}


_LATER: dict[str, object] = {"turn_actions": [], "bonus": [], "team": False}
USUAL = Options()
EVERY = USUAL.as_dict() | _LATER
"""Every option, with a value of its kind."""


def check(chosen: Mapping[str, object]) -> Options:
    """Fill in the defaults. Raises `BadOption`."""
    only(Options._fields, chosen)
    values = EVERY | dict(chosen)
    size = whole("size", values["size"], 3, 5)
    players = whole("players", values["players"], 1, 4)

    def unusual(name: str, usual: int, low: int, high: int) -> tuple[int, ...]:
        numbers = per_seat(name, chosen.get(name, [usual] * players), players, low, high)
        return () if {*numbers} == {usual} else numbers

    return Options(
        players=players,
        size=size,
        two_pushes=flag("two_pushes", values["two_pushes"]),
        gutters=_gutters(values["gutters"], size * size),
        cats=_cats(values["cats"]),
        turn_actions=unusual("turn_actions", ACTIONS_PER_TURN, 1, MOST_ACTIONS),
        bonus=unusual("bonus", 0, 0, MOST_BONUS),
        team=flag("team", values["team"]),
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
        why = N_("the deck needs at least 2 elbows, for the corners")
        raise BadOption("few-elbows", why, name="elbow")
    if not cells < total <= MOST_CARDS:
        raise BadOption(
            "deck-size",
            N_("this board needs from {low} to {high} gutter cards, not {total}"),
            name="gutters",
            low=cells + 1,
            high=MOST_CARDS,
            total=total,
        )
    if total - counts["elbow"] - counts["bends"] < _FEWEST_THROUGH_CARDS:
        raise BadOption(
            "only-curves",
            N_("the deck needs at least 2 cards that are neither elbows nor double bends"),
            name="gutters",
        )
    return tuple(counts.values())


def _cats(value: object) -> tuple[int, ...]:
    if not isinstance(value, list | tuple) or not FEWEST_CATS <= len(value) <= MOST_CATS:
        raise BadOption(
            "cat-count",
            N_("“{name}” takes a list of {low} to {high} numbers, one for each cat"),
            name="cats",
            low=FEWEST_CATS,
            high=MOST_CATS,
        )
    return tuple(sorted(whole("cats", worth, 1, 9) for worth in value))
