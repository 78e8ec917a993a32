"""Names for code that is imported only when it is used, so that the page starts sooner.

A name is "package.module:attribute", or a module's alone. The build doesn't follow these, and mypy
can't check them, so each table of names has a test that loads them all.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def load(name: str) -> Any:
    """Import what a name stands for.

    >>> load("math:pi")
    3.141592653589793
    """
    module, _colon, attribute = name.partition(":")
    return getattr(import_module(module), attribute) if attribute else import_module(module)


def value(name: str) -> Callable[[], Any]:
    """Return a function that loads it."""
    return lambda: load(name)


def function(name: str) -> Callable[..., Any]:
    """Return a function that loads it, and calls it with the same arguments."""

    def call(*arguments: object, **options: object) -> Any:
        return load(name)(*arguments, **options)

    return call
