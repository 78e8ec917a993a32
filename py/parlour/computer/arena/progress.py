"""A progress bar, which only a terminal is shown."""

from typing import Self, TextIO

_WIDTH = 30


class Progress:
    """Redraws one line, and wipes it at the end."""

    def __init__(self, total: int, stream: TextIO | None) -> None:
        self._total = total
        self._terminal = stream if stream and stream.isatty() else None

    def show(self, done: int) -> None:
        """Say that so many games are over."""
        self._draw(self._line(done))

    def __enter__(self) -> Self:
        self.show(0)
        return self

    def __exit__(self, *_error: object) -> None:
        self._draw(" " * len(self._line(self._total)) + "\r")

    def _line(self, done: int) -> str:
        return f"[{'#' * (_WIDTH * done // self._total):.<{_WIDTH}}] {done}/{self._total} games"

    def _draw(self, text: str) -> None:
        if self._terminal:
            print(f"\r{text}", end="", file=self._terminal, flush=True)
