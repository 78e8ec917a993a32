"""A player's house, where their cats, toys and gifts live."""
