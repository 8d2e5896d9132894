# make strict          build everything with gcc and with clang, warnings as errors
# make test-sanitized  run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
# make same-frames     check that gcc, clang and a build without vector code print the same frames
#
# Each of these builds has a folder of its own.

SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

.PHONY: strict strict-gcc strict-clang scalar test-sanitized same-frames

strict: strict-gcc strict-clang

strict-gcc strict-clang: strict-%: $(AFTER_DEPS)
	$(MAKE) BUILD=$(BUILD)/$* CC=$* CFLAGS='-O2 -Werror' test-programs

scalar: $(AFTER_DEPS)
	$(MAKE) BUILD=$(BUILD)/scalar CC=gcc CFLAGS='-O2 -DCINDERS_NO_VECTOR -fno-tree-vectorize' all

test-sanitized: $(AFTER_DEPS)
	$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g -fno-omit-frame-pointer $(SANITIZERS)' test

same-frames: strict scalar
	tools/same-frames.sh $(patsubst %,$(BUILD)/%/cinders,gcc clang scalar)
