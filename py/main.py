"""The page's entry point."""

import sys

ARCHIVE = "/parlour.zip"
sys.path.insert(0, ARCHIVE)

from parlour.web.page import Page  # noqa: E402 - it is in the archive

Page(ARCHIVE)
