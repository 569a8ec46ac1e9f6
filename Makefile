PYTHON ?= python3
BIN := .venv/bin

# A strict editable install links each file by name, so its stamp changes with the list of files.
SOURCES := $(sort $(shell find modeling_reghnt processing reghnt -type f \
	\( -name '*.py' -o -name '*.yaml' -o -path 'reghnt/pretrained/*' -o -path '*/templates/*' \)))
INSTALLED := .venv/installed-$(firstword $(shell echo $(SOURCES) | cksum))

.PHONY: run demo test

run: $(INSTALLED)
	$(BIN)/reghnt ask "What was the percentage change in service revenue from 2023 to 2024?" \
		--table examples/income.csv --text examples/income.txt

demo: $(INSTALLED)
	$(BIN)/reghnt demo

test: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/mypy $(wildcard examples/*.py benchmarks/*.py)
	$(BIN)/pytest

# torch comes first and alone, so that the tested release is the one installed.
$(INSTALLED): setup.cfg pyproject.toml
	$(PYTHON) -m venv .venv
	rm -f .venv/installed-*
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet -e ".[demo,dev]" --config-settings editable_mode=strict
	touch $@
