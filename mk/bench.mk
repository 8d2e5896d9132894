# make bench       compare speed, bytes and memory with rivals and targets; use a quiet machine
# make bench-live  run one benchmark; also -peers, -engine, -contact, -liquid, -flock, -quality,
#                  -follow, -formula, -link, -scent, -layers, -hue and -record;
#                  BENCH_SCENES='fire lava' and BENCH_SECONDS=20 choose what it plays, and
#                  BENCH_LARGE=no leaves out 400x110
# make bench-music SONGS='a.wav 120 b.wav 0'
#                  measure levels and beats on WAV files, each with its tempo, or 0 if unknown
# make bench-ssh   measure quitting through real OpenSSH, beside the rivals; needs root
# make test-kiosk  test docs/kiosk.md's recipe through real OpenSSH; needs root, takes three minutes
# make endurance   play every scene for hours of simulated time; slow
#
# `make deps bench` first installs the rivals, cmatrix, cacafire and cava.

BENCH_SECONDS ?= 5
BENCH_MAINS := $(wildcard tests/bench/*_bench.c)
BENCH_PARTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(BENCH_MAINS),$(wildcard tests/bench/*.c)))
BENCHES := $(filter-out endurance ssh kiosk music,$(BENCH_MAINS:tests/bench/%_bench.c=%))

live_BENCH_ARGUMENTS = --seconds $(BENCH_SECONDS) $(if $(filter no,$(BENCH_LARGE)),--no-large) \
	$(BENCH_SCENES)
peers_BENCH_ARGUMENTS = --seconds $(BENCH_SECONDS)
hue_BENCH_ARGUMENTS = $(BENCH_SCENES)
music_BENCH_ARGUMENTS = $(SONGS)
bench_program = $(BUILD)/tests/bench/$(1)_bench
bench_command = $(call bench_program,$(1)) $($(1)_BENCH_ARGUMENTS)

.PHONY: bench bench-programs $(BENCHES:%=bench-%) bench-music bench-ssh test-kiosk endurance

test-programs: bench-programs
bench-programs: all $(BENCH_MAINS:%.c=$(BUILD)/%)

# One recipe, so that even under -j they run one at a time.
bench: bench-programs
	@$(foreach name,$(BENCHES),$(call bench_command,$(name)) && echo &&) true

$(BENCHES:%=bench-%) bench-music bench-ssh: bench-%: all $(call bench_program,%)
	@$(call bench_command,$*)

test-kiosk: all $(call bench_program,kiosk)
	@$(call bench_command,kiosk)

# sshd is only unpacked. If it were installed, it would listen for logins on this machine.
SSHD := build/sysroot/sshd
bench-ssh test-kiosk: $(SSHD)
$(SSHD): tools/sysroot.sh | $(AFTER_DEPS)
	tools/sysroot.sh $@ "$$(dpkg --print-architecture)" openssh-server libwrap0

endurance: $(call bench_program,endurance)
	@$(call bench_command,endurance)

$(call bench_program,%): $(call bench_program,%).o $(BENCH_PARTS) $(BUILD)/libsupport.a \
		$(BUILD)/libprogram.a $(BUILD)/libcinders.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ \
		$(call libraries,$(TEST_PACKAGES) $(PROGRAM_PACKAGES) $(LIBRARY_PACKAGES))
