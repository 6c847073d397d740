# make serve   set up, and preview this site
# make test    set up, and run linters, type checks and all tests
# make web     rebuild the browser's scripts and styles into the Python package
# make bench   run Rollbook beside its peers (SECTIONS="build edit" runs only those, "-huge" all
#              but that one, and "../my-game/" times that project)
# make wheels  see that every dependency has a wheel for Intel Macs and Windows on Arm

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
WEB := generator/web
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
APT = $(SUDO) apt-get update -qq && $(SUDO) apt-get install -y -qq
# The tests start hundreds of processes, and each would compile what it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve test lint web bench wheels browser

serve: .venv/run.stamp
	$(BIN)/rollbook serve

# Three workers keep two cores busy, since the browsers' tests often wait. In the order of
# their names those files come early, which leaves short ones to even out the end.
test: lint browser
	cd $(WEB) && npm test --silent
	$(BIN)/pytest -q -n 3 --dist loadfile --no-loadscope-reorder

lint: .venv/dev.stamp $(WEB)/node_modules/.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd $(WEB) && npm run --silent lint && node build.mjs --check

web: $(WEB)/node_modules/.stamp
	cd $(WEB) && node build.mjs

bench: .venv/bench.stamp .venv/dev.stamp $(WEB)/node_modules/.stamp browser
	command -v hugo || ($(APT) hugo) || echo "Hugo is not installed, so it is left out."
	$(BIN)/python tests/bench/run.py $(SECTIONS)

wheels: .venv/dev.stamp
	$(BIN)/python tests/wheels.py

# Debian has Chromium as a package. Elsewhere, Playwright fetches its own.
# Most tests take its headless shell if that is there, since it is twice as quick.
browser: .venv/dev.stamp
	test -n "$$CHROMIUM" || (command -v chromium && command -v chromium-headless-shell) \
	  || (grep -qsx ID=debian /etc/os-release && $(APT) chromium chromium-headless-shell) \
	  || command -v chromium || $(BIN)/playwright install chromium

.venv/run.stamp: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/%.stamp: .venv/run.stamp
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@

$(WEB)/node_modules/.stamp: $(WEB)/package-lock.json
	cd $(WEB) && npm ci --silent
	touch $@
