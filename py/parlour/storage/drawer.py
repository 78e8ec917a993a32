"""Where studies are kept, under keys that an earlier release never looks at."""

from contextlib import suppress

from parlour import record
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.storage.store import Held, NotSaved, Storage

PREFIX = "study:"


class Drawer:
    """The saved studies, each as the text of its file. Like the shelf, it holds what won't fit."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._held: dict[str, Held] = {}

    def put(self, study_id: str, text: str) -> None:
        """Keep an entry as it is. Raises `NotSaved`."""
        try:
            self._storage.set(PREFIX + study_id, text)
        except NotSaved:
            self._held[study_id] = Held(text, self._storage.get(PREFIX + study_id))
            raise
        self._held.pop(study_id, None)

    def remove(self, study_id: str) -> None:
        """Delete an entry."""
        self._held.pop(study_id, None)
        self._storage.remove(PREFIX + study_id)

    def find(self, study_id: str) -> str | None:
        """Return an entry, if there is one."""
        if study_id in self.unsaved():
            return self._held[study_id].text
        return self._storage.get(PREFIX + study_id)

    def text(self, study_id: str) -> str:
        """Return an entry. Raises `BadRecord`."""
        if (text := self.find(study_id)) is None:
            why = N_("that study isn't saved on this device: ask for its link or its file")
            raise BadRecord("not-here", why)
        return text

    def ids(self) -> list[str]:
        """Name every entry."""
        keys = self._storage.keys()
        stored = {key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)}
        return sorted(stored.union(self.unsaved()))

    def unsaved(self) -> list[str]:
        """Name the entries that would go with this page. One that another tab saved gives way."""
        for study_id, held in [*self._held.items()]:
            if self._storage.get(PREFIX + study_id) not in (None, held.stored, held.text):
                del self._held[study_id]
                self._held[record.branch_id(study_id)] = Held(held.text, None)
        return [*self._held]

    def catch_up(self) -> None:
        """Write what is held in memory, as far as there is room."""
        for study_id in self.unsaved():
            with suppress(NotSaved):
                self.put(study_id, self._held[study_id].text)
