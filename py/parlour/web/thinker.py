"""Has questions answered without freezing the page: in one worker, or else in slices."""

import asyncio
import json
from importlib import import_module
from time import monotonic
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript import create_named_worker

from parlour.questions import Question
from parlour.web.bridge import Js
from parlour.web.extras import load_extras

_NAME = "thinker"
_PATIENCE = 15
"""Seconds. A worker that fails to start, or dies, often says nothing at all."""
_SLICE, _BREATH = 0.03, 0.01


class Thinker:
    """One question at a time: asking another abandons the last."""

    def __init__(self) -> None:
        self._worker: asyncio.Task[Js] | None = None
        self._failed = False
        self._latest: object = None
        self._turn = asyncio.Lock()

    def abandon(self) -> None:
        """Stop working on whatever was asked."""
        self._latest = None

    async def answer(self, question: Question) -> Any:
        """Return the answer, or None if the question was abandoned meanwhile."""
        self._latest = ticket = object()
        async with self._turn:
            text = None
            if self._latest is ticket and not self._failed:
                text = await self._in_worker(question)
            if self._latest is ticket and text is None:
                text = await self._in_slices(question, ticket)
        return json.loads(text) if text and self._latest is ticket else None

    async def _in_worker(self, question: Question) -> str | None:
        try:
            self._worker = self._worker or asyncio.create_task(_start())
            worker = await asyncio.wait_for(self._worker, _PATIENCE)
            reply = worker.answer(question.text())
            return str(await asyncio.wait_for(reply, question.seconds + _PATIENCE))
        except (JsException, TimeoutError):
            self._failed = True
            # Only the script element holds the real worker.
            script = js.document.querySelector(f"script[name={_NAME}]")
            if worker := getattr(script, "xworker", None):
                worker.terminate()
            return None

    async def _in_slices(self, question: Question, ticket: object) -> str | None:
        await load_extras()
        best, since = None, monotonic()
        for best in import_module("parlour.thinking").answers(question.text()):  # noqa: B007
            if monotonic() - since > _SLICE:
                # Not `sleep(0)`, which doesn't let Safari paint.
                await asyncio.sleep(_BREATH)
                since = monotonic()
            if self._latest is not ticket:
                break
        return best


async def _start() -> Js:
    config = js.document.querySelector("py-config").textContent
    source = js.document.querySelector("meta[name=worker]").content
    return await create_named_worker(source, _NAME, config)
