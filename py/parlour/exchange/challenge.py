"""A challenge: one deal under one set of rules, for one person at a time."""

import json
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple, Self

from parlour.core.i18n import N_
from parlour.errors import BadOption, Refusal
from parlour.game import State
from parlour.games import registry
from parlour.match import COLOURS, Label, Match, Seat, tries
from parlour.match.seat import RUNGS
from parlour.record import JsonObject
from parlour.storage import defaults


class Challenge(NamedTuple):
    """The terms that everyone plays under, and perhaps a result to beat."""

    game: str
    options: JsonObject
    """Those that aren't the game's defaults."""
    seed: int
    rung: int
    """The computer's, or 0 for a solo game."""
    seat: int
    """The person's."""
    hints: bool
    take_backs: bool
    by: str = ""
    turns: int = 0
    """In how many turns `by` won, if the challenge is to beat that."""

    @classmethod
    def of(cls, match: Match) -> Self:
        """Take a match's deal and rules: alone if its game can be, or else against the computer.

        Raises `BadOption`.
        """
        game = registry.find(match.start.game)
        players = 1 if 1 in game.table().player_counts else 2
        options = _for(players, match.start)
        options = defaults.without_defaults({"game": game.name, "options": options})["options"]
        seat = (*match.seating.people, 0)[0] if len(match.seats) == players else 0
        rung = 0 if players == 1 else max(it.rung for it in match.seats) or Seat(bot=1).rung
        return cls(game.name, options, match.seed, rung, seat, match.hints, match.take_backs)

    @property
    def terms(self) -> list[object]:
        """All but the result to beat."""
        return [*self[:-2]]

    @property
    def id(self) -> str:
        """The same terms are the same challenge, whoever made it."""
        return sha256(json.dumps(self.terms, sort_keys=True).encode()).hexdigest()[:12]

    def start(self) -> State:
        """Raises `BadOption`, or a `Refusal` if the seats don't fit the game."""
        start = registry.new_game(self.game, **self.options)
        players = 2 if self.rung else 1
        fits = 0 <= self.rung <= len(RUNGS) and 0 <= self.seat < players == start.options.players
        if not fits:
            raise Refusal("bad-link", N_("this link is damaged: ask for it again"))
        return start

    def match(
        self,
        person: Seat,
        number: int = 1,
        label: Label | None = None,
        actions: Sequence[str] = (),
    ) -> Match:
        """Begin somebody's first try, or a later one. Raises a `Refusal`."""
        start, seats = self.start(), [person]
        if self.rung:
            colour = next(it for it in COLOURS if it != person.colour)
            seats.insert(1 - self.seat, Seat(colour=colour).on_rung(self.rung))
        return Match(
            start,
            seed=self.seed,
            seats=seats,
            actions=actions,
            hints=self.hints,
            take_backs=self.take_backs,
            label=label,
            notes={tries.NUMBER: number},
        )

    def is_seated(self, match: Match) -> bool:
        """Whether a match has the person and the rung of this challenge in their seats."""
        return [it.force for it in match.seats] == [it.force for it in self.match(Seat()).seats]


def _for(players: int, start: State) -> JsonObject:
    """Fit a game's options to another number of players: no head starts, and no team of one."""
    options, head_starts = start.options.as_dict(), registry.find(start.game).head_starts
    if start.options.players == players:
        return options
    options = {**(head_starts().without(options) if head_starts else options), "players": players}
    for left_out in ("", *reversed(options)):
        with suppress(BadOption):
            fewer = {name: it for name, it in options.items() if name != left_out}
            if (fitted := registry.new_game(start.game, **fewer).options).players == players:
                return fitted.as_dict()
    return registry.new_game(start.game, **options).options.as_dict()
