# make lint       check formatting, C, scripts and man pages; LINT_FILES='tools/*' checks just those
# make format     format the C files

LINT_FILES ?= include/* src/*/* src/*/*/* tests/*/* tests/*/*/* tools/* man/* \
	completions/* .ci/run
linted = $(filter $(1),$(wildcard $(LINT_FILES)))
LINT_C = $(call linted,%.c %.h)
LINT_SCRIPTS = $(call linted,%.sh %.bash .ci/run)
LINT_PAGES = $(call linted,man/%)
TIDY_TARGETS := $(addprefix lint-tidy/,$(call linted,%.c))

.PHONY: lint lint-format lint-tidy $(TIDY_TARGETS) lint-cppcheck lint-scripts lint-man \
	lint-includes format

lint: lint-includes lint-format lint-scripts lint-man lint-cppcheck lint-tidy

format lint-format $(TIDY_TARGETS) lint-cppcheck lint-scripts lint-man: $(AFTER_DEPS)

format:
	clang-format -i $(LINT_C)

lint-format:
	$(if $(LINT_C),clang-format --dry-run --Werror $(LINT_C))

# Checks that includes follow src/order. Also compiles all headers together, which finds any name
# that has two meanings.
lint-includes: have-libraries
	tools/check-includes.sh src
	printf '#include "%s"\n' src/*/*/*.h | $(CC) $(PROJECT_FLAGS) $(PROGRAM_FLAGS) -fsyntax-only -x c -

# clang-tidy also reports clang's own warnings, as errors.
lint-tidy: $(TIDY_TARGETS)
$(TIDY_TARGETS): lint-tidy/%:
	@echo clang-tidy $*
	@clang-tidy --quiet $* -- $(PROJECT_FLAGS) $(TEST_FLAGS) -fno-caret-diagnostics \
		$(if $(filter src/%,$*),$(WARNINGS),-Wall -Wextra)

lint-cppcheck:
	$(if $(TIDY_TARGETS),cppcheck --quiet --error-exitcode=1 --std=c11 \
		--enable=warning$(comma)style$(comma)performance$(comma)portability --inline-suppr \
		-Iinclude -Isrc/engine -Isrc/program -Itests \
		-DCINDERS_VERSION='"0"' -DBUILD_DIR='"."' -DSOURCE_DIR='"."' \
		'-DSTART_TEST(name)=static void name(int _i)' -DEND_TEST= \
		'-D_Noreturn=__attribute__((noreturn))' $(call linted,%.c))

lint-scripts:
	$(if $(LINT_SCRIPTS),shellcheck $(LINT_SCRIPTS))

lint-man:
	$(if $(LINT_PAGES),mandoc -T lint -W warning $(LINT_PAGES))
