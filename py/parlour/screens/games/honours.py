"""Honours: wins, and the best solo games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from parlour.core.i18n import N_, _, alphabetical, ngettext
from parlour.core.memo import Memo
from parlour.games.registry import GAMES
from parlour.match import Seat
from parlour.match.credit import GameResult, credit
from parlour.record import Summary
from parlour.screens.layout import page
from parlour.screens.long_lists import Filling
from parlour.screens.screen import Context, Screen, table_of
from parlour.ui.markup import Node, h
from parlour.ui.players import avatar, head_of, name_of
from parlour.ui.widgets import art, empty, link, picture

_BEST = 5
_IN_VIEW = 18


class Honours(Screen):
    """Counted from the results."""

    heading = N_("Honours")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._filling = Filling(self, _IN_VIEW)
        self._who = Memo(self._identify)
        self._played: Counter[tuple[Seat, str]] = Counter()
        self._won: Counter[tuple[Seat, str]] = Counter()
        with context.database.store.reading():
            self._players = Memo(self._player)
            results = context.results.summaries()
            self._count(results)
        self._solos = [it for it in results if len(it.seats) == 1 and it.credit.winners]
        self._has_results = bool(results or context.results.struck())
        self.refresh()

    def refresh(self) -> None:
        totals: Counter[Seat] = Counter()
        for who, game in self._played:
            totals[who] += self._won[who, game]
        self._ranking = sorted(totals, key=lambda who: (-totals[who], alphabetical(name_of(who))))
        self._rows = Memo(self._row)
        self._best_solos = cache(self._draw_solos)

    def view(self) -> Node:
        heads = [_("Player"), *(_(game.title) for game in GAMES.values())]
        shown = self._filling.of(self._ranking)
        wins = _table(_("Wins"), heads, [self._rows[who] for who in shown])
        solos = self._best_solos() if len(shown) == len(self._ranking) else None
        trophies = [game.trophy() for game in GAMES.values()]
        results = link(_("Results"), "#/results", symbol="list") if self._has_results else None
        if not (wins or solos):
            none_yet = _("Finish a game, and it will be counted here.")
            return page("honours", self.title, empty(trophies[-1], none_yet, results))
        shelf = h("div.trophies", (picture("trophy", it) for it in trophies))
        return page("honours", self.title, shelf, wins, solos, results)

    def _player(self, player_id: str) -> Seat | None:
        player = self.context.players.find(player_id)
        return player.seat() if player else None

    def _identify(self, seat: Seat) -> Seat | None:
        """Make one seat of all that count together, or None for a player who was removed."""
        if seat.bot:
            return Seat().on_rung(seat.rung)
        if (who := self._players[seat.player]) or self.context.players.knows(seat.player):
            return who
        return Seat(seat.name) if seat.name else Seat(colour=seat.colour)

    def _count(self, results: list[GameResult]) -> None:
        who = self._who
        contests = [it for it in results if it.credit.contest]
        self._played.update(
            (it, game.game)
            for game in contests
            for n in game.credit.seats
            if (it := who[game.seats[n]])
        )
        self._won.update(
            (it, game.game)
            for game in contests
            for n in game.credit.winners
            if (it := who[game.seats[n]])
        )

    def _row(self, who: Seat) -> Node:
        cells = (
            _("{won} of {played}", won=self._won[who, game], played=played)
            if (played := self._played[who, game])
            else "–"
            for game in GAMES
        )
        return _row(who, cells)

    def _draw_solos(self) -> Node | None:
        by_rules: dict[str, list[tuple[Seat, Summary]]] = defaultdict(list)
        solos = filter(None, map(self.context.results.whole, self._solos))
        for match in sorted(solos, key=lambda it: (it.state.turn, it.updated)):
            who = self._who[match.seats[0]]
            if "turn_actions" not in match.state.options.as_dict() and who and not who.bot:
                by_rules[_rules_of(match)].append((who, match))
        rows = [
            _row(
                who,
                [
                    ngettext("{n} turn", "{n} turns", match.state.turn)
                    + (" " + _("(relaxed)") if match.relaxed else "")
                    + (" " + _("(with help)") if credit(match).helped else ""),
                    rules,
                    self.browser.language.date(match.updated),
                ],
            )
            for rules, matches in by_rules.items()
            for who, match in matches[:_BEST]
        ]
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


def _row(who: Seat, cells: Iterable[str]) -> Node:
    return h("tr", h("th", _named(who), scope="row"), (h("td", cell) for cell in cells))


def _table(title: str, heads: list[str], body: list[Node]) -> Node | None:
    head = h("thead", h("tr", (h("th", it, scope="col") for it in heads)))
    table = h("table", head, h("tbody", body))
    return h("section.card.figures-card", h("h2", title), table) if body else None
