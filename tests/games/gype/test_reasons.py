"""A reason is true by the plain rules, and would be false if the two moves changed places."""

import random
from dataclasses import replace
from math import inf

import pytest

import parlour
from parlour.games.gype.dice import FACES, Die
from parlour.games.gype.grid import NAME_OF, SQUARE_NAMED
from parlour.games.gype.learn import reasons
from parlour.games.gype.learn.topics import TOPICS
from tests.games.mistakes import check_all, check_self_play

OPTIONS = [
    *({"players": players} for players in (2, 3, 4)),
    *({"players": players, "size": 6} for players in (2, 3, 4)),
    {"size": 4},
    {"chaos": True, "random_faces": True},
]
EXAMPLES = {
    "arrives": (
        "size=4 south=Fe0,Hc1,Td1,Bd2 north=Bb1,Bd4,Tb5,Fc5 seat=1 turn=6",
        "d4-d3",
        "b1-b0",
    ),
    "backwards": (
        "size=4 south=Fe4,Tc5,Ed5,He5 north=Hc1,Hc2,Fd2,Se2 seat=0 turn=19",
        "e4-d3",
        "e4-d4",
    ),
    "behind": (
        "size=6 south=Td0,Sf1,Bc2,Bd2,Hf2,Hd3 north=Ff0,Sf4,Tf5,Tf6,Sb7,Ff7 seat=1 turn=16",
        "f5-g4",
        "b7-c6",
    ),
    "dead-end": (
        "size=4 south=Fe0,Sc1,Tb2,Ed2 north=Bb1,Tc4,Sd4,Fc5 seat=1 turn=8",
        "d4-e3",
        "c5xe3",
    ),
    "further": (
        "size=4 south=Sb0,Bc0,Fe0,Tc1 north=Tb4,Fc5,Bd5,Se5 seat=0 turn=3",
        "e0-d0",
        "e0-e1",
    ),
    "gift": ("size=4 south=Sb0,Bc0,Fe0,Tc1 north=Sd4,Tb5,Fc5,Bd5 seat=0 turn=3", "c1-d2", "c0xc2"),
    "ladders": (
        "size=4 south=Sb0,Td0,Fe0,Bc1 north=Tb5,Fc5,Bd5,Se5 seat=1 turn=2",
        "c5-c4",
        "e5-d4",
    ),
    "lends": (
        "size=6 south=Se3,Fc4,Hg5,Hc7,Fd7,Be7 north=Fb0,Bd0,Te0,Ff0,Bg0,Fc6 seat=1 turn=50",
        "c6-c5",
        "c6-b5",
    ),
    "own-ear": (
        "size=4 south=Fb0,Tc0,Ed1,Sc2 north=Tc4,Fd4,Bd5,Se5 seat=0 turn=5",
        "b0-c1",
        "c0xe2",
    ),
    "own-roll": (
        "size=4 south=Fb0,Tc0,Se0,Bd1 north=Bd4,Tb5,Fc5,Se5 seat=0 turn=3",
        "e0xc2",
        "b0-b1",
    ),
    "rows": ("size=4 south=Fb0,Tc0,Bd1,Sc2 north=Bd4,Tb5,Fc5,Se5 seat=1 turn=4", "c5-c4", "e5xc3"),
    "sets-up": (
        "size=4 south=Sb0,Bc0,Td0,Fe0 north=Tb5,Fc5,Bd5,Se5 seat=0 turn=1",
        "d0-c1",
        "c0-c1",
    ),
    "shorter": (
        "players=3 size=6 south=Fb0,Tc0,Bd0,Ff0,Bg0,Sd1 west=Ta1,Fa2,Fb3,Sa4,Ba5,Ba6"
        " north=Tf6,Sb7,Fc7,Bd7,Bf7,Fg7 seat=0 turn=4",
        "f0-g1",
        "g0xe0",
    ),
    "spoils": (
        "size=4 south=He2,Td4,Ed5,Fe5 north=Bb1,Fe1,Tc2,Bd3 seat=0 turn=19",
        "d4-c5",
        "e2-c3/21",
    ),
    "straggler": (
        "size=4 south=Sd1,Ed2,Sc3,Fe4 north=Fb0,Tc0,Bd3,Ed4 seat=0 turn=13",
        "e4-d5",
        "d1-e2",
    ),
    "stuck": (
        "size=4 south=Se3,Sd4,Fb5,Fc5 north=Bd0,Td1,Ee1,Fc2 seat=0 turn=25",
        "d4-e5",
        "roll e3",
    ),
    "their-ear": (
        "size=4 south=Ed2,Sc4,Fd5,Se5 north=Fb0,Tc0,Bd3,Se3 seat=1 turn=20",
        "d3xd1,stop",
        "roll e3",
    ),
    "ways": ("size=4 south=Sb0,Td0,Fe0,Bc1 north=Tb5,Fc5,Bd5,Se5 seat=1 turn=2", "d5-d4", "e5-d4"),
    "wrong-face": (
        "size=4 south=Bb0,Tc0,Sd0,Fe0 north=Tb5,Fc5,Sd5,Be5 seat=0 turn=1",
        "e0-e1",
        "roll b0",
    ),
    "wins": ("dice=4,4 south=Fb9,Fc9,Fd9,Ff8 north=Fb5,Fc5,Fd5,Fe5", "roll f8", "f8-f9"),
}


