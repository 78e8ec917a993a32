"""Benchmarks of the built site: `python -m tools.bench [NAME…]`.

See `docs/contributing/benchmarks.md`.
"""
