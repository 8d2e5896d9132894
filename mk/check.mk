# make check           run the quick tests, and lint the files that are not committed
# make test-sanitized  run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
# make same-frames     check that the engine gives the same frames from clang, and with no vector code
#
# Each of these builds has its own folder in build/.

SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# These tests wait on a terminal, or play every scene for a long time.
SLOW_TESTS := $(BUILD)/tests/e2e/% \
	$(patsubst %,$(BUILD)/tests/engine/player/%_test,scenes scenes_follow live_change dead_air)
QUICK_TESTS = $(filter-out $(SLOW_TESTS),$(TESTS)) $(BUILD)/tests/e2e/offline_test
uncommitted = $(shell git diff --name-only HEAD; git ls-files --others --exclude-standard)

# install_test is left out: sanitizers add nothing to it, and it compiles the engine once more.
SANITIZED_TESTS = $(patsubst $(BUILD)/%,$(BUILD)/sanitized/%,$(filter-out %/install_test,$(TESTS)))

clang_ENGINE := CC=clang CFLAGS=-O2
scalar_ENGINE := CFLAGS='-O2 -DCINDERS_NO_VECTOR -fno-tree-vectorize'

.PHONY: check test-sanitized same-frames engine-clang engine-scalar

check: $(AFTER_DEPS)
	$(MAKE) lint LINT_FILES='$(filter $(wildcard $(LINT_FILES)),$(uncommitted))'
	$(MAKE) test TESTS='$(QUICK_TESTS)' BENCH_MAINS=

test-sanitized: $(AFTER_DEPS)
	$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='-O2 -g1 -fno-omit-frame-pointer $(SANITIZERS)' \
		TESTS='$(SANITIZED_TESTS)' BENCH_MAINS= test

# Builds the engine in another way, and links it with this build's program.
engine-clang engine-scalar: engine-%: $(PROGRAM_OBJECTS)
	$(MAKE) BUILD=$(BUILD)/$* $($*_ENGINE) $(BUILD)/$*/libcinders.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $(BUILD)/$*/cinders $^ $(BUILD)/$*/libcinders.a \
		$(call libraries,$(PROGRAM_PACKAGES) $(LIBRARY_PACKAGES))

same-frames: all engine-clang engine-scalar
	tools/same-frames.sh $(BUILD)/cinders $(BUILD)/clang/cinders $(BUILD)/scalar/cinders
