"""The voices of a device, and which of them reads a language."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_ROBOTS = r"(?i)com\.apple\.(speech\.synthesis\.voice|eloquence)|espeak"
"""Apple's bells and whispers, and eSpeak, are often listed before the voices that sound human."""


class Voice(NamedTuple):
    """A voice, as `speechSynthesis` describes it."""

    uri: str
    language: str
    """A tag such as `en-GB` or `en_GBR`, whose language has two letters."""
    local: bool
    """Whether the browser says that it speaks with no server."""
    usual: bool = False
    name: str = ""


def voice_for(language: str, voices: Iterable[Voice], locales: Sequence[str] = ()) -> Voice | None:
    """Choose among the device's own voices for a language. `locales` are the player's, best first.

    >>> voices = [Voice("Paris", "fr-FR", True), Voice("Québec", "fr_CAN", True)]
    >>> voice_for("fr", voices, ["en-US", "fr-CA"]).uri
    'Québec'
    """
    spoken = _parts(language)[0]
    regions = [it[1] for it in map(_parts, [language, *locales]) if it[0] == spoken and it[1]]

    def rank(voice: Voice) -> tuple[bool, int, bool]:
        robot = bool(re.search(_ROBOTS, f"{voice.uri} {voice.name}"))
        nearness = (n for n, it in enumerate(regions) if _is_region(_parts(voice.language)[1], it))
        return robot, next(nearness, len(regions)), not voice.usual

    able = (it for it in voices if it.local and _parts(it.language)[0] == spoken)
    return min(able, key=rank, default=None)


def _parts(tag: str) -> tuple[str, str]:
    """Find a tag's language and region, passing over a script such as `Latn`."""
    language, *rest = re.split("[-_]", tag.lower())
    return language, next((it for it in rest if len(it) in (2, 3)), "")


def _is_region(code: str, region: str) -> bool:
    """Most two-letter codes are the three-letter one less a letter: `GBR`, `MEX`."""
    return region in (code[:2], code[::2])
