"""The page's entry point."""

from parlour.web.page import Page

Page()
