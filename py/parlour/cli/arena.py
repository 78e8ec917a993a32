"""`parlour arena`: plays bots against each other, and prints the score."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from parlour.api.arena import GAMES, SECONDS, arena
from parlour.cli.entrants import FORMS, Entrant
from parlour.computer.arena import modules
from parlour.computer.arena.printing import printable
from parlour.computer.arena.results import Result
from parlour.errors import Refusal
from parlour.games import registry

_STDOUT, _STDERR = 1, 2
_INTERRUPTED = 130


def describe(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=" or ".join(registry.GAMES))
    add("bots", metavar="BOT", nargs="+", help=f"two to four of {FORMS}")
    add("--games", type=int, default=GAMES, metavar="N", help="default: %(default)s")
    add("--seed", type=int, default=0, metavar="N", help="decides the deals; default: 0")
    add("--seconds", type=float, default=SECONDS, help="for each action; default: %(default)s")
    add("--cores", type=int, metavar="N", help="default: all")
    add("--json", action="store_true", help="print the result, and each game's, as JSON")
    add("--save", type=Path, metavar="DIR", help="write game files, which open in the page")
    add(
        "-o",
        "--option",
        action="append",
        default=[],
        type=_option,
        metavar="NAME=VALUE",
        help="one of the game's options, such as chaos=1 or size=3; may be repeated",
    )


def run(chosen: argparse.Namespace) -> None:
    """Print the result, or exit with a message."""
    try:
        with _prints_to_stderr(), modules.undone_after():
            result = _play(chosen)
    except (Refusal, OSError) as error:
        sys.exit(printable(f"parlour arena: {error}", sys.stderr))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    print(json.dumps({"seed": chosen.seed} | result.as_dict()) if chosen.json else result)


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write NAME=VALUE, such as chaos=1, not {text!r}")
    return name, value


def _play(chosen: argparse.Namespace) -> Result:
    options = registry.read_options(chosen.game, dict(chosen.option))
    seeds = enumerate(chosen.bots, chosen.seed)
    return arena(
        chosen.game,
        [Entrant(text, chosen.game, seed) for seed, text in seeds],
        chosen.games,
        chosen.seed,
        seconds=chosen.seconds,
        cores=chosen.cores,
        save=chosen.save,
        names=chosen.bots,
        **options,
    )


@contextmanager
def _prints_to_stderr() -> Iterator[None]:
    """Keep the output for the result, even from a bot's C library or subprocess."""
    sys.stdout.flush()
    kept = os.dup(_STDOUT)
    os.dup2(_STDERR, _STDOUT)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, _STDOUT)
        os.close(kept)
