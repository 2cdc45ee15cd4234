# The playground page: its tests in a real browser, and its type check.

.PHONY: browser-test type-check-web

browser-test: program $(NODE_PACKAGES) ## Test the playground in headless Chromium against the real server
	@$(REQUIRE) chromium-headless-shell curl
	$(NODE_TEST) --test-concurrency=2 $(or $(ARGS),tests/browser/*.test.js)

lint-js: type-check-web

type-check-web: $(NODE_PACKAGES)
	$(NODE_TOOLS)/tsc --project tests/browser
