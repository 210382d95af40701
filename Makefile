PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test

# The last command finds a bug, and so must exit 1.
demo: .venv/product
	$(BIN)/heapgnn analyze examples/lru.py
	@echo
	$(BIN)/heapgnn run --python $(BIN)/python examples/lru.py
	@echo
	$(BIN)/heapgnn run --python $(BIN)/python -m unittest discover -s examples/playlist; test $$? = 1

test: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/heapgnn lint
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/product: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

.venv/development: pyproject.toml requirements-dev.txt | $(BIN)/python
	$(BIN)/pip install -q -r requirements-dev.txt -e '.[train,plot]'
	touch $@
