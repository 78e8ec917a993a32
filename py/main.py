"""The page's entry point."""

from parlour.web.page.page import start

await start()
