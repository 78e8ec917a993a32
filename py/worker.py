"""The entry point of the worker in which the computer thinks."""

from parlour.core import lazy
from parlour.games import registry
from parlour.web.start.extras import load_extras

await load_extras()

from parlour.computer import answers  # noqa: E402 - it is among the extras


def answer(text: str) -> str:
    """Answer a question about any of the games."""
    return answers.answer(text, registry)


def run(function: str, text: str) -> str:
    """Call a function of text by its name."""
    return str(lazy.load(function)(text))


__export__ = ["answer", "run"]
