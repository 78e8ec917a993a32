"""Counting the saved games that were played before there were albums, or on another device."""

from contextlib import suppress

from parlour.errors import BadRecord
from parlour.screens.album.collecting import collect
from parlour.screens.screen import Context
from parlour.storage.progress import Progress


def uncounted(context: Context) -> list[str]:
    """Name the saved games that haven't been looked through."""
    counted = _counted(context).done
    return [it for it in context.shelf.ids() if it not in counted]


def count(context: Context, match_id: str) -> None:
    """Replay a saved game for what it earned, unless that has been done or it can't be opened."""
    counted = _counted(context)
    if match_id not in counted.done:
        with suppress(BadRecord):
            collect(context, context.shelf.open(match_id))
            counted.add([match_id])


def _counted(context: Context) -> Progress:
    return Progress(context.bin, "counted")
