"""Pickles bots together with their own code, and with the globals that it uses.

`pickle` only names a class or a function, which another process can't find if it was written in a
notebook, a script or another function. `cloudpickle` would do, but the package has no dependencies.
"""

import dis
import io
import linecache
import marshal
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import EnumType
from functools import cache, lru_cache, reduce
from importlib import import_module
from random import SystemRandom
from types import (
    CellType,
    CodeType,
    FunctionType,
    GetSetDescriptorType,
    MappingProxyType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    new_class,
)
from typing import Any, NewType, TypeVar, is_typeddict

from parlour.computer.arena.modules import is_library
from parlour.core import lazy

_NEVER_COPIED = {
    "dataclasses": ("MISSING", "_HAS_DEFAULT_FACTORY", "_FIELD", "_FIELD_CLASSVAR"),
    "numpy.random.mtrand": ("_rand",),
    "os": ("environ",),
    "random": ("_inst",),
    "sys": ("stdout", "stderr"),
}
"""The other process has its own. `from random import choice` holds one of them."""
_MADE_ANEW: dict[type, Callable[[], object]] = {
    type(threading.Lock()): threading.Lock,
    type(threading.RLock()): threading.RLock,
    SystemRandom: SystemRandom,
}
_CACHED = type(cache(len))
_OF_A_MODULE = ("__name__", "__file__", "__package__", "__path__")
_OF_A_FUNCTION = ("__defaults__", "__kwdefaults__", "__module__", "__qualname__", "__dict__")
_OF_A_CLASS = ("__module__", "__slots__", "__orig_bases__")
_LEFT_OUT = ("_abc_impl", "__annotate_func__", "__annotations_cache__")
_NEEDED_TO_UNPICKLE = ("__hash__", "__eq__", "__new__", "__setstate__")


def dumps(value: object) -> bytes:
    """Return what `pickle.loads` makes a copy from, in any process of this Python."""
    file = io.BytesIO()
    _Pickler(file).dump(value)
    return file.getvalue()


class _Call:
    """Unpickles as the result of a call."""

    def __init__(self, function: Callable[..., object], *arguments: object) -> None:
        self._reduced = function, arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduced


def _in_steps(empty: _Call, steps: list[Any]) -> tuple[Any, ...]:
    """Make an object first and fill it afterwards, so that what it holds may refer to it."""
    return *empty.__reduce__(), steps, None, None, _filled


def _filled(_value: object, _steps: object) -> None:
    """The steps were taken as they were unpickled."""


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._modules: dict[int, _Call] = {}
        self._never_copied = {
            id(getattr(sys.modules[module], name)): f"{module}:{name}"
            for module, names in _NEVER_COPIED.items()
            for name in names
            if hasattr(sys.modules.get(module), name)
        }

    def reducer_override(self, it: Any) -> Any:
        kind = type(it)
        if id(it) in self._never_copied:
            return lazy.load, (self._never_copied[id(it)],)
        if kind in _MADE_ANEW:
            return _MADE_ANEW[kind], ()
        if issubclass(kind, ModuleType):
            return self._module(it)
        if issubclass(kind, type) and not _is_importable(it):
            return (_same, (dict,)) if is_typeddict(it) else _class(it)
        if kind is FunctionType and not _is_importable(it):
            return self._function(it)
        if kind is _CACHED and not _is_importable(it):
            return _cached, (it.__wrapped__, it.cache_parameters())
        return _plain(it)

    def _module(self, module: ModuleType) -> tuple[Any, ...]:
        if is_library(module.__name__):
            return import_module, (module.__name__,)
        names = {name: it for name, it in vars(module).items() if not name.startswith("__")}
        return _in_steps(
            _Call(_same, self._home(vars(module))), [_Call(_set_globals, module, names)]
        )

    def _home(self, names: dict[str, Any]) -> _Call:
        """Return the module for these globals: one for all the functions that share them."""
        if id(names) not in self._modules:
            about = {name: names[name] for name in _OF_A_MODULE if name in names}
            self._modules[id(names)] = _Call(_new_module, about)
        return self._modules[id(names)]

    def _function(self, function: FunctionType) -> tuple[Any, ...]:
        code, names = function.__code__, function.__globals__
        steps: list[object] = [
            _Call(setattr, function, name, getattr(function, name)) for name in _OF_A_FUNCTION
        ]
        module = names.get("__name__", "")
        if is_library(module) and vars(sys.modules[module]) is names:
            home = _Call(import_module, module)
        else:
            home, (wanted, words) = self._home(names), _names_in(code)
            if wanted & {"globals", "eval"}:
                wanted = frozenset(it for it in names if not it.startswith("__"))
            used = {name: names[name] for name in sorted(wanted) if name in names}
            steps += [sub for it in used.values() for sub in _submodules(it, words)]
            steps.append(_Call(_set_globals, home, used))
        # A notebook's cell has no file, from which a traceback could quote it.
        source = linecache.cache.get(code.co_filename, ())
        if source[1:2] == (None,):
            steps.append(_Call(_keep_source, code.co_filename, source))
        empty = _Call(_new_function, code, home, function.__closure__)
        return _in_steps(empty, steps)


