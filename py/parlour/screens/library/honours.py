"""Honours: wins, the best solo games, and what chance really did."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress

from parlour import record
from parlour.core.i18n import _, ngettext
from parlour.errors import BadRecord
from parlour.games.registry import GAMES
from parlour.games.spec import GameSpec
from parlour.match import places
from parlour.record import Summary
from parlour.screens.layout import page
from parlour.screens.screen import Context, Screen, table_of
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import name_of
from parlour.ui.widgets import empty, picture

_BEST = 5


class Honours(Screen):
    """Counted from the summaries of the saved games."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._matches = []
        for entry in self.shelf.entries():
            if isinstance(entry, Summary):
                with suppress(BadRecord):
                    whole = entry if entry.tallies else record.summary_of(self.shelf.open(entry.id))
                    self._matches.append(whole)

    @property
    def title(self) -> str:
        return _("Honours")

    def view(self) -> Node:
        sections = [
            it for it in (self._wins(), self._solos(), *map(self._tally, GAMES.values())) if it
        ]
        trophies = [game.trophy() for game in GAMES.values()]
        if not sections:
            none_yet = _("Finish a game, and it will be counted here.")
            return page("honours", self.title, empty(trophies[-1], none_yet))
        shelf = h("div.trophies", (picture("trophy", it) for it in trophies))
        return page("honours", self.title, shelf, sections)

    def _wins(self) -> Node | None:
        played: dict[str, Counter[str]] = defaultdict(Counter)
        won: dict[str, Counter[str]] = defaultdict(Counter)
        for match in self._matches:
            if match.over and len(match.seats) > 1:
                ranking = places(match.state)
                for seat, place in zip(match.seats, ranking, strict=True):
                    played[name_of(seat)][match.state.game] += 1
                    # A match that was given up with everyone level has no winner.
                    wins = place == 1 and (max(ranking) > 1 or not match.finished_early)
                    won[name_of(seat)][match.state.game] += wins
        rows = (
            (
                name,
                [
                    _("{won} of {played}", won=won[name][it], played=played[name][it])
                    if played[name][it]
                    else "–"
                    for it in GAMES
                ],
            )
            for name in sorted(played, key=lambda name: (-won[name].total(), name))
        )
        return _table(_("Wins"), [_("Player"), *(_(game.title) for game in GAMES.values())], rows)

    def _solos(self) -> Node | None:
        by_rules: dict[str, list[Summary]] = defaultdict(list)
        for match in sorted(self._matches, key=lambda it: (it.state.turn, it.updated)):
            if len(match.seats) == 1 and match.state.winners and not match.seats[0].bot:
                by_rules[_rules_of(match)].append(match)
        rows = (
            (
                name_of(match.seats[0]),
                [
                    ngettext("{n} turn", "{n} turns", match.state.turn)
                    + (" " + _("(relaxed)") if match.relaxed else ""),
                    rules,
                    self.browser.date(match.updated),
                ],
            )
            for rules, matches in by_rules.items()
            for match in matches[:_BEST]
        )
        return _table(_("Best solo games"), [_("Player"), _("Result"), _("Rules"), _("Date")], rows)

    def _tally(self, game: GameSpec) -> Node | None:
        if not game.tally:
            return None
        tally = game.tally()
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for match in self._matches:
            if match.state.game == game.name:
                for seat, own in zip(match.seats, match.tallies, strict=True):
                    counts[name_of(seat)].update(dict(own))
        rows = (
            (name, [str(counted[action]) for action in tally.columns])
            for name, counted in sorted(counts.items())
            if counted.total()
        )
        return _table(tally.title, [_("Player"), *tally.columns.values()], rows, tally.note)


def _rules_of(match: Summary) -> str:
    """Name the variants, since only like games compare."""
    chosen = match.state.options.as_dict()
    usual = type(match.state).start({}).options.as_dict()
    names = []
    for variant in table_of(match.state.game).variants():
        if variant.choices:
            names.append(variant.choices[str(chosen[variant.name])])
        elif chosen[variant.name] != usual[variant.name]:
            names.append(variant.label)
    return ", ".join(names)


def _table(
    title: str, heads: list[Child], rows: Iterable[tuple[str, list[str]]], note: str = ""
) -> Node | None:
    body = [
        h("tr", h("th", h("bdi", name), scope="row"), (h("td", cell) for cell in cells))
        for name, cells in rows
    ]
    head = h("thead", h("tr", (h("th", it, scope="col") for it in heads)))
    table = h("table", head, h("tbody", body))
    return (
        h("section.card.figures-card", h("h2", title), table, note and h("small", note))
        if body
        else None
    )