class Turn:
    """A turn, played by the rules. A rolled die becomes an Ear, since no face can be counted on."""

    def __init__(self, start, plan):
        self.start, self.seat, self.rolled = start, start.seat, set()
        self.origin = self.target = start.chain or SQUARE_NAMED[plan[0].removeprefix("roll ")[:2]]
        state = start
        for action in (*plan, "stop"):
            if state.turn == start.turn and not state.winners and not action.startswith("face"):
                self.target = SQUARE_NAMED.get(action[3:5], self.target)
                state = state.play(action)
                self.rolled |= {*state.rolling}
                state = settled(state, lambda: "E")
        self.end, self.row_of = state, start.sides[start.seat].row_of
        self.rows = self.row_of(self.target) - self.row_of(self.origin)
        self.moved = self.origin != self.target
        self.dice = [start.board[square] for square in self.rolled]

    def rolls(self, *, own, face=""):
        return any((it.seat == self.seat) == own and face in ("", it.face) for it in self.dice)

    def reach(self, die):
        """The most rows that a die with this owner and face could then gain."""
        squares = [at for at, it in enumerate(self.end.board) if it == die]
        return max([0, *(rows for at in squares for rows in gains(self.end, at).values())])

    def hoppers(self, seat):
        return sum(bool(gains(self.end, at, hop=True)) for at in self.end.squares_of(seat))

    def ways(self):
        return len(gains(self.end, self.target))

    def stranded(self):
        arrived = self.row_of(self.target) == self.start.sides[self.seat].goal
        return self.moved and not arrived and not self.ways()

    def saved(self):
        return steps(self.start, self.origin) - steps(self.end, self.target)


def settled(state, face):
    while state.rolling:
        state = state.play(f"face {face()}")
    return state


def gains(state, square, *, hop=False):
    """Map each square ahead that a die can reach to the rows gained. With `hop`, by one hop."""
    seat = state.board[square].seat
    state, row_of = replace(state, seat=seat, winner=None), state.sides[seat].row_of
    found, queue = set(), [(square, state)]
    for origin, now in queue:
        for action in now.actions():
            if action.startswith(NAME_OF[origin]) and ("x" in action or not hop):
                target = SQUARE_NAMED[action[3:5]]
                if target not in found and "x" in action and not hop:
                    after = settled(now.play(action), lambda: "F")
                    queue += [(target, after)] if after.chain else []
                found.add(target)
    return {at: rows for at in found if (rows := row_of(at) - row_of(square)) > 0}


def steps(state, square):
    """How many moves a die needs to arrive, with only the dice in its goal row on the board."""
    die = state.board[square]
    side, options = state.sides[die.seat], state.options._replace(chaos=False)
    others = {at: Die(die.seat - 1, "E") for at in side.row(side.goal) if state.board[at]}
    counts = {square: 0}
    for origin in (queue := [square]):
        if side.row_of(origin) == side.goal:
            return counts[origin]
        board = tuple(die if at == origin else others.get(at) for at in range(len(state.board)))
        alone = replace(state, board=board, options=options, seat=die.seat, chain=None, winner=None)
        for target in (SQUARE_NAMED[it[3:5]] for it in alone.actions() if "-" in it):
            if target not in counts:
                counts[target] = counts[origin] + 1
                queue.append(target)
    return inf


