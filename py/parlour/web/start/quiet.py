"""Finds a moment for work that can wait: nobody is tapping, and the computer isn't thinking."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import inf
from time import monotonic

import js
from pyodide.ffi import create_proxy

_LULL = 8
"""Seconds."""
_INPUTS = ("pointerdown", "keydown")


class _Table:
    """When something last happened. While the computer thinks, that moment is yet to come."""

    tapped = thought = -inf


@asynccontextmanager
async def thinking() -> AsyncIterator[None]:
    """Keep the table from counting as quiet."""
    _Table.thought = inf
    try:
        yield
    finally:
        _Table.thought = monotonic()


async def lull() -> None:
    """Wait until nothing has happened for a while."""

    def stir(_event: object = None) -> None:
        _Table.tapped = monotonic()

    stir()
    listener = create_proxy(stir)
    for kind in _INPUTS:
        js.document.addEventListener(kind, listener, True)
    while (left := max(_Table.tapped, _Table.thought) + _LULL - monotonic()) > 0:
        await asyncio.sleep(min(left, _LULL))
    for kind in _INPUTS:
        js.document.removeEventListener(kind, listener, True)
    listener.destroy()
