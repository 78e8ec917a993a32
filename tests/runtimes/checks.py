"""What must come out the same under every Python. Pyodide runs this too, so it has no pytest."""

import json
import sys
import zlib
from pathlib import Path

from parlour import bot, from_position, new_game, record
from parlour.core.luck import SEEDS, SeededLuck
from parlour.match import Match

_FILE = Path(__file__).parent.parent / "data" / "playthroughs.jsonl"

PLAYTHROUGHS = [json.loads(line) for line in _FILE.read_text(encoding="utf-8").splitlines()]
"""Whole games from a separate implementation of the rules.

A step is who is to move, how many actions are legal, their checksum, and the action played.
"""


def expect(found, expected, where):
    assert found == expected, f"{where}: expected {expected!r}, found {found!r}"


def replay(playthrough):
    """Check each step of a playthrough, and return its last state."""
    state = new_game(playthrough["game"], **playthrough["options"])
    for *expected, action in playthrough["steps"]:
        actions = state.actions()
        checksum = zlib.crc32("|".join(sorted(actions)).encode())
        expect([state.to_move, len(actions), checksum], expected, state.position())
        state = state.play(action)
    expect(state.to_move, None, state.position())
    expect(list(state.scores), playthrough["scores"], "scores")
    expect(list(state.winners), playthrough["winners"], "winners")
    return state


# The values below are literal on purpose: if one changes, so does every saved and shared seed.


def check_the_hash():
    luck = SeededLuck(7, "face", 0)
    expect([luck.randrange(10**6) for _number in range(3)], [232238, 95342, 305781], "seed 7")
    expect(SeededLuck(SEEDS - 1, "card", 12).randrange(10**12), 399512305280, "the last seed")


def check_the_deal():
    deal = "deal NS,ES,NE,NW,NS-EW,NW,NES,NS-EW,NE-SW,NW-ES,NS-EW,NW-ES,NW,NS,NS,NESW 5,4"
    expect(Match(new_game("chabyrinthe"), seed=7).actions, [deal], "deal")


def check_cards_and_cats():
    start = from_position(
        "chabyrinthe size=3 board=NW,EW,EW/NE,NE,NE/ES,NS,EW"
        " strays=top-a:0,bottom-c:1 homes=right-1,left-3"
    )
    match = Match(start, seed=7)
    match.play("turn a1 90", "draw", "push left-2 NES", "draw")
    chance = [step.action for step in match.steps if step.before.awaited_chance]
    expect(chance, ["cat 3", "card tee", "card cross"], "cards and cats")


def check_the_random_draw():
    match = Match(new_game("gype", random_faces=True), seed=7)
    expect(match.actions, ["faces BBBFSSTT", "faces FFFHSSTT"], "random draw")


def check_the_rolls():
    match = Match(from_position("gype south=Ee4 north=Ee6"), seed=7)
    match.play(*["roll e4", "roll e6"] * 6)
    expect(match.actions[1::2], [f"face {face}" for face in "SHEBSTFTTHEF"], "rolls")


def check_a_bare_files_id_and_seed():
    match = record.loads(
        '{"format": "parlour", "version": 1, "game": "gype", "actions": ["line FBSTTSBF"]}'
    )
    expect((match.id, match.seed), ("1c970cdc376e", 6446463845568477), "bare file")


CHANCE_CHECKS = (
    check_the_hash,
    check_the_deal,
    check_cards_and_cats,
    check_the_random_draw,
    check_the_rolls,
    check_a_bare_files_id_and_seed,
)


def bot_moves():
    """Have every level of every bot play a few actions."""
    moves = []
    for game in ("chabyrinthe", "gype"):
        match = Match(new_game(game), seed=7)
        for number in range(12):
            match.play(bot(game, level=number % 4 + 1, seed=7).choose(match.state))
        moves += match.actions
    return moves


def run_all():
    """Run every check, and report as JSON how many ran and where."""
    for check in CHANCE_CHECKS:
        check()
    ends = [replay(playthrough) for playthrough in PLAYTHROUGHS]
    report = {"platform": sys.platform, "chance": len(CHANCE_CHECKS), "playthroughs": len(ends)}
    return json.dumps(report | {"bots": bot_moves()})


if __name__ == "__main__":
    print(run_all())
