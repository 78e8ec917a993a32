"""Long work, done a little at a time so that the page stays alive."""

from collections.abc import Callable, Iterator
from time import monotonic

from parlour.screens.browser import Browser

_SLICE = 0.03
"""Seconds of work between two looks at the page."""


def in_slices(browser: Browser, steps: Iterator[object], then: Callable[[], None]) -> None:
    """Begin at once, and go on even if the screen is left."""
    deadline = monotonic() + _SLICE
    for _step in steps:
        if monotonic() > deadline:
            browser.wait(0, lambda: in_slices(browser, steps, then))
            return
    then()
