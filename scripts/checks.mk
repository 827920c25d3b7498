# Tests, checks and measurements.

PROGRAM = MQPEEK='$(abspath $(BUILD)/mqpeek)'
PYTHON ?= python3
SAMPLES ?= ../shared/samples
C_FILES = $(sort $(shell find core cli tui tests packaging -name '*.[ch]'))

# Optimising the unit tests' own code would take longer than running it.
$(BUILD)/tests/core/%.o: override CFLAGS += -O0

$(BUILD)/unit-tests: $(call objects,tests/core tests/tui tests/support) $(BUILD)/tui/typeahead.o $(CORE)
	$(call show,link)$(LINK) $(TEST_LIBS)

# A script that compiles a C snippet and links it to the engine, with the flags of this build.
$(BUILD)/mqpeek-link-snippet: $(call objects,tests/snippets) $(CORE)
	$(call show,archive)rm -f $@.a && $(AR) rcs $@.a $^
	@echo 'exec $(CC) $(PLATFORM_CFLAGS) $(WARNINGS) -Wno-missing-prototypes $(CFLAGS) -Werror' \
		'-I"$(CURDIR)/tests/snippets" $(PLATFORM_LDFLAGS) $(LDFLAGS) "$$@" "$(abspath $@).a"' \
		'$(LIBRARY_LIBS) $(PLATFORM_LIBS) $(LDLIBS)' >$@ && chmod +x $@

test-cli test-programs: $(BUILD)/mqpeek-link-snippet

test-programs: $(BUILD)/mqpeek $(if $(TEST_LIBS),$(BUILD)/unit-tests)

test-unit: test-programs
ifeq ($(strip $(TEST_LIBS)),)
	@echo 'Criterion is not available here, so only the tests of the whole program are run.'
else
	$(BUILD)/unit-tests
endif

test-cli test-screen: test-%: $(BUILD)/mqpeek
	@$(PROGRAM) tests/run.sh tests/$*/*.sh

# Other people's captures, which the project does not ship, against their known values.
check-samples: $(BUILD)/mqpeek
	@$(PROGRAM) PYTHON='$(PYTHON)' tests/samples/run.sh '$(SAMPLES)'

check-threads:
	+@$(SUBMAKE) BUILD=$(BUILD)/threads CC=clang CFLAGS='-O1 -gline-tables-only -fsanitize=thread' all
	@MQPEEK='$(abspath $(BUILD)/threads/mqpeek)' TSAN_OPTIONS='halt_on_error=1 exitcode=66' \
		tests/run.sh tests/cli/threads.sh $(addprefix tests/screen/,large.sh large_body.sh triage.sh)

check-big-endian:
	+@scripts/big-endian.sh $(abspath $(BUILD))/s390x

check-symbols: $(BUILD)/mqpeek
	@scripts/check-symbols.sh $<

check-includes:
	@scripts/check-includes.sh

check-format:
	@clang-format --dry-run --Werror $(C_FILES)

check-types:
	@mypy --strict --ignore-missing-imports --cache-dir=$(BUILD)/mypy screenshots tests/bench \
		tests/support

check-tidy: $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES)))

# Criterion's own macros are so large that they would take up most of the analyzer's time.
$(BUILD)/%.tidy: %.c .clang-tidy $(filter %.h,$(C_FILES))
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- -isystem tests/power $(ALL_CPPFLAGS) $(OLDEST_MACROS) -std=c11 >$@ 2>&1 || { cat $@; exit 1; }

# The parts of the manual that are made from the program's own tables.
manual: $(BUILD)/mqpeek
	@$(PROGRAM) scripts/manual.sh docs

# Debian installs Pillow for its own Python, which need not be the first on the path.
screenshots: PYTHON = $(shell python3 -c "import PIL" 2>/dev/null && echo python3 || echo /usr/bin/python3)
screenshots: $(BUILD)/mqpeek
	@$(PROGRAM) PYTHON='$(PYTHON)' SHOTS='$(CURDIR)/screenshots' tests/run.sh screenshots/scenes.sh

.PHONY: test-programs test-unit test-cli test-screen check-samples check-big-endian check-symbols \
	check-includes check-threads check-types check-format check-tidy manual screenshots
