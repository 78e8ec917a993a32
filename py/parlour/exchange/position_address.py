"""The address of a position. The play screen needs it, so this imports nothing of ours."""

from urllib.parse import quote


def position_address(screen: str, game: str, line: str) -> str:
    """Write the address at which `study`, `find` or `edit` opens a position line.

    >>> position_address("study", "gype", "gype players=2")
    '#/study/gype?position=gype%20players%3D2'
    """
    return f"#/{screen}/{game}?position={quote(line, safe='')}"
