"""A folder for each game. `spec.py` says what it provides, and `registry.py` lists them."""
