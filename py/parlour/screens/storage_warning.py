"""The one message that says what the storage couldn't take, on whichever screen."""

from parlour.core.i18n import _, ngettext
from parlour.screens.screen import Notice
from parlour.storage.store import NotSaved, Store
from parlour.ui.widgets import button, sentence


class StorageWarning:
    """Once closed, it comes back only for something new, and not at every move."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._told: set[str] = set()
        self._told_of_bin = 0

    @property
    def notice(self) -> Notice | None:
        """What there is to say now."""
        held = self._store.held.keys()
        self._told &= held
        if held - self._told:
            words = _(
                "{cause}. What is new is kept only until this page is closed.", cause=NotSaved()
            )
            export = button(_("Export all"), "export_all", symbol="download")
            return Notice(sentence(words), export, urgent=True)
        if count := self._store.given_up - self._told_of_bin:
            return Notice(
                ngettext(
                    "{n} deleted item has left the bin for good, to make room.",
                    "{n} deleted items have left the bin for good, to make room.",
                    count,
                )
            )
        return None

    def dismiss(self) -> None:
        """Close the message that is shown."""
        if self._store.held.keys() - self._told:
            self._told = {*self._store.held}
        else:
            self._told_of_bin = self._store.given_up
