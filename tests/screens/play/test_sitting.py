"""Face to face and side by side: who has what, and which way it is turned."""

import pytest

import parlour
from parlour.games.gype.view.layout import layout_of
from parlour.games.registry import GAMES
from parlour.match import places
from parlour.screens.play.dialogs import ConfirmUndo
from parlour.ui.markup import Node, to_html
from tests.screens.device import walk
from tools.players import whole_match


def strips(device):
    return device.find("data-seat")


def commands(node):
    return {it.attributes.get("data-do") for it in walk(node) if isinstance(it, Node)}


def facing(device):
    return int(device.app.view().attributes.get("data-facing", 0))


def edges(device):
    """Where each colour's strip is drawn."""
    return {
        device.match.seats[int(strip.attributes["data-seat"])].colour: edge
        for edge in range(4)
        for place in device.find("class", f"edge edge-{edge}")
        for strip in place.children
    }


def dice_at_their_edge(device):
    table, at = device.app.screen.table, edges(device)
    layout = layout_of(table.state, table.scene)
    return sum(layout.angle(n) == 90 * at[it.colour] for n, it in enumerate(table.scene.seats))


def pass_the_turn(device):
    seat = device.match.state.seat
    while device.match.state.seat == seat:
        device.type(device.match.state.actions()[0])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("edges", [(0, 2), (0, 1, 2), (0, 1, 2, 3)])
def test_the_light_the_prompt_and_the_frame_go_round_with_the_turn(device, game, edges):
    device.visit(f"#/new/{game}?players={len(edges)}&seating=face&seed=3")
    for seat, edge in enumerate(edges):
        table = device.app.screen.table
        lit = [
            it.attributes["data-seat"] for it in strips(device) if "aria-current" in it.attributes
        ]
        told = [table.controls.prompt() in walk(it) for it in strips(device)]
        assert lit == [str(seat)]
        assert told == [number == seat for number in range(len(edges))]
        assert facing(device) == table.scene.facing == edge
        assert device.find("class", f"rim {device.match.seats[seat].colour}")
        pass_the_turn(device)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("moved", [(), ("turn",)])
def test_people_keep_their_edges_through_rematches_and_reloads(device, game, players, moved):
    device.visit(f"#/new/{game}?players={players}&seating=face")
    device.do(*moved)
    chairs = edges(device)
    for _match in range(players):
        device.do("finish", "rematch")
        assert edges(device) == chairs
        device.reload()
        assert edges(device) == chairs
        assert facing(device) == chairs[device.match.seats[0].colour]
        if game == "gype":
            # Three have a gap between them, which the rules put after the last to play.
            gap_is_elsewhere = players == 3 and facing(device) != 0
            assert dice_at_their_edge(device) == players - gap_is_elsewhere
        else:
            assert device.app.screen.table.scene.turned == 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_choosing_who_starts_moves_nobody(device, game, players):
    seen = []
    for first in range(players):
        device.visit(f"#/setup/{game}")
        device.do(f"option players {players}", "sitting face", f"first {first}", "play")
        seen.append((device.match.seats[0].colour, edges(device)))
    assert len({starter for starter, _chairs in seen}) == players
    assert all(chairs == seen[0][1] for _starter, chairs in seen)


def test_two_people_swap_edges_and_their_dice_follow(device):
    device.visit("#/new/gype?seating=face")
    device.do("by 1 menu", "open menu-more")
    assert device.find("data-do", "turn")
    device.do("turn")
    assert edges(device) == {"red": 2, "blue": 0}
    assert dice_at_their_edge(device) == 2
    device.visit("#/new/chabyrinthe")
    assert edges(device) == {"red": 2, "blue": 0}


def test_any_two_of_four_swap_edges(device):
    device.visit("#/new/chabyrinthe?players=4&seating=face")
    device.do("by 1 menu", "open edges")
    assert facing(device) == 1
    assert {"swap 1 0", "swap 1 2", "swap 1 3", "turn"} <= commands(device.app.view())
    device.do("swap 1 3", "finish", "rematch")
    assert edges(device) == {"red": 0, "green": 1, "yellow": 2, "blue": 3}


@pytest.mark.parametrize("kept", [7, {"red blue": 7}, {"red blue": "red red"}])
def test_damaged_chairs_are_the_usual_ones(device, kept):
    device.app.context.settings.set("chairs", kept)
    device.visit("#/new/gype?seating=face")
    assert edges(device) == {"red": 0, "blue": 2}


