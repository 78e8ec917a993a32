"""Text that prints in any code page."""

from typing import IO

_PLAIN = {"“": '"', "”": '"', "‘": "'", "’": "'", "…": "...", "–": "-", "×": "x"}


def printable(text: str, stream: IO[str] | None) -> str:
    """Change only what the stream can't encode: to plain punctuation, or else to an escape."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    for mark, plain in _PLAIN.items():
        if mark in text and not mark.encode(encoding, "ignore"):
            text = text.replace(mark, plain)
    return text.encode(encoding, "backslashreplace").decode(encoding)
