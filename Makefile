# make            build build/cinders
# make run        play it
# make test       run the tests; TESTS=build/tests/engine/state/pool_test runs just that one
# make check      run the quick tests, and lint the files that you have changed
# make deps       install missing packages; `make deps run` installs only what `run` needs
#
# Each file in mk/ starts with the goals that it adds. You can set CC, CPPFLAGS, CFLAGS and LDFLAGS.

VERSION := 1.2.0
BUILD ?= build
# A test that runs make in another tree must not inherit BUILD.
unexport BUILD
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

LIBRARY_PACKAGES := libexif libjpeg libpng libutf8proc libwebpdemux libwebp
# giflib comes without a .pc file.
LIBRARY_LIBS := -lgif -lm
PROGRAM_PACKAGES := ncursesw libwebpmux
TEST_PACKAGES := check vterm

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wcast-qual \
	-Wno-enum-float-conversion
# Fused multiply-adds are off, so that a seed gives the same frames on every processor. The other
# three flags let loops vectorise at -O2, and change no result.
NUMERICS := -ffp-contract=off -fno-math-errno -fno-trapping-math -ftree-vectorize
# _GNU_SOURCE is for Linux; macOS and FreeBSD declare their extensions by default. Without the other
# two macros, a 32-bit program cannot stat a file with a large inode number or a date after 2038.
FEATURES := -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64
PROJECT_FLAGS = -std=c11 $(FEATURES) -DCINDERS_VERSION='"$(VERSION)"' \
	-Iinclude -Isrc/engine $(call includes,$(LIBRARY_PACKAGES) $(PROGRAM_PACKAGES))
PROGRAM_FLAGS = -Isrc/program
TEST_FLAGS = $(PROGRAM_FLAGS) -Itests -DBUILD_DIR='"$(abspath $(BUILD))"' -DSOURCE_DIR='"$(CURDIR)"' \
	$(call includes,$(TEST_PACKAGES))
COMPILE = $(CC) $(PROJECT_FLAGS) $(NUMERICS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# pkg-config is asked only when a recipe runs, since `make deps` may just have installed it.
comma := ,
includes = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(1)))
libraries = $(shell $(PKG_CONFIG) --libs $(1)) $(LIBRARY_LIBS) -ldl
objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1:%=%/*.c)))

SCENES := $(patsubst %,scenes/%.ini,$(shell cat scenes/order))
LIBRARY_OBJECTS := $(call objects,src/engine/*) $(BUILD)/scenes.o
# A static program cannot load libpulse, and macOS has none, so these record sound through parec.
SOUND_CLIENT ?= $(if $(filter Darwin,$(shell uname -s)),parec,libpulse)
PROGRAM_OBJECTS := $(filter-out %/libpulse.o %/parec.o,$(call objects,src/program src/program/*)) \
	$(BUILD)/src/program/sound/$(SOUND_CLIENT).o $(BUILD)/hooks.o $(BUILD)/overlays.o
STATIC_OBJECTS := $(PROGRAM_OBJECTS:%/libpulse.o=%/parec.o)
TESTS ?= $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/*_test.c tests/*/*/*_test.c))

# Whatever uses a tool or a library waits for this, so that `make -j deps test` is safe.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

.PHONY: all objects run test test-programs clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/cinders

objects: $(PROGRAM_OBJECTS) $(LIBRARY_OBJECTS)

run: all
	$(BUILD)/cinders

$(BUILD)/cinders: $(PROGRAM_OBJECTS) $(BUILD)/libcinders.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call libraries,$(PROGRAM_PACKAGES) $(LIBRARY_PACKAGES))

$(BUILD)/libcinders.a: $(LIBRARY_OBJECTS)
$(BUILD)/libprogram.a: $(filter-out %/main.o,$(PROGRAM_OBJECTS))
$(BUILD)/libsupport.a: $(call objects,tests/support)
# `ar q` appends members and does not replace them, because two folders may each have an input.o.
$(BUILD)/%.a:
	rm -f $@ && $(AR) qcs $@ $^

# These objects contain VERSION.
$(addprefix $(BUILD)/,src/program/main.o src/engine/api/cinders.o tests/e2e/offline_test.o \
	tests/engine/api/cinders_test.o): Makefile

# The engine is compiled without PROGRAM_FLAGS, so it cannot include the program's headers.
$(sort $(PROGRAM_OBJECTS) $(STATIC_OBJECTS)): PROJECT_FLAGS += $(PROGRAM_FLAGS)

$(BUILD)/src/%.o: src/%.c | have-libraries
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS)

$(BUILD)/scenes.c: tools/embed.sh scenes/order $(SCENES)
	@mkdir -p $(@D)
	tools/embed.sh builtin $(SCENES) >$@

$(BUILD)/overlays.c: tools/embed.sh scenes/overlays/overlay.ini
	@mkdir -p $(@D)
	$< overlay $(filter %.ini,$^) >$@

$(BUILD)/hooks.c: tools/embed-hooks.sh $(addprefix src/program/screensaver/hook.,bash zsh fish)
	@mkdir -p $(@D)
	$^ >$@

$(BUILD)/scenes.o $(BUILD)/hooks.o $(BUILD)/overlays.o: %.o: %.c | have-libraries
	$(COMPILE)

$(BUILD)/tests/%.o: tests/%.c | have-test-libraries
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_FLAGS) -Wall -Wextra

$(BUILD)/tests/%_test: $(BUILD)/tests/%_test.o $(BUILD)/libsupport.a $(BUILD)/libprogram.a \
		$(BUILD)/libcinders.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ \
		$(call libraries,$(TEST_PACKAGES) $(PROGRAM_PACKAGES) $(LIBRARY_PACKAGES))

test-programs: all $(TESTS)

# A test that links a program of its own must do so with the flags that the library was built with.
test: test-programs
	@CC='$(CC)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' tools/run-tests.sh $(TESTS)

clean:
	rm -rf $(BUILD)

include mk/*.mk

-include $(wildcard $(foreach top,src tests,$(BUILD)/$(top)/*/*.d $(BUILD)/$(top)/*/*/*.d))
