"""What a lesson in strategy is: one habit that wins games."""

from typing import NamedTuple


class Topic(NamedTuple):
    """A habit to work on. Texts are untranslated."""

    game: str
    key: str
    """Addresses and progress go by it, so it never changes."""
    title: str
    advice: str
    """One sentence that says what to work on."""

    @property
    def address(self) -> str:
        """Where its lesson opens."""
        return f"#/strategy/{self.game}/{self.key}"


def topics(game: str, *rows: tuple[str, str, str]) -> dict[str, Topic]:
    """List a game's topics by key, in the order in which they are taught."""
    return {row[0]: Topic(game, *row) for row in rows}
