# The ways to ship the program: installed files, a Debian package and an image.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
UNITDIR ?= $(PREFIX)/lib/systemd/system
IMAGE ?= takeaway
IMAGE_BUILDER ?= docker build
# Other tools export these names, so only the command line sets them.
PLATFORM :=
STAGE :=

INSTALLED_PROGRAM = "$(DESTDIR)$(BINDIR)/takeaway"
INSTALLED_MANUAL = "$(DESTDIR)$(MANDIR)/man1/takeaway.1"
INSTALLED_UNIT = "$(DESTDIR)$(UNITDIR)/takeaway.service"
FILL_IN = sed -e 's|@VERSION@|$(VERSION)|' -e 's|@BINDIR@|$(BINDIR)|'
DEB_STAGE := $(BUILD)/deb/takeaway

.PHONY: install uninstall deb image

install: program ## Install the program, man page and systemd unit; takes PREFIX and DESTDIR
	install -D -m 755 $(BUILD)/takeaway $(INSTALLED_PROGRAM)
	$(FILL_IN) deploy/takeaway.1.in | install -D -m 644 /dev/stdin $(INSTALLED_MANUAL)
	$(FILL_IN) deploy/takeaway.service.in | install -D -m 644 /dev/stdin $(INSTALLED_UNIT)

uninstall: ## Remove what install put in place; takes PREFIX and DESTDIR
	rm -f $(INSTALLED_PROGRAM) $(INSTALLED_MANUAL) $(INSTALLED_UNIT)

deb: ## Build build/takeaway_VERSION_ARCH.deb
	@$(REQUIRE) debhelper
	rm -rf $(BUILD)/deb
	@+$(SUBMAKE) -s install DESTDIR=$(DEB_STAGE)/files PREFIX=/usr UNITDIR=/lib/systemd/system
	deploy/build-deb $(DEB_STAGE) $(VERSION)
	mv $(BUILD)/deb/takeaway_$(VERSION)_*.deb $(BUILD)/

image: ## Build the image with Docker; takes IMAGE, PLATFORM and STAGE
	$(IMAGE_BUILDER) --build-arg VERSION=$(VERSION) $(PLATFORM:%=--platform %) $(STAGE:%=--target %) \
		-t $(IMAGE) .
