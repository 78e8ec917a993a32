"""Has questions answered without freezing the page: in one worker, or else in slices."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

import js
from pyodide.ffi import JsException

from parlour.computer.questions import Answer, Question
from parlour.games import registry
from parlour.web.bridge import Js
from parlour.web.start.extras import load_extras

_NAME = "thinker"
_PATIENCE = 15
"""Seconds. A worker that fails to start, or dies, often says nothing at all."""
_SLICE, _BREATH = 0.03, 0.01


class ComputerWorker:
    """Answers one question at a time, in the order asked."""

    def __init__(self) -> None:
        self._worker: asyncio.Task[Js] | None = None
        self._failed = False
        self._turn = asyncio.Lock()

    async def answer(self, question: Question[Answer], wanted: Callable[[], bool]) -> Answer | None:
        """Return the answer. Work stops, where it can, once that is no longer wanted."""
        async with self._turn:
            here = self._failed or (question.brief and not self._started)
            text = await self._in_worker(question) if wanted() and not here else None
            if wanted() and text is None:
                text = await self._in_slices(question, wanted)
            self._worker = self._worker or (asyncio.create_task(_start()) if here else None)
        return question.read(text) if text else None

    async def call(self, function: str, text: str, then: Callable[[str], None]) -> None:
        """Run a function out of turn, for work that the page can also do by itself."""
        self._worker = self._worker or asyncio.create_task(_start())
        if not self._failed:
            with suppress(JsException):
                then(str(await (await self._worker).run(function, text)))

    @property
    def _started(self) -> bool:
        return bool(self._worker and self._worker.done())

    async def _in_worker(self, question: Question[Answer]) -> str | None:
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

    async def _in_slices(
        self, question: Question[Answer], wanted: Callable[[], bool]
    ) -> str | None:
        await load_extras()
        from parlour.computer.answers import answers  # noqa: PLC0415 - it is among the extras

        best, since = None, monotonic()
        for best in answers(question.text(), registry):  # noqa: B007
            if monotonic() - since > _SLICE:
                # Not `sleep(0)`, which doesn't let Safari paint.
                await asyncio.sleep(_BREATH)
                since = monotonic()
            if not wanted():
                break
        return best


async def _start() -> Js:
    from pyscript import create_named_worker  # noqa: PLC0415 - a snapshot can't hold PyScript

    source = js.document.querySelector("meta[name=worker]").content
    return await create_named_worker(source, _NAME)
