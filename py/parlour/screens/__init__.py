"""The screens, as plain Python: each draws itself and answers commands."""
