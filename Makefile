PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
PIP := .venv/bin/python -m pip --quiet --disable-pip-version-check
BUILD_INPUTS := pyproject.toml $(wildcard build_steps/*.py web/*.json web/*.ts web/*.html) \
	$(shell find web/src web/art src/eastwind/i18n -type f -not -name '*.pyc')

# The tests use the Node.js that requirements-dev.lock pins.
export PATH := $(BIN):$(PATH)
# They start many processes, and each would otherwise compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-python lint-and-test-web test-slow lint lint-python lint-web format lock browser other-browsers services

play: .venv/app
	@.venv/bin/eastwind serve $(ARGS)

# Many tests wait on a server, so the linters run beside them.
test: .venv/app .venv/tools browser services
	@$(MAKE) --no-print-directory -j2 test-python lint-and-test-web

test-python:
	.venv/bin/pytest -n auto --dist worksteal $(ARGS)

lint-and-test-web:
	@$(MAKE) --no-print-directory -j1 lint-python lint-web
	cd web && npm test

test-slow: .venv/app .venv/tools browser other-browsers services
	.venv/bin/pytest -n auto --dist worksteal -m slow $(ARGS)

lint: .venv/app .venv/tools
	@$(MAKE) --no-print-directory -j2 lint-python lint-web

lint-python:
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports

lint-web:
	cd web && npm run types && npm run check && npm run lint

format: .venv/app .venv/tools
	.venv/bin/ruff check --fix-only
	.venv/bin/ruff format
	cd web && npm run format

LOCK := .venv/bin/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock: .venv/tools
	$(LOCK) pyproject.toml --group dev -o requirements-dev.lock
	$(LOCK) pyproject.toml -c requirements-dev.lock -o requirements.lock

browser: .venv/tools
	@.venv/bin/python tests/browser/chromium.py

other-browsers: .venv/tools
	@.venv/bin/python -m tests.browser.other_browsers

services: .venv/tools
	@.venv/bin/python -m tests.support.services

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Eastwind needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/dependencies: requirements.lock .venv/pyvenv.cfg
	@echo "Installing the dependencies..."
	@$(PIP) install -r requirements.lock
	@touch $@

.venv/app: .venv/dependencies $(BUILD_INPUTS)
	@echo "Building the table..."
	@EASTWIND_PURE=1 $(PIP) install --no-deps -e .
	@touch $@

.venv/tools: requirements-dev.lock .venv/pyvenv.cfg
	@echo "Installing the test tools..."
	@$(PIP) install -r requirements-dev.lock
	@touch $@
