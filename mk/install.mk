# make install    install the program, libraries, header, man pages and completions
# make uninstall  remove them
#
# Both goals use PREFIX and DESTDIR.

PREFIX ?= /usr/local
# These two folders are relative to PREFIX.
LIB_FOLDER ?= lib
PC_FOLDER ?= $(LIB_FOLDER)/pkgconfig
# Linux finds a new library by name only after ldconfig has run. ldconfig rewrites the system's
# cache, so it runs only for /usr and /usr/local. On FreeBSD it would forget the other libraries.
INSTALLER = $(shell uname -s):$(shell id -u):$(DESTDIR):$(abspath $(PREFIX))
LDCONFIG ?= $(if $(filter Linux:0::/usr Linux:0::/usr/local,$(INSTALLER)),-ldconfig,:)

# Each entry is SOURCE:DESTINATION, with the destination relative to PREFIX.
INSTALLED_DATA = \
	$(foreach library,$(PUBLIC_LIBRARIES),$(library):$(LIB_FOLDER)/$(notdir $(library))) \
	include/cinders.h:include/cinders.h \
	man/cinders.1:share/man/man1/cinders.1 \
	man/libcinders.3:share/man/man3/libcinders.3 \
	man/cinders-scene.5:share/man/man5/cinders-scene.5 \
	completions/cinders.bash:share/bash-completion/completions/cinders \
	completions/cinders.zsh:share/zsh/site-functions/_cinders \
	completions/cinders.fish:share/fish/vendor_completions.d/cinders.fish
PC_FILE := $(PC_FOLDER)/cinders.pc
LINK_FILE = $(LIB_FOLDER)/$(LINKED_NAME)
ROOT = $(DESTDIR)$(PREFIX)
# So that a program linked by cinders.pc finds the library under any prefix.
RPATH = $(if $(filter /usr,$(PREFIX)),,-Wl$(comma)-rpath$(comma)$${libdir} )

.PHONY: install uninstall

test: $(if $(filter %/install_test,$(TESTS)),libraries)

install: all libraries
	umask 022 && mkdir -p "$(ROOT)/bin" "$(ROOT)/$(PC_FOLDER)"
	install -m 755 $(BUILD)/cinders "$(ROOT)/bin/cinders"
	@set -e; umask 022; for file in $(INSTALLED_DATA); do \
		place="$(ROOT)/$${file#*:}"; \
		echo install -m 644 "$${file%:*}" "$$place"; \
		mkdir -p "$${place%/*}"; \
		install -m 644 "$${file%:*}" "$$place"; \
	done
	ln -sf $(SHARED_NAME) "$(ROOT)/$(LINK_FILE)"
	{ echo "prefix=$(PREFIX)" | sed 's/ /\\ /g'; sed -e 's/@VERSION@/$(VERSION)/' \
		-e 's/@REQUIRES@/$(LIBRARY_PACKAGES)/' -e 's/@LIBS@/$(RPATH)$(LIBRARY_LIBS)/' \
		-e 's|@LIB_FOLDER@|$(LIB_FOLDER)|' mk/cinders.pc.in; } >"$(ROOT)/$(PC_FILE)"
	chmod 644 "$(ROOT)/$(PC_FILE)"
	$(LDCONFIG)

uninstall:
	for file in bin/cinders $(PC_FILE) $(LINK_FILE) $(INSTALLED_DATA); do \
		rm -f "$(ROOT)/$${file#*:}"; \
	done
	$(LDCONFIG)
