# make bench [PARTS="save watch class large build"]. docs/speed.md has the method.
.PHONY: bench
bench: all
	$(BUILD)/lua tools/bench/bench.lua $(CC) $(PARTS)
