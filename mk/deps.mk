# make deps       install what building and testing need
# make deps GOAL  install what that goal needs, then make it

other_goals := $(filter-out deps,$(MAKECMDGOALS))
needs = $(if $(filter $(2),$(or $(other_goals),test)),$(1))
DEPS_GROUPS := build $(call needs,test,test% check lint% bench% endurance fuzz%) \
	$(call needs,armhf,test-systems test-armhf) $(call needs,aarch64,test-aarch64) \
	$(call needs,musl,test-systems test-musl) $(call needs,lintian,test-release) \
	$(call needs,package,deb test-release) \
	$(call needs,check,check lint% format same-frames test-sanitized fuzz%) \
	$(call needs,bench,bench bench-live bench-peers bench-ssh) $(call needs,ssh,bench-ssh test-kiosk)

.PHONY: deps have-libraries have-test-libraries

deps:
	@tools/deps.sh $(DEPS_GROUPS)

require = $(PKG_CONFIG) --exists $(1) 2>/dev/null || { \
	echo "$(PKG_CONFIG) is missing, or cannot find all of: $(1)"; \
	echo "Run 'make deps', which installs them on Debian and lists them on other systems."; exit 1; } >&2

# macOS's own ncurses is too old to have more than 32,767 pairs of colours.
have-libraries: $(AFTER_DEPS)
	@$(call require,$(LIBRARY_PACKAGES) $(PROGRAM_PACKAGES) 'ncursesw >= 6.1')

have-test-libraries: have-libraries
	@$(call require,$(TEST_PACKAGES))
