"""The dialogs that add, change and merge players."""

import re
from collections.abc import Sequence
from functools import cached_property

from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.exchange import files
from parlour.match import COLOURS, LONGEST_NAME
from parlour.screens.commands import command
from parlour.screens.dialogs import preferences
from parlour.screens.dialogs.player_picker import called, grid, namesake_warning, portrait
from parlour.screens.layout import Titled
from parlour.screens.players.climb import Climb, climbs
from parlour.screens.screen import Context, Dialog, Notice, Screen
from parlour.storage.players import GUEST, Player
from parlour.ui import forms
from parlour.ui.markup import Node, h
from parlour.ui.pictures import PICTURES, picture_name
from parlour.ui.players import COLOUR_NAMES
from parlour.ui.widgets import button, link, unseen


class _PlayerForm(Dialog):
    """A player's name and looks."""

    def __init__(self, screen: Screen, draft: Player) -> None:
        super().__init__(screen)
        self.draft = draft
        """Their name is as typed, so it may be blank."""

    @command("name")
    def on_name(self, name: str) -> None:
        self.draft = self.draft._replace(name=name[:LONGEST_NAME])
        self._save(name=self._named().name)

    @command("picture")
    def on_picture(self, picture: str) -> None:
        self.draft = self.draft._replace(picture=picture)
        unnamed = {} if self.draft.name.strip() else {"name": self._named().name}
        self._save(picture=picture, **unnamed)

    @command("colour")
    def on_colour(self, colour: str) -> None:
        self.draft = self.draft._replace(colour=colour)
        self._save(colour=colour)

    def _named(self) -> Player:
        return self.draft._replace(name=self.draft.name.strip() or _usual_name(self.draft))

    def _save(self, **changes: str) -> None:
        """Store a change, if the player is stored."""


class NewPlayer(_PlayerForm):
    """Nothing is saved until “Add”."""

    name = "newcomer"

    def draw(self) -> Titled:
        draft, warning = self.draft, namesake_warning(self.context, self.draft)
        add = button(_("Add"), "add", symbol="tick", style=".primary.large.adding")
        content = _name_field(draft, "add"), warning, _looks(draft), add
        return Titled(_("New player"), content)

    @command("add")
    def on_add(self, _typed: str = "") -> None:
        self.close()
        self.context.players.add(self._named())
        self.screen.browser.focus(f'[data-do="choose {self.draft.id}"]')


class Profile(_PlayerForm):
    """A change is saved as it is made."""

    name = "profile"

    def catch_up(self) -> None:
        """Take up what is stored, but keep the typing, which may be blank or end in a space."""
        if player := self.context.players.find(self.draft.id):
            typed = self.draft.name if player.name == self._named().name else player.name
            self.draft = player._replace(name=typed)

    def dialogs(self) -> Sequence[Dialog]:
        return [_Merging(self.screen, self._named())]

    def draw(self) -> Titled:
        draft, players = self.draft, self.context.players
        ways = (
            link(_("House"), f"#/house/of/{draft.id}", symbol="star"),
            button(_("Export"), "export", symbol="download"),
            button(_("Merge"), "open merging", symbol="people") if players.everyone()[1:] else None,
            button(_("Remove"), "remove", symbol="bin"),
        )
        claimable = unclaimed(self.context, draft.id)
        claim = button(_("Add what guests have done"), f"claim {draft.id}", symbol="puzzle")
        content = [
            _name_field(draft, "named"),
            namesake_warning(self.context, draft),
            h("div.tiles", ways),
            self._merged(),
            [it.draw(draft) for it in self._climbs],
            _looks(draft),
            preferences.help_switches(self.context, draft.id),
            claim if claimable else None,
        ]
        return Titled(self._named().name, content)

    @command("named")
    def on_named(self, _typed: str = "") -> None:
        self.close()

    @command("export")
    def on_export(self) -> None:
        player = find(self.context, self.draft.id)
        name = re.sub(r"\W+", "-", player.name.lower()).strip("-")
        self.screen.export(name or "player", files.of_player(self.context.database, player.id))

    @command("remove")
    def on_remove(self) -> None:
        self.close()
        self.context.players.remove(self.draft.id)
        _offer_undo(self.screen, self.draft, _("Removed: {player}", player=self._named().name))

    @cached_property
    def _climbs(self) -> list[Climb]:
        """Read the results once, rather than at each letter of a name."""
        return climbs(self.context.database, self.draft.id)

    def _merged(self) -> Node | None:
        """Offer to undo each merge into this player."""
        merged = [*map(self.context.players.stored, self.context.players.group(self.draft.id)[1:])]
        words = h("p", _("Merged with this player. Tap a face to make them separate again."))
        return h("section.merged", words, grid(merged, "restore")) if merged else None

    def _save(self, **changes: str) -> None:
        self.context.players.change(self.draft.id, **changes)
        self.catch_up()


