# make install    the program, library, header, man pages and completions; PREFIX, DESTDIR
# make uninstall  remove them

PREFIX ?= /usr/local
# These two are below PREFIX.
LIB_FOLDER ?= lib
PC_FOLDER ?= $(LIB_FOLDER)/pkgconfig
NM ?= nm

# Each is SOURCE:PLACE, below PREFIX.
INSTALLED_DATA := \
	$(BUILD)/public/libcinders.a:$(LIB_FOLDER)/libcinders.a \
	include/cinders.h:include/cinders.h \
	man/cinders.1:share/man/man1/cinders.1 \
	man/libcinders.3:share/man/man3/libcinders.3 \
	man/cinders-scene.5:share/man/man5/cinders-scene.5 \
	completions/cinders.bash:share/bash-completion/completions/cinders \
	completions/cinders.zsh:share/zsh/site-functions/_cinders \
	completions/cinders.fish:share/fish/vendor_completions.d/cinders.fish
PC_FILE := $(PC_FOLDER)/cinders.pc
ROOT = $(DESTDIR)$(PREFIX)

.PHONY: install uninstall

test: $(if $(filter %/install_test,$(TESTS)),$(BUILD)/public/libcinders.a)

# The engine is compiled again with a prefix on every inner name, so that a user's buffer_add or
# scene_free can never collide with ours. Hiding them instead takes another tool on each system.
$(BUILD)/public/libcinders.a: $(LIBRARY_OBJECTS:$(BUILD)/%=$(BUILD)/public/%)

$(BUILD)/public/prefix.h: tools/prefix-names.sh $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	NM='$(NM)' $^ >$@

$(BUILD)/public/src/%.o: src/%.c $(BUILD)/public/prefix.h
	@mkdir -p $(@D)
	$(COMPILE) -include $(BUILD)/public/prefix.h

$(BUILD)/public/scenes.o: $(BUILD)/scenes.c $(BUILD)/public/prefix.h
	$(COMPILE) -include $(BUILD)/public/prefix.h

install: all $(BUILD)/public/libcinders.a
	umask 022 && mkdir -p "$(ROOT)/bin" "$(ROOT)/$(PC_FOLDER)"
	install -m 755 $(BUILD)/cinders "$(ROOT)/bin/cinders"
	@set -e; umask 022; for file in $(INSTALLED_DATA); do \
		place="$(ROOT)/$${file#*:}"; \
		echo install -m 644 "$${file%:*}" "$$place"; \
		mkdir -p "$${place%/*}"; \
		install -m 644 "$${file%:*}" "$$place"; \
	done
	{ echo "prefix=$(PREFIX)" | sed 's/ /\\ /g'; sed -e 's/@VERSION@/$(VERSION)/' \
		-e 's/@REQUIRES@/$(LIBRARY_PACKAGES)/' -e 's/@LIBS@/$(LIBRARY_LIBS)/' \
		-e 's|@LIB_FOLDER@|$(LIB_FOLDER)|' mk/cinders.pc.in; } >"$(ROOT)/$(PC_FILE)"
	chmod 644 "$(ROOT)/$(PC_FILE)"

uninstall:
	for file in bin/cinders $(PC_FILE) $(INSTALLED_DATA); do rm -f "$(ROOT)/$${file#*:}"; done
