# make coverage: the share of the lines of core/ that the unit and command-line tests run.
# Each file's source, with its counts, is left in $(COVERAGE)/lines.txt; ##### marks a line not run.

COVERAGE = $(BUILD)/coverage
COVERAGE_FLOOR = 95
GCOV ?= gcov
# Counts that several threads add to must be atomic, or gcov derives wrong ones from them.
COVERAGE_MAKE = $(SUBMAKE) BUILD=$(COVERAGE) CFLAGS='-O0 --coverage -fprofile-update=atomic'

coverage:
	+@$(COVERAGE_MAKE) $(JOBS) test-programs
	@find $(COVERAGE) -name '*.gcda' -exec rm {} +
	+@$(COVERAGE_MAKE) test-unit test-cli
	@$(GCOV) --stdout $(patsubst %.c,$(COVERAGE)/%.o,$(call sources,core)) \
		>$(COVERAGE)/lines.txt 2>$(COVERAGE)/gcov.log || { cat $(COVERAGE)/gcov.log; exit 1; }
	@awk -v floor=$(COVERAGE_FLOOR) -f scripts/coverage.awk $(COVERAGE)/lines.txt

.PHONY: coverage
