# The playground page: its tests in a real browser, its lint and its type check.

NODE_MODULES := tests/browser/node_modules
NODE_TOOLS := $(NODE_MODULES)/.package-lock.json

.PHONY: browser-test lint-web lint

browser-test: program $(NODE_TOOLS) ## Test the playground in headless Chromium against the real server
	@$(REQUIRE) nodejs chromium curl
	TAKEAWAY_BINARY=$(abspath $(BUILD)/takeaway) node --test tests/browser/*.test.js

lint-web: $(NODE_TOOLS) ## Lint the JavaScript, and type-check the playground from its JSDoc
	$(NODE_MODULES)/.bin/eslint --config tests/browser/eslint.config.js --max-warnings 0 \
		api/web tests/browser
	$(NODE_MODULES)/.bin/tsc --project tests/browser

lint: lint-web

$(NODE_TOOLS): tests/browser/package.json tests/browser/package-lock.json
	@$(REQUIRE) nodejs npm
	cd tests/browser && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@
