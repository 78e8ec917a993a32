"""Benchmarks of the built site: `python -m tools.bench [NAME…]`. See `docs/performance.md`."""
