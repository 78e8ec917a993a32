"""Playing a match by link: who sits at this device."""

from parlour.screens.commands import TakesCommands, command
from parlour.screens.play import joining
from parlour.screens.play.table_screen import TableScreen
from parlour.storage.session import Session


class ByLink(TakesCommands):
    """The part of the play screen that deals with other devices."""

    def __init__(self, screen: TableScreen, session: Session) -> None:
        self._screen, self._session = screen, session

    @command("elsewhere")
    def on_elsewhere(self, seat: int, on: bool) -> None:
        match = self._session.match
        if match.seating.watching and not on:
            self._session.match.sit(seat)
        else:
            sitter = match.seats[seat]
            match.hand_over(seat, sitter.bot, strength=sitter.strength, elsewhere=on)
        self._screen.present(())

    @command("sit")
    def on_sit(self, seat: int) -> None:
        self._take(seat)

    @command("sit-as-guest")
    def on_sit_as_guest(self, seat: int) -> None:
        self._take(seat, as_guest=True)

    @command("watch")
    def on_watch(self) -> None:
        self._take(None)

    def _take(self, seat: int | None, *, as_guest: bool = False) -> None:
        self._session.match.sit(seat)
        if seat is not None and not as_guest:
            joining.recognise(self._screen.match, seat, self._screen.context.players)
        self._screen.dialog = None
        self._screen.present(())
