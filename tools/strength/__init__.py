"""Measures the bots: `python -m tools.strength [WORD…]`, with words to choose matches by."""
