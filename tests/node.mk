# The one npm package, tests/package.json, and the linters that come from it.

NODE_PACKAGES := tests/node_modules/.package-lock.json
NODE_TOOLS := tests/node_modules/.bin
# tests/client/service.js starts the takeaway on the PATH.
NODE_TEST = PATH="$(abspath $(BUILD)):$$PATH" node --test --test-reporter=spec

.PHONY: lint-js lint-openapi

lint: lint-js lint-openapi

lint-js: $(NODE_PACKAGES) ## Lint the JavaScript and TypeScript, and type-check the playground
	$(NODE_TOOLS)/eslint --config tests/eslint.config.js --max-warnings 0 api/web tests

lint-openapi: $(NODE_PACKAGES) ## Lint openapi.yaml
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true $(NODE_TOOLS)/redocly lint openapi.yaml

$(NODE_PACKAGES): tests/package.json tests/package-lock.json
	@$(REQUIRE) nodejs npm
	cd tests && npm ci --ignore-scripts --no-audit --no-fund --prefer-offline
	@touch $@
