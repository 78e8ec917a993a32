"""Every address, and the screen that it opens.

A screen that is `on_demand` comes in the second archive, so it is imported only when it is opened.
"""
# ruff: noqa: PLC0415

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from parlour.core.i18n import N_
from parlour.errors import Refusal, quote
from parlour.screens.home.home import Home
from parlour.screens.info.about import About
from parlour.screens.info.install import Install
from parlour.screens.info.rules import Rules
from parlour.screens.play.play import Play, begin
from parlour.screens.screen import Context, Screen
from parlour.screens.setup.new_match import from_address
from parlour.screens.setup.setup import Setup


class Route(NamedTuple):
    """A kind of address."""

    pattern: str
    """`*` is one word, and `/**` whatever words follow, if any. A last `?` takes the query."""
    opener: Callable[..., Screen]
    """Takes the context, then what the pattern's signs stood for."""
    on_demand: bool = False

    def arguments(self, address: str) -> list[object] | None:
        """Read an address, if it is of this kind.

        >>> Route("new/*?", Setup).arguments("#/new/gype?players=3")
        ['gype', {'players': '3'}]
        """
        path = _path(address)
        # Compiling every route's expression would hold up the first screen.
        if path.partition("/")[0] != self.pattern.partition("/")[0]:
            return None
        words = self.pattern.rstrip("?").replace("/**", "(?:/(.+))?").replace("*", "([^/]+)")
        if not (found := re.fullmatch(words, path, re.DOTALL)):
            return None
        query = dict(parse_qsl(address.partition("?")[2], keep_blank_values=True))
        return [*found.groups(""), *([query] if self.pattern.endswith("?") else [])]


def _new(context: Context, game: str, query: dict[str, str]) -> Screen:
    return begin(context, from_address(context, game, query))


def _play(context: Context, match_id: str) -> Screen:
    return Play(context, context.saved_games.open(match_id))


def _continue(context: Context) -> Screen:
    if not (latest := context.saved_games.latest()):
        context.browser.history.go("#/games", replace=True)
        raise Elsewhere
    context.browser.history.go(f"#/play/{latest.id}", replace=True)
    return _play(context, latest.id)


def _games(context: Context) -> Screen:
    from parlour.screens.games.saved_games import MyGames

    return MyGames(context)


def _bin(context: Context) -> Screen:
    from parlour.screens.games.bin import BinScreen

    return BinScreen(context)


def _honours(context: Context) -> Screen:
    from parlour.screens.games.honours import Honours

    return Honours(context)


def _results(context: Context) -> Screen:
    from parlour.screens.games.results import ResultList

    return ResultList(context)


def _players(context: Context) -> Screen:
    from parlour.screens.players.players import PlayersScreen

    return PlayersScreen(context)


def _link(context: Context, packed: str) -> Screen:
    from parlour.screens.games.open_link import open_link

    return open_link(context, f"#/link/{packed}")


def _replay(context: Context, match_id: str, start: str) -> Screen:
    from parlour.screens.review.replay import Replay

    return Replay(context, context.saved_games.open(match_id), start)


def _coach(context: Context, match_id: str) -> Screen:
    from parlour.screens.review.coach import CoachReport

    return CoachReport(context, context.saved_games.open(match_id))


def _studies(context: Context) -> Screen:
    from parlour.screens.review.board_opening import WhichGame

    return WhichGame(context)


def _study(context: Context, game: str, query: dict[str, str]) -> Screen:
    from parlour.screens.review.board_opening import open_board

    return open_board(context, game, query)


def _edit(context: Context, game: str, query: dict[str, str]) -> Screen:
    from parlour.screens.editor.editor import Editor

    return Editor(context, game, query)


def _find(context: Context, game: str, query: dict[str, str]) -> Screen:
    from parlour.screens.learn.find import FindTheBest

    return FindTheBest(context, game, query)


def _courses(context: Context) -> Screen:
    from parlour.screens.learn.lessons import Courses

    return Courses(context)


def _lesson(context: Context, game: str, number: str) -> Screen:
    from parlour.screens.learn.lessons import LessonAttempt

    return LessonAttempt(context, game, number)


def _puzzles(context: Context) -> Screen:
    from parlour.screens.learn.puzzles import PuzzleList

    return PuzzleList(context)


def _puzzle(context: Context, game: str, number: str) -> Screen:
    from parlour.screens.learn.puzzles import PuzzleAttempt

    return PuzzleAttempt(context, game, number)


def _daily(context: Context) -> Screen:
    from parlour.screens.learn.daily import Daily

    return Daily(context)


def _worksheet(context: Context, game: str, chapter: str) -> Screen:
    from parlour.screens.learn.worksheet import Worksheet

    return Worksheet(context, game, chapter)


def _album(context: Context, rest: str) -> Screen:
    from parlour.screens.album.album import AlbumScreen

    return AlbumScreen(context, rest)


ROUTES = (
    Route("", Home),
    Route("setup/*", Setup),
    Route("new/*?", _new),
    Route("play/*", _play),
    Route("continue", _continue),
    Route("rules/*", Rules),
    Route("install", Install),
    Route("about", About),
    Route("games", _games, on_demand=True),
    Route("bin", _bin, on_demand=True),
    Route("honours", _honours, on_demand=True),
    Route("results", _results, on_demand=True),
    Route("players", _players, on_demand=True),
    Route("link/**", _link, on_demand=True),
    Route("replay/*/**", _replay, on_demand=True),
    Route("coach/*", _coach, on_demand=True),
    Route("study", _studies, on_demand=True),
    Route("study/*?", _study, on_demand=True),
    Route("edit/*?", _edit, on_demand=True),
    Route("find/*?", _find, on_demand=True),
    Route("learn", _courses, on_demand=True),
    Route("learn/*/**", _lesson, on_demand=True),
    Route("puzzles", _puzzles, on_demand=True),
    Route("puzzles/*/*", _puzzle, on_demand=True),
    Route("daily", _daily, on_demand=True),
    Route("worksheet/*/*", _worksheet, on_demand=True),
    Route("album/**", _album, on_demand=True),
)


class Elsewhere(Exception):
    """The address has been replaced by another, which is the one to open."""


def is_on_demand(address: str) -> bool:
    """Whether an address needs the second archive."""
    return any(route.on_demand and route.arguments(address) is not None for route in ROUTES)


def screen_at(context: Context, address: str) -> Screen:
    """Open an address. Raises a `Refusal`, or `Elsewhere`."""
    for route in ROUTES:
        if (arguments := route.arguments(address)) is not None:
            return route.opener(context, *arguments)
    raise Refusal("no-page", N_("there is no page at “{address}”"), address=quote(_path(address)))


def _path(address: str) -> str:
    return unquote(address.lstrip("#").partition("?")[0]).strip("/")