class _Merging(Dialog):
    """Asks who a player really is."""

    name = "merging"

    def __init__(self, screen: Screen, player: Player) -> None:
        super().__init__(screen)
        self._player = player

    def draw(self) -> Titled:
        others = (it for it in self.context.players.everyone() if it.id != self._player.id)
        ask = _(
            "Who is {player} really? Their games will count together. "
            "You can undo this at any time.",
            player=called(self._player),
        )
        question = h("div.with-button.named", portrait(self._player), h("p", ask))
        return Titled(_("Merge"), (question, grid(others, "merge")))

    @command("merge")
    def on_merge(self, into: str) -> None:
        player, other = self._player, find(self.context, into)
        names = {"player": player.name, "other": called(other)}
        if self._have_met(player.id, other.id):
            why = N_("{player} and {other} have played each other, so they are two people")
            raise Refusal("have-met", why, **names)
        self.close()
        self.context.players.merge(player.id, other.id)
        _offer_undo(self.screen, player, _("{player} is now {other}.", **names))

    def _have_met(self, one: str, other: str) -> bool:
        """Whether two players, or any who are merged with them, have sat at one game."""
        groups = [{*self.context.players.group(it)} for it in (one, other)]
        games = self.context.saved_games.sat_at(groups[0])
        tables = [{seat.player for seat in it.seats} for it in games]
        tables += ({seat.player for seat in it.seats} for it in self.context.results.all())
        return any(all(group & table for group in groups) for table in tables)


class Claiming(Dialog):
    """Asks who should get what guests have done."""

    name = "claiming"

    def draw(self) -> Titled:
        return Titled(_("Whose are they?"), grid(self.context.players.everyone(), "claim"))


def unclaimed(context: Context, player_id: str) -> set[str]:
    """Name what the guests have done, or have in their house, that a player hasn't."""
    progress, house = context.players.progress, context.database.house
    return (progress(GUEST).done - progress(player_id).done) | house(player_id).lacks(house(GUEST))


def find(context: Context, player_id: str) -> Player:
    """Find a player whose face was drawn. Raises a `Refusal` if they have gone since."""
    if not (player := context.players.find(player_id)):
        raise Refusal("no-player", N_("that player was removed in another tab"))
    return player


def _offer_undo(screen: Screen, player: Player, words: str) -> None:
    undo = f"restore {player.id}"
    screen.notice = Notice(words, button(_("Undo"), undo, symbol="undo"))
    screen.browser.announce(words)
    screen.browser.focus(f'.notice [data-do="{undo}"]')


def _name_field(player: Player, enter: str) -> Node:
    """Their face beside their name. Whoever can't write is named after their picture."""
    box = forms.name_field(
        "name",
        player.name,
        placeholder=_usual_name(player),
        autocapitalize="words",
        data_enter=enter,
    )
    return h("div.with-button.named", portrait(player), box)


def _usual_name(player: Player) -> str:
    """What a player is called until a name is typed."""
    return picture_name(player.picture if player.picture in PICTURES else PICTURES[0])


def _looks(player: Player) -> list[Node]:
    """Every picture in their colour, and every colour behind their picture."""
    pictures = {
        it: (portrait(player._replace(picture=it)), unseen(picture_name(it))) for it in PICTURES
    }
    colours = {
        it: (portrait(player._replace(colour=it)), unseen(_(COLOUR_NAMES[it]))) for it in COLOURS
    }
    return [
        forms.choice(_("Picture"), "picture", player.picture, pictures, style=".looks"),
        forms.choice(_("Colour"), "colour", player.colour, colours, style=".looks.tones"),
    ]
