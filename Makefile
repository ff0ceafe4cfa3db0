PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install -qq --disable-pip-version-check --no-compile
# Start-up is measured, so bytecode must exist even where Python is told not to write it.
# This is quicker than pip's way, and leaves out the bulk that nothing here imports.
BYTECODE := $(BIN)/python -m compileall -qq -j0 -x '/(tests|pip|setuptools|fontTools|f2py|mypyc?)/'
C_FILES := $(wildcard boggle/native/*/*.[ch] boggle/native/lib/*/*.[ch])
C_WARNINGS := -std=c11 -O2 -Wall -Wextra -Wconversion -Wshadow -Werror
SCRIPT_CHECKS := tools/script-checks
NODE_TOOLS := $(SCRIPT_CHECKS)/node_modules

.PHONY: ready all run play test bench bench-against bench-turns bench-limits bench-arm bench-gpu bench-search bench-prove bench-sheets bench-page bench-cluster pictures labels meanings lint lint-script packages lowest wheels wasm sanitize fuzz clean help
.DELETE_ON_ERROR:

all: ready ## set up .venv and compile the C kernels
	@$(BIN)/boggle info

run: ready ## build the dictionary, solve data/boards.txt, write a timing report
	@$(BIN)/python -m pipeline

play: ready ## play a round
	@$(BIN)/boggle play

test: ready $(VENV)/.test $(VENV)/.cluster $(VENV)/.arrow $(VENV)/.gpu ## run the tests
	$(BIN)/python -m pytest -q -n auto --maxprocesses 8

bench: ready $(VENV)/.arrow ## the same as run, with the full measure (about half an hour)
	@$(BIN)/python -m pipeline --scale $(or $(SCALE),full)

bench-against: ready $(VENV)/.arrow ## compare CPU time with the checkout OTHER=; takes ROWS=
	@$(BIN)/python -m pipeline.bench.against "$${OTHER:?name the other checkout}" --rows "$$ROWS"

bench-turns: ready ## compare the C with that of the checkout OTHER=, in short turns; takes OPTIONS=
	@$(BIN)/python -m pipeline.bench.turns "$${OTHER:?name the other checkout}" $(OPTIONS)

bench-limits: ready $(VENV)/.arrow ## measure that memory stays flat, and the largest board
	@$(BIN)/python -m pipeline.bench.limits

bench-arm: ready $(VENV)/.wheels ## count the ARM instructions that a board takes; needs qemu-user and libc6-arm64-cross
	@$(BIN)/python -m pipeline.bench.arm

bench-gpu: ready $(VENV)/.gpu ## time report and roll on a GPU, beside all of the CPU's cores; takes BOARDS=
	@$(BIN)/python -m pipeline.bench.gpu $(BOARDS)

bench-search: ready ## time the search for the best known boards; needs ENABLE2K
	@$(BIN)/python -m pipeline.bench.search

bench-sheets: ready ## time the sheets for 1,000 boards
	@$(BIN)/python -m pipeline.bench.sheets

bench-page: ready $(VENV)/.test ## the solver page's size, and the wait for its first answer; needs Chromium
	@$(BIN)/python -m pipeline.bench.solver_page

bench-prove: ready ## time the 3x3 proof, and a sample of the 3x4 one; needs ENABLE2K
	@$(BIN)/python -m pipeline.bench.prove

bench-cluster: ready $(VENV)/.cluster ## compare two Dask workers with two threads
	@$(BIN)/python -m pipeline.bench.cluster $(JOB)

pictures: ready $(VENV)/.test ## take the README's pictures again; needs Chromium and poppler-utils
	$(BIN)/python -m tools.pictures
	$(BIN)/python -m tools.web_picture

labels: ready ## make data/labels again; needs Debian 12 and npm
	$(BIN)/python -m tools.labels

meanings: ready ## make data/meanings.dat again; needs wordnet-base, or WORDNET=FOLDER
	$(BIN)/python -m tools.meanings $(WORDNET)

lint: ready $(VENV)/.lint $(VENV)/.test $(VENV)/.cluster $(VENV)/.arrow $(VENV)/.gpu ## ruff, mypy, the import layers, and C warnings as errors
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@include=$$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("include"))'); \
	for file in $(filter %.c,$(C_FILES)); do \
		$(CC) $(C_WARNINGS) -isystem "$$include" -c $$file -o /dev/null || exit 1; \
	done; echo "The C compiles without a warning."

lint-script: $(NODE_TOOLS)/.package-lock.json ## lint and type-check the JavaScript; needs npm
	$(NODE_TOOLS)/.bin/tsc --project $(SCRIPT_CHECKS)
	$(NODE_TOOLS)/.bin/biome ci --error-on-warnings --config-path $(SCRIPT_CHECKS) boggle/commands/web*/*/*.js

$(NODE_TOOLS)/.package-lock.json: $(SCRIPT_CHECKS)/package.json
	npm install --silent --no-package-lock --no-audit --no-fund --prefix $(SCRIPT_CHECKS)
	@touch $@

sanitize: ready $(VENV)/.test $(VENV)/.arrow ## run the tests under AddressSanitizer and UBSan
	bash tests/native/sanitize.sh

packages: ready $(VENV)/.package ## install a wheel, the sdist on free-threaded Python, and a git URL without a compiler
	bash .ci/check-packages

lowest: ready $(VENV)/.package ## run the main commands on the lowest declared versions, without the test extra
	bash .ci/check-lowest

wheels: $(VENV)/.wheels ## build the sdist and a wheel for each system into dist/; takes PLATFORMS=
	@$(BIN)/python -m tools.wheels $(PLATFORMS)

wasm: $(VENV)/.wheels ## compile the C to boggle/native/wasm/solver.wasm, which is committed
	$(BIN)/python -m tools.wasm

fuzz: ready $(VENV)/.fuzz ## fuzz each reader for SECONDS=600; needs clang
	bash tests/fuzz/run.sh $(or $(SECONDS),600) $(TARGETS)

clean: ## remove .venv and all that was built
	rm -rf $(VENV) $(NODE_TOOLS) build dist *.egg-info .*_cache .hypothesis boggle/native/*.so
	find artifacts -mindepth 1 ! -name README.md -delete
	find . -name __pycache__ -prune -exec rm -r {} +

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile

ready: $(VENV)/.compiled
	@$(BIN)/python -m compileall -q boggle data pipeline tools

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.compiled: $(VENV)/.created pyproject.toml setup.py tools/wheels/compiling.py $(C_FILES)
	@rm -f boggle/native/*.so
	$(PIP) --editable .
	@$(BYTECODE) $(VENV)/lib
	@touch $@

$(VENV)/.gpu $(VENV)/.arrow $(VENV)/.test $(VENV)/.lint $(VENV)/.fuzz $(VENV)/.cluster $(VENV)/.package $(VENV)/.wheels: $(VENV)/.%: $(VENV)/.created pyproject.toml | $(VENV)/.compiled
	@echo "Installing the $* tools"
	@$(BIN)/python tools/requirements.py $* > $@.txt
	@$(PIP) --requirement $@.txt
	@$(BYTECODE) $(VENV)/lib
	@touch $@
