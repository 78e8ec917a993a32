"""Hatchling's hook: build the site, and put it in the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Adds `parlour/site`."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site. An editable install is for the library, and goes without."""
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools.build import build  # noqa: PLC0415 - only now on the path

        site = Path(self.root, "build", "site")
        build(site)
        build_data["force_include"][str(site)] = "parlour/site"
