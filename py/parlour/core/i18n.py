"""The language that players read: gettext, with named placeholders."""

import gettext
from collections.abc import Callable, Iterable
from functools import lru_cache
from io import BytesIO
from typing import TypeVar, cast

SOURCE_LANGUAGE = "en"

_Function = TypeVar("_Function", bound=Callable[..., object])
_catalogue = gettext.NullTranslations()
_cache_clearers: list[Callable[[], None]] = []


def use(compiled: bytes | None) -> None:
    """Speak from a compiled (.mo) catalogue from now on, or in English for None."""
    global _catalogue  # noqa: PLW0603 - one page shows one language
    _catalogue = (
        gettext.GNUTranslations(BytesIO(compiled)) if compiled else gettext.NullTranslations()
    )
    for clear in _cache_clearers:
        clear()


def _(text: str, /, **values: object) -> str:
    """Translate `text` and fill in its placeholders."""
    return _catalogue.gettext(text).format_map(values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate the form that suits `n`, which also fills `{n}`."""
    return _catalogue.ngettext(one, many, n).format(n=n, **values)


def N_(text: str) -> str:  # noqa: N802 - gettext's own name
    """Mark `text` for the catalogues, to be translated when it is shown."""
    return text


def listed(items: Iterable[str]) -> str:
    """Join words as a sentence does.

    >>> listed(["Ada", "Bo", "Cy"])
    'Ada, Bo and Cy'
    """
    *others, last = items
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def cached(function: _Function) -> _Function:
    """Remember recent results until the language changes."""
    remembering = lru_cache(maxsize=512)(function)
    _cache_clearers.append(remembering.cache_clear)
    return cast("_Function", remembering)
