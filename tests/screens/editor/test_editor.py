"""Setting up a position, through the commands that the screen draws."""

import json
import random
from dataclasses import replace
from statistics import mean
from urllib.parse import quote, unquote

import pytest

import parlour
from parlour.games.gype.grid import NAME_OF
from parlour.games.registry import GAMES
from parlour.screens.addresses import editor_address
from parlour.storage.drafts import KEY
from tests.screens.device import Device, walk
from tests.screens.review.test_sharing import Full
from tools.players import eager_action

KITTEN = "chabyrinthe size=3 board=NW,EW,EW/NE,NE,NE/ES,NS,EW"
POSSIBLE = f"{KITTEN} strays=top-a:0,bottom-c:1 homes=right-1,left-3 seat=0 turn=1"
MOST_TAPS = 60


def drawn(device):
    """Each command that one tap can send: only the dialog's, if one is open."""
    screen, dialog, _alerts = device.app.view().children
    sent = []
    for node in walk(dialog if dialog.children else screen):
        it = getattr(node, "attributes", {})
        if "data-do" in it:
            sent.append(it["data-do"])
        elif it.get("type") in ("radio", "checkbox"):
            sent.append(f"{it['data-edit']} {it.get('value', int('checked' not in it))}")
    return sent


def press(device, *commands):
    for command in commands:
        assert command in drawn(device)
        device.app.run(*command.split())
        assert not device.alert
    return len(commands)


def edit(device, line):
    device.visit(f"#/edit/{line.split()[0]}?position={quote(line)}")


def line(device):
    return device.app.screen.draft.state.position()


def studied(device):
    """Press Study, and read the position out of the address that it goes to."""
    gone = []
    device.go = gone.append
    press(device, "study")
    del device.go
    return parlour.from_position(unquote(gone[0].partition("position=")[2])) if gone else None


def marks(device):
    [group] = device.find("class", "wrong")
    return [mark.attributes["transform"] for mark in group.children]


def tables(game, seed, **options):
    """Every state of a seeded game in which a player is to move."""
    rng, state = random.Random(seed), parlour.new_game(game, **options)
    while state.to_move is not None and state.turn < 150:
        if state.to_move == parlour.CHANCE:
            state = state.play(state.sample(rng))
        else:
            yield state
            # The last action is a draw where one is allowed, so that the pile grows too.
            last = rng.random() < 0.3 or getattr(state, "hands", ())
            state = state.play(state.actions()[-1] if last else eager_action(state, rng))


def taps_to_copy(state):
    slots, values = state.grid.slots, state.options.cats
    if (players := state.options.players) != 2:
        yield from ("open options", f"option players {players}", "close")
    yield from (f"change card {card}" for card in state.board)
    for slot, piece in [
        *((slot, "home") for slot in state.homes),
        *((slot, values[cat]) for slot, cat in state.strays),
    ]:
        yield from (f"tap {slots[slot].name}", f"change ring {piece}")
    if state.seat:
        yield f"mover {state.seat}"
    scores = [f"change won {n}:{values[cat]}" for n, own in enumerate(state.won) for cat in own]
    scores += [f"change done {action}" for action in state.done]
    pile = [f"change pile {shape}" for shape in state.ejected]
    pile += [f"change hand {state.hand}"] * bool(state.hand)
    for sheet, taps in (("scores", scores), ("cards", pile)):
        if taps:
            yield from (f"open {sheet}", *taps, "close")


def as_seen(state):
    """A real table doesn't show the turn's number, or which of the cats of one value is which."""
    values = state.options.cats
    return replace(
        state,
        turn=1,
        last_win=0,
        strays=tuple((slot, values[cat]) for slot, cat in state.strays),
        won=tuple(tuple(values[cat] for cat in own) for own in state.won),
    )


