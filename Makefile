PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
C_FILES := $(wildcard boggle/native/*.[ch] boggle/native/binding/*.[ch])
C_WARNINGS := -std=c11 -O2 -Wall -Wextra -Wconversion -Wshadow -Werror

.PHONY: all run play test bench bench-limits pictures lint sanitize fuzz clean help
.DELETE_ON_ERROR:

all: $(VENV)/.compiled ## set up .venv and compile the C kernels
	@$(BIN)/boggle info

run: $(VENV)/.compiled ## build the dictionary, solve data/boards.txt, write a timing report
	@$(BIN)/python -m pipeline

play: $(VENV)/.compiled ## play a round
	@$(BIN)/boggle play

test: $(VENV)/.compiled $(VENV)/.test ## run the tests
	$(BIN)/python -m pytest -q

bench: $(VENV)/.compiled ## the same as run, with the full measure (about five minutes)
	@$(BIN)/python -m pipeline --scale $(or $(SCALE),full)

bench-limits: $(VENV)/.compiled ## measure that memory stays flat, and the largest board
	@$(BIN)/python -m pipeline.limits

pictures: $(VENV)/.compiled $(VENV)/.test ## photograph make, make run and a round for the README
	$(BIN)/python -m pipeline.pictures

lint: $(VENV)/.compiled $(VENV)/.lint ## ruff, mypy, the import layers, and C warnings as errors
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@include=$$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("include"))'); \
	for file in $(filter %.c,$(C_FILES)); do \
		$(CC) $(C_WARNINGS) -isystem "$$include" -c $$file -o /dev/null || exit 1; \
	done; echo "The C compiles without a warning."

sanitize: $(VENV)/.compiled $(VENV)/.test ## run the tests under AddressSanitizer and UBSan
	bash tests/native/sanitize.sh

fuzz: $(VENV)/.compiled $(VENV)/.fuzz ## fuzz each reader for SECONDS=600; needs clang
	bash tests/fuzz/run.sh $(or $(SECONDS),600) $(TARGETS)

clean: ## remove .venv and all that was built
	rm -rf $(VENV) build dist *.egg-info .*_cache .hypothesis boggle/native/*.so
	find artifacts -mindepth 1 ! -name README.md -delete
	find . -name __pycache__ -prune -exec rm -r {} +

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.compiled: $(VENV)/.created pyproject.toml $(C_FILES)
	@rm -f boggle/native/*.so
	$(PIP) --editable .
	@touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.fuzz: $(VENV)/.%: $(VENV)/.created pyproject.toml | $(VENV)/.compiled
	@echo "Installing the $* tools"
	@$(BIN)/python pipeline/requirements.py $* > $@.txt
	@$(PIP) --requirement $@.txt
	@touch $@
