"""Seeds the random generators that bots draw from, so that no two games share their numbers."""

import gc
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any
from zlib import crc32

_NUMPY = "numpy.random"


@contextmanager
def seeded(seed: int | str) -> Iterator[None]:
    """Seed the global generators of `random`, NumPy and PyTorch, and put them back afterwards."""
    number = crc32(str(seed).encode())
    with ExitStack() as after:
        after.callback(random.setstate, random.getstate())
        random.seed(seed)
        if numpy := sys.modules.get(_NUMPY):
            after.callback(numpy.set_state, numpy.get_state(legacy=False))
            numpy.seed(number)
        else:
            sys.meta_path.insert(0, finder := _SeedOnImport(number))
            after.callback(sys.meta_path.remove, finder)
            after.callback(lambda: _NUMPY in sys.modules and sys.modules[_NUMPY].seed())
        if torch := sys.modules.get("torch"):
            after.callback(torch.set_rng_state, torch.get_rng_state())
            torch.default_generator.manual_seed(number)
        yield


def reseed_all(seed: str) -> None:
    """Mix a seed into each generator that exists. A copy would give every game the same numbers."""
    numpy = sys.modules.get(_NUMPY)
    kinds = (random.Random, numpy.BitGenerator) if numpy else random.Random
    found: list[Any] = [it for it in gc.get_objects() if issubclass(type(it), kinds)]
    for it in found:
        if isinstance(it, random.Random):
            random.Random.seed(it, f"{seed} {it.getrandbits(128)}")
        else:
            it.state = type(it)([*it.random_raw(4).tolist(), *seed.encode()]).state


class _SeedOnImport:
    """NumPy may be loaded only once a bot is asked to choose."""

    def __init__(self, number: int) -> None:
        self._number = number

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: ModuleType | None = None, /
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == _NUMPY else None
        if spec:
            loader: Any = spec.loader
            load = loader.exec_module

            def load_and_seed(module: ModuleType) -> None:
                del loader.exec_module
                load(module)
                module.seed(self._number)

            loader.exec_module = load_and_seed
        return spec
