"""Keeps fingers off what comes up by itself, until there has been time to see it."""

import asyncio
from contextlib import suppress

import js
from pyodide.ffi import JsException

from parlour.web.bridge import Js, spawn

_NEW = ":is([data-result], [data-onward], .notice):not([data-arrival])"
_LEAST = 0.6
"""The seconds that count as coming in, however little is animated."""
_SEEING = 0.4
"""The seconds from then until a tap can have been aimed at it."""


def hold_new() -> None:
    """Hold whatever the last redraw has brought. Keys reach it at once."""
    while element := js.document.querySelector(_NEW):
        element.dataset.arrival = "held"
        spawn(_release(element))


def is_held(target: Js) -> bool:
    """Whether an event's target is part of something that takes no tap yet."""
    return bool(target.closest("[data-arrival=held]"))


async def _release(element: Js) -> None:
    await asyncio.sleep(_LEAST)
    for animation in element.getAnimations():
        # It is cancelled if the element goes.
        with suppress(JsException):
            await animation.finished
    await asyncio.sleep(_SEEING)
    element.dataset.arrival = "done"
