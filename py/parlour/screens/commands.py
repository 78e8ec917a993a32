"""What a screen can be told to do.

A button names a command and its arguments as words, such as `data-do="rung 1 9"`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar, get_args

_Method = TypeVar("_Method", bound=Callable[..., None])


class BadCommand(Exception):
    """A command that doesn't exist, or can't take these arguments: our mistake, not a player's."""


class Command(NamedTuple):
    """A method that words can call. Its annotations say how the words are read."""

    name: str
    method: Callable[..., None]

    def parse(self, words: Sequence[str]) -> list[object]:
        """Read the arguments. Raises `BadCommand`."""
        kinds = [kind for name, kind in self.method.__annotations__.items() if name != "return"]
        optional = len(self.method.__defaults__ or ())
        if not len(kinds) - optional <= len(words) <= len(kinds):
            raise BadCommand(f"{self.name} can't take {words}")
        try:
            return [_read(word, kind) for word, kind in zip(words, kinds, strict=False)]
        except (KeyError, ValueError) as cause:
            raise BadCommand(f"{self.name} can't take {words}") from cause


def command(name: str) -> Callable[[_Method], _Method]:
    """Declare a method as a command. It may take `str`, `int`, `bool` and `Literal` arguments."""

    def declare(method: _Method) -> _Method:
        _DECLARED[method] = Command(name, method)
        return method

    return declare


class TakesCommands:
    """Has the commands that it declares, and those of its base classes.

    >>> class Lamp(TakesCommands):
    ...     @command("dim")
    ...     def on_dim(self, level: int, slowly: bool = False) -> None: ...
    >>> Lamp.commands["dim"].parse(["3", "1"])
    [3, True]
    """

    commands: ClassVar[Mapping[str, Command]] = {}

    def __init_subclass__(cls) -> None:
        members = (it for base in reversed(cls.__mro__) for it in vars(base).values())
        declared = (_DECLARED[it] for it in members if callable(it) and it in _DECLARED)
        cls.commands = {it.name: it for it in declared}

    def obey(self, name: str, words: Sequence[str]) -> None:
        """Carry out a command. Raises `BadCommand`, or whatever the command does."""
        if name not in self.commands:
            raise BadCommand(f"{type(self).__name__} has no command {name}")
        declared = self.commands[name]
        declared.method(self, *declared.parse(words))


_DECLARED: dict[Callable[..., None], Command] = {}


def _read(word: str, kind: Any) -> object:
    if kind is bool:
        return {"0": False, "1": True}[word]
    if choices := get_args(kind):
        return choices[choices.index(word)]
    return kind(word)
