"""Hatchling's hook: build the site, and put it in the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Adds `parlour/site`, and the art and styles for `parlour.svg`."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site. An editable install is for the library, and goes without."""
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools.build import build  # noqa: PLC0415 - only now on the path

        from parlour.exchange import picture_materials  # noqa: PLC0415  # isort: skip

        site = Path(self.root, "build", "site")
        build(site)
        build_data["force_include"][str(site)] = "parlour/site"
        packed = site.with_name("materials.json")
        packed.write_bytes(picture_materials.pack(Path(self.root)))
        build_data["force_include"][str(packed)] = picture_materials.PACKED
