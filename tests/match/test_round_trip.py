"""Whatever a match can be made to hold, its file can be read back."""

import random

import pytest

import parlour
from parlour import record
from parlour.errors import Refusal
from parlour.match import Label, Match, Seat

DATE = "2026-01-01T12:00:00Z"
NUMBERS = (0, 0, 1, 1, 1, 2, 4, 5, -1, 401, 30_000, True, "1", 1.5)
TEXTS = (
    "",
    "Ann",
    "a",
    "par",
    "hints",
    "series",
    "hinted.red",
    "since0",
    "x" * 41,
    "a b",
    "é" * 40,
    7,
)


def call(rng, match):
    """Make one public call, sensible or not; return a new match if that makes one."""

    def number():
        return rng.choice(NUMBERS)

    def text():
        return rng.choice(TEXTS)

    def seat():
        fields = {"name": text, "picture": text, "player": text, "bot": number, "strength": number}
        return Seat(**{it: fields[it]() for it in rng.sample([*fields], 2)})

    def label():
        return Label(text(), text(), rng.choice((DATE, "2026-01-01 12:00", "soon")), DATE, number())

    def play():
        match.play(rng.choice(match.state.actions() or ["draw"]))

    calls = (
        *[play] * 6,
        match.undo,
        match.redo,
        match.finish,
        match.review,
        match.take_hint,
        lambda: match.hand_over(number(), number(), elsewhere=rng.random() < 0.3),
        lambda: match.introduce(number(), seat()),
        lambda: match.mark_helped([number(), number()]),
        lambda: match.sit(rng.choice((None, number()))),
        lambda: match.seal([number(), number()][: rng.randrange(3)]),
        lambda: match.note(text(), number()),
        lambda: match.rename(text()),
        lambda: match.history.inherit(number()),
        lambda: match.branch(number()),
        lambda: match.rematch(series=number()),
        lambda: match.copy(label=label()),
        lambda: Match(match.start, seed=1, seats=[seat(), seat()], notes={text(): number()}),
        lambda: Match(match.start, seed=1, take_backs=rng.choice((False, 0)), hints=False),
        lambda: Match(match.start, seed=1, label=Label.new(prefix=str(text()))),
    )
    made = rng.choice(calls)()
    return made if isinstance(made, Match) else match


@pytest.mark.parametrize("game", ["chabyrinthe", "gype"])
@pytest.mark.parametrize("seed", range(4))
def test_a_call_is_refused_and_changes_nothing_or_its_file_loads_back_the_same(game, seed):
    rng, match = random.Random(seed), Match(parlour.new_game(game, players=2), seed=seed)
    for _call in range(150):
        before = record.dumps(match)
        try:
            match = call(rng, match)
        except Refusal:
            assert record.dumps(match) == before
        else:
            loaded = record.loads(record.dumps(match))
            assert record.write(loaded) == record.write(match)
            assert (loaded.notes, loaded.seats) == (match.notes, match.seats)
        # A new match draws a seed of its own, and this test must not depend on it.
        match.history.seed = seed


def test_seats_that_were_given_no_colours_get_one_each():
    match = Match(parlour.new_game("gype", players=2), seats=[Seat("Ann"), Seat("Bo")])
    assert record.loads(record.dumps(match)).seats == (Seat("Ann", "red"), Seat("Bo", "blue"))


def test_written_fields_are_copies_and_can_be_read_as_they_are():
    match = Match(parlour.new_game("chabyrinthe"), seed=7)
    fields, actions = record.write(match), [*match.actions]
    match.play("draw")
    assert record.read(fields).actions == actions


def test_a_branch_keeps_which_actions_were_one_decision():
    match = Match(parlour.new_game("chabyrinthe"), seed=7)
    opening = [*match.actions]
    first = next(it for it in match.state.actions() if it != "draw")
    match.play(first, "draw")
    branch = match.branch(len(match.steps))
    branch.undo()
    assert branch.actions == opening
