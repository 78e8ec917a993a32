"""A player's album: every keepsake at a glance, and a page for each."""

from parlour.core.i18n import N_, _
from parlour.errors import Refusal, quote
from parlour.games import registry
from parlour.learn.album import Album, Keepsake
from parlour.screens.commands import command
from parlour.screens.dialogs import preferences
from parlour.screens.dialogs.player_picker import called, portrait, whose
from parlour.screens.layout import page
from parlour.screens.screen import Context, Screen, part_of
from parlour.storage import uncounted
from parlour.storage.players import GUEST
from parlour.ui.markup import Child, Node, h, when
from parlour.ui.widgets import icon_button, picture, repeating, unseen

_PAUSE = 30
"""Milliseconds between two earlier games, in which taps are heard."""


class AlbumScreen(Screen):
    """`rest` is empty, or `GAME/NAME` for one page. After `of/ID`, it is that player's album."""

    heading = N_("Album")

    def __init__(self, context: Context, rest: str = "") -> None:
        super().__init__(context)
        self._albums = {name: it.album() for name, it in registry.GAMES.items() if it.album}
        self._open: tuple[str, int] | None = None
        self._visited: str | None = None
        """The id in the address. Without one, the album is the current player's."""
        first, _slash, second = rest.partition("/")
        if first == "of":
            self._visited, _slash, rest = second.partition("/")
        if rest:
            game, _slash, name = rest.partition("/")
            self._open = game, _place(game, name)
        self._waiting = uncounted.ids(context.database)
        self._count_on()

    @property
    def task(self) -> str:
        if not self._open:
            return ""
        game, place = self._open
        return self._words(game, self._albums[game].keepsakes[place])

    def refresh(self) -> None:
        players = self.context.players
        self._owner = players.find(players.current if self._visited is None else self._visited)
        progress = players.progress(self._owner.id if self._owner else GUEST)
        self._collected = {game: progress.keepsakes(game) for game in registry.GAMES}

    def stored_elsewhere(self) -> None:
        self.refresh()

    def view(self) -> Node:
        if self._open:
            return page("album.leaf", self.title, self._whose(), self._page(*self._open))
        looking = h("progress", aria_label=_("Thinking…")) if self._waiting else None
        shelves = (self._shelf(*it) for it in self._albums.items())
        return page("album", self.title, h("div.owner", self._whose(), looking), *shelves)

    @command("leaf")
    def on_leaf(self, pages: int) -> None:
        if self._open:
            game, place = self._open
            keepsakes = self._albums[game].keepsakes
            self._open = game, (place := (place + pages) % len(keepsakes))
            self.browser.history.go(self._address(game, keepsakes[place]), replace=True)
            self.browser.announce(f"{_(keepsakes[place].title)}. {self.task}")

    def _whose(self) -> Node:
        if self._visited is None:
            return whose(self.context)
        return h("p.whose.visited", portrait(self._owner), h("bdi", called(self._owner)))

    def _address(self, game: str, keepsake: Keepsake) -> str:
        owner = "" if self._visited is None else f"of/{self._visited or 'guest'}/"
        return f"#/album/{owner}{game}/{keepsake.name}"

    def _count_on(self) -> None:
        def count_one() -> None:
            uncounted.count(self.context.database, self._waiting.pop())
            self._count_on()

        self.refresh()
        if self._waiting:
            self.wait(_PAUSE, count_one)

    def _has(self, game: str, keepsake: Keepsake) -> bool:
        return keepsake.name in self._collected[game]

    def _words(self, game: str, keepsake: Keepsake) -> str:
        closed = "" if self._has(game, keepsake) else self._albums[game].closed
        return _(closed, name=_(keepsake.title)) if closed else _(keepsake.story)

    def _shelf(self, game: str, album: Album) -> Node:
        keepsakes = album.keepsakes
        had = sum(self._has(game, it) for it in keepsakes)
        heading = h(
            "header",
            h("h2", _(album.title), h("small", _(registry.find(game).title))),
            h("b", _("{won} of {played}", won=had, played=len(keepsakes))),
        )
        links = (
            h(
                "li",
                h(
                    "a",
                    self._mount(game, it),
                    h("span", _(it.title)),
                    self._standing(game, it),
                    href=self._address(game, it),
                ),
            )
            for it in keepsakes
        )
        return h(f"section.card.keepsakes.of-{game}", heading, h("ul", links))

    def _page(self, game: str, place: int) -> Node:
        keepsakes = self._albums[game].keepsakes
        keepsake = keepsakes[place]
        return h(
            f"article.card.keepsake.of-{game}",
            self._mount(game, keepsake),
            h("h2", _(keepsake.title), self._standing(game, keepsake)),
            h("p", self.task),
            h("small", preferences.why_silent(self.context), role="status"),
            h(
                "nav",
                repeating(icon_button(_("Previous"), "leaf -1", "previous")),
                preferences.aloud_button(self.context),
                repeating(icon_button(_("Next"), "leaf 1", "next")),
            ),
        )

    def _mount(self, game: str, keepsake: Keepsake) -> Node:
        style = when(earned=self._has(game, keepsake))
        return h(f"span.mount{style}", picture("portrait", keepsake.portrait()))

    def _standing(self, game: str, keepsake: Keepsake) -> Child:
        return None if self._has(game, keepsake) else unseen(" " + _("(not yet)"))


def _place(game: str, name: str) -> int:
    """Find a keepsake in its album. Raises a `Refusal`."""
    names = [it.name for it in part_of(game, registry.find(game).album).keepsakes]
    if name not in names:
        address = quote(f"album/{game}/{name}")
        raise Refusal("no-page", N_("there is no page at “{address}”"), address=address)
    return names.index(name)
