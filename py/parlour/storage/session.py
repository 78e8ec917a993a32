"""A match that is open on this device: saving it, following other tabs, and whose move it is."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from parlour.computer.questions import UNHURRIED, Plan
from parlour.core.i18n import N_
from parlour.core.luck import SEEDS, SeededLuck
from parlour.errors import BadRecord, Refusal
from parlour.game import game_over
from parlour.match import Match, Step, tries
from parlour.storage.games import SavedGames, Stale


class News(NamedTuple):
    """What another tab, or an import, has made of the match."""

    steps: list[Step]
    """Those that it added, if it carried on from ours."""
    forked: bool
    """Whether it went another way from moves that only this tab had. Both are kept."""
    imported: bool = False
    """Whether it was an import in this tab."""

    @property
    def refusal(self) -> Refusal:
        """Why a change that was tried meanwhile doesn't count."""
        if self.imported:
            return Refusal("stale", N_("the import has just brought this match up to date"))
        return Stale()


class Session:
    """Draws nothing, and knows no browser."""

    def __init__(self, match: Match, saved_games: SavedGames, clock: Callable[[], str]) -> None:
        self.match = match
        self._unsaved = saved_games.is_unsaved(match.id)
        """Whether the last moves were only in this tab."""
        self._saved_games, self._clock = saved_games, clock
        match.keep_time(clock)

    @property
    def awaits_link(self) -> bool:
        """Whether the move is on another device."""
        return not self.match.over and self.match.state.seat in self.match.elsewhere

    @property
    def computer_level(self) -> int:
        """The level of the computer that is to move on this device, or 0 if none is."""
        idle = self.match.over or self.awaits_link
        return 0 if idle else self.match.seats[self.match.state.seat].bot

    def why_closed(self) -> Refusal | None:
        """Why no person at this device may move now."""
        if self.computer_level:
            return Refusal("computer", N_("it's the computer's turn: one moment"))
        if self.awaits_link and self.match.seating.watching:
            return Refusal("watching", N_("you are watching: take a seat to play"))
        if self.awaits_link:
            return Refusal("elsewhere", N_("that seat is played on another device: send the link"))
        return game_over() if self.match.over else None

    def question(self, level: int) -> Plan:
        """Ask for a move. One seed is one game, but its hash gives no chance away."""
        seed = SeededLuck(self.match.seed, "computer", 0).randrange(SEEDS)
        state = self.match.state
        plan = Plan(state.position(), level, seed, strength=self.match.seats[state.seat].strength)
        # In a challenge, a slow device must meet the same opponent as a fast one.
        return replace(plan, seconds=UNHURRIED) if tries.is_try(self.match) else plan

    def save(self) -> News | None:
        """Write the match. If another tab got there first, follow that one instead."""
        try:
            self._saved_games.save(self.match)
        except Stale:
            with suppress(BadRecord):
                return self.follow()
            # What is there now can't be read. It is left alone, and play goes on beside it.
            label = self.match.label._replace(id=self._saved_games.free_id(self.match.id))
            self.match = self.match.copy(label=label)
            self._saved_games.save(self.match)
        self._unsaved = self._saved_games.is_unsaved(self.match.id)
        return None

    def follow(self) -> News | None:
        """Take up what another tab has saved, if anything. Raises `BadRecord`."""
        if not self._saved_games.moved_on(self.match):
            return None
        ours, self.match = self.match.actions, self._saved_games.open(self.match.id)
        self.match.keep_time(self._clock)
        carries_on = self.match.actions[: len(ours)] == ours
        forked, self._unsaved = self._unsaved and not carries_on, False
        imported = self._saved_games.imported.get(self.match.id) == self.match.revision
        return News(self.match.steps[len(ours) :] if carries_on else [], forked, imported)
