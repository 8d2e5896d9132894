# make SOUND_CLIENT=parec  build without libpulse's headers, and record as `make static` does
#
# The tests of sound need a PulseAudio server. Installed, that would take over the machine's sound,
# so with apt it is unpacked in build/sysroot, for all builds. Elsewhere it must be on the PATH.

PULSEAUDIO := build/sysroot/pulseaudio
# The other libraries that it needs come with pulseaudio-utils.
PULSEAUDIO_PACKAGES := pulseaudio libgomp1 libltdl7 liborc-0.4-0 libsoxr0 libspeexdsp1 libtdb1 \
	libwrap0

.PHONY: have-libpulse

$(BUILD)/src/program/sound/libpulse.o: | have-libpulse

have-libpulse: $(AFTER_DEPS)
	@$(call require,libpulse)

objects: $(STATIC_OBJECTS)

ifneq ($(filter %/e2e/sound_test %/e2e/recipes_test,$(TESTS)),)
test-programs: $(BUILD)/tests/cinders-parec
test: $(if $(shell command -v apt-get),$(PULSEAUDIO))
endif

# The static program's code, linked in a way that sanitizers allow.
$(BUILD)/tests/cinders-parec: $(STATIC_OBJECTS) $(BUILD)/libcinders.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call libraries,$(PROGRAM_PACKAGES) $(LIBRARY_PACKAGES))

$(PULSEAUDIO): tools/sysroot.sh mk/sound.mk | $(AFTER_DEPS)
	tools/sysroot.sh $@ "$$(dpkg --print-architecture)" $(PULSEAUDIO_PACKAGES)
