.DEFAULT_GOAL := help
.PHONY: help check score play quick test sanitize lint format bench pictures clean test-tools lint-tools

# Debian's Python sees Debian's test packages, and starts faster than a version manager's shim.
SYSTEM_PYTHON := $(firstword $(wildcard /usr/bin/python3.1[1-9]))
PYTHON ?= $(or $(SYSTEM_PYTHON),python3)
GOLF = $(PYTHON) harness/golf

# Names reach the shell through the environment, unexpanded, so that they stay text.
MAKEOVERRIDES :=
unexport PUZZLE VARIANT CASE
export GOLF_CASE := $(value CASE)
export GOLF_TARGET := $(value PUZZLE)$(if $(and $(value PUZZLE),$(value VARIANT)),/)$(value VARIANT)
ifneq ($(origin CXX),default)
override CXX := $(value CXX)
export CXX
endif
TARGET_WORD = $${GOLF_TARGET:+"$$GOLF_TARGET"}
CASE_WORD = $${GOLF_CASE:+"--case=$$GOLF_CASE"}

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile | expand -t 10
	@echo 'check, score and play take PUZZLE= and VARIANT=; check and play take CASE=.'
	@echo 'For the rest: harness/golf --help'

check: ## build and judge the variants and the references
	@$(GOLF) check $(CASE_WORD) -- $(TARGET_WORD)

score: ## rank the variants
	@$(GOLF) score $(CASE_WORD) -- $(TARGET_WORD)

play: ## run a variant in the terminal; without VARIANT, the reference
	@$(GOLF) play $(CASE_WORD) "$${GOLF_TARGET:?name a puzzle, as in: make play PUZZLE=nethack}"

quick: test-tools lint-tools ## lint what has changed, and run the tests that are not slow
	@$(MAKE) --no-print-directory lint TIDIED='$(filter $(CHANGED:.hpp=.cpp),$(TIDIED))'
	$(PYTHON) -m pytest -m 'not slow'

test: test-tools ## run every test, installing what they need
	$(PYTHON) -m pytest

sanitize: test-tools ## run the C++ tests under the sanitizers
	GOLF_SANITIZE=1 $(PYTHON) -m pytest tests/test_cpp.py

CPP_FILES = $(wildcard harness/*/*pp harness/*/*/*pp tests/benchmarks/*pp \
	reference/cards/*pp reference/nethack/*pp reference/scale/*pp reference/scale/*/*pp tests/cpp/*pp)
PYTHON_FILES = harness/golf harness/golfbench tests docs $(RULES)
RULES = reference/cards/rules.py reference/nethack/rules.py reference/scale/rules.py
RUFF = PATH="$$PATH:build/.tools/bin" ruff
CHANGED = $(shell git diff --name-only HEAD; git ls-files --others --exclude-standard)
TIDIED = $(filter %.cpp,$(CPP_FILES))
TIDY_FLAGS = -std=c++17 -Iharness/engine -Ireference -include tests/cpp/answer.hpp

lint: lint-tools ## run ruff, mypy, clang-format and clang-tidy
	@$(RUFF) check $(PYTHON_FILES)
	@$(RUFF) format --check $(PYTHON_FILES)
	@mypy harness/golfbench harness/golf tests/benchmarks docs
	@for rules in $(RULES); do mypy $$rules || exit; done
	@clang-format --dry-run --Werror $(CPP_FILES)
	@$(MAKE) -s -k -j$$(nproc) lint-tools $(TIDIED:%=build/.lint/%.ok)

# A file is read again only if it, or a header that it includes, has changed since it passed.
build/.lint/%.ok: % .clang-tidy
	@mkdir -p $(@D) && echo clang-tidy $<
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) 2>$@.log
	@g++ -MM -MP -MT $@ -MF $@.d $(TIDY_FLAGS) $< && touch $@

-include $(wildcard $(TIDIED:%=build/.lint/%.ok.d))

format: lint-tools ## format the sources in place
	$(RUFF) check --quiet --select I --fix $(PYTHON_FILES)
	$(RUFF) format $(PYTHON_FILES)
	@clang-format -i $(CPP_FILES)

bench: ## measure the speed ratios, or with BENCH= one of shrink, slips, find and mutation
	@cd tests && PYTHONPATH=../harness $(PYTHON) -m benchmarks.$(or $(BENCH),speed)

pictures: ## make the README's picture from a real run; it needs tmux
	$(PYTHON) docs/pictures.py

clean: ## remove build/; the history in .golf/ stays
	rm -rf build

test-tools lint-tools:
	@PYTHON='$(PYTHON)' sh tests/install-tools.sh $(@:-tools=)