def test_a_real_table_is_copied_in_sixty_taps_at_most(device):
    counts = []
    for seed, players in enumerate((2, 2, 3, 4, 4)):
        states = list(tables("chabyrinthe", seed, players=players))
        fullest = max(states, key=lambda state: len([*taps_to_copy(state)]))
        for state in (*(states[len(states) * n // 4] for n in (1, 2, 3)), fullest):
            device.storage.remove(KEY)
            device.visit("#/edit/chabyrinthe")
            counts.append(press(device, *taps_to_copy(state)) + 1)
            assert as_seen(studied(device)) == as_seen(state)
    print(f"{len(counts)} tables: {mean(counts):.1f} taps on average, {max(counts)} at worst")
    assert max(counts) <= MOST_TAPS


@pytest.mark.parametrize("options", [{}, {"players": 4}, {"dice": [4, 4]}])
def test_a_table_of_dice_is_copied(device, options):
    state = [it for it in tables("gype", 1, **options) if it.chain is None][20]
    device.visit("#/edit/gype")
    press(device, "open options", f"option players {state.options.players}", "close")
    for square, die in enumerate(state.board):
        if die:
            press(device, f"change owner {die.seat}", f"change face {die.face}")
            press(device, f"tap {NAME_OF[square]}")
    press(device, f"mover {state.seat}")
    assert studied(device) == replace(state, turn=1)


@pytest.mark.parametrize("game", GAMES)
def test_a_position_comes_out_as_it_went_in(device, game):
    for state in list(tables(game, 2))[4:60:7]:
        device.visit(editor_address(state))
        assert studied(device) == state


def test_a_second_tap_turns_a_card_and_takes_a_die_off(device):
    edit(device, POSSIBLE)
    device.tap("b1", "b1")
    assert device.label("b1") == "b1, straight (top and bottom)"
    assert device.announced.startswith("b1, straight (top and bottom).")
    device.visit("#/edit/gype")
    device.tap("c3", "d3", "c3")
    assert line(device) == "gype south=Fd3 seat=0 turn=1"


def test_an_unfinished_board_survives_leaving_and_a_reload(device):
    edit(device, "chabyrinthe size=3")
    device.do("change card NE", "tap top-a", "change ring home")
    unfinished = "chabyrinthe size=3 board=NE,,/,,/,, homes=top-a seat=0 turn=1"
    device.reload()
    assert line(device) == unfinished
    device.visit("#/edit/gype")
    device.tap("c3")
    device.visit("#/edit/chabyrinthe")
    assert json.loads(device.storage.get(KEY))["chabyrinthe"][-1] == line(device) == unfinished
    assert "Which card lies on b1?" in device.text


@pytest.mark.parametrize(
    "change", ["clear", "option size 5", "option players 1", "paste chabyrinthe"]
)
def test_whatever_sweeps_the_table_can_be_undone_even_after_a_reload(device, change):
    edit(device, POSSIBLE)
    device.do(change)
    assert line(device) != POSSIBLE
    device.reload()
    device.do("undo")
    assert line(device) == POSSIBLE


@pytest.mark.parametrize(
    "stored", ["[", '{"gype": 3}', '{"gype": [null, "gype south=X", "chess"]}']
)
def test_a_damaged_draft_gives_a_bare_table(device, stored):
    device.storage.set(KEY, stored)
    device.visit("#/edit/gype")
    assert line(device) == "gype seat=0 turn=1"


@pytest.mark.parametrize(
    ("position", "words", "points"),
    [
        (
            POSSIBLE.replace("left-3", "left-1"),
            "A cat with a way home would have been won already (above a1, left of a1).",
            ["50 -44", "-44 50"],
        ),
        (
            POSSIBLE.replace("NW,EW,EW", "NESW,NESW,NESW"),
            "Too many cards of one shape: the deck has 2 (cross, a1, b1, c1).",
            ["50 50", "150 50", "250 50"],
        ),
        (POSSIBLE.replace("NW,EW", "NW,"), "A card is missing (b1).", ["150 50"]),
        (
            "gype south=Ba4 north=Fe5 seat=0 turn=1",
            "A die can't stand in a row at its player's side (a4).",
            ["-450 50"],
        ),
    ],
)
def test_an_impossible_position_says_what_and_where_and_stays(device, position, words, points):
    edit(device, position)
    assert studied(device) is None
    assert words == device.announced
    assert words in device.text
    assert marks(device) == [f"translate({point})" for point in points]
    assert line(device) == position


def test_a_box_with_other_cards_can_be_copied(device):
    edit(device, POSSIBLE + " ejected=cross,cross,cross")
    assert studied(device) is None
    press(device, "open cards", "change deck cross:1", "close")
    assert studied(device).options.gutters[-1] == 3


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (POSSIBLE.replace("NW", "WN"), "“WN” means nothing here (a1)"),
        ("gype south=Be4", "this is not a position of Chabyrinthe"),
        ("chabyrinthe " + "x" * 3000, "too long"),
    ],
    ids=["a typo", "another game", "too long"],
)
def test_an_unreadable_line_is_left_in_its_field_and_the_board_as_it_was(device, text, why):
    edit(device, POSSIBLE)
    device.do("open options")
    device.app.run("paste", text)
    assert why in device.alert
    assert device.find("data-edit", "line")[0].attributes["value"] == text
    assert line(device) == POSSIBLE


@pytest.mark.parametrize("game", GAMES)
def test_no_run_of_taps_breaks_it_or_is_lost(device, game):
    rng = random.Random(5)
    device.visit(editor_address(list(tables(game, 3))[12]))
    for tap in range(200):
        by_kind = {}
        for command in drawn(device):
            by_kind.setdefault(command.split()[0], []).append(command)
        kinds = sorted(by_kind.keys() - {"back", "study", "clear"})
        kinds += [kind for kind in kinds if kind in ("tap", "change", "option")] * 4
        device.app.run(*rng.choice(by_kind[rng.choice(kinds)]).split())
        if tap % 20 == 0:
            before = line(device)
            device.reload()
            assert line(device) == before


def test_it_says_so_for_as_long_as_the_board_is_not_being_kept():
    device = Device(Full())
    edit(device, POSSIBLE)
    assert "isn't saving" in device.text
    device.storage.full = False
    press(device, "clear")
    assert "isn't saving" not in device.text


def test_two_tabs_work_on_one_board(device):
    other = Device(device.storage)
    for tab in (device, other):
        tab.visit("#/edit/gype")
    device.tap("c4")
    other.tap("e5")
    device.app.stored_elsewhere()
    assert device.app.screen.draft.state == other.app.screen.draft.state
    assert len(other.app.screen.draft.state.squares_of(0)) == 2
