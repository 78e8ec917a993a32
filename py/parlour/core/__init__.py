"""What everything is built on: translations, options, position text, luck, limits."""
