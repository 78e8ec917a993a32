"""The languages' catalogues, and the one in use."""

from collections.abc import Callable
from zipimport import zipimporter

import js

from parlour.core import i18n


async def fetch_first() -> None:
    """Wait for the language that the shell has chosen."""


def fetch(language: str, done: Callable[[bool], None]) -> None:
    """Call back with whether a language can be used. All are in the start archive."""
    done(True)


def use(language: str) -> str:
    """Switch to a language, or for "" to the browser's own; return the one in use."""
    chosen: str = js.parlour.setLanguage(language)
    source = chosen == i18n.SOURCE_LANGUAGE
    archive = zipimporter("/parlour.zip")
    i18n.use(None if source else archive.get_data(f"translations/{chosen}.mo"))
    return chosen
