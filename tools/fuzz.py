"""A long, coverage-guided run of the readers: `make fuzz`. The tests have a short one."""

import sys

import atheris

from tools import ROOT

with atheris.instrument_imports(include=["parlour"]):
    from parlour.games.registry import GAMES
    from parlour.screens.screen import table_of
    from tools.readers import READERS

    for game in GAMES:
        table_of(game)

_FOLDER = ROOT / "build" / "fuzz"
_ACTIONS = (b"turn b2 90", b"push top-b NE-SW", b"line FBSTTSBF", b"c4-d6/21", b"roll c0")


def _read(content: bytes) -> None:
    if content:
        for outcome in READERS[content[0] % len(READERS)](content[1:]):
            str(outcome)  # A refusal puts its message together only now.


def main() -> None:
    """Start from the samples of each format. The first byte picks the reader."""
    _FOLDER.mkdir(parents=True, exist_ok=True)
    samples = [path.read_bytes() for path in sorted((ROOT / "tests/data/formats").iterdir())]
    for number, sample in enumerate([*samples, *_ACTIONS]):
        for reader in range(len(READERS)):
            (_FOLDER / f"seed-{number}-{reader}").write_bytes(bytes([reader]) + sample)
    atheris.Setup([*sys.argv, f"-artifact_prefix={_FOLDER}-", str(_FOLDER)], _read)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
