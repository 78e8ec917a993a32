from parlour.games.registry import GAMES


def test_a_die_is_dragged_to_its_square_and_the_second_of_two_taps_is_a_tap(device):
    device.visit("#/learn/gype/1")
    device.draw()
    assert (device.pointed, device.drag) == ("tap c2", ("tap c2", "tap d3"))
    assert not device.app.screen.table.controls.busy
    device.tap("c2")
    assert (device.pointed, device.drag) == ("tap d3", None)


def hold_a_card(device):
    device.sit(GAMES["chabyrinthe"].lessons().lessons[0].position)
    device.type("draw")
    device.idle()


def test_a_card_in_hand_is_dragged_to_an_arrow_and_tapping_both_ends_pushes_it_in(device):
    hold_a_card(device)
    start, end = device.drag
    assert (start, end) == ("tap hand", device.pointed)
    device.do(start, end)
    device.do(device.pointed)
    assert device.played[-1].startswith(f"push {end.removeprefix('tap ')}")


def test_no_drag_is_shown_where_two_taps_would_play_the_card_turned_wrong(device):
    device.do("switch quick 1")
    hold_a_card(device)
    assert device.pointed
    assert not device.drag