def says(reason, ours, best):
    """Whether what the reason's sentence says is so."""
    state, seat, row_of, count = ours.start, ours.seat, ours.row_of, reason.amount
    [square] = reason.pieces or [0]
    die, rival = state.board[square], reason.seat
    return {
        "wins": lambda: best.end.winners == (seat,),
        "arrives": lambda: best.end.scores[seat] > ours.end.scores[seat] == state.scores[seat],
        "further": lambda: ours.origin == best.origin and best.rows - ours.rows == count > 0,
        "rows": lambda: best.rows - ours.rows == count > 0,
        "backwards": lambda: ours.rows < 0,
        "shorter": lambda: best.saved() > max(ours.saved(), 0),
        "behind": lambda: best.origin == square and row_of(square) < row_of(ours.origin),
        "straggler": lambda: (
            ours.origin != square == best.origin
            and row_of(square) == min(map(row_of, state.squares_of(seat)))
        ),
        "own-ear": lambda: best.rolls(own=True, face="E") and not ours.rolls(own=True, face="E"),
        "stuck": lambda: die.seat == seat and square in best.rolled and not gains(state, square),
        "wrong-face": lambda: square in best.rolled and steps(state, square) == inf,
        "own-roll": lambda: square in ours.rolled and die.seat == seat and not best.rolls(own=True),
        "their-ear": lambda: die == (rival, "E") and rival != seat and die in ours.dice,
        "spoils": lambda: die in best.dice and die.seat == rival and not ours.rolls(own=False),
        "gift": lambda: die.seat == rival == ours.end.seat and ours.reach(die) >= count,
        "lends": lambda: rival != seat and ours.hoppers(rival) == count > best.hoppers(rival),
        "sets-up": lambda: die.seat == seat and best.reach(die) >= count,
        "ladders": lambda: best.hoppers(seat) == count > ours.hoppers(seat),
        "ways": lambda: best.ways() == count > ours.ways(),
        "dead-end": ours.stranded,
    }[reason.kind]()


def reply_gains(state, played, reply):
    """Count the rows that a reply gains, however the dice fall."""
    rng = random.Random(state.turn)
    for action in (*(it for it in played if not it.startswith("face")), "stop"):
        if action != "stop" or state.chain:
            state = settled(state.play(action), lambda: rng.choice(FACES))
    return Turn(state, reply).rows


def check(state, played, better, found):
    reason, ours, best = found.reason, Turn(state, played), Turn(state, better)
    if reason.kind == "placing":
        return not found.topic
    assert found.topic in {*TOPICS, ""}
    assert bool(found.reply) == (reason.kind == "gift")
    if found.reply:
        assert reply_gains(state, played, found.reply) == reason.amount
    return says(reason, ours, best) and not says(reason, best, ours)


def example(kind):
    dice, played, better = EXAMPLES[kind]
    return parlour.from_position(f"gype {dice}"), played.split(","), better.split(",")


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_reasons_hold_in_self_play(options):
    check_self_play("gype", options, check)


@pytest.mark.parametrize("kind", EXAMPLES)
def test_each_kind_of_reason_holds(kind):
    assert check_all("gype", [(*example(kind), True)], check) == {(kind, True): 1}


def test_every_topic_has_a_reason():
    assert {reasons.explain(*example(kind)).topic for kind in EXAMPLES} - {""} == {*TOPICS}


def test_a_move_is_not_blamed_for_what_the_better_one_does_too():
    state = parlour.from_position(
        "gype south=Bb0,Bd0,Se0,Fg0,Tb1,Te1,Bh1,Fh2 north=Sc8,Bd8,Bh8,Td9,Fe9,Ff9,Tg9,Si9"
        " seat=0 turn=9"
    )
    played, better = ["g0xi2"], parlour.analyse(state)[0].plan
    assert all(Turn(state, plan).rolls(own=True) for plan in (played, better))
    found = reasons.explain(state, played, better)
    assert found.reason.kind not in ("own-roll", "placing")
    assert check(state, played, better, found)


def test_a_gift_names_who_gets_it():
    state, played, better = example("gift")
    names, found = ["Red", "Blue"], reasons.explain(state, played, better)
    start = f"That leaves {names[1 - state.seat]} a move of {found.reason.amount} rows with the "
    assert reasons.why(state, found, names).startswith(start)
