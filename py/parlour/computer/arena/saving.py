"""Turns a game that was played into one that can be saved."""

from collections.abc import Sequence

from parlour.computer.arena.results import Played
from parlour.game import State
from parlour.match import COLOURS, LONGEST_NAME, Label, Match, Seat


def match_of(start: State, played: Played, names: Sequence[str], number: int) -> Match:
    """Make a match that opens in the page."""
    # A bot keeps its colour as the seats change. The end of a long path says the most.
    seats = [Seat(names[bot][-LONGEST_NAME:], COLOURS[bot]) for bot in played.bots]
    name = f"Arena {number}"
    if played.forfeit:
        name += f": forfeit by {names[played.bots[played.forfeit.seat]]}"
    label = Label.new(name=name)
    match = Match(start, seed=played.seed, seats=seats, actions=played.actions, label=label)
    # A forfeited game stays open at the fault: finished, it might name the wrong winner.
    if not (played.finished or played.forfeit):
        match.finish()
    return match


def file_name(match: Match, number: int, games: int) -> str:
    """The id in the name keeps one run from overwriting another."""
    return f"{match.start.game}-{number:0{len(str(games))}}-{match.id}.parlour.json"
