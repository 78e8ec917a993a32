"""How the people at this device sit round it, and so which way things are turned."""

from parlour.match import Match, places
from parlour.storage.players import GUEST
from parlour.storage.settings import Settings

FACE = "face"
"""The `seating` setting for face to face. Anything else is side by side."""
_SIDES = 4
_PAIR = 2


class Sitting:
    """The device remembers the way of sitting, and how the latest board was turned."""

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

    def turned(self, match: Match) -> int:
        """The quarter turns by which the board has been turned."""
        turns = self._settings.get("turned", dict[str, object]()).get(match.id)
        return turns % _SIDES if isinstance(turns, int) else 0

    def turn(self, match: Match) -> None:
        """Turn the board by a quarter, or between two players right round."""
        step = 2 if len(match.seats) == _PAIR else 1
        self._settings.set("turned", {match.id: (self.turned(match) + step) % _SIDES})
