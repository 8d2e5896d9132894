# make static        build/cinders-static, one file that needs nothing on the machine it runs on
# make dist          build/cinders-VERSION.tar.gz
# make deb           build/cinders_VERSION_ARCH.deb; DEBFULLNAME and DEBEMAIL name its maintainer
# make test-release  make all three in a fresh clone, and play each from outside it

DIST := cinders-$(VERSION)
DIST_FILES := Makefile README.md CHANGELOG.md LICENSE .ci .clang-format .clang-tidy .gitignore \
	completions docs include man mk scenes src tests tools

.PHONY: static dist deb test-release

static: $(BUILD)/cinders-static

$(BUILD)/cinders-static: $(STATIC_OBJECTS) $(BUILD)/libcinders.a
	$(CC) $(CFLAGS) $(LDFLAGS) -static -s -o $@ $^ \
		$(call libraries,--static $(PROGRAM_PACKAGES) $(LIBRARY_PACKAGES))

dist:
	rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/$(DIST)
	cp -Rp $(wildcard $(DIST_FILES)) $(BUILD)/dist/$(DIST)
	tar -C $(BUILD)/dist --owner=0 --group=0 -czf $(BUILD)/$(DIST).tar.gz $(DIST)
	rm -rf $(BUILD)/dist

deb: all libraries
	rm -rf $(BUILD)/deb
	$(MAKE) install PREFIX=/usr DESTDIR="$(abspath $(BUILD))/deb/debian/cinders" \
		LIB_FOLDER="lib/$$(dpkg-architecture -q DEB_HOST_MULTIARCH)"
	tools/make-deb.sh $(BUILD)/deb $(VERSION) $(BUILD)

test-release: $(BUILD)/tests/release/release_check
	@tools/run-tests.sh $<

$(BUILD)/tests/%_check: $(BUILD)/tests/%_check.o $(BUILD)/libsupport.a $(BUILD)/libcinders.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call libraries,$(TEST_PACKAGES) $(LIBRARY_PACKAGES))
