"""Bringing a file's games on to the shelf, a few at a time so that the page stays alive."""

from collections import Counter
from collections.abc import Iterable
from time import monotonic

from parlour.core.i18n import N_, _, ngettext
from parlour.errors import BadRecord, Refusal
from parlour.exchange import files, links
from parlour.exchange.merging import Outcome
from parlour.screens.play.session import note_import
from parlour.storage.shelf import NotSaved, Shelf

_SLICE = 0.08


class Import:
    """A game that is refused changes nothing, and doesn't stop the others."""

    def __init__(self, shelf: Shelf, contents: Iterable[bytes | str | BadRecord]) -> None:
        """Take some files, each as its content or as the reason why it couldn't be read."""
        self._shelf = shelf
        self._outcomes: Counter[Outcome] = Counter()
        self._refusals: list[Refusal] = []
        self._unsaved: NotSaved | None = None
        self.progress: list[object] = []
        games: list[object] = []
        for content in contents:
            if isinstance(content, BadRecord):
                self._refusals.append(content)
                continue
            try:
                collection = files.unpack(content)
            except BadRecord as refusal:
                apart = BadRecord("link", N_("this file holds a link: import it by itself"))
                self._refusals.append(apart if links.is_link(content) else refusal)
            else:
                games += collection["games"]
                self.progress += collection["progress"]
        self.total, self.done = len(games), 0
        self._arrivals = files.arrivals(shelf, games)

    def advance(self) -> bool:
        """Work for a moment; return whether all is done."""
        deadline = monotonic() + _SLICE
        for arrival in self._arrivals:
            self.done += 1
            if isinstance(arrival, BadRecord):
                self._refusals.append(arrival)
            else:
                self._outcomes[arrival.outcome] += 1
                try:
                    if arrival.changes:
                        note_import(self._shelf, arrival.match)
                        self._shelf.save(arrival.match, playing=False)
                except NotSaved as trouble:
                    self._unsaved = trouble
            if monotonic() > deadline:
                break
        return self.done == self.total

    @property
    def refusal(self) -> Refusal | None:
        """The first thing that went wrong."""
        if self._unsaved or len(self._refusals) <= 1:
            return self._unsaved or next(iter(self._refusals), None)
        text = N_("{count} games were refused; {first}")
        return Refusal("refused", text, count=len(self._refusals), first=self._refusals[0])

    @property
    def report(self) -> str:
        """Say what became of the games that could be read."""
        new, longer, same, older, different = (self._outcomes[outcome] for outcome in Outcome)
        parts = {
            ngettext("{n} game added.", "{n} games added.", new): new,
            ngettext(
                "{n} game brought up to date.", "{n} games brought up to date.", longer
            ): longer,
            ngettext("{n} game was already here.", "{n} games were already here.", same): same,
            ngettext(
                "{n} game has gone further here, and stays as it is.",
                "{n} games have gone further here, and stay as they are.",
                older,
            ): older,
            ngettext(
                "{n} game differs from the one here: both are kept.",
                "{n} games differ from the ones here: all are kept.",
                different,
            ): different,
        }
        parts[_("Lessons and puzzles are brought up to date.")] = len(self.progress)
        parts[_("This file holds no games.")] = not self.total and not self._refusals
        return " ".join(filter(parts.get, parts))
