"""What a match leaves on the device besides itself: the keepsakes that its players earn."""

from collections.abc import Callable, Sequence

from parlour import record
from parlour.computer import ladder
from parlour.games import registry
from parlour.learn.offers import STRAY
from parlour.match import Match, Step
from parlour.match.credit import GameResult, Uncounted, credit
from parlour.storage.database import Database
from parlour.storage.house import House, Origin
from parlour.storage.players import GUEST


class Ledger:
    """Follows one match through its saves."""

    def __init__(self, database: Database, match: Match) -> None:
        self._database, self._match = database, match
        self._due = False
        self._seen: list[Step] = []
        """The match's steps, as they were last looked at."""

    def follow(
        self, match: Match, *, moved: bool, later: Callable[[Callable[[], None]], None]
    ) -> None:
        """Catch up with the match as it has just been saved."""
        self._match = match
        if match.over:
            self._due = True
            self.settle()
        elif moved and not self._due:
            self._due = True
            # Then this tap doesn't wait for it, and the next is still far off.
            later(self.settle)

    def settle(self) -> None:
        """Give now whatever is waiting to be given."""
        if self._due:
            self._due = False
            self.collect()

    def collect(self) -> None:
        """Give what has been earned since the last call, or at first what the whole match has."""
        match, first = self._match, self._first_unseen()
        game, counted = registry.find(match.start.game), credit(match)
        self._seen = match.steps[:]
        # Anyone can lay out a position that wins at once.
        if counted.why_not is Uncounted.FROM_POSITION:
            return
        database, origin = self._database, Origin(match.label.updated, game.name, match.id)
        for seat in match.seating.people:
            steps = own_steps(match, seat, first)
            feats = {*game.deeds()(steps, seat, counted.winners)} if game.deeds else ()
            if feats and owner_of(database, match, seat) is not None:
                gifts = (f"gift/{game.name}/{it}" for it in feats)
                database.house(match.seats[seat].player).give(gifts, origin)
        for seat, (player_id, house, key) in householders(database, match).items():
            if result := record.result_of(match):
                give_rosettes(house, player_id, result, origin)
            cats = []
            if game.cats_taken:
                cats = sorted({*game.cats_taken()(own_steps(match, seat), seat)}) or [STRAY]
            house.offer(key, origin._replace(cats=tuple(cats)))

    def _first_unseen(self) -> int:
        """Where the turn begins that was last looked at, or that an undo went back to."""
        steps, seen = self._match.steps, self._seen
        first = min(len(steps), len(seen))
        while first and steps[first - 1] is not seen[first - 1]:
            first -= 1
        turn = steps[first - 1].before.turn if first else None
        while first and steps[first - 1].before.turn == turn:
            first -= 1
        return first


def collect(database: Database, match: Match) -> None:
    """Give what a whole match has earned."""
    Ledger(database, match).collect()


def give_rosettes(house: House, player_id: str, result: GameResult, origin: Origin) -> None:
    """Give one for each rung that a player has beaten in a game."""
    game = registry.find(origin.game)
    if rungs := ladder.beaten(ladder.meetings([result], game, player_id)):
        house.give((f"gift/{game.name}/rung-{it}" for it in rungs), origin)


def householders(database: Database, match: Match) -> dict[int, tuple[str, House, str]]:
    """For each person here for whom a match counts: their id, their house and the choice's key."""
    found = {}
    for seat in credit(match, database.players.merged_into).seats:
        if not match.seats[seat].bot and owner_of(database, match, seat) is not None:
            house = database.house(player_id := match.seats[seat].player)
            found[seat] = player_id, house, house.key(match.id, seat, guest=not player_id)
    return found


def own_steps(match: Match, seat: int, first: int = 0) -> Sequence[Step]:
    """Leave out what a branch was given, and what the computer played before handing over."""
    return match.steps[max(first, match.inherited, match.marks.taken_over.get(seat, 0)) :]


def owner_of(database: Database, match: Match, seat: int) -> str | None:
    """Whose progress a person's seat adds to, if anyone's on this device."""
    if seat in match.elsewhere:
        return None
    if not (player_id := match.seats[seat].player):
        return GUEST
    player = database.players.find(player_id)
    return player.id if player else None
