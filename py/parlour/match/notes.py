"""The name of the note behind `Marks.taken_over`."""


def since(seat: int) -> str:
    """Name the note of how many actions there were when a person took over from the computer."""
    return f"since{seat}"
