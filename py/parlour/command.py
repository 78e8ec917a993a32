"""The entry point of the `parlour` command."""

from parlour.cli.commands import main, prepare

__all__ = ["main", "prepare"]
