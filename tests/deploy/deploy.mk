# The tests of what is shipped. Those that need $(DEBIAN_ROOT) run as root, and install only there.

DEBIAN_ROOT := $(BUILD)/tools/debian-root.tar
NGINX := $(BUILD)/tools/nginx
DEPLOY_TEST_PACKAGES := binutils procps python3-pytest python3-jsonschema python3-yaml
DEPLOY_TEST = TAKEAWAY_BINARY=$(abspath $(BUILD)/takeaway) $(PYTHON) -m pytest -q $(PYTEST_FLAGS)

.PHONY: image-test package-test bare-test release-test replica-test manifest-test

# Docker needs no Debian root, and so no root user.
image-test: ## Build the image with Docker, or as root with buildah, and run it
	@$(REQUIRE) $(DEPLOY_TEST_PACKAGES)
	@+docker info >/dev/null 2>&1 || { $(REQUIRE) buildah && $(SUBMAKE) -s $(DEBIAN_ROOT); }
	$(DEPLOY_TEST) tests/deploy/test_image.py

package-test: deb $(DEBIAN_ROOT) ## Install the package, and a clone, on a bare Debian; needs root
	@$(REQUIRE) $(DEPLOY_TEST_PACKAGES) git lintian man-db strace
	$(DEPLOY_TEST) $(addprefix tests/deploy/test_,package.py unit.py install.py)

bare-test: $(DEBIAN_ROOT) ## Try make run and make test on a Debian that has only make; needs root
	@$(REQUIRE) $(DEPLOY_TEST_PACKAGES) git
	$(DEPLOY_TEST) tests/deploy/test_bare_machine.py

release-test: ## Build without a warning with gcc, clang and libmicrohttpd 1.0; needs micromamba
	@$(REQUIRE) $(TEST_PACKAGES) $(DEPLOY_TEST_PACKAGES) clang
	$(DEPLOY_TEST) tests/deploy/test_release.py

replica-test: program $(NGINX) ## Restart and kill replicas behind nginx, under load
	@$(REQUIRE) $(DEPLOY_TEST_PACKAGES) libcrypt1 libpcre2-8-0 libssl3 zlib1g
	$(DEPLOY_TEST) tests/deploy/test_replicas.py

manifest-test: program $(NODE_PACKAGES) ## Validate the Kubernetes and Compose files
	@$(REQUIRE) $(DEPLOY_TEST_PACKAGES) docker-compose
	$(DEPLOY_TEST) $(addprefix tests/deploy/test_,kubernetes.py compose.py)

$(DEBIAN_ROOT): tests/deploy/make-debian-root
	@$(REQUIRE) mmdebstrap
	$< $@

$(NGINX): tests/deploy/unpack-program
	$< nginx /usr/sbin/nginx $@
