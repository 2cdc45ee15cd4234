# A client generated from openapi.yaml, and the lints that run on Node.js.

CLIENT_TOOL := cd tests/client && node_modules/.bin

.PHONY: client-test lint-openapi lint-typescript

client-test: program tests/client/node_modules ## Call every operation from a generated client
	rm -rf tests/client/generated tests/client/compiled
	$(CLIENT_TOOL)/openapi-typescript ../../openapi.yaml --output generated/takeaway.ts
	sed -n '/^```ts$$/,/^```$$/{/^```/!p}' docs/clients.md | \
		sed 's|"\./service|"../service|' > tests/client/generated/docs-example.test.ts
	$(CLIENT_TOOL)/tsc
	PATH="$(abspath $(BUILD)):$$PATH" node --test --test-reporter=spec \
		$(addprefix tests/client/compiled/,operations.test.js generated/docs-example.test.js)

lint: lint-openapi lint-typescript

lint-openapi: tests/client/node_modules ## Lint openapi.yaml
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		tests/client/node_modules/.bin/redocly lint openapi.yaml

lint-typescript: tests/client/node_modules ## Lint the client test and check its format
	$(CLIENT_TOOL)/biome ci --error-on-warnings

tests/client/node_modules tests/deploy/node_modules: %/node_modules: %/package-lock.json
	@$(REQUIRE) nodejs npm
	cd $* && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@
