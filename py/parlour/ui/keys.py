"""What a key means, whatever the keyboard's layout."""

from typing import NamedTuple

_COMPOSING = 229
"""The key code of whatever an input method keeps for itself."""


class Key(NamedTuple):
    """A key that went down, as a `KeyboardEvent` describes it."""

    key: str
    code: str = ""
    """Where it lies, named after the key in that place on an American keyboard."""
    control: bool = False
    """Ctrl, or ⌘."""
    alt: bool = False
    shift: bool = False

    @property
    def name(self) -> str:
        """Name it as shortcuts do: by its label, or else by its place.

        >>> Key("я", "KeyZ", control=True).name, Key("z", "KeyW").name, Key("&", "Digit1").name
        ('ctrl+z', 'z', '1')
        """
        if self.alt:
            # Windows reports AltGr as Ctrl and Alt, and some layouts type their slash with it.
            return "/" if self.control and self.key == "/" else ""
        if not self.control:
            return self._unmodified
        return f"ctrl+{'shift+' * self.shift}{self._unmodified}"

    @property
    def _unmodified(self) -> str:
        if len(self.key) != 1:
            return self.key
        if self.key in " /" or (self.key.isascii() and self.key.isalnum()):
            return self.key.lower()
        if self.code == "Slash":
            return "/"
        # Dvorak and AZERTY have marks where America has letters, and their letters elsewhere.
        by_place = "Digit" if self.key.isascii() else ("Digit", "Key")
        return self.code[-1].lower() if self.code.startswith(by_place) else self.key


def belongs_to_input_method(key_code: int, *, composing: bool) -> bool:
    """Whether a key only chooses or confirms a word. Safari ends the composition first."""
    return composing or key_code == _COMPOSING
