"""The settings dialog, and the one place where the settings that help a player are read."""

from typing import NamedTuple

from parlour.core.i18n import _
from parlour.games import registry
from parlour.screens.layout import Dialog
from parlour.screens.screen import Context, table_of
from parlour.storage.settings import Settings
from parlour.ui import forms
from parlour.ui.markup import Node, h
from parlour.ui.speech import Voice, voice_for
from parlour.ui.widgets import aria, icon, picture


class Help(NamedTuple):
    """How a table helps its players."""

    switches: frozenset[str]
    """The names of the game's switches that are on."""
    quick: bool


def help_for(settings: Settings, game: str) -> Help:
    """Read how a game's table is to help."""
    return Help(switches_on(settings, game), _wants_quick(settings))


def switches_on(settings: Settings, game: str) -> frozenset[str]:
    """Name a game's switches that are on."""
    switches = table_of(game).switches
    return frozenset(it.name for it in switches if settings.get(f"{game}.{it.name}", it.usually))


def reader(context: Context) -> Voice | None:
    """Find the voice that reads aloud, if that is wanted and the device has one."""
    return _voice(context) if _wants_aloud(context.settings) else None


def aloud_button(context: Context) -> Node:
    """Draw the switch for reading aloud as a picture, to lie beside the words."""
    on, label = _wants_aloud(context.settings), _("Read aloud")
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
    return _no_voice() if _wants_aloud(context.settings) and not _voice(context) else ""


def dialog(context: Context, language: str) -> Dialog:
    """Draw every setting."""
    settings = context.settings
    languages = {
        code: h("span", name, lang=code) for code, name in context.browser.languages.items()
    }
    themes = {"": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    of_games = (
        _switch(
            picture("emblem", game.trophy()),
            _(game.title),
            f"{name}.{switch.name}",
            on=switch.name in switches_on(settings, name),
            note=_(switch.label),
        )
        for name, game in registry.GAMES.items()
        for switch in table_of(name).switches
    )
    content = (
        forms.choice(_("Language"), "language", language, languages, style=".languages"),
        forms.choice(_("Theme"), "theme", settings.get("theme", ""), themes),
        _switch(icon("sound"), _("Sounds"), "sound", on=settings.get("sound", True)),
        _switch(
            icon("aloud"),
            _("Read aloud"),
            "aloud",
            on=_wants_aloud(settings),
            note="" if _voice(context) else _no_voice(),
        ),
        _switch(
            icon("quick"),
            _("Quick play"),
            "quick",
            on=_wants_quick(settings),
            note=_("No confirming where you can undo."),
        ),
        of_games,
    )
    return Dialog(_("Settings"), content)


def _switch(symbol: Node, label: str, setting: str, *, on: bool, note: str = "") -> Node:
    return h("div.pictured", symbol, forms.switch(label, f"switch {setting}", on=on, note=note))


def _wants_aloud(settings: Settings) -> bool:
    return settings.get("aloud", False)


def _wants_quick(settings: Settings) -> bool:
    return settings.get("quick", False)


def _voice(context: Context) -> Voice | None:
    return voice_for(context.browser.language, context.browser.voices)


def _no_voice() -> str:
    return _("This device has no voice of its own for this language.")
