"""How the people at this device sit round it, and so which way things are turned."""

from parlour.match import COLOURS, Match, places
from parlour.screens.screen import table_of
from parlour.storage.players import GUEST
from parlour.storage.settings import Settings

FACE = "face"
"""The `seating` setting for face to face. Anything else is side by side."""
_SIDES = 4
_PAIR = 2
_EDGES = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
"""Where so many players sit, in quarter turns clockwise from the bottom."""


class TableLayout:
    """The device remembers the way of sitting, who sits where, and how a board was turned."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @staticmethod
    def people(match: Match) -> list[int]:
        """The seats of the people who share this device."""
        return [seat for seat in match.seating.people if seat not in match.elsewhere]

    def has_choice(self, match: Match) -> bool:
        """Whether there is anyone to sit opposite."""
        return len(self.people(match)) > 1

    def face_to_face(self, match: Match) -> bool:
        """Whether each player has a strip on their own edge."""
        return self._settings.get("seating", "") == FACE and self.has_choice(match)

    def reader(self, match: Match) -> int:
        """Whom things face: the person who moves now or next, and at the end the best placed."""
        people = self.people(match)
        if match.over:
            return min(people, key=places(match.state).__getitem__)
        return min(people, key=lambda seat: (seat - match.state.seat) % len(match.seats))

    def helped(self, match: Match) -> str:
        """The id of the player whose settings for help hold: the reader's, or a guest's."""
        return match.seats[self.reader(match)].player if self.people(match) else GUEST

    def edge(self, match: Match, seat: int) -> int:
        """Where a seat's player sits face to face, in quarter turns clockwise from the bottom."""
        return _EDGES[len(match.seats)][self._chairs(match).index(match.seats[seat].colour)]

    def swap(self, match: Match, seat: int, other: int) -> None:
        """Have two players take each other's edges."""
        one, another = match.seats[seat].colour, match.seats[other].colour
        swapped = {one: another, another: one}
        self._seat(match, [swapped.get(colour, colour) for colour in self._chairs(match)])

    def turned(self, match: Match) -> int:
        """The quarter turns by which the board is turned."""
        if self.face_to_face(match):
            return self._turned_to_people(match)
        turns = self._settings.get("turned", dict[str, object]()).get(match.id)
        return turns % _SIDES if isinstance(turns, int) else 0

    def turn(self, match: Match) -> None:
        """Turn the board by a quarter, or between two players right round.

        Face to face, everyone goes on to the next edge.
        """
        if self.face_to_face(match):
            *others, last = self._chairs(match)
            self._seat(match, [last, *others])
            return
        step = 2 if len(match.seats) == _PAIR else 1
        self._settings.set("turned", {match.id: (self.turned(match) + step) % _SIDES})

    def _turned_to_people(self, match: Match) -> int:
        """Bring as many people as can be their own side of the board, if it has sides."""
        starts = table_of(match.start.game).starting_edges(len(match.seats))
        if not starts:
            return 0
        wanted = [(self.edge(match, seat) - starts[seat]) % _SIDES for seat in self.people(match)]
        return max(wanted, key=wanted.count)

    def _chairs(self, match: Match) -> list[str]:
        """List the players' colours as they sit, clockwise from the bottom."""
        party = _party(match)
        kept = self._settings.get("chairs", dict[str, object]()).get(" ".join(party))
        chairs = str(kept).split()
        return chairs if sorted(chairs) == sorted(party) else party

    def _seat(self, match: Match, chairs: list[str]) -> None:
        kept = self._settings.get("chairs", dict[str, object]())
        self._settings.set("chairs", kept | {" ".join(_party(match)): " ".join(chairs)})


def _party(match: Match) -> list[str]:
    """List the colours in order of play, in a way that doesn't depend on who starts."""
    colours = [seat.colour for seat in match.seats]
    first = colours.index(min(colours, key=COLOURS.index))
    return colours[first:] + colours[:first]
