"""Fits the bots' weights by self-play: `python -m tools.tuning NAME…`.

See `docs/contributing/computer.md`.
"""
