"""The dialog that lets a whole room play one deal under the same rules."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlencode

from parlour.core.i18n import _
from parlour.core.options import to_text
from parlour.match import Seat
from parlour.screens.dialogs.share import ShareDialog
from parlour.screens.layout import Titled
from parlour.screens.screen import Screen
from parlour.screens.setup import names
from parlour.ui import forms
from parlour.ui.markup import h
from parlour.ui.widgets import button


def address(game: str, query: Mapping[str, str], seats: Sequence[Seat], *, named: bool) -> str:
    """Write the address that starts this game. A rung goes as its nearest level.

    >>> address("gype", {"seed": "7"}, [Seat("Léa"), Seat(bot=3)], named=True)
    '#/new/gype?bots=0,3&names=L%C3%A9a,&seed=7'
    """
    company = {}
    if any(seat.bot for seat in seats):
        company["bots"] = to_text([seat.bot for seat in seats])
    if named and any(seat.name for seat in seats):
        company["names"] = names.write(seats)
    return f"#/new/{game}?" + urlencode(company | dict(query), safe=",:")


class RoomDialog(ShareDialog):
    """Shows the address large enough to copy by hand."""

    name = "room"
    stays_awake = True

    def __init__(self, screen: Screen, address: str, *, named: bool | None) -> None:
        """`named` is None if there are no names to give."""
        super().__init__(screen, address)
        self._named = named

    def draw(self) -> Titled:
        named = self._named
        content = (
            h("p", _("Whoever opens this gets the same deal and the same rules.")),
            self.qr_code(),
            h("p.address", self.url, data_link=True, translate="no"),
            None if named is None else forms.switch(_("With the names"), "named", on=named),
            h(
                "div.actions",
                self.copy_button(),
                button(_("Play"), "play", symbol="play", style=".primary"),
            ),
            self.copy_outcome(),
        )
        return Titled(_("Same deal for everyone"), content)
