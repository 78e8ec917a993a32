"""Every way that Parlour says no. They are defined in `core`, which raises them too."""

from parlour.core.refusals import (
    BadOption,
    BadPosition,
    BadRecord,
    IllegalAction,
    MalformedAction,
    Refusal,
    quote,
)

__all__ = [
    "BadOption",
    "BadPosition",
    "BadRecord",
    "IllegalAction",
    "MalformedAction",
    "Refusal",
    "quote",
]
