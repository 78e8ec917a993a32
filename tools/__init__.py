"""Building, serving and measuring the site. Run each as `python -m tools.NAME`."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# The build draws with the same code as the page.
sys.path.insert(0, str(ROOT / "py"))
