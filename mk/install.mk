# make install    the program, library, header, man pages and completions; PREFIX, DESTDIR
# make uninstall  remove them

PREFIX ?= /usr/local
OBJCOPY ?= objcopy

# Each is SOURCE:PLACE, below PREFIX.
INSTALLED_DATA := \
	$(BUILD)/public/libcinders.a:lib/libcinders.a \
	include/cinders.h:include/cinders.h \
	man/cinders.1:share/man/man1/cinders.1 \
	man/libcinders.3:share/man/man3/libcinders.3 \
	man/cinders-scene.5:share/man/man5/cinders-scene.5 \
	completions/cinders.bash:share/bash-completion/completions/cinders \
	completions/cinders.zsh:share/zsh/site-functions/_cinders \
	completions/cinders.fish:share/fish/vendor_completions.d/cinders.fish
PC_FILE := lib/pkgconfig/cinders.pc
ROOT = $(DESTDIR)$(PREFIX)

.PHONY: install uninstall

test-programs: $(BUILD)/public/libcinders.a

# One object in which only the header's functions are global, so that a user's buffer_add or
# scene_free can never collide with ours.
$(BUILD)/public/libcinders.a: $(BUILD)/public/cinders.o
$(BUILD)/public/cinders.o: $(LIBRARY_OBJECTS) include/cinders.h
	@mkdir -p $(@D)
	$(CC) -r -nostdlib -o $@ $(LIBRARY_OBJECTS)
	grep -o 'cinders_[a-z_]*(' include/cinders.h | tr -d '(' >$(@D)/symbols
	$(OBJCOPY) --keep-global-symbols=$(@D)/symbols $@

install: all $(BUILD)/public/libcinders.a
	umask 022 && mkdir -p "$(ROOT)/bin" "$(ROOT)/$(dir $(PC_FILE))"
	install -m 755 $(BUILD)/cinders "$(ROOT)/bin/cinders"
	@set -e; umask 022; for file in $(INSTALLED_DATA); do \
		place="$(ROOT)/$${file#*:}"; \
		echo install -m 644 "$${file%:*}" "$$place"; \
		mkdir -p "$${place%/*}"; \
		install -m 644 "$${file%:*}" "$$place"; \
	done
	{ echo "prefix=$(PREFIX)" | sed 's/ /\\ /g'; sed -e 's/@VERSION@/$(VERSION)/' \
		-e 's/@REQUIRES@/$(LIBRARY_PACKAGES)/' -e 's/@LIBS@/$(LIBRARY_LIBS)/' \
		mk/cinders.pc.in; } >"$(ROOT)/$(PC_FILE)"
	chmod 644 "$(ROOT)/$(PC_FILE)"

uninstall:
	for file in bin/cinders $(PC_FILE) $(INSTALLED_DATA); do rm -f "$(ROOT)/$${file#*:}"; done
