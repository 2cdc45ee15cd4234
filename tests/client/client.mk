# A client generated from openapi.yaml.

.PHONY: client-test

client-test: program $(NODE_PACKAGES) ## Call every operation from a generated client
	rm -rf tests/client/generated tests/client/compiled
	$(NODE_TOOLS)/openapi-typescript openapi.yaml --output tests/client/generated/takeaway.ts
	@$(REQUIRE) python3-yaml
	tests/client/write-examples < openapi.yaml > tests/client/generated/examples.ts
	sed -n '/^```ts$$/,/^```$$/{/^```/!p}' docs/clients.md | \
		sed 's|"\./service|"../service|' > tests/client/generated/docs-example.test.ts
	$(NODE_TOOLS)/tsc --project tests/client
	$(NODE_TEST) $(addprefix tests/client/compiled/,operations.test.js generated/docs-example.test.js)
