"""A match's menu, and the swapping of places that it leads to."""

from collections.abc import Callable

from parlour.core.i18n import _
from parlour.match import Match
from parlour.screens.addresses import review_address
from parlour.screens.info import install
from parlour.screens.layout import Titled, tappable
from parlour.screens.play.sending import can_part
from parlour.screens.play.table_layout import FACE, TableLayout
from parlour.screens.play.table_screen import TableScreen
from parlour.screens.screen import Dialog
from parlour.ui.markup import Child, h
from parlour.ui.players import avatar, name_of
from parlour.ui.widgets import button, link


class Edges(Dialog):
    """Face to face, lets someone swap edges with another player, or moves everyone on by one."""

    name = "edges"
    screen: TableScreen

    def __init__(self, screen: TableScreen, asker: Callable[[], int]) -> None:
        super().__init__(screen)
        self._asker = asker

    def draw(self) -> Titled:
        match, asker = self.screen.match, self._asker()
        swaps = (
            tappable(
                ".button",
                f"swap {asker} {number}",
                avatar(seat),
                h("span", _("Swap with {player}", player=name_of(seat, match.seats))),
            )
            for number, seat in enumerate(match.seats)
            if number != asker
        )
        everyone = button(_("Everyone moves round"), "turn", symbol="turn-board")
        return Titled(_("Swap places"), h("div.menu-items", swaps, everyone))


class Menu(Dialog):
    """What is most often done with a match besides moving: six things at most."""

    name = "menu"
    screen: TableScreen

    def draw(self) -> Titled:
        match, layout = self.screen.match, TableLayout(self.context.settings)
        if layout.face_to_face(match):
            common: Child = _for_the_missing_bar(match)
        else:
            face = button(_("Face to face"), f"seating {FACE}", symbol="face-to-face")
            common = _usual(match), face if layout.has_choice(match) else None
        more = button(_("More"), f"open {More.name}", symbol="more")
        return Titled(self.screen.title, h("div.menu-items", common, more))


class More(Dialog):
    """The rest of the menu."""

    name = "menu-more"
    screen: TableScreen

    def draw(self) -> Titled:
        match = self.screen.match
        if TableLayout(self.context.settings).face_to_face(match):
            swap = "open edges" if match.seats[2:] else "turn"
            first: Child = (
                _usual(match),
                button(_("Redo"), "redo", symbol="redo") if match.can_redo else None,
                button(_("Swap places"), swap, symbol="turn-board"),
            )
        else:
            first = button(_("Turn the board"), "turn", symbol="turn-board")
        sends = _("Play on far away") if can_part(match) else _("Send this game")
        items = (
            first,
            None if match.over else button(_("Who plays?"), "open seats", symbol="people"),
            button(_("Change seat"), "open joining", symbol="people")
            if match.seating.people and (match.sent or match.elsewhere) and not match.over
            else None,
            None if match.elsewhere else button(sends, "send", symbol="send"),
            link(_("Review"), review_address(match.id), symbol="chart"),
            button(_("Moves"), "open moves", symbol="list"),
            button(_("Type a move"), "type", symbol="keys"),
            button(_("Export this game"), "export", symbol="download"),
            install.update_offer() if self.screen.browser.offline.update_ready else None,
        )
        return Titled(self.screen.title, h("div.menu-items.paired", items))


def _usual(match: Match) -> Child:
    can_finish = not (match.over or match.seating.watching)
    return (
        link(_("New game"), f"#/setup/{match.start.game}", symbol="play"),
        link(_("Rules"), f"#/rules/{match.start.game}", symbol="book"),
        button(_("Finish now"), "open finish", symbol="flag") if can_finish else None,
        button(_("Settings"), "open settings", symbol="settings"),
    )


def _for_the_missing_bar(match: Match) -> Child:
    """Face to face there is no bar, and a phone's strips have room only for Menu."""
    return (
        button(_("Undo"), "undo", symbol="undo") if match.can_undo else None,
        button(_("Hint"), "hint", symbol="hint") if match.hints and not match.over else None,
        button(_("What the pieces do"), "open legend", symbol="help"),
        link(_("Home"), "#/", symbol="home"),
        button(_("Side by side"), "seating", symbol="side-by-side"),
    )
