"""How the coach weighs Table Gype: in turns."""

from collections.abc import Sequence

from parlour.computer.advice import Advice
from parlour.core.i18n import _, ngettext
from parlour.games.gype.ai.bot import judge_for, turns_of
from parlour.games.gype.ai.chances import turns_to_go as turns_to_go  # noqa: PLC0414
from parlour.games.gype.ai.chances import win_chance as win_chance  # noqa: PLC0414
from parlour.games.gype.ai.chances import win_chances as win_chances  # noqa: PLC0414
from parlour.games.gype.ai.lines import RIVALS, rate, turn_of
from parlour.games.gype.ai.lines import lines as lines  # noqa: PLC0414
from parlour.games.gype.ai.packed import Turn, actions_of, board_of
from parlour.games.gype.ai.turns_to_arrive import TURN
from parlour.games.gype.dice import FACES
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.learn.reasons import explain as explain  # noqa: PLC0414
from parlour.games.gype.learn.reasons import why as why  # noqa: PLC0414
from parlour.games.gype.routes import route_of
from parlour.games.gype.rules import State
from parlour.games.gype.view.words import face_name
from parlour.ui.table import Sketch

_FEAT = 3
"""Any die can gain fewer rows than this in one move."""


def cost(state: State, action: str) -> tuple[float, tuple[str, ...]]:
    """Return what an action gave away, with the odds of the rolls, and the best plan."""
    if state.hands:
        return 0, ()
    gains, own = _gains(state, action)
    ranked = sorted(gains, key=lambda turn: -gains[turn])
    ours = [turn for turn in ranked if turn in own][:2]
    rivals = {turn: gains[turn] for turn in ranked[:RIVALS] + ours}
    values = dict(rate(state, rivals))
    best = max(values, key=values.__getitem__)
    return (values[best] - max(values[turn] for turn in ours)) / TURN, actions_of(
        board_of(state), best
    )


def rough_cost(state: State, action: str) -> float:
    """Judge an action without playing on."""
    if state.hands:
        return 0
    gains, own = _gains(state, action)
    return (max(gains.values()) - max(gains[turn] for turn in own)) / TURN


def _gains(state: State, action: str) -> tuple[dict[Turn, int], list[Turn]]:
    """Value every turn at a glance, and list those that begin with an action."""
    judge, board = judge_for(state), board_of(state)
    turns = turns_of(state, judge, board)
    own = [it for it in turns if actions_of(board, it)[0] == action] or [turn_of(state, action)]
    return dict(zip(turns + own, judge.gains(board, state.seat, turns + own), strict=True)), own


def sketch(state: State, plan: Sequence[str]) -> Sketch:
    """No roll changes where a die can go."""
    return Sketch(tuple(plan))


def advice(state: State, plan: tuple[str, ...]) -> Advice:
    """Any of a bot's plans will do for a hint."""
    return Advice(plan)


def clue(state: State, hint: Advice, names: Sequence[str] = ()) -> str:
    """Say which die to look at."""
    if state.hands:
        faces = hint.plan[0].removeprefix("line ")
        square = NAME_OF[state.sides[state.seat].start(len(faces))[0]]
        return _("Begin with the {face} on {square}.", face=face_name(faces[0]), square=square)
    origin = state.chain or route_of(hint.plan)[0]
    face = face_name(state.moves(origin).die.face)
    return _("Look at the {face} on {square}.", face=face, square=NAME_OF[origin])


def luck(state: State, action: str) -> tuple[int, float]:
    """Return whom chance favoured, and by how much: the face rolled, against an average one."""
    if (owner := state.counted_for) is None:
        return state.seat, 0
    boards = {f"face {it}": board_of(state.play(f"face {it}")) for it in FACES}
    to_go = {roll: judge_for(state).turns_to_go(board, owner) for roll, board in boards.items()}
    return owner, (sum(to_go.values()) / len(to_go) - to_go[action]) / TURN


def feat(start: State, end: State) -> int:
    rows = start.distance(start.seat) - end.distance(start.seat)
    return rows if rows >= _FEAT else 0


def worth_a_word(state: State) -> float:
    return 0.8


def feat_in_words(rows: int) -> str:
    return ngettext("{n} row gained", "{n} rows gained", rows)
