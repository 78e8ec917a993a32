"""What a game must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import ClassVar, Final, Literal, Protocol, Self, TypeAlias

from parlour.core.i18n import N_
from parlour.errors import IllegalAction, MalformedAction, quote

CHANCE: Final = "chance"
HIGHEST_LEVEL = 4
"""Computer players have levels from 1 to this."""

Mover: TypeAlias = int | Literal["chance"]
Event: TypeAlias = tuple[object, ...]
"""Something that an action made happen. Each game lists its own in `events.py`."""


class Luck(Protocol):
    """A source of chance, such as `random.Random`."""

    def randrange(self, stop: int, /) -> int:
        """Return one of `range(stop)`, each as likely as the others."""


class Options(Protocol):
    """A game's checked options."""

    @property
    def players(self) -> int:
        """The number of seats."""

    def as_dict(self) -> dict[str, object]:
        """Return the options as `new_game` and game files take them; some only if used."""


class State(ABC):
    """One moment of a game. It never changes, and holds nothing that a player can't see."""

    __slots__ = ()

    draw_svg: ClassVar[Callable[..., str]]
    """`parlour.svg`, for notebooks. The package sets it, so that the rules import no drawing."""
    game: ClassVar[str]
    options: Options
    seat: int
    """Whose turn it is, even while chance is to move."""
    turn: int
    """The number of this turn, counting every seat's, from 1."""

    @property
    def own_turn(self) -> int:
        """Which of the mover's own turns this is, from 1. Players are shown only this number."""
        return (self.turn - 1) // self.options.players + 1

    @classmethod
    @abstractmethod
    def start(cls, options: Mapping[str, object]) -> Self:
        """Return the state before any action. Raises `BadOption`."""

    @classmethod
    def known_options(cls) -> Mapping[str, object]:
        """Give every option its default. That is an empty list for one number a seat."""
        return cls.start({}).options.as_dict()

    @property
    @abstractmethod
    def awaited_chance(self) -> str | None:
        """The first word of the chance action that comes next, if chance is to move."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """Each seat's score."""

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until the end."""

    @property
    @abstractmethod
    def standings(self) -> tuple[tuple[int, ...], ...]:
        """A key for each seat, greater for a seat that is further ahead."""

    @property
    @abstractmethod
    def stalled(self) -> bool:
        """Whether the game looks as if it may never end."""

    @property
    def lining_up(self) -> bool:
        """Whether the seats are still setting out their pieces, each in one action."""
        return False

    @property
    def half_played(self) -> bool:
        """Whether it has gone far enough to count if it is finished early."""
        return False

    @property
    def as_team(self) -> bool:
        """Whether the seats all win together, so that nobody beats anybody."""
        return False

    @property
    def counted_for(self) -> int | None:
        """The seat to whose tally the coming chance action counts, if any."""
        return None

    @property
    def to_move(self) -> Mover | None:
        """A seat, `CHANCE`, or None at the end."""
        if self.awaited_chance:
            return CHANCE
        return None if self.winners else self.seat

    def reseated(self) -> Self:
        """This start for a rematch, in which the next seat is first and keeps its head start."""
        return self

    def actions(self) -> tuple[str, ...]:
        """List the legal actions: none at a chance step or at the end."""
        return self._actions() if isinstance(self.to_move, int) else ()

    def sample(self, rng: Luck) -> str:
        """Pick the next chance action with its true odds. Raises `IllegalAction` if none is due."""
        if not self.awaited_chance:
            raise IllegalAction("no-chance", N_("nothing is left to chance just now"))
        return self._sample(rng)

    def outcomes(self) -> Iterator[tuple[str, float]]:
        """Yield each action that `sample` may pick, with its probability; none unless one is due.

        >>> import parlour
        >>> next(parlour.from_position("gype south=Fc4 north=Hd7").play("roll c4").outcomes())
        ('face F', 0.16666666666666666)
        """
        if self.awaited_chance:
            yield from self._outcomes()

    def play(self, action: str) -> Self:
        """Return the state after `action`. Raises `IllegalAction`, which says why."""
        return self.step(action)[0]

    def step(self, action: str) -> tuple[Self, tuple[Event, ...]]:
        """Like `play`, and also return what happened, in order."""
        if not isinstance(action, str):
            raise MalformedAction("not-text", N_("an action is text, not {it}"), it=quote(action))
        if self.to_move is None:
            raise game_over()
        return self._step(action)

    @abstractmethod
    def position(self) -> str:
        """Write this state as one line, which `parlour.from_position` reads back."""

    def __str__(self) -> str:
        """A small board, then the turn, who is to move and the scores."""
        mover = "chance" if self.awaited_chance else f"seat {self.seat}"
        winners = " and ".join(f"seat {seat}" for seat in self.winners)
        status = f"won by {winners}" if winners else f"{mover} to move"
        scores = " ".join(map(str, self.scores))
        return "\n".join([*self._diagram(), f"turn {self.turn}, {status}, scores {scores}"])

    def _repr_svg_(self) -> str:
        """How a notebook shows a state."""
        return State.draw_svg(self)

    def _diagram(self) -> list[str]:
        return [self.position()]

    def _outcomes(self) -> Iterable[tuple[str, float]]:
        raise NotImplementedError(f"{self.game} doesn't list the outcomes of its chance")

    @abstractmethod
    def _actions(self) -> tuple[str, ...]: ...

    @abstractmethod
    def _sample(self, rng: Luck) -> str: ...

    @abstractmethod
    def _step(self, action: str) -> tuple[Self, tuple[Event, ...]]: ...

    def _expect_chance(self, kind: str | None) -> None:
        """Refuse unless this kind of chance is due, or, for None, a player is to move."""
        if kind == self.awaited_chance:
            return
        if self.awaited_chance:
            raise IllegalAction(
                "chance-first", N_("“{kind}” must come first"), kind=self.awaited_chance
            )
        raise IllegalAction(
            "not-chance", N_("“{kind}” is up to chance, not to a player"), kind=kind
        )


def game_over() -> IllegalAction:
    """The refusal of any action after the end."""
    return IllegalAction("game-over", N_("the game is over"))


def malformed(action: str, examples: str) -> MalformedAction:
    """The refusal of text that is not in a game's notation."""
    return MalformedAction(
        "malformed",
        N_("“{action}” is not a move; moves look like this: {examples}"),
        action=quote(action),
        examples=examples,
    )
