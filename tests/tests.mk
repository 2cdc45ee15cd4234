$(BUILD)/tests/%.o: INCLUDES = -Isrc -Iapi -Itests
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c tests/reference/*.c))
$(BUILD)/tests/unit/%_test: $(BUILD)/tests/unit/%_test.o $(SUPPORT_OBJECTS) $(CORE_OBJECTS)
	$(LINK) -o $@ $^ $(LDLIBS) -lcmocka
.SECONDARY:
