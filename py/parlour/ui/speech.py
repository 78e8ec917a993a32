"""The voices of a device, and which of them reads a language."""

from collections.abc import Iterable
from typing import NamedTuple

_NOVELTIES = ("com.apple.speech.synthesis.voice", "com.apple.eloquence")
"""Apple lists its bells, whispers and robots before its ordinary voices."""


class Voice(NamedTuple):
    """A voice, as `speechSynthesis` describes it."""

    uri: str
    language: str
    local: bool
    """Whether it speaks with no server. Any other would send players' names away."""
    usual: bool = False


def voice_for(language: str, voices: Iterable[Voice]) -> Voice | None:
    """Choose among the device's own voices for a language.

    >>> voice_for("fr", [Voice("far", "fr-FR", False), Voice("near", "fr_CA", True)]).uri
    'near'
    """
    able = (it for it in voices if it.local and _tongue(it.language) == _tongue(language))
    return min(able, key=lambda it: (it.uri.startswith(_NOVELTIES), not it.usual), default=None)


def _tongue(tag: str) -> str:
    return tag.lower().replace("_", "-").partition("-")[0]
