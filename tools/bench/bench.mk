# make bench [PARTS="save watch class large build web"]. docs/speed.md has the method.
.PHONY: bench
bench: all $(if $(filter web,$(or $(PARTS),web)),book web)
	$(BUILD)/lua tools/bench/bench.lua $(CC) $(PARTS)
