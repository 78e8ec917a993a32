"""Which lessons and puzzles someone has done, and what their album held."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from enum import Enum

from parlour.errors import Refusal
from parlour.game import State
from parlour.games import registry
from parlour.storage.entries import ListsEntry

TRIES = (1, 2, 3)
"""The positions to try in each lesson in strategy, after its example."""
_LONGEST_NAME, _MOST = 64, 5000

_MISSED, _FOUND = "missed/", "found/"
"""Begin the name of a player's own puzzle, unsolved and solved: `missed/TIME/POSITION`."""
_LONGEST_PUZZLE, _MOST_MISSED, _MOST_FOUND = 1000, 40, 60
_MISTAKES = "mistakes/"
"""Begins what one match's mistakes cost: `mistakes/BEGUN/GAME/MATCH/TOPIC=COST TOPIC=COST`."""
_COST = re.compile(r"([\w-]+)=([0-9]{1,4})")
_MOST_MATCHES, _LATELY = 20, 5
_NOTHING: list[object] = []


class Tick(Enum):
    """How far a player has come with a puzzle, the furthest last."""

    SHOWN = "shown"
    """Some of the answer was pointed out, so leaving and returning doesn't help."""
    REVEALED = "revealed"
    """Solved, but only with the answer."""
    UNAIDED = "puzzles"


class Progress:
    """A set of names such as `puzzles/gype/12`, which only grows, so two merge as a union.

    Only this class spells or reads a name. `done`, `own` and `add` are for copying them about.
    """

    def __init__(self, own: ListsEntry, shared: Sequence[ListsEntry] = ()) -> None:
        """`shared` is the progress of those who are merged with this player, which stays theirs."""
        self._own, self._shared = own, shared
        self._stored, self._names = _NOTHING, set[str]()

    @property
    def done(self) -> set[str]:
        """Everything done, in any tab."""
        return self.own.union(*(_names(it.get("done", [])) for it in self._shared))

    @property
    def own(self) -> set[str]:
        """What was done under this player's own id."""
        if (stored := self._own.get("done", _NOTHING)) is not self._stored:
            self._stored, self._names = stored, _names(stored)
        return {*self._names}

    def add(self, names: Iterable[object]) -> None:
        """Note some more as done. Nothing is undone, but the oldest own puzzles and mistakes go."""
        if new := _names(names) - (own := self.own):
            self._own.set({"done": sorted(_newest(own | new))})

    def has_learned(self, game: str) -> bool:
        """Whether all of a game's lessons have been done."""
        return f"learn/{game}" in self.done

    def lessons(self, game: str, count: int) -> set[int]:
        """Number the lessons that are done, in a course of so many."""
        done = self.done
        return {n for n in range(1, count + 1) if done & {f"learn/{game}", f"learn/{game}/{n}"}}

    def note_lesson(self, game: str, number: int, *, ends_course: bool) -> None:
        self.add([f"learn/{game}/{number}", *([f"learn/{game}"] if ends_course else [])])

    def drills(self, game: str, topic: str) -> set[int]:
        """Number the positions that are solved, in a lesson in strategy."""
        done = self.done
        return {n for n in TRIES if f"strategy/{game}/{topic}/{n}" in done}

    def note_drill(self, game: str, topic: str, number: int) -> None:
        self.add([f"strategy/{game}/{topic}/{number}"])

    def habits(self, game: str) -> int:
        """Count the lessons in strategy that are done."""
        return sum(self.drills(game, key) == {*TRIES} for key in registry.find(game).topics())

    def ticks(self, game: str) -> dict[int, Tick]:
        """Give the furthest tick of each puzzle that has one, by its number."""
        done = self.done
        return {
            int(number): tick
            for tick in Tick
            for number in _under(f"{tick.value}/{game}/", done)
            if number.isdecimal()
        }

    def note_tick(self, game: str, number: int, tick: Tick) -> None:
        self.add([f"{tick.value}/{game}/{number}"])

    def album(self) -> list[tuple[str, str]]:
        """List the game and the name of each page of the album, which came before the house."""
        return [it.partition("/")[::2] for it in sorted(_under("album/", self.done))]

    def note_album(self, game: str, names: Iterable[str]) -> None:
        self.add(f"album/{game}/{name}" for name in names)

    def own_puzzles(self) -> list[State]:
        """List the missed chances that are still to be solved, the newest first."""
        states = []
        for position in dict.fromkeys(map(_position, self._unsolved())):
            # An imported file may hold anything.
            with suppress(Refusal):
                if isinstance((state := registry.from_position(position)).to_move, int):
                    states.append(state)
        return states

    def note_missed(self, states: Iterable[State], now: str) -> None:
        """Add some own puzzles, apart from those that the player has had."""
        had = {_position(it) for it in self.done if it.startswith((_MISSED, _FOUND))}
        new = {state.position() for state in states} - had
        self.add(f"{_MISSED}{now}/{position}" for position in new)

    def note_found(self, state: State) -> None:
        """Stop asking a position, if it is one of the player's own puzzles."""
        position = state.position()
        names = (it for it in self._unsolved() if _position(it) == position)
        self.add(_FOUND + name.removeprefix(_MISSED) for name in names)

    def note_mistakes(self, game: str, begun: str, match_id: str, costs: Mapping[str, int]) -> None:
        """Note what each kind of mistake cost in a match. One with none pushes out older ones."""
        listed = " ".join(f"{topic}={cost}" for topic, cost in sorted(costs.items()))
        self.add([f"{_MISTAKES}{begun}/{game}/{match_id}/{listed}"])

    def mistakes(self, game: str, *, apart_from: str = "") -> Counter[str]:
        """Add up what each kind of mistake cost in the last few matches of a game."""
        notes = (it.split("/") for it in sorted(_under(_MISTAKES, _newest(self.done))))
        lately = [it[-1] for it in notes if it[1:2] == [game] and it[2:3] != [apart_from]]
        totals: Counter[str] = Counter()
        for topic, cost in _COST.findall(" ".join(lately[-_LATELY:])):
            totals[topic] += int(cost)
        return totals

    def _unsolved(self) -> list[str]:
        return sorted((it for it in self.done if it.startswith(_MISSED)), reverse=True)


def _under(prefix: str, names: set[str]) -> set[str]:
    return {it.removeprefix(prefix) for it in names if it.startswith(prefix)}


def _position(name: str) -> str:
    return name.partition("/")[2].partition("/")[2]


def _names(values: Iterable[object]) -> set[str]:
    names = [it for it in values if isinstance(it, str)]
    kinds = _MISSED, _FOUND, _MISTAKES
    long = {it for it in names if it.startswith(kinds) and len(it) <= _LONGEST_PUZZLE}
    return _newest(long.union([it for it in names if len(it) <= _LONGEST_NAME][:_MOST]))


def _newest(names: set[str]) -> set[str]:
    """Drop the own puzzles that have been solved since, and whatever is beyond the limits."""
    found = sorted(it for it in names if it.startswith(_FOUND))
    solved = {_MISSED + it.removeprefix(_FOUND) for it in found}
    missed = sorted(it for it in names - solved if it.startswith(_MISSED))
    mistakes = sorted(it for it in names if it.startswith(_MISTAKES))
    # A match counts once, even if two devices judged it differently.
    once = [*{it.rpartition("/")[0]: it for it in mistakes}.values()]
    kept = names.difference(solved, missed[:-_MOST_MISSED], found[:-_MOST_FOUND], mistakes)
    return kept.union(once[-_MOST_MATCHES:])
