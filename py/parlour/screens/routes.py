"""Every address, and the screen that it opens.

The build puts the screens that are imported here in the first archive. Those that are only named
come in the second, which is fetched on demand.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from parlour.core import lazy
from parlour.core.i18n import N_
from parlour.errors import Refusal, quote
from parlour.match.match import Match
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
    opener: Callable[..., Screen] | str
    """Takes the context, then what the pattern's signs stood for. A string names one."""
    read_first: Callable[[Context, Any], object] | None = None
    """Turns what the first sign stood for into what the opener takes."""

    @property
    def on_demand(self) -> bool:
        """Whether its screen is in the second archive."""
        return isinstance(self.opener, str)

    def open(self, context: Context, arguments: list[object]) -> Screen:
        opener = lazy.function(self.opener) if isinstance(self.opener, str) else self.opener
        if self.read_first:
            arguments = [self.read_first(context, arguments[0]), *arguments[1:]]
        return opener(context, *arguments)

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


def _saved(context: Context, match_id: str) -> Match:
    return context.saved_games.open(match_id)


def _link(_context: Context, packed: str) -> str:
    return f"#/link/{packed}"


def _continue(context: Context) -> Screen:
    if not (latest := context.saved_games.latest()):
        context.browser.history.go("#/games", replace=True)
        raise Elsewhere
    context.browser.history.go(f"#/play/{latest.id}", replace=True)
    return Play(context, _saved(context, latest.id))


ROUTES = (
    Route("", Home),
    Route("setup/*", Setup),
    Route("new/*?", _new),
    Route("play/*", Play, _saved),
    Route("continue", _continue),
    Route("rules/*", Rules),
    Route("install", Install),
    Route("about", About),
    Route("games", "parlour.screens.games.saved_games:MyGames"),
    Route("bin", "parlour.screens.games.bin:BinScreen"),
    Route("honours", "parlour.screens.games.honours:Honours"),
    Route("results", "parlour.screens.games.results:ResultList"),
    Route("players", "parlour.screens.players.players:PlayersScreen"),
    Route("link/**", "parlour.screens.games.open_link:open_link", _link),
    Route("news/*/*", "parlour.screens.play.catching_up:resume", _saved),
    Route("challenge/**", "parlour.screens.challenge.table:open_address"),
    Route("challenges", "parlour.screens.challenge.invitation:ChallengeList"),
    Route("challenges/*", "parlour.screens.challenge.invitation:Invitation"),
    Route("challenges/*/results", "parlour.screens.challenge.table:ResultTable"),
    Route("review/*/**?", "parlour.screens.review.opening:open_match", Context.reviewed),
    Route("replay/*/**", "parlour.screens.review.opening:open_replay", Context.reviewed),
    Route("coach/*", "parlour.screens.review.opening:open_coach", Context.reviewed),
    Route("study", "parlour.screens.review.opening:WhichGame"),
    Route("study/*?", "parlour.screens.review.opening:open_board"),
    Route("edit/*?", "parlour.screens.editor.editor:Editor"),
    Route("find/*?", "parlour.screens.review.opening:open_puzzle"),
    Route("learn", "parlour.screens.learn.lessons:Courses"),
    Route("learn/*/**", "parlour.screens.learn.lessons:LessonAttempt"),
    Route("strategy/*", "parlour.screens.learn.strategy:Topics"),
    Route("strategy/*/*/**", "parlour.screens.learn.strategy:open_lesson"),
    Route("puzzles", "parlour.screens.learn.puzzles:PuzzleList"),
    Route("puzzles/today", "parlour.screens.learn.puzzles:open_todays"),
    Route("puzzles/*/*", "parlour.screens.learn.puzzles:PuzzleAttempt"),
    Route("daily", "parlour.screens.learn.daily:Daily"),
    Route("worksheet/*/*", "parlour.screens.learn.worksheet:Worksheet"),
    Route("house/**", "parlour.screens.house.house:HouseScreen"),
    Route("album/**", "parlour.screens.house.house:HouseScreen"),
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
            return route.open(context, arguments)
    raise Refusal("no-page", N_("there is no page at “{address}”"), address=quote(_path(address)))


def _path(address: str) -> str:
    return unquote(address.lstrip("#").partition("?")[0]).strip("/")
