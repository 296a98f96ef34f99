# Every target does the set-up that it needs, in .venv. Choose another Python with PYTHON=...
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check
SETTING_UP := @echo "Installing into .venv. This takes a minute or two, the first time only."

.PHONY: run demo test screens lint format wheel pins

# On Discord if DISCORD_TOKEN is set, in the environment or in .env; otherwise the demo.
run: .venv/.run
	@exec $(BIN)/fine-mouche --demo-if-no-token

demo: .venv/.run
	@exec $(BIN)/fine-mouche --demo

test: .venv/.dev
	$(BIN)/pytest --quiet --numprocesses auto --maxprocesses 8

# Needs Chromium, on PATH or in CHROMIUM. Options go in ARGS, such as ARGS="cluedo -l fr".
screens: .venv/.dev
	$(BIN)/python -m benchmarks.screens $(or $(ARGS),'*' --readme)

lint: .venv/.dev
	$(BIN)/ruff check --quiet .
	$(BIN)/ruff format --check --quiet .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

format: .venv/.dev
	$(BIN)/ruff check --quiet --fix-only .
	$(BIN)/ruff format --quiet .

wheel: $(BIN)/pip
	$(BIN)/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .

# Moves every pin to the newest version that pyproject.toml allows.
pins: $(BIN)/pip
	set -e; fresh=$$(mktemp -d); trap 'rm -rf "$$fresh"' EXIT; \
	$(BIN)/python -m venv "$$fresh"; \
	"$$fresh/bin/pip" install --quiet --disable-pip-version-check hatchling --editable '.[dev,benchmarks]'; \
	{ grep '^#' constraints.txt; "$$fresh/bin/pip" freeze --exclude-editable; } > "$$fresh/pins"; \
	cp "$$fresh/pins" constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	{ echo "Fine Mouche needs Python 3.11 or later: try make PYTHON=python3.13" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(SETTING_UP)
	$(INSTALL) --constraint constraints.txt --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(SETTING_UP)
	$(INSTALL) --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/.run
