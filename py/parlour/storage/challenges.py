"""The challenges on a device, and their results. These are no saved games, and count for nobody."""

from contextlib import suppress
from typing import NamedTuple

from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.storage.entries import Entry, compact, parsed
from parlour.storage.store import Store

_CHALLENGE, _RESULT = "challenge:", "challenge-result:"


class Result(NamedTuple):
    """A try that has been replayed: its link, and what the table shows of it."""

    id: str
    revision: int
    """Of two links for one try, the later has the higher."""
    link: str
    name: str
    picture: str
    colour: str
    number: int
    """Which of that player's tries it is."""
    marks: list[str]
    won: bool
    stopped: bool
    turns: int
    score: int
    standing: list[int]

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better: the quickest win, and without a win whoever came furthest."""
        return (0, self.turns) if self.won else (1, *(-it for it in self.standing))


class Challenges:
    """Each result has a key of its own, so that two tabs never write over each other's."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def ids(self) -> list[str]:
        """List the challenges, the newest first."""
        found = (key.removeprefix(_CHALLENGE) for key in self._store.keys(_CHALLENGE))
        linked = (it for it in found if self._entry(it).get("link", ""))
        return sorted(linked, key=self.added, reverse=True)

    def link(self, challenge_id: str) -> str:
        """Return a challenge's link, from its version on. Raises `BadRecord`."""
        if not (link := self._entry(challenge_id).get("link", "")):
            raise BadRecord("not-here", N_("that challenge isn't on this device: open its link"))
        return link

    def added(self, challenge_id: str) -> str:
        """When a challenge came to this device; empty if it hasn't."""
        return self._entry(challenge_id).get("added", "")

    def keep(self, challenge_id: str, link: str, now: str) -> None:
        self._entry(challenge_id).set({"link": link, "added": self.added(challenge_id) or now})

    def tries(self, challenge_id: str, player_id: str) -> int:
        """How many tries a player has begun here, even if their games have been deleted."""
        return self._entry(challenge_id).get(f"tries.{player_id}", 0)

    def note_try(self, challenge_id: str, player_id: str, number: int) -> None:
        most = max(number, self.tries(challenge_id, player_id))
        self._entry(challenge_id).set({f"tries.{player_id}": most})

    def results(self, challenge_id: str) -> list[Result]:
        keys = self._store.keys(f"{_RESULT}{challenge_id}-")
        return [*filter(None, (self.result(key.removeprefix(_RESULT)) for key in keys))]

    def result(self, result_id: str) -> Result | None:
        with suppress(TypeError):
            return Result(**parsed(self._store.get(_RESULT + result_id)))
        return None

    def keep_result(self, result: Result) -> bool:
        """Store a result, unless a later one of that try is here. Return whether it is news."""
        here = self.result(result.id)
        if here and here.revision > result.revision:
            return False
        self._store.write(_RESULT + result.id, compact(result._asdict()), _later)
        return not here or here._replace(revision=result.revision, link=result.link) != result

    def unsaved(self, challenge_id: str) -> int:
        """Count the results for which there is no room."""
        return sum(key.startswith(f"{_RESULT}{challenge_id}-") for key in self._store.held)

    def remove(self, challenge_id: str) -> None:
        for key in self._store.keys(f"{_RESULT}{challenge_id}-"):
            self._store.remove(key)
        self._store.remove(_CHALLENGE + challenge_id)
        self._store.catch_up()

    def _entry(self, challenge_id: str) -> Entry:
        return Entry(self._store, _CHALLENGE + challenge_id)


def _later(key: str, _base: str | None, ours: str, theirs: str) -> tuple[str, str]:
    return key, max(theirs, ours, key=lambda it: int(parsed(it).get("revision", 0)))
