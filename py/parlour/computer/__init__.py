"""The computer: what a bot is, its hints, its analysis and its coach."""
