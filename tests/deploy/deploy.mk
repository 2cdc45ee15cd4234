# The tests of what is shipped. Those that need $(DEBIAN_ROOT) run as root, and install only there.

# The oldest Debian that the project builds on, and the one in the Dockerfile.
DEBIAN_ROOT := $(BUILD)/tools/debian-bookworm.tar
IMAGE_BASE := $(BUILD)/tools/debian-trixie.tar
MUSL_LIBRARIES := $(BUILD)/tools/musl-libraries/lib/libcjson.a
ARM_LIBRARIES := $(BUILD)/tools/arm-libraries/lib/libcjson.a
PROMTOOL := $(BUILD)/tools/promtool
# Debian 12's are too old.
NEW_LIBMICROHTTPD := $(BUILD)/tools/libmicrohttpd-1.0
NEW_NGINX := $(BUILD)/tools/nginx-1.30
DEPLOY_TEST_PACKAGES := $(HARNESS_PACKAGES) binutils procps python3-pytest
DEPLOY_TEST = $(WITH_HARNESS) -m pytest -q $(PYTEST_FLAGS)

.PHONY: tools image-test checker-test package-test bare-test release-test replica-test manifest-test

# What several checks share, and so must be there before they run side by side.
tools: $(DEBIAN_ROOT) $(NODE_PACKAGES) $(NEW_LIBMICROHTTPD) $(NEW_NGINX)

# Docker needs no Debian root, and so no root user.
image-test: ## Build the image with Docker, or as root with buildah, and run it
checker-test: ## The same for the checker image, with a solution in each language
image-test checker-test:
	@$(REQUIRE) $(DEPLOY_TEST_PACKAGES)
	@+docker info >/dev/null 2>&1 || { $(REQUIRE) buildah && $(SUBMAKE) -s $(IMAGE_BASE); }
	$(DEPLOY_TEST) tests/deploy/test_$(@:-test=).py

package-test: deb $(DEBIAN_ROOT) ## Install the package on a bare Debian; needs root
	@$(REQUIRE) $(DEPLOY_TEST_PACKAGES) lintian man-db
	$(DEPLOY_TEST) $(addprefix tests/deploy/test_,package.py unit.py install.py)

bare-test: $(DEBIAN_ROOT) ## Try make run, test and install on a Debian that has only make; needs root
	@$(REQUIRE) $(DEPLOY_TEST_PACKAGES) git
	$(DEPLOY_TEST) tests/deploy/test_bare_machine.py

release-test: $(NEW_LIBMICROHTTPD) $(MUSL_LIBRARIES) $(ARM_LIBRARIES) ## Build and run with gcc, clang, musl, Arm and libmicrohttpd 1.0; needs micromamba
	@$(REQUIRE) $(TEST_PACKAGES) $(DEPLOY_TEST_PACKAGES) clang musl-tools $(ARM_PACKAGES)
	$(DEPLOY_TEST) tests/deploy/test_release.py

replica-test: program $(NEW_NGINX) ## Restart and kill replicas behind nginx, under load; needs micromamba
	@$(REQUIRE) $(DEPLOY_TEST_PACKAGES)
	$(DEPLOY_TEST) tests/deploy/test_replicas.py

manifest-test: program $(NODE_PACKAGES) $(PROMTOOL) ## Validate the Kubernetes and Compose files, and the metrics
	@$(REQUIRE) $(DEPLOY_TEST_PACKAGES) docker-compose
	$(DEPLOY_TEST) $(addprefix tests/deploy/test_,kubernetes.py compose.py prometheus.py)

$(BUILD)/tools/debian-%.tar: tests/deploy/make-debian-root
	@$(REQUIRE) mmdebstrap
	$< $* $@

$(MUSL_LIBRARIES): deploy/image/build-libraries
	@$(REQUIRE) musl-tools dpkg-dev
	CC=musl-gcc $< $(abspath $(@D)/..)

$(ARM_LIBRARIES): deploy/image/build-libraries
	@$(REQUIRE) $(ARM_PACKAGES) dpkg-dev
	CC=aarch64-linux-gnu-gcc $< $(abspath $(@D)/..)

$(PROMTOOL):
	tests/deploy/unpack-program prometheus /usr/bin/promtool $@

# The folder is named PACKAGE-VERSION.
$(NEW_LIBMICROHTTPD) $(NEW_NGINX):
	@command -v micromamba >/dev/null || { echo "$(@F) comes from conda-forge: install micromamba" >&2; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath $@) --override-channels --channel conda-forge \
		$(subst -,=,$(@F)) || { rm -rf $@; exit 1; }
