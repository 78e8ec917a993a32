"""The entry point of the worker in which the computer thinks."""

from parlour.web.start.extras import load_extras

await load_extras()

from parlour.computer.answers import answer  # noqa: E402, F401 - it is among the extras

__export__ = ["answer"]
