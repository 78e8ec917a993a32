"""Data files that lie beside a module, in a folder or in the site's archives."""

import json
import pkgutil
from typing import Any


def load(module: str, name: str) -> Any:
    """Read the JSON file of that name beside a module."""
    return json.loads(text(module, name))


def text(module: str, name: str) -> str:
    """Read the text file of that name beside a module."""
    # Not `importlib.resources`, which would add `tempfile` and more to the page's download.
    return (pkgutil.get_data(module, name) or b"").decode()
