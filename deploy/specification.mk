.PHONY: specification

# The program embeds the file that is written from its tables, so it is built before and after.
specification: program ## Write openapi.yaml from api/specification/ and the table of games
	@$(REQUIRE) python3-yaml
	$(PYTHON) -B api/specification $(BUILD)/takeaway > $(BUILD)/openapi.yaml
	@cmp -s $(BUILD)/openapi.yaml openapi.yaml || cp $(BUILD)/openapi.yaml openapi.yaml
	@+$(SUBMAKE) -s all
