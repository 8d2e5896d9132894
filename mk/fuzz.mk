# make fuzz       run each libFuzzer target for FUZZ_SECONDS; FUZZERS=text runs just that one
#
# It needs clang. Each corpus grows from run to run in build/fuzz/corpus. A finding is saved in
# FUZZ_FINDINGS, and `build/fuzz/NAME_fuzz FILE` reproduces it.

FUZZERS ?= $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_FINDINGS ?= $(FUZZ_BUILD)/findings
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

scene_FUZZ_SEEDS := scenes
scene_FUZZ_OPTIONS := -max_len=8192
text_FUZZ_OPTIONS := -max_len=2048
picture_FUZZ_OPTIONS := -max_len=4096
input_FUZZ_OPTIONS := -max_len=512
sound_FUZZ_OPTIONS := -max_len=10000
numbers_FUZZ_OPTIONS := -max_len=2048
alarm_FUZZ_OPTIONS := -max_len=1200
formula_FUZZ_OPTIONS := -max_len=1024

.PHONY: fuzz fuzzers $(FUZZERS:%=fuzz-%)

fuzz: $(FUZZERS:%=fuzz-%)

fuzzers: $(AFTER_DEPS)
	$(MAKE) BUILD=$(FUZZ_BUILD) CC=$(FUZZ_CC) CFLAGS='$(FUZZ_CFLAGS)' \
		$(FUZZERS:%=$(FUZZ_BUILD)/%_fuzz)

$(FUZZERS:%=fuzz-%): fuzz-%: fuzzers
	@mkdir -p $(FUZZ_BUILD)/corpus/$* $(FUZZ_FINDINGS)
	$(FUZZ_BUILD)/$*_fuzz -max_total_time=$(FUZZ_SECONDS) -timeout=30 -dict=tests/fuzz/$*.dict \
		-artifact_prefix=$(FUZZ_FINDINGS)/$*- $($*_FUZZ_OPTIONS) \
		$(FUZZ_BUILD)/corpus/$* $($*_FUZZ_SEEDS)

$(BUILD)/%_fuzz: $(BUILD)/tests/fuzz/%_fuzz.o $(BUILD)/tests/support/picture_files.o \
		$(BUILD)/libprogram.a $(BUILD)/libcinders.a
	$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ \
		$(call libraries,$(PROGRAM_PACKAGES) $(LIBRARY_PACKAGES))
