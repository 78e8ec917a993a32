"""Looking back at a game: the replay, the coach and the study board."""
