"""One table, for a teacher, of every player's lessons, puzzles and games."""

from collections import Counter
from collections.abc import Sequence

from parlour.core.i18n import _
from parlour.games.registry import GAMES
from parlour.games.spec import GameSpec
from parlour.screens.dialogs.player_picker import called, portrait
from parlour.screens.long_lists import Filling
from parlour.screens.screen import Screen
from parlour.storage.players import Player
from parlour.storage.progress import Progress, Tick
from parlour.ui.markup import Node, h
from parlour.ui.widgets import button, icon

_IN_VIEW = 20


class ProgressTable:
    """Every game that counts is in it: against others, alone or in a team."""

    def __init__(self, screen: Screen) -> None:
        self._context = screen.context
        self._filling = Filling(screen, _IN_VIEW)
        self._rows: dict[Player, Node] = {}
        self._played: Counter[tuple[str, str]] | None = None

    def forget(self) -> None:
        """Count again at the next drawing."""
        self._rows, self._played = {}, None

    def draw(self, players: Sequence[Player]) -> Node:
        """Take the players in order."""
        titles = (h("th", _(it.title), scope="colgroup", colspan=3) for it in GAMES.values())
        head = h(
            "thead",
            h("tr", h("th", _("Player"), scope="col", rowspan=2), titles),
            h("tr", map(_heads, GAMES.values())),
        )
        self._rows = {it: self._rows.get(it) or self._row(it) for it in self._filling.of(players)}
        return h(
            "section.card.figures-card.progress-table",
            h("header", h("h2", _("Progress")), button(_("Print"), "print", symbol="download")),
            h("table", head, h("tbody", self._rows.values())),
            h("small", _("Lessons done, puzzles solved without the answer, and games finished.")),
            key="progress",
        )

    def _row(self, player: Player) -> Node:
        if self._played is None:
            self._played = Counter(
                (result.seats[seat].player, result.game)
                for result in self._context.results.summaries()
                for seat in result.credit.seats
                if not result.seats[seat].bot
            )
        progress = self._context.players.progress(player.id)
        counts = (
            count
            for game in GAMES.values()
            for count in (*_learned(game, progress), self._played[player.id, game.name])
        )
        name = h("span.honoured", portrait(player), h("bdi", called(player)))
        cells = (h("td", str(count or "–")) for count in counts)
        return h("tr", h("th", name, scope="row"), cells, key=player.id)


def _totals(game: GameSpec) -> tuple[int, int]:
    return (
        (len(game.lessons().lessons) if game.lessons else 0) + len(game.topics()),
        len(game.puzzles().puzzles) if game.puzzles else 0,
    )


def _learned(game: GameSpec, progress: Progress) -> tuple[int, int]:
    lessons = progress.lessons(game.name, len(game.lessons().lessons) if game.lessons else 0)
    ticks = [*progress.ticks(game.name).values()]
    return len(lessons) + progress.habits(game.name), ticks.count(Tick.UNAIDED)


def _heads(game: GameSpec) -> list[Node]:
    lessons, puzzles = _totals(game)
    columns = (
        ("learn", _("Lessons"), lessons),
        ("puzzle", _("Puzzles"), puzzles),
        ("flag", _("Games"), 0),
    )
    return [
        h("th", icon(symbol), h("b", word), h("small", f"/{most}" if most else ""), scope="col")
        for symbol, word, most in columns
    ]
