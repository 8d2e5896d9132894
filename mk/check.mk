# make check           in about a minute: warnings, the quick tests, and lint of uncommitted files
# make strict          build everything with gcc and with clang, warnings as errors
# make test-sanitized  run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
# make same-frames     check that this build, clang's and one with no vector code print the same frames
#
# Each other build has a folder of its own.

SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# Not those that wait on a terminal, or that play every scene for long.
SLOW_TESTS := $(BUILD)/tests/e2e/% \
	$(patsubst %,$(BUILD)/tests/engine/api/%_test,scenes scenes_follow live_change dead_air)
QUICK_TESTS = $(filter-out $(SLOW_TESTS),$(TESTS)) $(BUILD)/tests/e2e/offline_test
uncommitted = $(shell git diff --name-only HEAD; git ls-files --others --exclude-standard)

.PHONY: check strict strict-gcc strict-clang scalar test-sanitized same-frames

check: $(AFTER_DEPS)
	$(MAKE) test TESTS='$(QUICK_TESTS)' BENCH_MAINS=
	$(MAKE) lint lint-warnings LINT_FILES='$(filter $(wildcard $(LINT_FILES)),$(uncommitted))'

strict: strict-gcc strict-clang

strict-gcc strict-clang: strict-%: $(AFTER_DEPS)
	$(MAKE) BUILD=$(BUILD)/$* CC=$* CFLAGS='-O2 -Werror' test-programs

# Only the engine has vector code.
scalar: $(PROGRAM_OBJECTS)
	$(MAKE) BUILD=$(BUILD)/scalar CFLAGS='-O2 -DCINDERS_NO_VECTOR -fno-tree-vectorize' \
		$(BUILD)/scalar/libcinders.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $(BUILD)/scalar/cinders $^ $(BUILD)/scalar/libcinders.a \
		$(call libraries,$(PROGRAM_PACKAGES) $(LIBRARY_PACKAGES))

test-sanitized: $(AFTER_DEPS)
	$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g -fno-omit-frame-pointer $(SANITIZERS)' test

same-frames: all strict-clang scalar
	tools/same-frames.sh $(BUILD)/cinders $(BUILD)/clang/cinders $(BUILD)/scalar/cinders
