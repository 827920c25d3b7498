VERSION = 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g

LIBRARIES = ncursesw readline expat libpcre2-8 zlib libpcap
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
ALL_CPPFLAGS := -I. -DMQPEEK_VERSION='"$(VERSION)"' -DHAVE_LIBPCAP -D_FILE_OFFSET_BITS=64 \
	-D_XOPEN_SOURCE=700 $(filter-out -D_XOPEN_SOURCE%,$(shell pkg-config --cflags $(LIBRARIES))) $(CPPFLAGS)
ALL_CFLAGS = -std=c11 -pthread $(WARNINGS) $(CFLAGS)
LIBS := $(shell pkg-config --libs $(LIBRARIES)) -lm

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/%.o,$(call sources,$(1)))
EMBEDDED = $(sort $(wildcard keymaps/* docs/demo/* docs/lessons/*))
CORE = $(call objects,core) $(BUILD)/embedded.o

$(BUILD)/mqpeek: $(call objects,cli tui) $(CORE)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/unit-tests: $(call objects,tests/core tests/support) $(CORE)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) -lcriterion

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/embedded.o: scripts/embed.sh $(EMBEDDED)
	@mkdir -p $(@D)
	scripts/embed.sh $(EMBEDDED) >$(BUILD)/embedded.c
	$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -c -o $@ $(BUILD)/embedded.c

test: $(BUILD)/mqpeek $(BUILD)/unit-tests
	$(BUILD)/unit-tests
	MQPEEK=$(abspath $(BUILD)/mqpeek) tests/run.sh tests/cli/*.sh

.PHONY: test

-include $(shell find $(BUILD)/core $(BUILD)/cli $(BUILD)/tui $(BUILD)/tests -name '*.d' 2>/dev/null)
