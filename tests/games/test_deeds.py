import random

import pytest

import parlour
from parlour.games.chabyrinthe.events import CatWon
from parlour.games.registry import GAMES
from parlour.match import Match
from parlour.ui.keepsake_titles import GIFT_TITLES
from tools.players import eager_action

NEARLY = "south=Fb9,Fc9,Fd9,Fe9,Ff9,Fg9,Fh9,Fi8"
FEATS = [
    ("south=Fb1 north=Fh8", "b1-b2", "", ""),
    ("south=Fb1 north=Fb2", "b1xb3", "F", "hop"),
    ("south=Fb1 north=Fb2", "b1xb3", "E", "hop ear"),
    ("south=Fb1 north=Eb2", "b1xb3", "E", "hop"),
    ("south=Fb1,Fb2 north=Fh8", "b1xb3", "E", "hop"),
    ("south=Eb1 north=Fh8", "roll b1", "T", "awake"),
    ("south=Eb1 north=Fh8", "roll b1", "E", ""),
    ("south=Fb8,Fb1 north=Fh8", "b8-b9", "", "arrival"),
    ("south=Hb1 north=Fb2,Fb3", "b1-c3/21", "FF", "hat"),
    ("south=Hb1 north=Fb2", "b1-c3/21", "F", ""),
    ("south=Bb1 north=Fb2,Fb4,Fb6", "b1xb3,b3xb5,b5xb7", "FFF", "hop stride"),
    ("south=Bb1 north=Fb2,Fc3,Fe3,Fg3", "b1xb3,b3xd3,d3xf3,f3xh3", "FFFF", "hop chain"),
    (
        "south=Bb1 north=Fb2,Fc3,Fe3,Fg3,Fh4,Fg5",
        "b1xb3,b3xd3,d3xf3,f3xh3,h3xh5,h5xf5",
        "FFFFFF",
        "hop chain long-chain",
    ),
    (f"{NEARLY} north=Fe5", "i8-i9", "", "arrival win"),
    (f"chaos=1 {NEARLY} north=Fe5", "i8-i9", "", "arrival win chaos"),
    (f"{NEARLY} north=Fb0,Fc0,Fd0,Fe0,Ff0,Fg0,Fh0,Fi1", "i8-i9", "", "arrival win close"),
    (f"players=4 {NEARLY} west=Fd4 north=Fe5 east=Ff6", "i8-i9", "", "arrival win crowd"),
]


@pytest.mark.parametrize(("position", "actions", "faces", "feats"), FEATS)
def test_a_feat_is_earned_by_just_its_own_deed(position, actions, faces, feats):
    match = Match(parlour.from_position(f"gype {position}"), script=[f"face {it}" for it in faces])
    steps, earned = match.play(*actions.split(",")), GAMES["gype"].deeds()
    assert {*earned(steps, 0, [0])} == {*feats.split()}
    assert not [*earned(steps, 1, [0])]


def test_every_feat_of_gype_has_a_gift():
    feats = {f"gift/gype/{name}" for *_case, feats in FEATS for name in feats.split()}
    assert feats == {it for it in GIFT_TITLES if it.startswith("gift/gype/")}


def test_every_feat_of_chabyrinthe_can_be_earned_and_has_a_gift():
    seen = set()
    for seed in range(12):
        players, rng = 2 + seed % 2, random.Random(seed)
        match = Match(parlour.new_game("chabyrinthe", players=players), seed=seed)
        while not match.over:
            match.play(eager_action(match.state, rng))
        state, earned = match.state, GAMES["chabyrinthe"].deeds()
        for seat, cats in enumerate(state.won):
            walks = [
                (step.before.turn, len(it.path))
                for step in match.steps
                for it in step.events
                if isinstance(it, CatWon) and it.seat == seat
            ]
            expected = {
                "cat": cats,
                "pair": len({turn for turn, _cards in walks}) < len(walks),
                "stroll": any(cards >= 10 for _turn, cards in walks),
                "basket": len(cats) >= 5,
                "win": seat in state.winners,
                "crowd": seat in state.winners and players == 3,
            }
            feats = {*earned(match.steps, seat, state.winners)}
            assert feats == {name for name, done in expected.items() if done}
            assert not {"win", "crowd"} & {*earned(match.steps, seat, ())}
            seen |= feats
    assert {f"gift/chabyrinthe/{it}" for it in seen} == {it for it in GIFT_TITLES if "/chaby" in it}
