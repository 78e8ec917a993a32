# Needs Python 3.11+, Node 20+ and make. Each target sets up the rest, inside this folder.

PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
TOOLS := .venv/installed node_modules/installed

.PHONY: serve dist test bench lint browser translations clean

serve: dist
	$(BIN)/python -m tools.serve $(PORT)

dist: $(TOOLS)
	$(BIN)/python -m tools.build

test: lint browser dist
	$(BIN)/pytest -q -n 2

bench: browser dist
	$(BIN)/python -m tools.bench $(ONLY)

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=py $(BIN)/lint-imports --no-cache --no-logo

browser: $(TOOLS)
	$(BIN)/python -m tools.browser

translations: $(TOOLS)
	$(BIN)/python -m tools.translations $(NEW)

clean:
	rm -rf .venv node_modules build dist

.venv/installed: requirements-dev.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Parlour needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	@touch $@

node_modules/installed: package.json
	@command -v npm >/dev/null || { echo "Building Parlour needs Node 20 or newer, with npm: https://nodejs.org"; exit 1; }
	npm install
	@touch $@
