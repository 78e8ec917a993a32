"""The album: the cats that a player has taken home, and their feats."""
