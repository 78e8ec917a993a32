"""The language that players read: gettext, and its ways with lists, numbers and names."""

import gettext
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from io import BytesIO
from typing import TypeVar, cast
from unicodedata import bidirectional, normalize

SOURCE_LANGUAGE = "en"

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_ISOLATE_STARTS = frozenset({"LRI", "RLI", "FSI"})
_REORDERING = frozenset({"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "PDF"})
"""Unicode's classes of character that move the text around them, in a left-to-right line."""
_UNDECOMPOSED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})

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
    return _catalogue.gettext(text).format_map(_each_isolated(values))


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate the form that suits `n`, which also fills `{n}`."""
    return _catalogue.ngettext(one, many, n).format(n=n, **_each_isolated(values))


def N_(text: str) -> str:  # noqa: N802 - gettext's own name
    """Mark `text` for the catalogues, to be translated when it is shown."""
    return text


def listed(items: Iterable[str]) -> str:
    """Join words as a sentence does.

    >>> listed(["Ada", "Bo", "Cy"])
    'Ada, Bo and Cy'
    """
    *others, last = map(isolated, items)
    if not others:
        return last
    if re.match("(?i)h?[ií](?![aeou])", last):
        # Translators: the last word begins with the sound of "i", as Inés does.
        return _("{others} and {last_in_i}", others=", ".join(others), last_in_i=last)
    return _("{others} and {last}", others=", ".join(others), last=last)


def isolated(text: str) -> str:
    """Keep right-to-left letters and direction marks from reordering the words around `text`.

    Text that has none, or is isolated already, is returned as it is.
    """
    if text.isascii():
        return text
    kept, depth, leaks = [], 0, False
    for character in text:
        kind = bidirectional(character)
        if kind == "PDI" and not depth:
            continue
        depth += (kind in _ISOLATE_STARTS) - (kind == "PDI")
        leaks = leaks or (kind in _REORDERING and not depth)
        # The end of a paragraph would end the isolate too.
        kept.append(" " if kind == "B" and (leaks or depth) else character)
    closed = "".join(kept) + _END_ISOLATE * depth
    return _ISOLATE + closed + _END_ISOLATE if leaks else closed


def _each_isolated(values: dict[str, object]) -> dict[str, object]:
    return {name: isolated(it) if isinstance(it, str) else it for name, it in values.items()}


def alphabetical(name: str) -> list[int]:
    """A key that sorts names as the language's own dictionary would.

    >>> sorted(["Zoé", "Ezra", "Émile", "ada"], key=alphabetical)
    ['ada', 'Émile', 'Ezra', 'Zoé']
    """
    # Translators: the letters in order. Leave out any that is sorted as if it had no accent.
    alphabet = " 0123456789" + _("abcdefghijklmnopqrstuvwxyz")
    letters = "".join(
        it if it in alphabet else normalize("NFKD", it).translate(_UNDECOMPOSED)
        for it in normalize("NFC", name.casefold())
    )
    return [
        alphabet.index(it) if it in alphabet else len(alphabet) + ord(it)
        for it in letters
        if it.isalnum() or it == " "
    ]


def decimal(number: str) -> str:
    """Give a number such as `1.5` the language's own decimal sign."""
    whole, _point, fraction = number.partition(".")
    # Translators: a decimal number, such as 1.5.
    return _("{whole}.{fraction}", whole=whole, fraction=fraction)


def cached(function: _Function) -> _Function:
    """Remember recent results until the language changes."""
    remembering = lru_cache(maxsize=512)(function)
    _cache_clearers.append(remembering.cache_clear)
    return cast("_Function", remembering)
