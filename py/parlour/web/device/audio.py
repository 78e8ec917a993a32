"""Synthesises `ui.sounds` with the Web Audio API."""

from collections.abc import Sequence
from contextlib import suppress

import js
from pyodide.ffi import JsException

from parlour.ui.sounds import Note, Sound
from parlour.web.bridge import Js, Reminder, after_paint

_SILENCE = 0.0001
"""An exponential ramp can't reach zero."""
_ATTACK = 0.008
_LINGER = 3000
"""Milliseconds of silence before the sound is switched off: left on, it never stops working."""


class Audio:
    """One timeline's sounds at a time."""

    def __init__(self) -> None:
        self._context: Js = None
        self._output: Js = None
        self._silence = Reminder()

    def play(self, sounds: Sequence[tuple[float, Sound]]) -> None:
        """Play sounds, each after its delay in milliseconds, in place of those to come."""
        if sounds:
            # The move is drawn first; this is soon enough for Safari to credit the tap.
            after_paint(lambda: self._start(sounds))

    def _start(self, sounds: Sequence[tuple[float, Sound]]) -> None:
        # Before a first tap, browsers refuse to play and complain of it.
        activation = getattr(js.navigator, "userActivation", None)
        if activation and not activation.hasBeenActive:
            return
        # A device with no sound still plays the game.
        with suppress(JsException, AttributeError):
            context = self._context = self._context or js.AudioContext.new()
            # Whatever its state says: it may be on its way to being suspended.
            context.resume()
            if self._output:
                self._output.disconnect()
            self._output = context.createGain()
            self._output.connect(context.destination)
            now = context.currentTime
            for delay, sound in sounds:
                for note in sound:
                    self._sound(note, now + delay / 1000 + note.start)
            ends = (at + 1000 * (it.start + it.length) for at, sound in sounds for it in sound)
            self._silence.set(self._switch_off, max(ends, default=0) + _LINGER)

    def _switch_off(self) -> None:
        self._context.suspend()

    def _sound(self, note: Note, start: float) -> None:
        end = start + note.length
        tone, envelope = self._context.createOscillator(), self._context.createGain()
        tone.type = note.wave
        tone.frequency.setValueAtTime(note.pitch, start).exponentialRampToValueAtTime(
            note.end_pitch, end
        )
        gain = envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(
            note.loudness, start + _ATTACK
        )
        gain.exponentialRampToValueAtTime(_SILENCE, end)
        tone.connect(envelope).connect(self._output)
        tone.start(start)
        tone.stop(end)
