"""What everything is built on: refusals, translations, options, position text, luck, limits."""
