"""Table Gype's chances of winning, from the turns that each seat still needs."""

from functools import reduce

from parlour.computer.chances import Outlook, fitted, shares, with_lead
from parlour.games.gype.ai.bot import judge_for
from parlour.games.gype.ai.packed import PER_SEAT, ROLLED, board_of
from parlour.games.gype.ai.search import PLIES
from parlour.games.gype.ai.turns_to_arrive import TURN
from parlour.games.gype.rules import State


def win_chances(state: State) -> tuple[float, ...]:
    """Give each seat's chance of winning."""
    return shares(state) if state.winners else outlook(state).chances(*_weights(state))


def win_chance(state: State, value: float) -> float:
    """Give the mover's chance after a line of this value. Line-ups are all taken as equal."""
    now = outlook(state)
    if not state.hands:
        # A line's value is the lead once the search has played on.
        ahead = with_lead(now.ahead, state.seat, value)
        now = now._replace(ahead=ahead, first=state.seat + 1 + PLIES)
    return now.chances(*_weights(state))[state.seat]


def turns_to_go(state: State) -> float:
    """Estimate the turns that the leader still needs."""
    return 0 if state.winners else outlook(state).left


def outlook(state: State) -> Outlook:
    """Count in turns."""
    if state.hands:
        start = State.start(state.options.as_dict() | {"random_faces": False})
        state = reduce(State.play, (f"line {hand}" for hand in start.hands), start)
    judge, board, limit = judge_for(state), board_of(state), state.options.block_limit
    for square in state.rolling:
        board[square] += ROLLED - board[square] % PER_SEAT
    to_go = [max(judge.turns_to_go(board, seat) / TURN, 0) for seat in range(len(state.sides))]
    for seat, count in enumerate(state.blocked):
        if count:
            to_go[seat] = min(to_go[seat], limit - count)
    begun = bool(state.rolling) or state.chain is not None
    arrived = not judge.movers[state.seat].racing(board)
    running = [seat == state.seat or not arrived for seat in range(len(to_go))]
    return Outlook([-turns for turns in to_go], state.seat + begun, min(to_go), running)


def _weights(state: State) -> list[float]:
    return fitted(__name__, state.size, state.options.players)
