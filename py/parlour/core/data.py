"""Data files that lie beside a module, in a folder or in the site's archives."""

import json
import sys
from typing import Any


def load(module: str, name: str) -> Any:
    """Read the JSON file of that name beside an imported module."""
    spec: Any = sys.modules[module].__spec__
    folder = spec.origin.removesuffix("c").removesuffix(f"{module.rpartition('.')[2]}.py")
    return json.loads(spec.loader.get_data(folder + name))
