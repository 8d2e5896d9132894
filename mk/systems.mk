# make test-systems   test-armhf, test-musl, compile-macos, compile-freebsd and test-old-bash
# make test-armhf     build for it, run tests/systems under qemu-user, and compare its frames with
#                     this machine's; likewise test-aarch64, and test-musl, which needs no qemu
# make compile-macos  compile the program with zig, against that system's headers; likewise
#                     compile-freebsd
# make test-old-bash  test the hooks with the oldest bash that they serve
#
# These need Debian on x86-64. They unpack its libraries in build/sysroot.

TESTED_SYSTEMS := armhf aarch64 musl
COMPILED_SYSTEMS := macos freebsd

# The C library is not among them, so a build finds only its compiler's.
SYSROOT_PACKAGES := libncurses-dev libexif-dev libutf8proc-dev libjpeg62-turbo-dev libpng-dev \
	zlib1g-dev libwebp-dev libgif-dev libpulse-dev linux-libc-dev

ZIG ?= $(or $(shell command -v zig 2>/dev/null),$(BUILD)/zig/bin/zig)

armhf_CC := arm-linux-gnueabihf-gcc
armhf_EMULATOR := qemu-arm
aarch64_CC := aarch64-linux-gnu-gcc
aarch64_EMULATOR := qemu-aarch64
musl_CC := musl-gcc
# Long enough for a last bit in which two C libraries differ to show.
musl_MOMENTS := 1 30
musl_LDFLAGS := $(BUILD)/musl/fortified.o
macos_CC := $(ZIG) cc -target aarch64-macos
freebsd_CC := $(ZIG) cc -target x86_64-freebsd

.PHONY: test-systems test-old-bash $(TESTED_SYSTEMS:%=test-%) $(COMPILED_SYSTEMS:%=compile-%)

test-systems: test-armhf test-musl compile-macos compile-freebsd test-old-bash

test-armhf: $(BUILD)/sysroot/armhf
test-aarch64: $(BUILD)/sysroot/arm64
test-musl: $(BUILD)/sysroot/amd64 $(musl_LDFLAGS)
$(COMPILED_SYSTEMS:%=compile-%): $(BUILD)/sysroot/amd64 $(ZIG)

# For the recipes below. Debian keeps what depends on the architecture one folder down.
in_sysroot = $(addprefix $(filter $(BUILD)/sysroot/%,$^)/usr/,$(1) $(1)/*-linux-*)
system_settings = BUILD=$(BUILD)/$* CC='$($*_CC)' \
	CPPFLAGS='$(addprefix -isystem ,$(wildcard $(call in_sysroot,include)))' \
	LDFLAGS='$(addprefix -L,$(wildcard $(call in_sysroot,lib))) $($*_LDFLAGS)'
system_program = $($*_EMULATOR) $(abspath $(BUILD))/$*/cinders-static

$(TESTED_SYSTEMS:%=test-%): test-%: all $(BUILD)/tests/systems/system_check
	$(MAKE) $(system_settings) CFLAGS='-O2 -Werror' static
	CINDERS='$(system_program)' $(BUILD)/tests/systems/system_check
	MOMENTS='$($*_MOMENTS)' tools/same-frames.sh $(BUILD)/cinders '$(system_program)'

$(COMPILED_SYSTEMS:%=compile-%): compile-%:
	$(MAKE) $(system_settings) CFLAGS='-O0 -g0 -fno-sanitize=undefined -Werror' objects

test-old-bash: all $(BUILD)/tests/e2e/hook_test $(BUILD)/old-bash/bin/bash
	PATH="$(abspath $(BUILD))/old-bash/bin:$$PATH" tools/run-tests.sh $(BUILD)/tests/e2e/hook_test

$(BUILD)/sysroot/%: tools/sysroot.sh mk/systems.mk | $(AFTER_DEPS)
	tools/sysroot.sh $@ $* $(SYSROOT_PACKAGES)

$(BUILD)/musl/fortified.o: tests/systems/fortified.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(musl_CC) -O2 -c -o $@ $<

# Installs the package $(1) in the folder above the target's.
from_conda_forge = command -v micromamba >/dev/null || { \
	echo "This needs micromamba, to fetch $(1) from conda-forge." >&2; exit 1; }; \
	micromamba create -q -y -p $(abspath $(@D)/..) -c conda-forge $(1)

$(BUILD)/zig/bin/zig:
	@$(call from_conda_forge,zig=0.15)

$(BUILD)/old-bash/bin/bash:
	@$(call from_conda_forge,bash=4.4)
