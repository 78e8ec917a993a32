"""The page's entry point."""

from parlour.web.page import start

await start()
