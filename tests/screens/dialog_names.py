"""Lists every dialog, for the tests that must see them all."""

import importlib
import pkgutil

from parlour import screens
from parlour.games.registry import GAMES, new_game
from parlour.screens.screen import Dialog


def dialog_names():
    """The names of the dialog classes, and of the sheets that the games' editors add."""
    for module in pkgutil.walk_packages(screens.__path__, "parlour.screens."):
        importlib.import_module(module.name)
    kinds = [Dialog]
    for kind in kinds:
        kinds.extend(kind.__subclasses__())
    drafts = (game.editor()(new_game(name)) for name, game in GAMES.items() if game.editor)
    sheets = {sheet.name for draft in drafts for sheet in draft.sheets()}
    return sheets | {kind.name for kind in kinds if hasattr(kind, "name")}
