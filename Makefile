# make       builds build/mqpeek, and installs nothing
# make run   installs missing libraries, builds, and opens the demo
# make test  installs missing libraries and test tools, builds, and runs the tests
# docs/install.md and docs/architecture.md describe the other targets.

VERSION = 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g

all: $(BUILD)/mqpeek

include scripts/platform.mk

NEEDS = CC='$(CC)' CPPFLAGS='$(PLATFORM_CPPFLAGS) $(CPPFLAGS)' scripts/needs.sh
SUBMAKE = $(MAKE) --no-print-directory
JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2))

# These goals must work while libraries are missing.
ifneq ($(filter-out run test clean dist uninstall,$(or $(MAKECMDGOALS),all)),)
-include $(BUILD)/libraries.mk
endif

WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
# Before 12, gcc takes a compound literal within a designated initializer for missing fields.
ifneq ($(filter 9 10 11,$(basename $(basename $(shell $(CC) -dumpversion 2>/dev/null)))),)
WARNINGS += -Wno-missing-field-initializers
endif
# Some libraries ask for an older _XOPEN_SOURCE, and their headers' warnings are not ours.
ALL_CPPFLAGS = -I. -DMQPEEK_VERSION='"$(VERSION)"' $(PLATFORM_CPPFLAGS) $(CPPFLAGS) \
	$(patsubst -I%,-isystem %,$(filter-out -D_XOPEN_SOURCE%,$(LIBRARY_CPPFLAGS) $(TEST_CPPFLAGS)))
COMPILE = $(CC) $(ALL_CPPFLAGS) $(PLATFORM_CFLAGS) $(TUNING) $(WARNINGS) $(CFLAGS) -MMD -MP -c -o $@
LINK = $(CC) $(PLATFORM_CFLAGS) $(CFLAGS) $(PLATFORM_LDFLAGS) $(LDFLAGS) -o $@ $^ \
	$(LIBRARY_LIBS) $(PLATFORM_LIBS) $(LDLIBS)
show = $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),,@echo '$(1) $@' && )

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/%.o,$(call sources,$(1)))
EMBEDDED = $(sort $(wildcard keymaps/* docs/demo/* docs/lessons/*))
TEMPLATES = $(sort $(wildcard core/property/templates/*))
CORE := $(call objects,core) $(BUILD)/embedded.o

# ALSO_LINKED names sources that a check adds to the program.
$(BUILD)/mqpeek: $(call objects,cli tui) $(CORE) $(ALSO_LINKED:%.c=$(BUILD)/%.o)
	$(call show,link)$(LINK)

$(BUILD)/%.o: %.c $(BUILD)/libraries.mk
	@mkdir -p $(@D)
	$(call show,compile)$(COMPILE) $<

$(BUILD)/embedded.o: scripts/embed.sh $(TEMPLATES) $(EMBEDDED) $(sort $(dir $(EMBEDDED))) $(BUILD)/libraries.mk
	@scripts/embed.sh $(TEMPLATES) $(EMBEDDED) >$(BUILD)/embedded.c
	$(call show,compile)$(COMPILE) $(BUILD)/embedded.c

# Replaced only when it differs, since every object depends on it.
define find_libraries
@mkdir -p $(BUILD) && $(NEEDS) flags >$(BUILD)/libraries.new
@cmp -s $(BUILD)/libraries.new $(BUILD)/libraries.mk || cp $(BUILD)/libraries.new $(BUILD)/libraries.mk
endef

$(BUILD)/libraries.mk:
	$(find_libraries)

run:
	@$(NEEDS) install build optional
	$(find_libraries)
	+@$(SUBMAKE) $(JOBS) all
	$(BUILD)/mqpeek demo

test:
	@$(NEEDS) install build optional test
	$(find_libraries)
	+@$(SUBMAKE) $(JOBS) test-programs
	+@$(SUBMAKE) test-unit test-cli test-screen

clean:
	rm -rf $(BUILD)

include $(addprefix scripts/,bench.mk checks.mk coverage.mk fuzz.mk install.mk portable.mk oldest.mk power.mk)

.PHONY: all run test clean
.DELETE_ON_ERROR:

-include $(shell find $(wildcard $(addprefix $(BUILD)/,core cli tui tests packaging)) /dev/null -name '*.d')
