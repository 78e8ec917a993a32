"""The ladder of opponents, as faces to choose from."""

from collections.abc import Collection
from typing import Self

from parlour.computer import ladder
from parlour.core.i18n import _
from parlour.game import State
from parlour.games import registry
from parlour.games.spec import GameSpec
from parlour.match import Seat
from parlour.screens.layout import tappable
from parlour.screens.screen import Context
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import face, rung_name
from parlour.ui.widgets import aria, icon, unseen


class Ladder:
    """The ladder of one board, as it stands for the people at a table."""

    def __init__(
        self,
        context: Context,
        game: GameSpec,
        people: Collection[str],
        *,
        even: bool,
        little: bool,
    ) -> None:
        """`people` are players' ids, and `even` says that nobody has a head start."""
        results = context.results.summaries()
        self.rungs = ladder.rungs(game, little=little)
        self.offered = ladder.offered(results, game, people, even=even, little=little)
        self._beaten = {n for it in people for n in context.database.house(it).beaten(game.name)}

    @classmethod
    def of(cls, context: Context, state: State, people: Collection[str] = ()) -> Self:
        game = registry.find(state.game)
        return cls(context, game, people, even=game.is_even(state), little=game.is_little(state))

    def draw(self, number: int, seat: Seat) -> Child:
        """Each face sends `rung` with the seat's number and its own."""
        faces = (self._face(number, rung, chosen=rung == seat.rung) for rung in self.rungs)
        promise = _("It keeps its strength for the whole game, and never touches the luck.")
        return h("div.ladder", faces), h("small.promise", promise)

    def _face(self, number: int, rung: int, *, chosen: bool) -> Node:
        place = _("{rung} of {rungs}", rung=self.rungs.index(rung) + 1, rungs=len(self.rungs))
        return tappable(
            ".person",
            f"rung {number} {rung}",
            face(rung),
            h("bdi", rung_name(rung)),
            unseen(place),
            h("i.beaten", icon("tick"), unseen(_("Beaten"))) if rung in self._beaten else None,
            h("b.offered", _("For you")) if rung == self.offered else None,
            aria_pressed=aria(chosen),
        )
