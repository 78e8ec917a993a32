"""Finds the positions for the lessons in strategy, in self-play: `make puzzles`.

In each, level 4 plays as the habit says, and every turn that it finds about as good is accepted.
"""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random
from typing import NamedTuple

import parlour
from parlour import State
from parlour.games import registry
from parlour.games.chabyrinthe.ai.lines import ranked
from parlour.games.chabyrinthe.ai.packed import CAT, Boards
from parlour.games.chabyrinthe.ai.search import most_cats
from parlour.games.chabyrinthe.events import CatWon
from parlour.games.chabyrinthe.learn import habits as cat_habits
from parlour.games.chabyrinthe.rules import State as Chabyrinthe
from parlour.games.gype.ai.bot import judge_for
from parlour.games.gype.ai.lines import rate
from parlour.games.gype.ai.packed import Turn, actions_of
from parlour.games.gype.ai.turns_to_arrive import TURN
from parlour.games.gype.learn.habits import Habits
from parlour.games.gype.rules import State as Gype
from parlour.learn.strategy import Plan
from parlour.match import Match, Step
from parlour.storage.progress import TRIES
from tools import ROOT
from tools.strength.habits import dice_turn, players

SIZES = {Chabyrinthe.game: 3, Gype.game: 6}
"""Small boards, on which the point of a position stands out."""
_PLAYED_WITH = {Chabyrinthe.game: "look", Gype.game: "gifts"}
"""The habit of the simple player whose games are searched."""
_FIRST_SEED = 3_000_000
_AS_GOOD = 0.25
"""In cats, or in turns. A right turn of Table Gype may cost twice as much."""
_FEW = 3
"""The most turns of Table Gype that may be right, and the fewest rows of a long move."""
_POSED = {
    "look": (("push",), (2, 0), (2,)),
    "pairs": ((), (1, 0), (0, 1)),
    "chains": (("push",), (1, 1), (2,)),
    "draw": (("turn",), (1, 0), (0,)),
    "order": ((), (1, 0), (0, 0)),
}
"""The actions already taken; the answer's `_haul`; the most cats for one rotation, then two."""
_MOST_FORKS = 4
"""More cards than this with several gutters make a board hard to read."""


class Found(NamedTuple):
    """A position, its chance, and a poor and a good turn, each with the turns that follow."""

    state: State
    script: Plan
    poor: list[Plan]
    good: list[Plan]


def steps_of(state: State, script: Plan, plan: Plan) -> list[Step]:
    match = Match(state, seed=0, script=script)
    for action in plan:
        if not match.over and match.state.turn == state.turn:
            match.play(action)
    return [*match.steps]


def bot_turn(state: State, script: Plan, level: int, begun: Plan = ()) -> Plan:
    """Let a bot play the rest of a turn."""
    match, bot = Match(state, seed=0, script=script), parlour.bot(state.game, level, 0)
    plan: list[str] = []
    while not match.over and match.state.turn == state.turn:
        plan.append(begun[len(plan)] if len(plan) < len(begun) else bot.choose(match.state))
        match.play(plan[-1])
    return tuple(plan)


def _of_cats(key: str, state: State) -> Found | None:
    """Pose a board as the turn's last action, except where the lesson is about both."""
    assert isinstance(state, Chabyrinthe)
    forks = sum(len(card) > len("NS") for card in state.board)
    if state.hand or forks > _MOST_FORKS or not state.strays[1:]:
        return None
    done, wanted, by_turning = _POSED[key]
    state, draws = replace(state, done=done, seat=0), not by_turning[-1]
    if any(most_cats(state, Boards.of(state), n) != it for n, it in enumerate(by_turning, 1)):
        return None
    cats = (f"cat {state.options.cats[cat]}" for cat in state.hidden_cats)
    script = (f"card {state.drawable[state.turn % len(state.drawable)]}", *cats)
    lines = ranked(state)
    # Level 4 is slow, so its first thought is tried before it is asked.
    first = lines[0].plan
    if first != ("draw",) if draws else "draw" in first or _haul(state, script, first) != wanted:
        return None
    good = bot_turn(state, script, 4)
    answer = steps_of(state, script, good)

    def is_wrong(plan: Plan) -> bool:
        return bool(cat_habits.fault(key, steps_of(state, script, plan), answer))

    if _haul(state, script, good) != wanted or (good[0] == "draw") != draws:
        return None
    rivals = (it.plan for it in lines if lines[0].value - it.value <= _AS_GOOD * CAT)
    # If the card alone won the cat, the order would not matter.
    if key == "order" and any(_haul(state, script, good[:2])):
        return None
    if any(is_wrong(bot_turn(state, script, 3, begun=plan)) for plan in rivals):
        return None
    poor = next(filter(is_wrong, _near_misses(key, state, script, good)), None)
    return Found(state, script, [poor], [good]) if poor else None


def _near_misses(key: str, state: Chabyrinthe, script: Plan, good: Plan) -> Iterator[Plan]:
    """Yield turns that lack the habit, and are otherwise as good as can be."""
    turns = [it for it in state.actions() if it != "draw" and state.play(it).board != state.board]
    Random(0).shuffle(turns)
    if key == "order":
        yield from (bot_turn(state, script, 3, begun=(it, "draw")) for it in turns)
    elif key == "pairs":
        yield from ((good[0], it) for it in turns if it.split()[1] != good[0].split()[1])
    else:
        plans = sorted(((it,) for it in turns), key=lambda it: -sum(_haul(state, script, it)))
        yield from (it for it in plans if key != "chains" or _haul(state, script, it)[0])


