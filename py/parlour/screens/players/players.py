"""Players: adding, changing, merging and removing them."""

import re

from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.exchange import files
from parlour.match import LONGEST_NAME
from parlour.record import Summary
from parlour.screens.commands import command
from parlour.screens.dialogs import preferences
from parlour.screens.dialogs.player_picker import (
    called,
    grid,
    namesake_warning,
    newcomer,
    portrait,
    tile,
)
from parlour.screens.games.rows import file_picker
from parlour.screens.layout import Dialog, page
from parlour.screens.players import profile
from parlour.screens.screen import Context, Notice, Screen
from parlour.storage.players import GUEST, Player
from parlour.ui.markup import Node, h
from parlour.ui.widgets import art, button, empty, icon, link


class PlayersScreen(Screen):
    """A change to a player is saved as it is made. A new one is saved by “Add”."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._players = context.players
        self._draft = Player(GUEST)
        """Whoever the open dialog is about. Their name is as typed, so it may be blank."""

    @property
    def title(self) -> str:
        return _("Players")

    @property
    def helped(self) -> str:
        return self._draft.id if self.dialog == "profile" else super().helped

    def stored_elsewhere(self) -> None:
        if self.dialog == "profile" and (player := self._players.find(self._draft.id)):
            # What is being typed may be blank, or end in a space.
            typed = self._draft.name if player.name == self._named().name else player.name
            self._draft = player._replace(name=typed)

    def view(self) -> Node:
        everyone, removed = self._players.everyone(), self._players.everyone(removed=True)
        if everyone:
            adding = tile(h("span.plus", icon("plus")), _("Add"), "new")
            listed = h("section.card", grid(everyone, "choose", before=adding), key="everyone")
        else:
            why = _("Each player has a face, an album and puzzles of their own.")
            add = button(_("New player"), "new", symbol="plus", style=".primary")
            listed = empty(art("logo"), why, add)
        tools = (
            link(_("Honours"), "#/honours", symbol="chart"),
            file_picker(),
            button(_("Export all"), "export_all", symbol="download"),
        )
        gone = h("summary", _("Removed players")), h("p", _("Tap a face to bring it back."))
        return page(
            "roster",
            self.title,
            self._unclaimed(everyone),
            listed,
            h("section.card.tools", h("div.tiles", tools), key="tools"),
            h("details.card", gone, grid(removed, "restore"), key="gone") if removed else None,
        )

    def view_dialog(self) -> Dialog | None:
        draft = self._draft
        match self.dialog:
            case "newcomer":
                add = button(_("Add"), "add", symbol="tick", style=".primary.large.adding")
                return Dialog(
                    _("New player"),
                    (
                        profile.name(draft, "add"),
                        namesake_warning(self.context, draft),
                        profile.looks(draft),
                        add,
                    ),
                )
            case "profile":
                return Dialog(self._named().name, self._profile())
            case "merging":
                others = (it for it in self._players.everyone() if it.id != draft.id)
                ask = _(
                    "Who is {player} really? Their games will count together. "
                    "You can undo this at any time.",
                    player=called(draft),
                )
                question = h("div.with-button.named", portrait(draft), h("p", ask))
                return Dialog(_("Merge"), (question, grid(others, "merge")))
            case "claiming":
                return Dialog(_("Whose are they?"), grid(self._players.everyone(), "claim"))
        return None

    @command("new")
    def on_new(self) -> None:
        self._draft, self.dialog = newcomer(self.context), "newcomer"

    @command("add")
    def on_add(self, _typed: str = "") -> None:
        self.dialog = ""
        self._players.add(self._named())
        self.browser.focus(f'[data-do="choose {self._draft.id}"]')

    @command("choose")
    def on_choose(self, player_id: str) -> None:
        self._draft, self.dialog = self._find(player_id), "profile"

    @command("name")
    def on_name(self, name: str) -> None:
        self._draft = self._draft._replace(name=name[:LONGEST_NAME])
        self._save(name=self._named().name)

    @command("named")
    def on_named(self, _typed: str = "") -> None:
        self.dialog = ""

    @command("picture")
    def on_picture(self, picture: str) -> None:
        self._draft = self._draft._replace(picture=picture)
        self._save(
            picture=picture, **({} if self._draft.name.strip() else {"name": self._named().name})
        )

    @command("colour")
    def on_colour(self, colour: str) -> None:
        self._draft = self._draft._replace(colour=colour)
        self._save(colour=colour)

    @command("export")
    def on_export(self) -> None:
        player = self._find(self._draft.id)
        name = re.sub(r"\W+", "-", player.name.lower()).strip("-")
        self.export(name or "player", files.of_player(self.context.database, player.id))

    @command("merge")
    def on_merge(self, into: str) -> None:
        other = self._find(into)
        names = {"player": self._named().name, "other": called(other)}
        if self._have_met(self._draft.id, other.id):
            why = N_("{player} and {other} have played each other, so they are two people")
            raise Refusal("have-met", why, **names)
        self.dialog = ""
        self._players.merge(self._draft.id, other.id)
        words = _("{player} is now {other}.", **names)
        self._offer_undo(words)

    @command("remove")
    def on_remove(self) -> None:
        self.dialog = ""
        self._players.remove(self._draft.id)
        self._offer_undo(_("Removed: {player}", player=self._named().name))

    @command("restore")
    def on_restore(self, player_id: str) -> None:
        self._players.restore(player_id)
        self.notice, self.dialog = None, ""
        self.browser.focus(f'[data-do="choose {player_id}"]')

    @command("claim")
    def on_claim(self, player_id: str) -> None:
        """The guest keeps a copy, so a slip loses nothing and two can share."""
        self._players.progress(player_id).add(self._players.progress(GUEST).done)
        self.dialog = ""
        self._say(Notice(_("Lessons and puzzles are brought up to date."), passing=True))

    def _profile(self) -> list[Node | list[Node] | None]:
        draft, players = self._draft, self._players
        ways = (
            link(_("Album"), f"#/album/of/{draft.id}", symbol="star"),
            button(_("Export"), "export", symbol="download"),
            button(_("Merge"), "open merging", symbol="people") if players.everyone()[1:] else None,
            button(_("Remove"), "remove", symbol="bin"),
        )
        claimable = players.progress(GUEST).done - players.progress(draft.id).done
        claim = button(_("Add what guests have done"), f"claim {draft.id}", symbol="puzzle")
        return [
            profile.name(draft, "named"),
            namesake_warning(self.context, draft),
            h("div.tiles", ways),
            self._merged(),
            profile.looks(draft),
            preferences.help_switches(self.context, draft.id),
            claim if claimable else None,
        ]

    def _merged(self) -> Node | None:
        """Offer to undo each merge into this player."""
        merged = [*map(self._players.stored, self._players.group(self._draft.id)[1:])]
        words = h("p", _("Merged with this player. Tap a face to make them separate again."))
        return h("section.merged", words, grid(merged, "restore")) if merged else None

    def _unclaimed(self, everyone: list[Player]) -> Node | None:
        left = self._players.progress(GUEST).done
        for player in everyone:
            left = left and left - self._players.progress(player.id).done
        if not (everyone and left):
            return None
        words = h("p", _("Some lessons, puzzles or album pages belong to nobody yet."))
        ask = button(_("Whose are they?"), "open claiming", style=".primary")
        return h("section.card.unclaimed", icon("puzzle"), words, ask, key="unclaimed")

    def _named(self) -> Player:
        return self._draft._replace(
            name=self._draft.name.strip() or profile.usual_name(self._draft)
        )

    def _save(self, **changes: str) -> None:
        if self.dialog == "profile":
            self._players.change(self._draft.id, **changes)
            self.stored_elsewhere()

    def _have_met(self, one: str, other: str) -> bool:
        """Whether two players, or any who are merged with them, have sat at one game."""
        groups = [{*self._players.group(it)} for it in (one, other)]
        games = (it for it in self.saved_games.entries() if isinstance(it, Summary))
        tables = (
            {seat.player for seat in it.seats} for it in (*games, *self.context.results.all())
        )
        return any(all(group & table for group in groups) for table in tables)

    def _find(self, player_id: str) -> Player:
        if not (player := self._players.find(player_id)):
            raise Refusal("no-player", N_("that player was removed in another tab"))
        return player

    def _offer_undo(self, words: str) -> None:
        undo = f"restore {self._draft.id}"
        self._say(Notice(words, button(_("Undo"), undo, symbol="undo")))
        self.browser.focus(f'.notice [data-do="{undo}"]')

    def _say(self, notice: Notice) -> None:
        self.notice = notice
        self.browser.announce(notice.text)
