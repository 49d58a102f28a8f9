# Builds each experiment twice: NAME.so leaves the exercises' functions for
# `workbook run` to supply, and native/NAME is linked with the references.
BUILD ?= build
WARNINGS ?= -Wall -Wextra -pedantic

EXPERIMENT_BUILD := $(BUILD)/experiments
EXPERIMENT_OBJECTS := $(EXPERIMENT_BUILD)/objects
EXPERIMENT_ARCHIVE := $(EXPERIMENT_BUILD)/libcommon.a

# Not $(CFLAGS): the chapters' numbers must not depend on the caller's flags.
EXPERIMENT_CFLAGS := -std=c11 -D_POSIX_C_SOURCE=200809L -O2 -fPIC \
	-ffp-contract=off -pipe $(WARNINGS) -Iexercises -Itools -Ichapters/experiments
EXPERIMENT_LIBS := -Wl,--as-needed -licuuc -lcsv -lm
$(EXPERIMENT_BUILD)/score.so $(EXPERIMENT_BUILD)/native/score: \
	EXPERIMENT_LIBS += -licui18n

experiment_objects = $(patsubst %.c,$(EXPERIMENT_OBJECTS)/%.o,$(wildcard $(1)))
EXPERIMENT_MAINS := $(call experiment_objects,chapters/experiments/*.c tools/score/score.c)
EXPERIMENT_REFERENCES := $(call experiment_objects,solutions/*/*.c)
EXPERIMENT_COMMON := $(call experiment_objects,chapters/experiments/common/*.c \
	tools/plot/*.c tools/text/*.c exercises/support/*.c \
	$(filter-out %/score.c,$(wildcard tools/score/*.c)))

EXPERIMENT_NAMES := $(basename $(notdir $(EXPERIMENT_MAINS)))
EXPERIMENTS := $(EXPERIMENT_NAMES:%=$(EXPERIMENT_BUILD)/%.so)
NATIVE_EXPERIMENTS := $(EXPERIMENT_NAMES:%=$(EXPERIMENT_BUILD)/native/%)

.PHONY: experiments native-experiments
experiments: $(EXPERIMENTS)
native-experiments: $(NATIVE_EXPERIMENTS)

$(EXPERIMENT_MAINS) $(EXPERIMENT_COMMON) $(EXPERIMENT_REFERENCES): \
		$(EXPERIMENT_OBJECTS)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(EXPERIMENT_CFLAGS) -MMD -MP -c $< -o $@

# From an archive the linker takes only the files that an experiment uses, so
# the experiment asks the learner for no function that it does not call.
$(EXPERIMENT_ARCHIVE): $(EXPERIMENT_COMMON)
	@rm -f $@
	$(AR) qcs $@ $^

main_of = $(filter %/$(1).o,$(EXPERIMENT_MAINS))
.SECONDEXPANSION:

# --exclude-libs keeps a learner's helper from replacing one of the same name.
$(EXPERIMENTS): $(EXPERIMENT_BUILD)/%.so: $$(call main_of,$$*) $(EXPERIMENT_ARCHIVE)
	$(CC) -shared -Wl,--exclude-libs,ALL $^ $(EXPERIMENT_LIBS) -o $@

$(NATIVE_EXPERIMENTS): $(EXPERIMENT_BUILD)/native/%: $$(call main_of,$$*) \
		$(EXPERIMENT_REFERENCES) $(EXPERIMENT_ARCHIVE)
	@mkdir -p $(@D)
	$(CC) $^ $(EXPERIMENT_LIBS) -o $@

-include $(patsubst %.o,%.d,$(EXPERIMENT_MAINS) $(EXPERIMENT_COMMON) \
	$(EXPERIMENT_REFERENCES))
