# Needs Python 3.11+, Node 20+ and make. Each target sets up the rest, inside this folder.

PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
TOOLS := .venv/installed node_modules/installed

.PHONY: serve dist quick test test-browsers wheel bench strength tune puzzles fuzz lint browser translations clean

serve: dist
	PYTHONPATH=py $(BIN)/python -m parlour serve --site dist --port $(PORT)

dist: $(TOOLS)
	$(BIN)/python -m tools.build

# These need a browser or a build, or try many games or inputs.
SLOW := tests/browser tests/runtimes tests/tools tests/cli tests/computer tests/test_docs.py \
	tests/test_fuzzing.py tests/games/test_every_bot.py tests/games/test_every_game.py \
	$(wildcard tests/games/*/test_bot.py tests/games/*/test_reasons.py) \
	tests/screens/learn/test_puzzles.py tests/screens/play/test_computers.py tests/storage/test_two_tabs.py

quick: .venv/installed
	$(BIN)/pytest -q -n auto --dist worksteal $(addprefix --ignore=,$(SLOW))

# A browser test spends much of its time waiting, so three keep two cores busy.
test: lint browser dist
	$(BIN)/pytest -q -n 3 --dist worksteal

test-browsers: browser dist
	$(BIN)/python -m tools.engines
	$(BIN)/pytest -q tests/engines/test_engines.py
	PARLOUR_KILLS=50 $(BIN)/pytest -q tests/browser/test_faults.py -k killed

wheel: $(TOOLS)
	$(BIN)/hatchling build --target wheel --directory build

bench: browser dist
	$(BIN)/pip install --quiet --disable-pip-version-check chess==2.1.0
	$(BIN)/python -m tools.bench $(ONLY)

strength: $(TOOLS)
	$(BIN)/python -m tools.strength $(ONLY)

# One thread, so that the sums come out the same every time.
tune: $(TOOLS)
	OMP_NUM_THREADS=1 $(BIN)/python -m tools.tuning $(ONLY)

puzzles: $(TOOLS)
	$(BIN)/python -m tools.puzzles
	$(BIN)/python -m tools.drills

fuzz: $(TOOLS)
	$(BIN)/pip install --quiet --disable-pip-version-check atheris==3.0.0
	$(BIN)/python -m tools.fuzz -max_total_time=$(or $(SECONDS),300)

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=py $(BIN)/lint-imports --no-cache --no-logo
	node_modules/.bin/biome lint --config-path tools/javascript --error-on-warnings assets/*.js tools/*.mjs tools/runtime/*.js
	node_modules/.bin/tsc --project tools/javascript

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
	$(PYTHON) -m tools.node
