# make libraries  build the static and shared libcinders for installation, in build/public

NM ?= nm
# Later versions only add to the interface, so this number does not change.
ABI := 1

# A shared library's name, the name that -lcinders finds, and the flags that export public names.
ifeq ($(shell uname -s),Darwin)
SHARED_NAME := libcinders.$(ABI).dylib
LINKED_NAME := libcinders.dylib
SHARED_FLAGS = -dynamiclib -install_name "$(PREFIX)/$(LIB_FOLDER)/$(SHARED_NAME)" \
	-current_version $(VERSION) -Wl,-exported_symbol,'_cinders_[a-z]*'
else
SHARED_NAME := libcinders.so.$(ABI)
LINKED_NAME := libcinders.so
SHARED_FLAGS = -shared -Wl,-soname,$(SHARED_NAME) -Wl,--version-script=mk/exports.map
PIC_FLAGS := -fPIC -fno-semantic-interposition
endif

PUBLIC_OBJECTS := $(LIBRARY_OBJECTS:$(BUILD)/%=$(BUILD)/public/%)
PUBLIC_LIBRARIES := $(BUILD)/public/libcinders.a $(BUILD)/public/$(SHARED_NAME)

.PHONY: libraries

libraries: $(PUBLIC_LIBRARIES)

$(BUILD)/public/libcinders.a: $(PUBLIC_OBJECTS)

$(BUILD)/public/$(SHARED_NAME): $(PUBLIC_OBJECTS) mk/exports.map
	$(CC) $(CFLAGS) $(LDFLAGS) $(SHARED_FLAGS) -o $@ $(PUBLIC_OBJECTS) \
		$(call libraries,$(LIBRARY_PACKAGES))

# The engine is compiled again with a prefix on every internal name, so that a user's buffer_add or
# scene_free cannot collide with a name in the static library. Hiding the names instead would need a
# different tool on each system.
$(BUILD)/public/prefix.h: tools/prefix-names.sh $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	NM='$(NM)' $^ >$@

$(BUILD)/public/src/%.o: src/%.c $(BUILD)/public/prefix.h
	@mkdir -p $(@D)
	$(COMPILE) $(PIC_FLAGS) -include $(BUILD)/public/prefix.h

$(BUILD)/public/scenes.o: $(BUILD)/scenes.c $(BUILD)/public/prefix.h
	$(COMPILE) $(PIC_FLAGS) -include $(BUILD)/public/prefix.h
