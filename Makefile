PYTHON ?= python3
ARGS ?=
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: run test test-slow lint docs baseline install

run: $(INSTALLED)
	$(BIN)/conformance run $(ARGS)

# ARGS may select tests, so only a run without them has to break every rule.
test: $(INSTALLED)
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadgroup -m 'not slow' $(or $(ARGS),--every-rule-fires)

# These build environments, install the other clients and run many cases.
test-slow: $(INSTALLED)
	$(BIN)/python scripts/clients/install.py
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadgroup -m slow $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(INSTALLED)
	$(BIN)/python scripts/request_types.py
	$(BIN)/python scripts/reference.py

baseline: $(INSTALLED)
	$(BIN)/conformance run --adapter langchain-openai --adapter langchain-deepseek --adapter langchain-anthropic \
		--adapter patched-deepseek --protocol chat --protocol messages --protocol responses \
		--provider generic --provider deepseek --via invoke --via stream --via events \
		--baseline reports/baseline.yaml --update-baseline

install: $(INSTALLED)

# pip, not uv, so that a machine's own index and certificate settings apply.
$(INSTALLED): pyproject.toml constraints/pinned.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints/pinned.txt --editable '.[test,firefox,lint]'
	touch $@
