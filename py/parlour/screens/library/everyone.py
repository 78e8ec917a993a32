"""Players: adding, changing, merging and removing them."""

import re

from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.exchange import files
from parlour.match import LONGEST_NAME
from parlour.screens import preferences
from parlour.screens.commands import command
from parlour.screens.layout import Dialog, page
from parlour.screens.library import profile
from parlour.screens.library.adopting import catch_up
from parlour.screens.library.rows import file_picker
from parlour.screens.players.picker import called, grid, newcomer, portrait, tile
from parlour.screens.screen import Context, Notice, Screen
from parlour.storage.players import GUEST, Player
from parlour.ui.markup import Node, h
from parlour.ui.widgets import art, button, empty, icon, link


class Everyone(Screen):
    """A change to a player is saved as it is made. A new one is saved by “Add”."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        catch_up(context)
        self._players = context.players
        self._draft = Player(GUEST)
        """Whoever the open dialog is about. Their name is as typed, so it may be blank."""

    @property
    def title(self) -> str:
        return _("Players")

    @property
    def helped(self) -> str:
        return self._draft.id if self.dialog == "profile" else super().helped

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
                    _("New player"), (profile.name(draft, "add"), profile.looks(draft), add)
                )
            case "profile":
                return Dialog(self._named().name, self._profile())
            case "merging":
                others = (it for it in self._players.everyone() if it.id != draft.id)
                ask = _("Who is {player} really? They get all the games.", player=called(draft))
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
        self._players.save(self._named())
        self.browser.focus(f'[data-do="choose {self._draft.id}"]')

    @command("choose")
    def on_choose(self, player_id: str) -> None:
        self._draft, self.dialog = self._find(player_id), "profile"

    @command("name")
    def on_name(self, name: str) -> None:
        self._edit(self._draft._replace(name=name[:LONGEST_NAME]))

    @command("named")
    def on_named(self, _typed: str = "") -> None:
        self.dialog = ""

    @command("picture")
    def on_picture(self, picture: str) -> None:
        self._edit(self._draft._replace(picture=picture))

    @command("colour")
    def on_colour(self, colour: str) -> None:
        self._edit(self._draft._replace(colour=colour))

    @command("export")
    def on_export(self) -> None:
        player = self._find(self._draft.id)
        name = re.sub(r"\W+", "-", player.name.lower()).strip("-")
        self.export(name or "player", files.of_player(self.context.household, player))

    @command("export_all")
    def on_export_all(self) -> None:
        self.export("all", files.everything(self.context.household))

    @command("merge")
    def on_merge(self, into: str) -> None:
        heir, self.dialog = self._find(into), ""
        self._players.merge(self._draft.id, heir.id)
        words = _("{player} is now {other}.", player=self._named().name, other=called(heir))
        self._offer_undo(words)

    @command("remove")
    def on_remove(self) -> None:
        self.dialog = ""
        self._players.remove(self._draft.id)
        self._offer_undo(_("Removed: {player}", player=self._named().name))

    @command("restore")
    def on_restore(self, player_id: str) -> None:
        self._players.restore(player_id)
        self.notice = None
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
            h("div.tiles", ways),
            profile.looks(draft),
            preferences.help_switches(self.context, draft.id),
            claim if claimable else None,
        ]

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

    def _edit(self, draft: Player) -> None:
        self._draft = draft
        if self.dialog == "profile":
            self._players.save(self._named())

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
