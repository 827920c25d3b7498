# make check-power: compiles the whole program for big-endian POWER8, as IBM i has, and runs the unit
# tests of the vector loops under qemu. Debian has a compiler and a C library for that machine
# (gcc-powerpc64-linux-gnu, libc6-dev-ppc64-cross), but no other library, and no modules for iconv.
# So the headers are the system's, and the code page tables are those of the portable program.

check-power: $(PORTABLE)/embedded.o
	+@$(SUBMAKE) $(JOBS) BUILD=$(BUILD)/power CC='powerpc64-linux-gnu-gcc -mcpu=power8' CFLAGS='-O2 -Werror' \
		CPPFLAGS=-Itests/power ALSO_LINKED=$(<:.o=.c) $(BUILD)/power/vector-tests
	@qemu-ppc64 -cpu power8 $(BUILD)/power/vector-tests

# Each module that mentions vectors has its unit tests run, or if it has none, those of its folder.
VECTOR_MODULES := $(sort $(basename $(shell grep -rliE '\<vector_|_vector\>' core)))
VECTOR_TESTS = $(sort $(foreach module,$(VECTOR_MODULES), \
	$(or $(wildcard tests/$(module)_test.c),$(wildcard tests/$(dir $(module))*_test.c))))
LIBRARY_FUNCTIONS = pcre2_|XML_|pcap_|inflate|deflate|compress([^e]|$$)|crc32|adler32

# Each function of another library becomes one that skips the test.
$(BUILD)/vector-tests: $(patsubst %.c,$(BUILD)/%.o,$(VECTOR_TESTS) $(ALSO_LINKED)) \
		$(call objects,core tests/power tests/support) | $(call objects,cli tui)
	@nm -u $^ | sort -u | sed -nE 's/.* U (($(LIBRARY_FUNCTIONS)).*)/LACKING(\1)/p' >$@.c
	$(call show,link)$(CC) $(PLATFORM_CFLAGS) -include tests/power/criterion/criterion.h \
		'-DLACKING(name)=void name(void) { runner_skip("it needs " #name); }' \
		-static -Wl,--wrap=converter_open -o $@ $@.c $^ $(PLATFORM_LIBS)

.PHONY: check-power
