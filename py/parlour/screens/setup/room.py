"""The dialog that lets a whole room play one deal under the same rules."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlencode

from parlour.core.i18n import _
from parlour.core.options import to_text
from parlour.match import Seat
from parlour.screens.layout import Dialog
from parlour.screens.screen import copying_words
from parlour.screens.setup import names
from parlour.ui import forms, qr
from parlour.ui.markup import h
from parlour.ui.widgets import button


def address(game: str, query: Mapping[str, str], seats: Sequence[Seat], *, named: bool) -> str:
    """Write the address that starts this game. “My match” goes as its nearest level.

    >>> address("gype", {"seed": "7"}, [Seat("Léa"), Seat(bot=3)], named=True)
    '#/new/gype?bots=0,3&names=L%C3%A9a,&seed=7'
    """
    company = {}
    if any(seat.bot for seat in seats):
        company["bots"] = to_text([seat.bot for seat in seats])
    if named and any(seat.name for seat in seats):
        company["names"] = names.write(seats)
    return f"#/new/{game}?" + urlencode(company | dict(query), safe=",:")


def dialog(url: str, *, named: bool | None, copied: bool | None) -> Dialog:
    """Show the address. `named` is None if there are no names to give."""
    content = (
        h("p", _("Whoever opens this gets the same deal and the same rules.")),
        qr.draw(url, _("The link, as a QR code")) if len(url) <= qr.LONGEST else None,
        h("p.address", url, data_link=True, translate="no"),
        None if named is None else forms.switch(_("With the names"), "named", on=named),
        h(
            "div.actions",
            button(_("Copy the link"), "copy", symbol="copy"),
            button(_("Play"), "play", symbol="play", style=".primary"),
        ),
        None if copied is None else h("p.copied", copying_words(copied)),
    )
    return Dialog(_("Same deal for everyone"), content)
