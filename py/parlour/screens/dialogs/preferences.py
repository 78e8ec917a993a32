"""The settings dialog, and the one place where the settings that help a player are read."""

from parlour.core.i18n import _
from parlour.games import registry
from parlour.screens.dialogs.player_picker import called, portrait
from parlour.screens.layout import Titled
from parlour.screens.screen import Context, Dialog, table_of
from parlour.storage.players import GUEST
from parlour.ui import forms
from parlour.ui.markup import Node, h
from parlour.ui.speech import Voice, voice_for
from parlour.ui.widgets import aria, icon, picture


def plays_quickly(context: Context, player: str) -> bool:
    """Whether a player goes without confirming a move that can be undone."""
    return _wants(context, player, "quick")


def switches_on(context: Context, game: str, player: str | None = None) -> frozenset[str]:
    """Name a game's switches that are on for a player, or for None the current one."""
    switches = table_of(game).switches
    return frozenset(
        it.name for it in switches if _wants(context, player, f"{game}.{it.name}", it.usually)
    )


def reader(context: Context, player: str | None = None) -> Voice | None:
    """Find the voice that reads aloud, if the player wants that and the device has one."""
    return _voice(context) if _wants(context, player, "aloud") else None


def aloud_button(context: Context) -> Node:
    """Draw the switch for reading aloud as a picture, to lie beside the words."""
    on, label = _wants(context, None, "aloud"), _("Read aloud")
    return h(
        "button.button.round",
        icon("aloud"),
        type="button",
        key="aloud",
        data_do=f"switch aloud {int(not on)}",
        title=label,
        aria_label=label,
        aria_pressed=aria(on),
    )


def why_silent(context: Context) -> str:
    """Say why nothing is read aloud, when it should be."""
    return _no_voice() if _wants(context, None, "aloud") and not _voice(context) else ""


class SettingsDialog(Dialog):
    """The device's settings, then those that help a player."""

    name = "settings"

    @property
    def spoken(self) -> str:
        # Whoever turns the switch on hears at once that it works.
        return _("Read aloud")

    def draw(self) -> Titled:
        context, player = self.context, self.screen.helped
        settings, language = context.settings, context.browser.language.code
        languages = {
            code: h("span", name, lang=code)
            for code, name in context.browser.language.names.items()
        }
        themes = {"": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
        helped = context.players.find(player)
        content = (
            forms.choice(_("Language"), "language", language, languages, style=".languages"),
            forms.choice(_("Theme"), "theme", settings.get("theme", ""), themes),
            _switch(icon("sound"), _("Sounds"), "switch sound", on=settings.get("sound", True)),
            helped
            and h("h3.helped", portrait(helped), _("Help for {player}", player=called(helped))),
            help_switches(context, player),
        )
        return Titled(_("Settings"), content)


def help_switches(context: Context, player: str) -> list[Node]:
    """Draw the settings that each player has for themselves."""
    aloud, quick = (_wants(context, player, name) for name in ("aloud", "quick"))
    silent = "" if _voice(context) else _no_voice()
    unconfirmed = _("No confirming where you can undo.")
    of_games = (
        _switch(
            picture("emblem", game.trophy()),
            _(game.title),
            f"switch {name}.{switch.name}",
            on=switch.name in switches_on(context, name, player),
            note=_(switch.label),
        )
        for name, game in registry.GAMES.items()
        for switch in table_of(name).switches
    )
    return [
        _switch(icon("aloud"), _("Read aloud"), "switch aloud", on=aloud, note=silent),
        _switch(icon("quick"), _("Quick play"), "switch quick", on=quick, note=unconfirmed),
        *of_games,
    ]


def change(context: Context, player: str, name: str, *, on: bool) -> None:
    """Turn a switch on or off: the sounds for the device, and any other for a player."""
    context.players.set_help(GUEST if name == "sound" else player, name, on=on)


def _switch(symbol: Node, label: str, edit: str, *, on: bool, note: str = "") -> Node:
    return h("div.pictured", symbol, forms.switch(label, edit, on=on, note=note))


def _wants(context: Context, player: str | None, name: str, usually: bool = False) -> bool:
    players = context.players
    return players.wants(players.current if player is None else player, name, usually=usually)


def _voice(context: Context) -> Voice | None:
    browser = context.browser
    return voice_for(browser.language.code, browser.speech.voices, browser.speech.locales)


def _no_voice() -> str:
    return _("This device has no voice of its own for this language.")
