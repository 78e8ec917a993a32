"""Makes a bot from the way that a command line names it."""

import sys
from importlib import import_module
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from parlour.computer.arena.modules import is_library
from parlour.computer.arena.referee import Player, described
from parlour.computer.arena.seeding import seeded
from parlour.core.options import number, whole
from parlour.errors import BadOption
from parlour.game import HIGHEST_LEVEL, State
from parlour.games import registry
from parlour.match.seat import RUNGS

FORMS = (
    f"level:1 to level:{HIGHEST_LEVEL}, rung:1 to rung:{len(RUNGS)}, FILE.py:NAME or MODULE:NAME"
)


class Entrant:
    """A bot that each game makes again from its name, so that it may hold anything."""

    def __init__(self, text: str, game: str, seed: int) -> None:
        """Raises `BadOption`."""
        self._recipe = text, game, seed
        self._bot = _make(*self._recipe)

    def choose(self, state: State) -> str:
        return self._bot.choose(state)

    def __reduce__(self) -> tuple[object, ...]:
        return _make, self._recipe


def _make(text: str, game: str, seed: int) -> Player:
    with seeded(seed):  # What it draws as it is made is the same for every game.
        return _named(text, game, seed)


def _named(text: str, game: str, seed: int) -> Player:
    """NAME is a bot, or a class or function that makes one from nothing."""
    source, _colon, name = text.rpartition(":")
    if not (source and name):
        raise _refusal(text, f"a bot is {FORMS}")
    if source == "level":
        return registry.bot(game, whole("level", number(name), 1, HIGHEST_LEVEL), seed)
    if source == "rung":
        return registry.bot(game, seed=seed, rung=whole("rung", number(name), 1, len(RUNGS)))
    is_file = source.endswith(".py") or Path(source).name != source
    if is_file and not Path(source).is_file():
        raise _refusal(text, f"there is no file {source}")
    try:
        module = _run_file(Path(source).resolve()) if is_file else _import(source)
    except (Exception, SystemExit) as error:
        raise _refusal(text, f"loading {source} raised {described(error)}") from error
    if not hasattr(module, name):
        raise _refusal(text, f"{source} has nothing called {name}")
    bot: Any = getattr(module, name)
    if isinstance(bot, type) or (callable(bot) and not hasattr(bot, "choose")):
        try:
            bot = bot()
        except (Exception, SystemExit) as error:
            raise _refusal(text, f"{name}() raised {described(error)}") from error
    if not callable(getattr(bot, "choose", None)):
        raise _refusal(text, f"{name} has no choose(state)")
    return cast("Player", bot)


def _refusal(text: str, why: str) -> BadOption:
    return BadOption("not-a-bot", "“{text}”: {why}", text=text, why=why)


def _look_first_in(folder: Path) -> None:
    """Two versions of a bot have files of the same names, and each must import its own."""
    sys.path.insert(0, str(folder))
    own = [name for name in sys.modules if name != "__main__" and not is_library(name)]
    for top in (name for name in own if "." not in name):
        here = PathFinder.find_spec(top, [str(folder)])
        if here and here != getattr(sys.modules[top], "__spec__", None):
            for name in (name for name in own if name.partition(".")[0] == top):
                del sys.modules[name]


def _import(name: str) -> ModuleType:
    _look_first_in(Path.cwd())
    return import_module(name)


def _run_file(path: Path) -> ModuleType:
    _look_first_in(path.parent)
    name = path.stem
    while name in sys.modules or name in sys.stdlib_module_names:
        if getattr(sys.modules.get(name), "__file__", None) == str(path):
            return sys.modules[name]
        name += "_"
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec, "a source file always has a spec"
    module = sys.modules[name] = module_from_spec(spec)
    # As for a script, this leaves no `__pycache__`.
    exec(loader.source_to_code(path.read_bytes(), str(path)), vars(module))
    return module
