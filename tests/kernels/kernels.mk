$(BUILD)/tests/kernels/signature: $(BUILD)/tests/support/asking.o
