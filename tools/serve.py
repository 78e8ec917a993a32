"""Serves `dist`: `python -m tools.serve [PORT]`."""

import sys
from contextlib import suppress

from parlour.server import server
from tools import ROOT

if __name__ == "__main__":
    port = int(sys.argv[1]) if sys.argv[1:] else 8000
    with server(ROOT / "dist", port=port) as listening, suppress(KeyboardInterrupt):
        print(f"Parlour is at http://localhost:{listening.server_port}/", flush=True)
        listening.serve_forever()
