"""What the page shows before Python runs. The build writes it in, once for each language."""

from parlour.i18n import _
from parlour.screens import home
from parlour.ui.markup import Node, h


def view() -> list[Node]:
    """Draw the home screen, and the start-up messages."""
    return [
        h("div", home.view(home.continue_card(None, hidden=True)), id="app"),
        h("p.start-up", _("Setting the table…"), role="status"),
    ]


def language_name() -> str:
    """Name the language in use."""
    # Translators: the name of your own language, as its speakers write it.
    return _("English")