def _plain(it: Any) -> Any:
    """Take apart the small things that `pickle` refuses."""
    kind = type(it)
    if kind is CodeType:
        return marshal.loads, (marshal.dumps(it),)
    if kind is CellType:
        with suppress(ValueError):  # It is empty.
            filling = _Call(setattr, it, "cell_contents", it.cell_contents)
            return _in_steps(_Call(_new_cell), [filling])
        return _new_cell, ()
    if kind is MethodType and type(it.__func__) is FunctionType:
        return _bound, (it.__func__, it.__self__)
    if kind in (classmethod, staticmethod):
        return kind, (it.__func__,)
    if kind is property:
        return kind, (it.fget, it.fset, it.fdel)
    if kind is MappingProxyType:
        return _read_only, (dict(it),)
    if kind is TypeVar:
        return kind, (it.__name__,)
    if kind is NewType:
        return kind, (it.__name__, it.__supertype__)
    if kind.__name__ == "TypeAliasType":  # From Python 3.12.
        return _same, (object,)
    return NotImplemented


def _is_importable(it: Any) -> bool:
    if not is_library(it.__module__ or ""):
        return False
    try:
        return reduce(getattr, it.__qualname__.split("."), sys.modules[it.__module__]) is it
    except AttributeError:
        # `pickle` knows the like of `NoneType`.
        return isinstance(it, type) and "<locals>" not in it.__qualname__


@lru_cache(maxsize=1024)
def _names_in(code: CodeType) -> tuple[frozenset[str], frozenset[str]]:
    """Return the globals that it uses, and all the names that it does, attributes too."""
    uses = ("LOAD_GLOBAL", "LOAD_NAME", "DELETE_GLOBAL")
    wanted = frozenset(it.argval for it in dis.get_instructions(code) if it.opname in uses)
    inner = [_names_in(it) for it in code.co_consts if isinstance(it, CodeType)]
    words = frozenset(code.co_names)
    return wanted.union(*(it[0] for it in inner)), words.union(*(it[1] for it in inner))


def _submodules(package: object, words: frozenset[str]) -> Iterator[ModuleType]:
    """After `import a.b` the global is only `a`."""
    if isinstance(package, ModuleType):
        for word in words:
            if module := sys.modules.get(name := f"{package.__name__}.{word}"):
                yield module
                if module.__name__ == name:
                    yield from _submodules(module, words)


def _class(cls: type) -> tuple[Any, ...]:
    body = {
        name: it
        for name, it in vars(cls).items()
        if name not in _LEFT_OUT and not isinstance(it, GetSetDescriptorType | MemberDescriptorType)
    }
    first = {name: body.pop(name) for name in _OF_A_CLASS if name in body}
    first["__qualname__"] = cls.__qualname__
    members: list[_Call] = []
    if isinstance(cls, EnumType):
        member: Any
        for name, member in cls.__members__.items():
            first[name] = member._value_
            own = {key: it for key, it in vars(member).items() if not key.endswith("_")}
            members += [_Call(setattr, member, *pair) for pair in own.items()]
        body = {name: it for name, it in body.items() if name not in first and _is_written(name)}
    order = sorted(body, key=lambda name: (name not in _NEEDED_TO_UNPICKLE, name[:2] != "__"))
    steps = [_Call(setattr, cls, name, body[name]) for name in order]
    return _in_steps(
        _Call(_new_class, type(cls), cls.__name__, cls.__bases__, first), steps + members
    )


def _is_written(name: str) -> bool:
    """Whether it is by an enum's author. Its own machinery has names like `_this_`."""
    machinery = name[0] == name[-1] == "_" != name[1] and name != "_missing_"
    return not machinery and name != "__new__"


def _new_class(meta: type, name: str, bases: tuple[type, ...], body: dict[str, object]) -> type:
    def fill(names: dict[str, object]) -> None:
        for key, value in body.items():
            names[key] = value

    return new_class(name, bases, {"metaclass": meta}, fill)


def _new_module(about: dict[str, Any]) -> ModuleType:
    module = ModuleType(about.get("__name__", ""))
    vars(module).update(about, __builtins__=__builtins__)
    if module.__name__ == "__main__":
        sys.modules["__main__"] = module  # A bot's own pickles look for their classes there.
    return module


def _set_globals(module: ModuleType, names: dict[str, object]) -> None:
    vars(module).update(names)


def _new_function(code: CodeType, home: ModuleType, cells: tuple[CellType, ...] | None) -> object:
    return FunctionType(code, vars(home), closure=cells)


def _keep_source(file: str, source: Any) -> None:
    linecache.cache[file] = source


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


# `pickle` can't name these types.
def _new_cell() -> CellType:
    return CellType()


def _bound(function: FunctionType, owner: object) -> MethodType:
    return MethodType(function, owner)


def _read_only(items: dict[object, object]) -> object:
    return MappingProxyType(items)


def _same(it: object) -> object:
    return it
