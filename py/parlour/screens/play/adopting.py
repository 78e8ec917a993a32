"""Choosing what to keep after a game: on the result, or later in the house."""

from parlour.core import lazy
from parlour.core.i18n import _
from parlour.match import Match, places
from parlour.record import family_of
from parlour.screens.commands import TakesCommands, command
from parlour.screens.screen import Screen
from parlour.storage.house import Choice, House
from parlour.storage.ledger import householders
from parlour.storage.players import GUEST
from parlour.ui import sounds
from parlour.ui.keepsake_titles import RUNG_GIFTS
from parlour.ui.markup import Child, Node, h
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import icon, picture

_NOBODY = "+"
"""The guests' id in a command, where a word can't be empty. No player can have it."""
_MOST_SHOWN = 4

# The art comes with the extras.
_portrait = lazy.function("parlour.ui.keepsakes:portrait")
_title = lazy.function("parlour.ui.keepsakes:title")


def command_for(player_id: str, choice: Choice, name: str = "") -> str:
    """Spell the command that takes an option, or else the first."""
    return f"adopt {player_id or _NOBODY} {choice.key} {name or choice.options[0]}"


def offer(player_id: str, choice: Choice) -> Node:
    """Draw a choice as a row of pictures."""
    if choice.stray:
        words = _("A stray has chosen you!")
    elif choice.options[0].startswith("cat/"):
        words = _("Choose a cat for your house")
    else:
        words = _("Choose one for your house")
    buttons = (
        h(
            "button.button",
            picture("portrait", _portrait(name)),
            type="button",
            key=name,
            title=_title(name),
            aria_label=_title(name),
            data_adopt=name,
            data_do=command_for(player_id, choice, name),
        )
        for name in choice.options
    )
    row = h("span.options", buttons)
    return h("div.adopting", h("small", words), row, role="group", aria_label=words, key="offer")


class Adopting(TakesCommands):
    """The part of a screen that takes a choice."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    @command("adopt")
    def on_adopt(self, player_id: str, key: str, name: str) -> None:
        screen = self._screen
        house = screen.context.database.house(GUEST if player_id == _NOBODY else player_id)
        # Another tab may have chosen since this was drawn.
        if house.choose(key, name):
            (timeline := Timeline()).sound(sounds.SCORE)
            screen.perform(timeline)
            screen.browser.announce(f"{_('New in the house')}: {_title(name)}")
            screen.browser.focus("[data-adopt], [data-result] h2, h1")
        screen.refresh()


class AdoptingOnResult(Adopting):
    """Shows each person their choice, and then what the match has brought them."""

    _has_art = False

    def fetch_art(self, match: Match) -> None:
        """Send for the pictures, once there is a result to show them on."""

        def fetched() -> None:
            self._has_art = True

        if match.over and not self._has_art and self._houses(match):
            self._screen.browser.fetch_extras(fetched)

    def rows(self, match: Match) -> dict[int, Child]:
        """Draw what goes under each seat in the ranking."""
        rows: dict[int, Child] = {}
        for seat, (player_id, house, key) in self._houses(match).items() if self._has_art else ():
            choice = house.choice(key)
            gifts = [
                it.name
                for it in house.keepsakes()
                if it.name.startswith("gift/") and family_of(it.match_id) == family_of(match.id)
            ]
            # A first win brings more gifts than are shown.
            gifts.sort(key=lambda it: it not in RUNG_GIFTS)
            new = [*filter(None, [house.chosen(key)]), *gifts]
            rows[seat] = offer(player_id, choice) if choice else _arrivals(player_id, new)
        return rows

    def pointed(self, match: Match) -> str:
        """Lead someone through their first choice, from the top of the ranking."""
        houses, ranks = self._houses(match) if self._has_art else {}, places(match.state)
        for player_id, house, key in map(houses.__getitem__, sorted(houses, key=ranks.__getitem__)):
            if not house.has_chosen() and (choice := house.choice(key)):
                return command_for(player_id, choice)
        return ""

    def _houses(self, match: Match) -> dict[int, tuple[str, House, str]]:
        return householders(self._screen.context.database, match)


def _arrivals(player_id: str, names: list[str]) -> Node | None:
    if not names:
        return None
    shown = (picture("portrait", _portrait(it), label=_title(it)) for it in names[:_MOST_SHOWN])
    # Only the words are a link: a second tap on the picture just chosen mustn't leave the result.
    words = h("a", icon("star"), _("New in the house"), href=f"#/house/of/{player_id or 'guest'}")
    return h("div.adopting.kept", h("small", words), h("span.options", shown), key="kept")
