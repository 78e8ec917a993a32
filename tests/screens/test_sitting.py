def ways(device):
    device.do("open more")
    radios = device.find("data-edit", "sitting")
    return {it.attributes["value"]: "checked" in it.attributes for it in radios}


def test_the_way_of_sitting_is_offered_only_to_two_people_or_more(device):
    device.visit("#/setup/chabyrinthe")
    assert ways(device) == {"side": True, "face": False}
    device.do("rung 1 6")
    assert ways(device) == {}
    device.do("option players 3")
    assert ways(device)
    device.do("way apart")
    assert ways(device) == {}


def test_the_way_of_sitting_is_remembered_for_every_game(device):
    device.visit("#/setup/chabyrinthe")
    device.do("sitting face")
    device.reload()
    device.visit("#/setup/gype")
    assert device.app.context.settings.get("seating", "") == "face"
    assert ways(device) == {"side": False, "face": True}
    device.do("sitting side")
    assert device.app.context.settings.get("seating", "unset") == ""
