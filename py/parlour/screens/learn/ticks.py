"""Which tick a puzzle has earned. Progress only ever grows, so two of them merge as a union."""

from collections.abc import Container

from parlour.storage.progress import Progress


def is_unaided(done: Container[str], game: str, number: int) -> bool:
    """Whether a puzzle has been solved without its answer."""
    return f"puzzles/{game}/{number}" in done


def is_revealed(done: Container[str], game: str, number: int) -> bool:
    """Whether a puzzle has been solved, but only with its answer."""
    return f"revealed/{game}/{number}" in done and not is_unaided(done, game, number)


def note_shown(progress: Progress, game: str, number: int) -> None:
    """Note that some of the answer was pointed out, so that leaving and returning doesn't help."""
    progress.add([f"shown/{game}/{number}"])


def was_just_shown(done: Container[str], game: str, number: int) -> bool:
    """Whether the answer was pointed out, and the puzzle has yet to be solved with it."""
    solved = is_unaided(done, game, number) or is_revealed(done, game, number)
    return f"shown/{game}/{number}" in done and not solved


def note_solved(progress: Progress, game: str, number: int, *, revealed: bool) -> None:
    """Give a puzzle its tick."""
    progress.add([f"{'revealed' if revealed else 'puzzles'}/{game}/{number}"])
