"""What any screen needs to show a player, or to choose one."""
