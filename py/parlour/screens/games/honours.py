"""Honours: wins, and the best solo games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from parlour.core.i18n import N_, _, alphabetical, ngettext
from parlour.games.registry import GAMES
from parlour.match import Seat
from parlour.match.credit import credit
from parlour.record import Summary
from parlour.screens.layout import page
from parlour.screens.screen import Context, Screen, table_of
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import avatar, head_of, name_of
from parlour.ui.widgets import art, empty, link, picture

_BEST = 5


class Honours(Screen):
    """Counted from the results."""

    heading = N_("Honours")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._matches = [*context.results.summaries()]
        merged_into = cache(context.players.merged_into)
        self._credits = {it.id: credit(it, merged_into) for it in self._matches}
        self._has_results = bool(self._matches or context.results.struck())
        self._who = cache(self._identify)

    def _identify(self, seat: Seat) -> Seat | None:
        """Make one seat of all that count together, or None for a player who was removed."""
        if seat.bot:
            return Seat().on_rung(seat.rung)
        if player := self.context.players.find(seat.player):
            return player.seat()
        if self.context.players.knows(seat.player):
            return None
        return Seat(seat.name) if seat.name else Seat(colour=seat.colour)

    def view(self) -> Node:
        sections = [it for it in (self._wins(), self._solos()) if it]
        trophies = [game.trophy() for game in GAMES.values()]
        results = link(_("Results"), "#/results", symbol="list") if self._has_results else None
        if not sections:
            none_yet = _("Finish a game, and it will be counted here.")
            return page("honours", self.title, empty(trophies[-1], none_yet, results))
        shelf = h("div.trophies", (picture("trophy", it) for it in trophies))
        return page("honours", self.title, shelf, sections, results)

    def _wins(self) -> Node | None:
        played: dict[Seat, Counter[str]] = defaultdict(Counter)
        won: dict[Seat, Counter[str]] = defaultdict(Counter)
        for match in self._matches:
            game = self._credits[match.id]
            for seat in game.seats if game.contest else ():
                if who := self._who(match.seats[seat]):
                    played[who][match.state.game] += 1
                    won[who][match.state.game] += seat in game.winners
        rows = (
            (
                who,
                [
                    _("{won} of {played}", won=won[who][it], played=played[who][it])
                    if played[who][it]
                    else "–"
                    for it in GAMES
                ],
            )
            for who in sorted(
                played, key=lambda who: (-won[who].total(), alphabetical(name_of(who)))
            )
        )
        return _table(_("Wins"), [_("Player"), *(_(game.title) for game in GAMES.values())], rows)

    def _solos(self) -> Node | None:
        by_rules: dict[str, list[tuple[Seat, Summary]]] = defaultdict(list)
        for match in sorted(self._matches, key=lambda it: (it.state.turn, it.updated)):
            who = self._who(match.seats[0])
            fair = "turn_actions" not in match.state.options.as_dict()
            won = self._credits[match.id].winners
            if len(match.seats) == 1 and won and fair and who and not who.bot:
                by_rules[_rules_of(match)].append((who, match))
        rows = (
            (
                who,
                [
                    ngettext("{n} turn", "{n} turns", match.state.turn)
                    + (" " + _("(relaxed)") if match.relaxed else "")
                    + (" " + _("(with help)") if self._credits[match.id].helped else ""),
                    rules,
                    self.browser.language.date(match.updated),
                ],
            )
            for rules, matches in by_rules.items()
            for who, match in matches[:_BEST]
        )
        return _table(_("Best solo games"), [_("Player"), _("Result"), _("Rules"), _("Date")], rows)


def _rules_of(match: Summary) -> str:
    """Name the variants, since only like games compare."""
    usual = type(match.state).known_options()
    chosen = match.state.options.as_dict()
    if head_starts := GAMES[match.state.game].head_starts:
        chosen = head_starts().without(chosen)
    chosen = {**usual, **chosen}
    names = []
    for variant in table_of(match.state.game).variants():
        if variant.choices:
            names.append(variant.choices[str(chosen[variant.name])])
        elif chosen[variant.name] != usual[variant.name]:
            names.append(variant.label)
    return ", ".join(names)


def _named(who: Seat) -> Node:
    drawing = avatar(who) if who.player else picture("face", art(head_of(who)))
    return h("span.honoured", drawing, h("bdi", name_of(who)))


def _table(title: str, heads: list[Child], rows: Iterable[tuple[Seat, list[str]]]) -> Node | None:
    body = [
        h("tr", h("th", _named(who), scope="row"), (h("td", cell) for cell in cells))
        for who, cells in rows
    ]
    head = h("thead", h("tr", (h("th", it, scope="col") for it in heads)))
    table = h("table", head, h("tbody", body))
    return h("section.card.figures-card", h("h2", title), table) if body else None
