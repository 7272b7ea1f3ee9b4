PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin

.PHONY: build test test-spark test-spark-all lint docs bench

build: .venv/has-core
	$(BIN)/dbt build

test: .venv/has-dev
	$(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder

test-spark: .venv/has-dev .venv/has-spark
	$(BIN)/pytest tests/spark -m 'not another_build'

test-spark-all: .venv/has-dev .venv/has-spark
	$(BIN)/pytest tests/spark

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 0 models macros tests analyses

# The site lists the columns of what has been built.
docs: build
	$(BIN)/qingxi lineage

bench: .venv/has-bench
	$(BIN)/python benchmarks/viewing.py $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-core: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@ .venv/has-core
