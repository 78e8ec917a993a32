"""What a school's device might hold after a year: many players, and whole games of every kind."""

from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path
from random import Random

import parlour
from parlour.core.luck import SEEDS
from parlour.exchange import files
from parlour.match import COLOURS, Label, Match, Seat
from parlour.storage import ledger
from parlour.storage.database import Database
from parlour.storage.players import Player
from parlour.storage.progress import Tick
from parlour.ui.pictures import PICTURES
from tools.cache import cached
from tools.readers import Memory

GAMES, PLAYERS = 1200, 300
KEENEST = "0" * 12
"""The id of the player who sits at a quarter of the games."""
_NAMES = "Léa Tom Zoé Noah Inès Łucja Jan Émile Mia Hugo Sofía Finn Ada Omar Chloé"
_USUAL: list[dict[str, object]] = [{}] * 5
_TABLES: dict[str, list[dict[str, object]]] = {
    "chabyrinthe": [
        *_USUAL,
        {"size": 3},
        {"size": 5},
        {"players": 1},
        {"players": 3},
        {"players": 4},
    ],
    "gype": [*_USUAL, {"size": 4}, {"size": 6}, {"chaos": True}, {"players": 3}, {"players": 4}],
}
_PATIENCE = 1000
"""The actions after which people finish a game as it stands."""


def exported() -> bytes:
    """Give the file that **Export all** writes there. Making it takes a few minutes, once."""
    return cached("big-device.json", [Path(__file__)], _exported)


def _exported() -> bytes:
    database, rng = Database.on(Memory()), Random(1)
    names = product("ABCDEFGHIJKLMNOPRSTW", _NAMES.split())
    players = [
        Player(f"{number:012}", f"{name} {initial}.", rng.choice(PICTURES), rng.choice(COLOURS))
        for number, (initial, name) in zip(range(PLAYERS), names, strict=True)
    ]
    for player in players:
        database.players.add(player)
        for game in _TABLES:
            for number in range(1, rng.randrange(12)):
                database.players.progress(player.id).note_tick(game, number, Tick.UNAIDED)
    for number in range(GAMES):
        match = _played(number, players, rng)
        database.saved_games.save(match)
        ledger.collect(database, match)
    return files.everything(database).encode()


def _played(number: int, players: list[Player], rng: Random) -> Match:
    game = rng.choice([*_TABLES])
    start = parlour.new_game(game, **rng.choice(_TABLES[game]))
    people = rng.sample(players[1:], start.options.players)
    if number % 4 == 0:
        people[0] = players[0]
    seats = [person.seat(colour) for person, colour in zip(people, COLOURS, strict=False)]
    if seats[1:] and rng.random() < 1 / 3:
        seats[1] = Seat(colour=COLOURS[1]).on_rung(rng.randint(1, 9))
    date = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=7 * number)).isoformat()
    label = Label(rng.randbytes(6).hex(), "", date, date)
    match = Match(start, seed=rng.randrange(SEEDS), seats=seats, label=label, clock=lambda: date)
    bot = parlour.bot(game, level=2, seed=number)
    while not match.over and len(match.actions) < _PATIENCE:
        match.play(bot.choose(match.state))
    if not match.over:
        match.finish()
    return match
