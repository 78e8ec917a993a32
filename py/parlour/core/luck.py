"""Chance that a seed decides, the same on every Python and every device."""

from hashlib import sha256

SEEDS = 2**53
"""Seeds lie below this, so that JavaScript reads them exactly."""


class SeededLuck:
    """The numbers behind one chance action: the `nth` of its `kind` in a match.

    Counting each kind apart means that other play can't change the next card, cat or face.

    >>> SeededLuck(7, "face", 0).randrange(6) == SeededLuck(7, "face", 0).randrange(6)
    True
    """

    def __init__(self, seed: int, kind: str, nth: int) -> None:
        self._label = f"parlour/{seed}/{kind}/{nth}"
        self._used = 0

    def randrange(self, stop: int, /) -> int:
        """Return the next number, one of `range(stop)`."""
        digest = sha256(f"{self._label}/{self._used}".encode()).digest()
        self._used += 1
        return int.from_bytes(digest) % stop
