from parlour.storage.store import NotSaved
from tools.readers import Memory

BROWSER_QUOTA = 5 * 2**20
KEY_PREFIX = len("parlour:/parlour/:")


class Quota(Memory):
    """Counts characters as a browser does, and like one takes any write that needs no more room."""

    def __init__(self, entries=(), quota=BROWSER_QUOTA):
        super().__init__(entries)
        self.quota, self.used = quota, sum(map(self._size, self))

    def set(self, key, text):
        more = KEY_PREFIX + len(key) + len(text) - self._size(key)
        if more > 0 and self.used + more > self.quota:
            raise NotSaved
        self[key], self.used = text, self.used + more

    def remove(self, key):
        self.used -= self._size(key)
        super().remove(key)

    def leave(self, room):
        self.quota = self.used + room

    def _size(self, key):
        return KEY_PREFIX + len(key) + len(self[key]) if key in self else 0
