"""A guests' house after so many games."""

from parlour.learn.catalogue import CATS
from parlour.storage.house import Origin
from parlour.ui.keepsake_titles import GIFT_TITLES
from tests.screens.device import Device


def furnished(games, *, waiting=False):
    """The two games take turns, and every fourth brings a gift."""
    device = Device()
    house = device.app.context.database.house("")
    cats, gifts = [it.split("/")[1] for it in CATS], list(GIFT_TITLES)
    for number in range(games + waiting):
        game, home = ("gype", ()) if number % 2 else ("chabyrinthe", (cats[number // 2],))
        key = f"game{number}"
        origin = Origin(device.clock(), game, key, home)
        house.offer(key, origin)
        if number < games:
            assert house.choose(key, house.choice(key).options[0])
        if number % 4 == 3:
            house.give([gifts[number * 5 // 4 % len(gifts)]], origin)
    device.visit("#/house")
    return device


def store_house(visitor, games, *, waiting=False):
    """Give a browser such a house."""
    visitor.store("house", furnished(games, waiting=waiting).storage.get("house"))
