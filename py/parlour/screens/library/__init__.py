"""The games and the players that are kept on this device."""
