"""Speaks with the Web Speech API, where the browser has it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

import js
from pyodide.ffi import JsException

from parlour.ui.speech import Voice
from parlour.web.bridge import Js, listen

_RATE = 0.9
"""A little slower than for a grown-up."""


class Speech:
    """One utterance at a time. The browser's speech isn't woken until a voice is asked for."""

    def __init__(self, voices_changed: Callable[[], None]) -> None:
        self._voices_changed = voices_changed
        self._synthesis: Js = None
        self._voices: dict[Voice, Js] = {}
        self._unheard: tuple[str, Voice] | None = None
        self._allowed = False

    @property
    def voices(self) -> Sequence[Voice]:
        if not self._synthesis:
            self._wake()
        if self._synthesis and not self._voices:
            self._voices = {
                Voice(it.voiceURI, _tag(it.lang), it.localService, it.default, it.name): it
                for it in self._synthesis.getVoices()
            }
        return [*self._voices]

    @property
    def locales(self) -> Sequence[str]:
        return _locales(js.document.documentElement.lang)

    def speak(self, words: str, voice: Voice) -> None:
        self.hush()
        if js.document.hidden or voice not in self._voices:
            return
        utterance = js.SpeechSynthesisUtterance.new(words)
        utterance.voice, utterance.rate = self._voices[voice], _RATE
        utterance.lang = voice.language
        self._synthesis.speak(utterance)
        self._unheard = None if self._allowed else (words, voice)

    def hush(self) -> None:
        self._unheard = None
        self._synthesis.cancel()

    def _wake(self) -> None:
        self._synthesis = getattr(js, "speechSynthesis", None)
        if self._synthesis:
            listen(self._synthesis, "voiceschanged", self._reload)
            listen(js.document, "visibilitychange", lambda _event: self.hush())
            for kind in ("pointerup", "keyup"):
                listen(js.document, kind, self._allow, capture=True)

    def _reload(self, _event: Js) -> None:
        self._voices = {}
        self._voices_changed()

    def _allow(self, _event: Js) -> None:
        """Browsers stay silent until a first tap, and Safari until it has spoken within one."""
        if self._unheard:
            self._allowed = True
            if not self._synthesis.speaking:
                self.speak(*self._unheard)
            self._unheard = None


@cache
def _locales(language: str) -> list[str]:
    return [*js.navigator.languages, str(js.Intl.Locale.new(language).maximize())]


def _tag(given: str) -> str:
    """Android has tags such as `eng_GBR`, and `Intl` knows every language's shorter code."""
    language, dash, rest = given.replace("_", "-").partition("-")
    with suppress(JsException):
        language = js.Intl.Locale.new(language).language
    return f"{language}{dash}{rest}"
