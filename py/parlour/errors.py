"""Input that is refused, with a reason for programs and one for people."""

from parlour.core.i18n import _

_LONGEST_QUOTE = 60


class Refusal(ValueError):
    """Input that was refused, and why. Nothing has changed.

    `code` names the reason for programs and `details` holds its arguments. `str()` explains it
    in the language in use, which is English unless a page has chosen another.
    """

    def __init__(self, code: str, text: str, /, **details: object) -> None:
        super().__init__(code, text)
        self.code = code
        self.details = details
        self._text = text

    def __str__(self) -> str:
        return _(self._text, **self.details)


class IllegalAction(Refusal):
    """An action that can't be played now."""


class MalformedAction(IllegalAction):
    """Text that is no action of this game in any position."""


class BadOption(Refusal):
    """An unknown game or option, or a value out of range. Its `name` detail says which."""

    def labelled(self, label: str) -> "BadOption":
        """Say the same, calling the option what a form calls it."""
        return BadOption(self.code, self._text, **self.details | {"name": label})


class BadPosition(Refusal):
    """Text that describes no position."""


class BadRecord(Refusal):
    """A game file that can't be opened."""


def quote(value: object) -> str:
    """Show refused input in a message, cut to a readable length."""
    text = value if isinstance(value, str) else repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
