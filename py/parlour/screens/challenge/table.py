"""A challenge's table of results, and the way in for links and whole chats."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from parlour.core import dates
from parlour.core.i18n import N_, _, alphabetical, ngettext
from parlour.errors import BadRecord
from parlour.exchange import challenge_links, collecting
from parlour.exchange.challenge_links import Link
from parlour.exchange.collecting import Fate
from parlour.match import Seat, tries
from parlour.screens.challenge import spreadsheet, words
from parlour.screens.challenge.invitation import Invitation
from parlour.screens.commands import command
from parlour.screens.games.rows import file_picker
from parlour.screens.layout import Titled, page
from parlour.screens.long_lists import Filling
from parlour.screens.screen import Context, Dialog, Inbox, Incoming, Screen
from parlour.screens.slices import in_slices
from parlour.storage.challenges import Challenges, Result
from parlour.storage.players import plain
from parlour.ui.markup import Node, h
from parlour.ui.players import avatar
from parlour.ui.widgets import button, icon

_IN_VIEW = 40


class _Row(NamedTuple):
    place: int
    result: Result
    name: str
    marks: list[str]


class ResultTable(Inbox):
    """Every try has a row, so a later one never hides the first."""

    heading = N_("Challenge")

    def __init__(self, context: Context, challenge_id: str) -> None:
        super().__init__(context)
        self._challenge = collecting.stored(context.database, challenge_id)
        self._kept = Challenges(context.database.store)
        self._filling = Filling(self, _IN_VIEW)
        self._fates: Counter[Fate] = Counter()
        self._expected = 0
        """How many links are being taken in, if any are."""
        self.stored_elsewhere()

    def stored_elsewhere(self) -> None:
        collecting.take_in_own(self.context.database, self._challenge)
        self.refresh()

    def refresh(self) -> None:
        self._rows = _ranked(self._kept.results(self._challenge.id))
        self._drawn = cache(lambda number: self._draw_row(self._rows[number]))

    def view(self) -> Node:
        unsaved = self._kept.unsaved(self._challenge.id)
        full = ngettext("No room for {n} result.", "No room for {n} results.", unsaved)
        export = button(_("Export all"), "export_all", symbol="download")
        return page(
            "challenge",
            self.title,
            h(
                "section.card.tools",
                self._way_in(),
                h("p.taken", self._report(), role="status"),
                h("p.unsaved", icon("oops"), h("span", full), export) if unsaved else None,
            ),
            h(
                "section.card.figures-card",
                h("h2", words.game_and_terms(self._challenge)),
                self._draw_table(),
            ),
            h(
                "div.actions",
                file_picker(),
                button(_("Print"), "print", symbol="list"),
                button(_("Save as CSV"), "csv", symbol="download"),
                button(_("Delete"), "open deleting", symbol="bin"),
            ),
        )

    def dialogs(self) -> Sequence[Dialog]:
        return (_Deleting(self),)

    @command("csv")
    def on_csv(self) -> None:
        rows = (
            (place, spreadsheet.as_text(name), *self._figures(result), ", ".join(marks))
            for place, result, name, marks in self._rows
        )
        text = spreadsheet.write([(*_heads(), _("Remarks")), *rows])
        today = dates.local_day(self.context.clock())
        self.browser.sharing.download(f"challenge-{self._challenge.game}-{today}.csv", text)

    @command("delete")
    def on_delete(self) -> None:
        self._kept.remove(self._challenge.id)
        self.browser.history.go("#/challenges")

    def receive(self, *contents: Incoming) -> None:
        found = _links_in(contents)
        if not any(isinstance(it, BadRecord) or it.tried for it in found):
            raise collecting.no_results()
        self.collect(found)

    def collect(self, found: Sequence[Link | BadRecord]) -> None:
        """Take in some links, a few at a time so that the page stays alive."""
        self._fates, self._expected = Counter(), len(found)
        in_slices(self.browser, self._take_in(found), self._collected)

    def _take_in(self, found: Sequence[Link | BadRecord]) -> Iterator[None]:
        for fate in collecting.take_in(self.context.database, self._challenge.id, found):
            self._fates[fate] += 1
            yield

    def _collected(self) -> None:
        self._expected = 0
        self.refresh()

    def _way_in(self) -> Node:
        if self._expected:
            bar = h("progress", max=self._expected, value=self._fates.total())
            return h("label.working", _("Importing…"), bar)
        return self.paste_box(_("Paste results, or a whole chat"), _("Add"))

    def _report(self) -> str:
        fates = Counter[Fate]() if self._expected else self._fates
        added, known = fates["added"], fates["known"]
        damaged, foreign = fates["damaged"], fates["foreign"]
        parts = (
            added and ngettext("{n} result added.", "{n} results added.", added),
            known and ngettext("{n} was already here.", "{n} were already here.", known),
            damaged and ngettext("{n} link is damaged.", "{n} links are damaged.", damaged),
            foreign
            and ngettext("{n} is of another challenge.", "{n} are of other challenges.", foreign),
        )
        return " ".join(it for it in parts if it)

    def _figures(self, result: Result) -> tuple[str, int, int]:
        return words.outcome(self._challenge, result), result.turns, result.score

    def _draw_table(self) -> Node:
        if not self._rows:
            return h("p", _("No results yet. Games played on this device appear by themselves."))
        heads = h("tr", (h("th", it, scope="col") for it in _heads()))
        rows = map(self._drawn, self._filling.of(range(len(self._rows))))
        return h("table", h("thead", heads), h("tbody", rows))

    def _draw_row(self, row: _Row) -> Node:
        result = row.result
        who = h(
            "a",
            avatar(Seat(colour=result.colour, picture=result.picture)),
            h("span", h("bdi", row.name), h("small", " · ".join(row.marks))),
            href=f"#/review/{tries.RESULT}{result.id}",
        )
        figures = (h("td", str(it)) for it in self._figures(result))
        return h("tr", h("td", str(row.place)), h("th", who, scope="row"), figures, key=result.id)


class _Deleting(Dialog):
    name = "deleting"

    def draw(self) -> Titled:
        note = _("Its table is erased. The games played on this device stay in My games.")
        yes = button(_("Delete"), "delete", symbol="bin", style=".primary")
        actions = h("div.actions", button(_("Cancel"), "close"), yes)
        return Titled(_("Delete this challenge?"), (h("p", note), actions))


def open_links(context: Context, *contents: Incoming) -> Screen:
    """Open a challenge, or its table if results have come. Raises `BadRecord`."""
    found = _links_in(contents)
    challenge = collecting.main_challenge(found)
    results = [it for it in found if isinstance(it, Link) and it.tried]
    if len(results) == len(found) == 1:
        results[0].match()  # A link that is refused must leave no empty table behind.
    collecting.keep(context.database, challenge, context.clock())
    if not results:
        context.browser.history.go(f"#/challenges/{challenge.id}", replace=True)
        return Invitation(context, challenge.id)
    context.browser.history.go(f"#/challenges/{challenge.id}/results", replace=True)
    table = ResultTable(context, challenge.id)
    table.collect(found)
    return table


def open_address(context: Context, digits: str) -> Screen:
    return open_links(context, challenge_links.address(digits))


def _links_in(contents: Sequence[Incoming]) -> list[Link | BadRecord]:
    found = []
    for content in contents:
        if isinstance(content, BadRecord):
            raise content
        if content[:4] == b"PK\3\4":
            raise BadRecord("zip", N_("this is a zip file: import the text file that is in it"))
        found += challenge_links.find(content)
    return found


def _heads() -> tuple[str, ...]:
    return _("Place"), _("Player"), _("Result"), _("Turns"), _("Score")


def _ranked(results: list[Result]) -> list[_Row]:
    """Equal results share a place. Another device may not know of a player's first try."""
    results.sort(key=lambda it: (it.rank, it.number, alphabetical(it.name)))
    alike = Counter((plain(it.name), it.number) for it in results)
    places: dict[tuple[int, ...], int] = {}
    return [
        _Row(
            places.setdefault(it.rank, place),
            it,
            it.name or _("Guest"),
            words.marks(it) + [_("Same name as another")] * (alike[plain(it.name), it.number] > 1),
        )
        for place, it in enumerate(results, 1)
    ]
