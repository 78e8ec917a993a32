"""The `parlour` command: play the built site, write it out for a host, or measure bots."""

import argparse
import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from parlour.cli import arena
from parlour.computer.arena.printing import printable

_PACKAGED_SITE = Path(__file__).parent.with_name("site")
_HASHED = re.compile(r".+-[0-9a-f]{10}(\.\w+)?")


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command. Any failure exits with a message."""
    parser = argparse.ArgumentParser(prog="parlour", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="play the site in this computer's browser")
    serve.add_argument("--port", type=int, default=8000, help="default: 8000")
    serve.add_argument("--host", default="127.0.0.1", help="default: this computer only")
    export = commands.add_parser("export", help="write the site out, for any static host")
    export.add_argument("folder", type=Path, metavar="DIR")
    for command in (serve, export):
        command.add_argument("--site", type=Path, default=_PACKAGED_SITE, help="use another build")
    arena.describe(commands.add_parser("arena", help="play bots against each other"))
    chosen = parser.parse_args(arguments)
    if chosen.command == "arena":
        arena.run(chosen)
        return
    if not (chosen.site / "service-worker.js").is_file():
        sys.exit(
            f"parlour: there is no built site in {chosen.site}. In a checkout, run: make serve"
        )
    try:
        if chosen.command == "serve":
            _serve(chosen.site, chosen.host, chosen.port)
        else:
            _export(chosen.site, chosen.folder)
    except (OSError, OverflowError) as error:
        sys.exit(f"parlour {chosen.command}: {error}")


def prepare(folder: Path) -> None:
    """Make room for a site: drop an earlier build's files, and never overwrite anyone else's."""
    folder.mkdir(parents=True, exist_ok=True)
    index = folder / "index.html"
    if index.exists() and b'<meta name="generator" content="Parlour">' in index.read_bytes():
        worker = (folder / "service-worker.js").read_text("utf-8")
        for path in folder.iterdir():
            if _HASHED.fullmatch(path.name) and f'"{path.name}' in worker:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
    elif any(not path.name.startswith(".") for path in folder.iterdir()):
        raise FileExistsError(f"{folder} holds other files; choose an empty or new folder")


def _serve(site: Path, host: str, port: int) -> None:
    from parlour.cli.server import server  # noqa: PLC0415 - slow to load, and only this needs it

    with server(site, host, port) as listening, suppress(KeyboardInterrupt):
        print(f"Parlour is at http://{host}:{listening.server_port}/ (Ctrl+C stops it)", flush=True)
        listening.serve_forever()


def _export(site: Path, folder: Path) -> None:
    if folder.resolve() == site.resolve():
        raise FileExistsError(f"{folder} is the site itself")
    prepare(folder)
    shutil.copytree(site, folder, dirs_exist_ok=True)
    print(printable(f"Wrote the site to {folder}", sys.stdout))
