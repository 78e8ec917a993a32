"""The settings dialog."""

from parlour.core.i18n import _
from parlour.games import registry
from parlour.screens.layout import Dialog
from parlour.screens.screen import Context, table_of
from parlour.storage.settings import Settings
from parlour.ui import forms
from parlour.ui.markup import h


def switches_on(settings: Settings, game: str) -> frozenset[str]:
    """Name a game's switches that are on."""
    switches = table_of(game).switches
    return frozenset(it.name for it in switches if settings.get(f"{game}.{it.name}", it.usually))


def dialog(context: Context, language: str) -> Dialog:
    """Draw every setting."""
    settings = context.settings
    languages = {
        code: h("span", name, lang=code) for code, name in context.browser.languages.items()
    }
    themes = {"": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    of_games = (
        forms.switch(
            _(game.title),
            f"switch {name}.{switch.name}",
            on=switch.name in switches_on(settings, name),
            note=_(switch.label),
        )
        for name, game in registry.GAMES.items()
        for switch in table_of(name).switches
    )
    content = (
        forms.choice(_("Language"), "language", language, languages),
        forms.choice(_("Theme"), "theme", settings.get("theme", ""), themes),
        forms.switch(_("Sounds"), "switch sound", on=settings.get("sound", True)),
        of_games,
    )
    return Dialog(_("Settings"), content)
