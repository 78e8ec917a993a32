"""Whether Parlour works offline here, and how to install it."""

from parlour.core.i18n import N_, _
from parlour.screens.layout import page, topic
from parlour.screens.screen import Screen
from parlour.ui.markup import Node, h
from parlour.ui.widgets import button, icon, link

_STATUSES = {
    "preparing": (
        N_("Getting ready for offline play…"),
        N_("Parlour is being copied to this device. Stay online for a moment."),
    ),
    "ready": (
        N_("Ready to play offline"),
        N_("All of Parlour is on this device, and works with no network."),
    ),
    "insecure": (
        N_("Not available offline"),
        N_("Browsers keep a site for offline use only over HTTPS, and this address is plain HTTP."),
    ),
    "unsupported": (
        N_("Not available offline"),
        N_("This browser, or this private window, doesn't keep sites for offline use."),
    ),
    "failed": (
        N_("Not available offline"),
        N_("The copy couldn't be completed. Check the connection and the free space, then reload."),
    ),
}


class Install(Screen):
    """Reached from the status on the home screen."""

    heading = N_("Offline play")

    def view(self) -> Node:
        headline, reason = _STATUSES[self.browser.offline.status]
        apple = _(
            "In Safari, tap Share, then “Add to Home Screen”. Open Parlour from there once while "
            "you are online. The installed app keeps its own games, apart from Safari's."
        )
        return page(
            "prose",
            self.title,
            topic(_(headline), _(reason)),
            topic(
                _("Keeping your games"),
                _(
                    "Safari erases a site's games after seven days without a visit, unless it is "
                    "installed. To take games into the installed app, or to keep a copy, export "
                    "them from “My games”."
                ),
                link(_("My games"), "#/games", symbol="list"),
            ),
            topic(_("On an iPad or iPhone"), apple),
            topic(
                _("On Android"),
                _("In Chrome, open the menu, then tap “Install app” or “Add to Home screen”."),
            ),
            topic(
                _("On a computer"),
                _("In Chrome or Edge, click the install icon in the address bar."),
            ),
        )


def status(offline: str) -> Node:
    """Say in a few words whether Parlour works offline."""
    mark = icon("tick") if offline == "ready" else None
    return h("a.offline", mark, _(_STATUSES[offline][0]), href="#/install", data_offline=offline)


def update_offer() -> Node:
    return button(_("A new version is ready: update"), "update", symbol="right", style=".primary")
