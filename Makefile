PYTHON ?= python3
BIN := .venv/bin
QUICKSTART := $(PYTHON) examples/quickstart.py
QUICK_TESTS := tests/processing tests/reghnt/pipelines/test_inputs.py

.PHONY: run demo check test lint tools

run:
	@$(QUICKSTART)

demo:
	@$(QUICKSTART) --extras demo demo

# Without the benchmark data and the Hub.
check: lint
	env -u REGHNT_DATA HF_HUB_OFFLINE=1 $(BIN)/pytest -q $(QUICK_TESTS)

test: lint
	$(BIN)/mypy
	$(BIN)/mypy $(wildcard examples/*.py benchmarks/*.py)
	$(BIN)/pytest

lint: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache

tools:
	@$(QUICKSTART) --extras demo,dev --install-only
