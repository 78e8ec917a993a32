"""The feats' words and pictures. These are laid out from the table's own art, so add no weight."""

from functools import partial

from parlour.core.i18n import N_
from parlour.games.gype.view.pieces import die
from parlour.learn.album import Album, Keepsake
from parlour.ui.markup import Node, h
from parlour.ui.widgets import art

_STAR, _CUP = art("mark-star"), art("trophy-gype")


def _put(thing: Node, x: int, y: int, size: float, angle: int = 0) -> Node:
    return h("g", thing, transform=f"translate({x} {y}) rotate({angle}) scale({size})")


def _line(path: str) -> Node:
    return h("path.flight", d=path)


def _count(number: int, y: int) -> Node:
    return h("text.tally", str(number), y=y)


def _feat(name: str, title: str, story: str, *parts: Node) -> Keepsake:
    return Keepsake(name, title, story, partial(h, "g", *parts))


ALBUM = Album(
    N_("Feats"),
    (
        _feat(
            "hop",
            N_("First hop"),
            N_("Hop over a die."),
            _line("M-32 24C-32-30 32-30 32 24"),
            _put(die("blue", "B"), 0, 22, 0.36),
            _put(die("red", "F"), 0, -20, 0.42, 14),
        ),
        _feat(
            "arrival",
            N_("Safely across"),
            N_("Bring a die to the goal row."),
            _line("M0 42V14"),
            _put(art("socket"), -28, -10, 0.3),
            _put(art("socket"), 28, -10, 0.3),
            _put(die("green", "T"), 0, -10, 0.48),
            _put(_STAR, 18, -29, 0.3),
        ),
        _feat(
            "ear",
            N_("Lend me your Ear"),
            N_("Turn another player's die into an Ear."),
            _put(die("blue", "E"), -5, 10, 0.58, -8),
            _put(die("red", "S"), 23, -23, 0.28, 20),
            _line("M-36-6Q-28-38 6-32"),
        ),
        _feat(
            "awake",
            N_("Wide awake"),
            N_("Roll an Ear of your own, and get another face."),
            _put(art("rays"), 0, 0, 0.95),
            _put(die("yellow", "E"), -22, 19, 0.3, -20),
            _put(die("yellow", "F"), 10, -7, 0.55, 10),
        ),
        _feat(
            "hat",
            N_("Hats off"),
            N_("Leap a Hat over two dice at once."),
            _put(die("blue", "T"), -17, 23, 0.32),
            _put(die("yellow", "B"), 17, 23, 0.32),
            _line("M-39 14C-36-34 36-34 39 14"),
            _put(die("red", "H"), 0, -18, 0.48, -14),
        ),
        _feat(
            "stride",
            N_("Seven-league boots"),
            N_("Gain six rows in one turn."),
            _line("M-30 30 4-4M-38 12-12-14M-12 38 14 12"),
            _put(die("green", "S"), 15, -15, 0.46, 45),
        ),
        _feat(
            "chain",
            N_("Chain of four"),
            N_("Hop over four different dice in one turn."),
            _line("M-40 0q9-34 18 0q9-34 18 0q9-34 18 0q8-30 14-14"),
            _put(die("red", "B"), 30, -8, 0.26, 12),
            _count(4, 38),
        ),
        _feat(
            "long-chain",
            N_("Grasshopper"),
            N_("Hop over six different dice in one turn."),
            *(
                _put(die(colour, face), x, y, 0.25)
                for colour, face, x, y in (
                    *(("red", "F", 0, -33), ("blue", "B", 29, -16), ("yellow", "S", 29, 16)),
                    *(("green", "T", 0, 33), ("blue", "H", -29, 16), ("yellow", "F", -29, -16)),
                )
            ),
            _count(6, 13),
        ),
        _feat("win", N_("First across"), N_("Win a game."), _put(_CUP, 0, 0, 0.86)),
        _feat(
            "close",
            N_("By a whisker"),
            N_("Win when another player has only one die to go."),
            _put(die("blue", "F"), -19, 11, 0.4, 8),
            _put(die("red", "F"), 18, 1, 0.44, 8),
            _line("M-36-20H36"),
            _put(_STAR, 18, -26, 0.34),
        ),
        _feat(
            "crowd",
            N_("Full house"),
            N_("Win a game of four players."),
            _put(_CUP, 0, -12, 0.62),
            _put(die("red", "F"), -33, 12, 0.23),
            _put(die("blue", "B"), -13, 31, 0.23),
            _put(die("yellow", "S"), 13, 31, 0.23),
            _put(die("green", "T"), 33, 12, 0.23),
        ),
        _feat(
            "chaos",
            N_("Topsy-turvy"),
            N_("Win under Chaos."),
            _put(_CUP, 0, -8, 0.68, 165),
            _put(die("green", "H"), -27, 18, 0.25, 130),
            _put(die("red", "E"), 28, 15, 0.25, -50),
            _put(die("blue", "T"), 2, 35, 0.2, 200),
        ),
    ),
)