def _haul(state: Chabyrinthe, script: Plan, plan: Plan) -> tuple[int, int]:
    """Count the cats that a turn wins: those that were waiting, and newcomers."""
    events = (event for step in steps_of(state, script, plan) for event in step.events)
    waiting = {stray.cat for stray in state.strays}
    won = [event.cat in waiting for event in events if isinstance(event, CatWon)]
    return won.count(True), won.count(False)


def _of_dice(key: str, state: State) -> Found | None:
    """The simple player goes wrong without the habit, and right with it."""
    assert isinstance(state, Gype)
    if state.hands or state.chain or state.stalled:
        return None
    habits, rng = Habits(state), Random(0)
    board, turns = habits.board, habits.mover.turns(habits.board)
    good, poor = (dice_turn(it, state, rng) for it in (key, "near" if key == "far" else "far"))
    if not habits.fault(key, poor, good) or not _plain(key, habits, good, poor):
        return None
    right = [it for it in turns if not habits.fault(key, it, good)]
    if len(right) > _FEW:
        return None
    gains = dict(zip(turns, judge_for(state).gains(board, state.seat, turns), strict=True))
    best = sorted(gains, key=gains.__getitem__)[-2 * _FEW :]
    if best[-1] not in right:
        return None
    values = dict(rate(state, {it: gains[it] for it in (*best, *right, poor)}))
    costs = {turn: (max(values.values()) - value) / TURN for turn, value in values.items()}
    if any(cost > 2 * _AS_GOOD if it in right else cost <= _AS_GOOD for it, cost in costs.items()):
        return None
    script = ("face F",) * state.size if key in {"ears", "far"} else ()
    answer = bot_turn(state, script, 4)
    if answer != _whole(state, script, actions_of(board, good)):
        return None
    poorly, well = (_film(key, state, script, it) for it in (poor, good))
    return Found(state, script, poorly, well) if poorly and well else None


def _plain(key: str, habits: Habits, good: Turn, poor: Turn) -> bool:
    """Whether the habit, and nothing else, tells the two turns apart at a glance."""
    rows = habits.mover.rows
    if key == "far":
        return habits.rows(good) >= _FEW and bool(good[0][2:]) and poor[0][0] == good[0][0]
    if habits.rows(good) != habits.rows(poor) or habits.rows(good) <= 0:
        return False
    if key == "stragglers":
        last, second, *_rest = [*sorted(rows[it] for it in habits.mover.racing(habits.board)), 0]
        return rows[good[0][0]] == last < second and rows[poor[0][0]] - last >= _FEW
    if key == "ears":
        return habits.bonus(key, good) > 0
    if key == "middle":
        # Late in a race, a die goes where the free squares are, and not for company.
        early = len(habits.mover.racing(habits.board)) > _FEW
        return early and habits.bonus(key, good) > 0 > habits.bonus(key, poor)
    long, short = (good, poor) if key == "ladders" else (poor, good)
    far, near = (habits.next_turn(it, ours=key == "ladders")[0] for it in (long, short))
    return far >= _FEW and far - near > 1 and not good[1]


def _film(key: str, state: Gype, script: Plan, turn: Turn) -> list[Plan]:
    """Follow a turn as far as the move that it sets up, or leaves. That must still be there."""
    habits, match = Habits(state), Match(state, seed=0, script=script)
    film: list[Plan] = []

    def play(plan: Plan) -> None:
        film.append(_whole(match.state, script, plan))
        match.play(*film[-1])

    try:
        play(actions_of(habits.board, turn))
        if key == "ladders":
            play(bot_turn(match.state, script, 2))
        if key in {"ladders", "gifts"}:
            play(habits.next_turn(turn, ours=key == "ladders")[1])
    except parlour.IllegalAction:
        return []
    return film


def _whole(state: State, script: Plan, plan: Plan) -> Plan:
    """End a chain that could go on."""
    return (*plan, "stop") if steps_of(state, script, plan)[-1].after.turn == state.turn else plan


def _games(game: str) -> Iterator[list[State]]:
    """Yield the first seat's decisions in each of many games."""
    for seed in count(_FIRST_SEED):
        match = Match(parlour.new_game(game, players=2, size=SIZES[game]), seed=seed)
        player, rng = players(game, _PLAYED_WITH[game])[0], Random(seed)
        while not match.over:
            match.play(player(match.state, rng))
        yield [step.before for step in match.steps if step.mover == 0]


def generate(game: str, make: Callable[[str, State], Found | None]) -> dict[str, object]:
    """Take at most one position from each game played."""
    found: dict[str, list[Found]] = {key: [] for key in registry.find(game).topics()}
    games = _games(game)
    while lacking := [key for key, rows in found.items() if len(rows) <= len(TRIES)]:
        states = next(games)
        # The rarest kinds choose first.
        lacking.sort(key=lambda key: len(found[key]))
        made = ((key, it) for key in lacking for state in states if (it := make(key, state)))
        for key, it in islice(made, 1):
            found[key].append(it)
            print(game, key, len(found[key]), flush=True)
    return {
        key: (
            [(it.state.position(), it.good[0], it.script) for it in rows],
            rows[0].poor,
            rows[0].good,
        )
        for key, rows in found.items()
    }


def main(games: list[str]) -> None:
    """Write the `drills.json` of these games, or else of each."""
    for game, make in zip(registry.GAMES, (_of_cats, _of_dice), strict=True):
        if games and game not in games:
            continue
        rows = (f'"{key}": {json.dumps(it)}' for key, it in generate(game, make).items())
        path = ROOT / "py/parlour/games" / game / "learn/drills.json"
        path.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
