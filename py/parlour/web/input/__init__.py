"""Fingers, the mouse and the keyboard."""