def test_the_way_of_sitting_is_remembered_and_offered_only_to_two_people(device):
    device.visit("#/new/gype")
    device.do("open menu", "seating face")
    device.reload()
    assert len(strips(device)) == 2
    device.visit("#/new/chabyrinthe?bots=0,1")
    device.do("open menu")
    assert not strips(device)
    assert "Face to face" not in device.text
    device.visit("#/new/chabyrinthe?players=3&bots=0,1,0")
    assert ["by 1 menu" in commands(it) for it in strips(device)] == [False] * 3
    device.visit("#/new/gype?seating=side")
    device.do("open menu")
    assert not strips(device)
    assert "Face to face" in device.text


@pytest.mark.parametrize(
    ("query", "why"), [("seating=up", "“up”"), ("seating=face&players=9", "9")]
)
def test_a_bad_address_saves_nothing(device, query, why):
    device.visit(f"#/new/gype?{query}")
    assert why in device.alert
    assert not device.app.context.saved_games.latest()
    assert device.app.context.settings.get("seating", "") == ""


def test_dialogs_and_refusals_turn_to_whoever_asked(device):
    device.visit("#/new/gype?players=4&seating=face")
    device.do("by 3 menu", "open settings", "theme dark")
    assert facing(device) == 3
    device.do("close")
    assert facing(device) == 0
    device.do("by 1 hint")
    assert (facing(device), device.alert) == (1, "it isn't your turn yet")
    device.type("nonsense")
    assert device.alert
    assert facing(device) == 0


def test_while_a_computer_moves_things_face_the_next_person(device):
    device.visit("#/new/gype?players=3&bots=0,1,0&seating=face")
    pass_the_turn(device)
    assert (device.match.state.seat, facing(device)) == (1, 2)


def test_the_result_turns_to_the_winner(device):
    device.visit("#/new/gype?seating=face")
    match = whole_match(parlour.new_game("chabyrinthe", size=3, players=4))
    device.app.context.start(match)
    winner = places(match.state).index(1)
    assert winner != 0
    [outcome] = device.find("class", f"outcome edge-{winner}")
    assert "data-result" in to_html(outcome)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("players", "turns"), [(2, 2), (4, 1)])
def test_a_turned_board_stays_turned_for_that_match(device, game, players, turns):
    device.visit(f"#/new/{game}?players={players}")
    before = to_html(device.find("data-board")[0])
    device.do("open menu", "turn")
    device.reload()
    assert device.app.screen.table.scene.turned == turns
    assert to_html(device.find("data-board")[0]) != before
    device.visit(f"#/new/{game}")
    assert device.app.screen.table.scene.turned == 0


def test_quick_play_needs_a_free_undo(device):
    device.do("switch quick 1")
    device.visit("#/new/chabyrinthe")
    assert device.app.screen.scene().quick
    device.match.take_backs = False
    assert not device.app.screen.scene().quick
    device.visit("#/new/chabyrinthe")
    device.do("send", "stay 0")
    assert not device.app.screen.scene().quick


@pytest.mark.parametrize("seating", ["face", "side"])
@pytest.mark.parametrize(
    "dialog", ["menu", "menu-more", "undo", "finish", "legend", "joining", "edges"]
)
def test_every_button_has_a_picture(device, seating, dialog):
    device.visit(f"#/new/chabyrinthe?seating={seating}")
    screen, questions = device.app.screen, {"undo": ConfirmUndo}
    if dialog in questions:
        screen.dialog = questions[dialog](screen)
    else:
        device.do(f"open {dialog}")
    buttons = [it for it in device.find("class") if "button" in it.attributes["class"].split()]
    assert len(buttons) > 6
    assert [html for html in map(to_html, buttons) if "<svg" not in html] == []


@pytest.mark.parametrize("seating", ["face", "side"])
def test_the_menu_has_six_items_and_more_has_the_rest(device, seating):
    device.update_ready = True
    device.visit(f"#/new/gype?seating={seating}")
    device.type("line FBSTTSBF", "line FBSTTSBF", "b0-b1", "b9-b8")
    device.do("undo")

    def items(dialog):
        device.do(f"open {dialog}")
        return [it for it in walk(device.app.screen.dialog.draw().content) if isinstance(it, str)]

    first, rest = items("menu"), items("menu-more")
    assert first[5:] == ["More"]
    assert not {*first} & {*rest}
    assert {"New game", "Rules", "Finish now", "Settings", "Export this game"} <= {*first, *rest}
