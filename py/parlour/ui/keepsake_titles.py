"""What the things and gifts in a house are called, before translation."""

from parlour.core.i18n import N_
from parlour.match.seat import RUNGS

THING_TITLES = {
    "yarn": N_("Ball of wool"),
    "basket": N_("Basket"),
    "fishbowl": N_("Goldfish"),
    "mouse": N_("Clockwork mouse"),
    "armchair": N_("Armchair"),
    "clock": N_("Cuckoo clock"),
    "train": N_("Toy train"),
    "lamp": N_("Lamp"),
    "box": N_("Cardboard box"),
    "kite": N_("Kite"),
    "horse": N_("Rocking horse"),
    "plant": N_("Pot plant"),
    "drum": N_("Drum"),
    "bed": N_("Bed"),
    "painting": N_("Painting"),
    "piano": N_("Piano"),
    "boat": N_("Toy boat"),
    "stove": N_("Stove"),
    "teapot": N_("Teapot"),
    "tent": N_("Tent"),
}
"""By drawing, in the order in which they arrive."""

GIFT_TITLES = {
    "gift/gype/hop": N_("First hop"),
    "gift/gype/arrival": N_("Safely across"),
    "gift/gype/ear": N_("Lend me your Ear"),
    "gift/gype/awake": N_("Wide awake"),
    "gift/gype/hat": N_("Hats off"),
    "gift/gype/stride": N_("Seven-league boots"),
    "gift/gype/chain": N_("Chain of four"),
    "gift/gype/long-chain": N_("Grasshopper"),
    "gift/gype/win": N_("First across"),
    "gift/gype/close": N_("By a whisker"),
    "gift/gype/crowd": N_("Full house"),
    "gift/gype/chaos": N_("Topsy-turvy"),
    "gift/chabyrinthe/cat": N_("First cat"),
    "gift/chabyrinthe/pair": N_("Two at once"),
    "gift/chabyrinthe/stroll": N_("The long way home"),
    "gift/chabyrinthe/basket": N_("Full basket"),
    "gift/chabyrinthe/win": N_("Top of the roofs"),
    "gift/chabyrinthe/crowd": N_("Talk of the town"),
}

RUNG_GIFTS = {
    f"gift/{game}/rung-{rung}": rung
    for game in ("gype", "chabyrinthe")
    for rung in range(1, len(RUNGS) + 1)
}
"""The rosettes for a first win over each rung. They are named after whoever stands on it."""
