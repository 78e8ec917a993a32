"""The entry point of the worker in which the computer thinks."""

from parlour.web.extras import load_extras

await load_extras()

from parlour.thinking.answers import answer  # noqa: E402, F401 - it is among the extras

__export__ = ["answer"]
