"""The screen is held on only while there is something to do at this device."""


def test_the_screen_may_sleep_while_the_move_is_on_another_device(device):
    device.visit("#/new/gype")
    device.do("sit 0")
    assert device.app.screen.stays_awake
    device.type(device.match.state.actions()[0])
    assert not device.app.screen.stays_awake
    device.do("sit 1")
    assert device.app.screen.stays_awake


def test_the_screen_may_sleep_for_a_watcher(device):
    device.visit("#/new/gype")
    device.do("watch")
    assert not device.app.screen.stays_awake


def test_the_screen_stays_on_while_a_computer_moves(device):
    device.visit("#/new/gype?bots=1,0")
    assert device.app.screen.stays_awake
