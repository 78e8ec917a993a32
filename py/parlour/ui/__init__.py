"""What the games and the screens draw with. Nothing here knows a game, or the browser."""
