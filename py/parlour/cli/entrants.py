"""Makes a bot from the way that a command line names it."""

import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from parlour.computer.arena.referee import Player, described
from parlour.core.options import number, whole
from parlour.errors import BadOption
from parlour.game import HIGHEST_LEVEL
from parlour.games import registry
from parlour.match.seat import RUNGS

FORMS = (
    f"level:1 to level:{HIGHEST_LEVEL}, rung:1 to rung:{len(RUNGS)}, FILE.py:NAME or MODULE:NAME"
)


def entrant(text: str, game: str, seed: int) -> Player:
    """NAME is a bot, or a class or function that makes one from nothing. Raises `BadOption`."""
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


def _import(name: str) -> ModuleType:
    sys.path.append(str(Path.cwd()))
    return import_module(name)


def _run_file(path: Path) -> ModuleType:
    """Let it import its neighbours. Two files of one name, such as two versions, stay apart."""
    sys.path.insert(0, str(path.parent))
    name = path.stem
    while name in sys.modules or name in sys.stdlib_module_names:
        if getattr(sys.modules.get(name), "__file__", None) == str(path):
            return sys.modules[name]
        name += "_"
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec, "a source file always has a spec"
    module = sys.modules[name] = module_from_spec(spec)
    loader.exec_module(module)
    return module
