"""A game's actions in a few bits each: a player's is its place among the sorted legal ones.

Links that are already sent rely on that order, and on the chance that a seed gives.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from parlour.core.luck import SeededLuck
from parlour.errors import IllegalAction
from parlour.game import State
from parlour.match import Step


class _Expected:
    """What may come at each step of a game, asked in order."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._chances: Counter[str] = Counter()

    def at(self, state: State) -> Sequence[str]:
        if not (kind := state.awaited_chance):
            return sorted(state.actions())
        self._chances[kind] += 1
        return [state.sample(SeededLuck(self._seed, kind, self._chances[kind] - 1))]


def pack(steps: Iterable[Step], seed: int) -> tuple[bytes, dict[int, str]]:
    """Return the bits, and by their numbers the actions that have to be spelt out."""
    expected, parts, spelt = _Expected(seed), [], {}
    for number, step in enumerate(steps):
        choices = expected.at(step.before)
        if step.action not in choices:
            spelt[number] = step.action
        elif width := _width(choices):
            parts.append(f"{choices.index(step.action):0{width}b}")
    bits = "".join(parts)
    bits += "0" * (-len(bits) % 8)
    return int(bits or "0", 2).to_bytes(len(bits) // 8), spelt


def unpack(
    state: State, seed: int, count: int, packed: bytes, spelt: Mapping[int, str]
) -> list[str]:
    """Read so many actions, or up to an illegal one. Raises `IndexError` if the bits name none."""
    bits = f"{int.from_bytes(packed):0{8 * len(packed)}b}" if packed else ""
    expected, actions, used = _Expected(seed), [], 0
    for number in range(count):
        choices = expected.at(state)
        if number in spelt:
            actions.append(spelt[number])
        else:
            first, used = used, used + _width(choices)
            if used > len(bits):
                raise IndexError(number)
            actions.append(choices[int(bits[first:used] or "0", 2)])
        try:
            state = state.play(actions[-1])
        except IllegalAction:
            break  # Replaying the actions says what is wrong with the last.
    return actions


def _width(choices: Sequence[str]) -> int:
    return (len(choices) - 1).bit_length()
